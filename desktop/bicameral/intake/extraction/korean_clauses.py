"""Splits Korean into clauses: noun phrases with their particles, and a verb."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bicameral.intake.speech import is_question, is_request
from bicameral.language.words import Morpheme, morphemes
from bicameral.memory.facts.relations import relations_named, role_named

COPULA = "이다"

_PARTICLES = {
    "topic": "은 는 이 가 께서 께서는 도",
    "object": "을 를 만",
    "at": "에 에는 에도",
    "in": "에서 에서는 에서도 서",
    "to": "로 으로 로는 으로는 로서",
    "with": "랑 이랑 와 과 하고 랑은 이랑은 와는 과는 이랑도 랑도",
    "each": "마다",
    "of": "의",
}
_CASE = {particle: case for case, particles in _PARTICLES.items() for particle in particles.split()}
_PREDICATE_TAGS = ("VV", "VA", "VX", "XSV", "XSA", "VCP", "VCN", "JKV")
_SELF = re.compile(r"(?:나|난|저|전|내|제|우리|저희|울)(?:는|가|도|의|은)?")
_ADVERB = re.compile(
    r"(?:요즘|요새|지금|이제|현재|오늘|어제|그제|그저께|최근|드디어|결국|다시|이미|벌써|아직|"
    r"여전히|그냥|사실|"
    r"근데|그리고|그래서|참|아|아니|맞다|정말|진짜|너무|완전|완전히|아예|많이|좀|조금|잘|다|또|"
    r"새로|매일|매주|매달|"
    r"항상|보통|주로|자주|가끔|계속|꾸준히|혼자|같이|함께|더|이상|더이상|그|이|방금|얼마|전에|"
    r"작년|올해|지난|이번|"
    r"저번|(?:지난|이번|저번)(?:주|달|해)|주말|아침|저녁|밤|주|달|이젠|요즘엔|이번엔|하루|열심히|"
    r"엄청|제일|가장|"
    r"[월화수목금토일]요일|\d+(?:년|개월|달|주)(?:째|간|차)|\d+월)(?:은|는|에|에는|부터|부터는|"
    r"마다|도|로|부로)?"
)
_BOUND_NOUN = re.compile(
    r"(?:줄|수|중|지|거|것|게|적|예정|생각|계획|뻔|척)(?:[은는도가을이]|이\w+|입\w+|야|예요|다)?"
)
_LIGHT_NOUNS = [
    "이사",
    "이직",
    "입사",
    "퇴사",
    "퇴직",
    "출근",
    "근무",
    "재직",
    "거주",
    "자취",
    "전공",
    "공부",
    "복용",
    "구독",
    "사용",
    "입양",
    "시작",
    "가입",
    "탈퇴",
    "해지",
    "취소",
    "포기",
    "졸업",
    "입학",
    "승진",
    "결혼",
    "이혼",
    "연애",
    "처분",
    "구매",
    "구입",
    "변경",
    "운전",
    "취직",
    "취업",
    "전학",
    "재학",
    "출퇴근",
    "중단",
    "정착",
    "발령",
    "분양",
    "진단",
    "처방",
]
_UNREAL_ENDING = re.compile(
    r"까|려고|려구|려|겠|어야|아야|기로|고자|ᆯ래|을래|ᆯ게|을게|ᆯ지|을지|도록|자$"
)
_UNREAL_WORD = re.compile(
    r"싶|예정|계획|생각 ?중|고민|뻔|척|다음 ?[주달]|내년|내일|언젠가|나중에|곧 |[을할갈볼될살] 거|"
    r"알아보|면접"
)
_SUPPOSING = re.compile(r"만약|꿈에서?|소설|농담|라고 (?:하|했|말)|다고 (?:하|했|말|치)|다더라|…")
# Short words that Kiwi cuts wrongly in casual speech: the noun, and the verb stems.
_MISREAD = {"타": ("", ("타",)), "비건": ("비건", ()), "비건은": ("비건", ())}
_NAME_AND_COPULA = re.compile(r"(\w{2,}?)(?:이야|야|이에요|예요|입니다)")
_QUOTED = re.compile(r"\"[^\"]*\s[^\"]*\"|'[^']*\s[^']*'")


@dataclass(frozen=True)
class Phrase:
    text: str
    case: str  # a key of _PARTICLES, "other", or empty when it has no particle
    is_name: bool = False


@dataclass
class KoreanClause:
    text: str = ""
    phrases: list[Phrase] = field(default_factory=list)
    verb: str = ""  # a stem such as 살, a noun such as 이사, or COPULA
    helpers: list[str] = field(default_factory=list)  # the stems and bound nouns after it
    endings: list[str] = field(default_factory=list)
    says_i: bool = False
    negated: bool = False
    real: bool = True

    @property
    def past(self) -> bool:
        return any(ending in ("었", "았", "였", "었었", "았었") for ending in self.endings)

    @property
    def ongoing(self) -> bool:
        return "있" in self.helpers or "중" in self.helpers

    @property
    def hearsay(self) -> bool:
        return bool(self.endings) and bool(re.search(r"[대래]요?$|더라$", self.endings[-1]))

    def last(self, *cases: str) -> str:
        """The text of the last phrase in the first of these cases that the clause has."""
        for case in cases:
            if found := [phrase.text for phrase in self.phrases if phrase.case == case]:
                return found[-1]
        return ""


@dataclass(frozen=True)
class _Word:
    text: str
    noun: str  # what stands before its particle or its verb
    particle: str
    stems: tuple[str, ...]
    endings: tuple[Morpheme, ...]
    is_name: bool
    pause: bool


def korean_clauses(sentence: str) -> Iterator[KoreanClause]:
    sentence = _QUOTED.sub("… ", sentence).replace("최애 ", "좋아하는 ")
    sentence = re.sub(r"(?:우리 ?집|첫째|둘째|셋째) (?=고양이|강아지)", "", sentence)
    supposing = bool(_SUPPOSING.search(sentence))
    asks = is_question(sentence) or is_request(sentence)
    found = list(_group(list(_words(sentence))))
    for position, clause in enumerate(found):
        supposing = supposing or any(
            e in ("면", "으면", "다면", "ᆫ다면", "는다면") for e in clause.endings
        )
        wished = _UNREAL_WORD.search(clause.text) or any(map(_UNREAL_ENDING.search, clause.endings))
        clause.real = not (supposing or wished or (asks and position == len(found) - 1))
    # In "그만두고 이사하고 싶어" the first clause takes its mood and tense from the last.
    for clause, following in zip(found[-2::-1], found[::-1], strict=False):
        if clause.endings[-1:] in (["고"], ["어서"], ["어"], ["고서"]) and not clause.past:
            lasts = clause.ongoing or clause.verb in (COPULA, "있")
            clause.real = clause.real and (following.real or lasts)
            has_changed = re.match("지금|이제|요즘", following.text)
            if (following.past or has_changed) and not lasts:
                clause.endings.insert(0, "었")
    yield from found


def _words(sentence: str) -> Iterator[_Word]:
    tokens = morphemes(sentence)
    for span in re.finditer(r"[\w$₩](?:\S*[\w%+#])?(,)?", sentence):
        text = span[0].rstrip(",")
        own = [t for t in tokens if span.start() <= t.start < span.start() + len(text)]
        is_name = bool(own) and own[0].tag in ("NNP", "SL")
        first = next((t for t in own if t.tag in _PREDICATE_TAGS), None)
        endings = tuple(t for t in own if t.tag.startswith("E"))
        if text in _MISREAD:
            noun, stems = _MISREAD[text]
            yield _Word(text, noun, "", stems, endings, False, bool(span[1]))
        elif (
            first and (endings or first.tag == "JKV") and not text.endswith(("를", "으로", "에서"))
        ):
            stems = tuple(
                COPULA if t.tag in ("VCP", "JKV") else t.form
                for t in own
                if t.tag in _PREDICATE_TAGS
            )
            noun = sentence[span.start() : first.start]
            if first.tag == "VCP" and first.start == first.end and first.start < span.end():
                noun = re.sub(r"(?:야|예요|에요|다|고|거든|라서|지|네)$", "", text)
            yield _Word(text, noun, "", stems, endings, is_name, bool(span[1]))
        elif not sentence[span.end() :].strip(".!~ ") and (
            name := _NAME_AND_COPULA.fullmatch(text)
        ):
            yield _Word(text, name[1], "", (COPULA,), (), True, False)
        else:
            noun, particle = _without_particle(text, own, span.start())
            yield _Word(text, noun, particle, (), (), is_name, bool(span[1]))


def _without_particle(text: str, tokens: list[Morpheme], offset: int) -> tuple[str, str]:
    cut = len(text)
    for token in reversed(tokens[1:]):
        if not token.tag.startswith("J"):
            break
        cut = token.start - offset
    # Kiwi swallows the particle of a word that it does not know.
    if cut == len(text) and (known := re.search(r"(?<=\w\w)(?:를|으로|에서|이랑)$", text)):
        cut = known.start()
    noun = text[:cut]
    if len(tokens) > 1 and tokens[0].tag == "NNP" and tokens[1][:2] == ("이", "XSN"):
        noun = tokens[0].form
    return (noun, text[cut:]) if noun else (text, "")


def _group(words: list[_Word]) -> Iterator[KoreanClause]:
    clause, pending = KoreanClause(), list[_Word]()
    for position, word in enumerate(words):
        following = words[position + 1] if position + 1 < len(words) else None
        clause.text = f"{clause.text} {word.text}".strip()
        if word.text in ("안", "못"):
            clause.negated = True
        elif clause.verb and not word.stems:
            clause.helpers.append(word.noun)
        elif word.stems:
            _add_verb(clause, pending, word)
            if _modifies(word, following):
                if word.stems[0] == "좋아하":  # 제일 좋아하는 음식
                    pending.append(_Word("좋아하는", "좋아하는", "", (), (), False, False))
                elif word.stems[0] == "살":
                    pending.append(_Word("사는", "사는", "", (), (), False, False))
                else:  # what stood before it described the next noun
                    clause.phrases = [p for p in clause.phrases if p.case == "topic"]
                clause.verb, clause.helpers, clause.endings = "", [], []
                clause.negated = False
            elif not _continues(word, following):
                yield clause
                clause = KoreanClause()
        elif word.text in ("대신", "대신에", "말고") and pending:
            pending.clear()
        elif _SELF.fullmatch(word.text):
            clause.says_i = clause.says_i or word.text not in ("내", "제", "우리", "저희", "울")
        elif not _ADVERB.fullmatch(word.text) or _is_value(word, following):
            pending.append(word)
            if word.particle or word.pause:
                _close_phrase(clause, pending)
    if pending and not clause.verb:  # a headline: "오늘 첫 출근!"
        clause.verb = pending.pop().noun if pending[-1].noun in _LIGHT_NOUNS else ""
        clause.endings += ["었"] * bool(clause.verb)
        _close_phrase(clause, pending)
    if clause.text:
        yield clause


def _is_value(word: _Word, following: _Word | None) -> bool:
    """A day is an adverb in "월요일에 갔어" and a value in "월요일로 옮겼어" or "3월 5일이야"."""
    if word.particle in ("로", "으로"):
        return "요일" in word.text or word.noun[0].isdigit()
    return (
        not word.particle
        and following is not None
        and following.text[0].isdigit()
        and bool(re.search(r"월$|요일$", word.text))
    )


def _add_verb(clause: KoreanClause, pending: list[_Word], word: _Word) -> None:
    stems, noun = list(word.stems), word.noun
    if noun == "그만" and stems[0] == "두":
        noun, stems[0] = "", "그만두"
    if noun in ("안", "못"):
        clause.negated, noun = True, ""
    if clause.verb:
        clause.helpers += [noun] * bool(noun) + stems
    elif noun == "중" and pending:  # 구독 중이야
        clause.verb, clause.helpers = pending.pop().noun, ["중"]
    elif noun.endswith("중") and noun[:-1] in _LIGHT_NOUNS:
        clause.verb, clause.helpers = noun[:-1], ["중"]
    elif (noun and stems[0] in ("하", "되", "당하")) or (
        noun in _LIGHT_NOUNS and stems[0] != COPULA
    ):
        clause.verb, clause.helpers = noun, stems[1:]
    else:
        if noun:
            pending.append(_Word(noun, noun, "", (), (), word.is_name, False))
        clause.verb, clause.helpers = stems[0], stems[1:]
        if stems[0] in ("하", "가", "오", "받", "나"):  # 이사를 했어, 이사 갔어
            if pending and pending[-1].noun in _LIGHT_NOUNS:
                clause.verb = pending.pop().noun
            elif not pending and clause.phrases and clause.phrases[-1].text in _LIGHT_NOUNS:
                clause.verb = clause.phrases.pop().text
    _close_phrase(clause, pending)
    clause.endings += [ending.form for ending in word.endings]
    clause.negated = clause.negated or "않" in stems or stems[0] == "아니"


def _modifies(word: _Word, following: _Word | None) -> bool:
    is_adnominal = bool(word.endings) and word.endings[-1].tag == "ETM"
    return is_adnominal and following is not None and not _BOUND_NOUN.fullmatch(following.text)


def _continues(word: _Word, following: _Word | None) -> bool:
    """Whether the next word is a helper of this verb, as in 살고 있어 and 할 줄 알아."""
    if following is None or word.pause or not word.endings:
        return False
    ending = word.endings[-1]
    if ending.tag in ("ETM", "ETN") or ending.form in ("기로", "려고", "ᆯ까", "을까"):
        return True
    helpers = (
        "있",
        "싶",
        "않",
        "못하",
        "말",
        "보",
        "주",
        "버리",
        "되",
        "하",
        "가",
        "오",
        "다니",
        "놓",
    )
    is_helper = bool(following.stems) and following.stems[0] in helpers and not following.noun
    return ending.form in ("고", "지", "어", "아", "게", "어야") and is_helper


def _close_phrase(clause: KoreanClause, pending: list[_Word]) -> None:
    if not pending:
        return
    particle = pending[-1].particle
    case = _CASE.get(particle, "other" if particle else "")
    if pending[-1].pause and not particle:
        case = "with"
    head = pending[0].noun
    # Speech drops particles: 형 부산으로 이사했어, 회사 카카오로 옮겼어.
    is_topic = role_named(head) or (case == "to" and not relations_named(pending[-1].noun))
    if len(pending) > 1 and case in ("to", "at", "in") and relations_named(head) and is_topic:
        clause.phrases.append(Phrase(pending.pop(0).noun, "topic"))
    text = " ".join(word.noun for word in pending)
    clause.phrases.append(Phrase(text, case, pending[0].is_name))
    pending.clear()
