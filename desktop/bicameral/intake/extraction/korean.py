"""Reads Korean clause by clause, keeping track of who is meant."""

import re
from dataclasses import replace

from bicameral.intake.extraction.hints import hints
from bicameral.intake.extraction.kinds import (
    ANIMALS,
    OWNED,
    is_description,
    kind_of,
    relation_of,
    shape_of,
)
from bicameral.intake.extraction.korean_clauses import (
    COPULA,
    KoreanClause,
    Phrase,
    korean_clauses,
)
from bicameral.intake.extraction.korean_events import EVENTS
from bicameral.intake.extraction.korean_phrases import position
from bicameral.intake.extraction.korean_states import STATES
from bicameral.intake.extraction.reading import (
    PETS,
    PURSUITS,
    SOMEONE,
    Move,
    Reading,
    ended,
    ending_of,
    stated,
    switched,
)
from bicameral.language.ko.morphemes import given_name, looks_like_given_name
from bicameral.memory.facts.relations import holds_one, relations_named, role_named, role_subject

_TEMPORARY = re.compile(
    r"오늘|이번 ?주[는만]|이번 ?주말|잠깐|잠시|당분간|출장|여행|휴가|임시|렌[트터]|빌려|며칠"
)
_LONG_AGO = re.compile(r"어릴 ?[때적]|어렸을|옛날|학창|예전에|그때는|학생 때|대학 때|한때")
_NOWADAYS = re.compile(r"이제|이젠|요즘은|요즘엔|지금은|대신|부터")
_CEASED = re.compile(r"이제|이젠|더 ?이상|요즘은|지금은|알고 보니")
_ALSO = re.compile(r"\w\w도 |더 있|또 |둘째|하나 더")
_SCHEDULE = re.compile(
    r"(?:매주 )((?:[월화수목금토일]요일(?:이랑|과|,)? ?)+)|([월화수목금토일]요일)마다"
)
_NEW_HOME = re.compile(r"(\w{2,}?)(?:에 있는|에|의)? (?:새 ?집|신혼집|새 아파트)")
_PET_DIED = re.compile(r"죽었|무지개 ?다리|하늘 ?나라|세상을 떠|[강고]\w+별로")
_MEAT = re.compile(r"고기|삼겹살|치킨|스테이크|갈비|햄버거")
_APOLOGY = re.compile(r"잘못|오타|정정|착각|아 맞다|아니다|미안")
_TAKES_WORDS = re.compile(
    r"^좋아하는 |^최애|이름$|색$|혈액형|비밀번호|비번|아이디|목표|종교|사이즈|주제|별자리|(?i:mbti)"
)


class KoreanReader:
    """Reads the sentences of one memory in order."""

    def __init__(self, speaker: str) -> None:
        self._speaker = speaker
        self._subject = speaker  # of the clause before
        self._role = ""  # whose name a bare 이름은 gives
        self._denied = ""  # the X of "X가 아니라 Y"

    def read(self, sentence: str) -> list[Reading]:
        self._subject, self._denied = self._speaker, ""
        found = []
        for clause in korean_clauses(sentence):
            named = self._namings(clause)
            readings = self._clause(clause, sentence) if clause.real else []
            is_aside = not clause.real or any(reading.move == Move.END for reading in readings)
            found += [replace(reading, only_if_new=is_aside) for reading in named] + readings
        return found

    def _clause(self, clause: KoreanClause, sentence: str) -> list[Reading]:
        if clause.past and _LONG_AGO.search(clause.text):
            return []
        if clause.verb in (COPULA, "아니"):
            found = self._copula(clause, sentence)
        else:
            found = self._verb(clause)
        who = self._subject
        if clause.hearsay and who == self._speaker and clause.verb not in (COPULA, "아니"):
            return []
        if who == self._speaker and not clause.negated:
            found += _asides(clause)
        found = [r for r in found if r.move != Move.STATE or (r.value and r.relation)]
        if not any(r.sure and not r.only_if_known for r in found) and not (
            clause.negated and clause.past
        ):
            found += hints(clause.text)
        return [replace(reading, subject=reading.subject or who) for reading in found]

    def _verb(self, clause: KoreanClause) -> list[Reading]:
        if clause.past and _PET_DIED.search(clause.text) and (pet := clause.last("topic")):
            return [replace(ended(pet, PETS), subject=self._speaker)]
        is_replaced = clause.verb in ("바뀌", "바꾸") and holds_one(
            role_named(clause.last("topic", "object", "")) or ""
        )
        if not is_replaced and not (clause.verb in ("좋아하", "싫어하", "있") and clause.says_i):
            self._take_subject(clause)
        begun = "시작" in clause.helpers or "되" in clause.helpers
        if {"그만두", "포기", "중단", "관두"} & set(clause.helpers) and clause.verb in STATES:
            return [ended(r.value, PURSUITS) for r in STATES[clause.verb](clause) if r.value]
        is_terse = clause.endings[-1:] in (["ᆷ"], ["음"]) and clause.verb not in STATES  # 바꿈
        is_done = clause.past or "지" in clause.helpers or (is_terse and clause.verb in EVENTS)
        if is_done and clause.verb in EVENTS and not (begun and clause.verb in STATES):
            return [] if clause.negated else EVENTS[clause.verb](clause)
        if clause.verb not in STATES:
            value = clause.verb  # 채식해, 수영해
            is_habit = kind_of(value) in ("diet", "exercise", "sport", "craft")
            found = [stated(relation_of(value), value)] if is_habit else []
        else:
            found = STATES[clause.verb](clause)
        if (is_done and not begun) or _TEMPORARY.search(clause.text):
            return []
        if clause.negated:
            return _denied(found, ceased=bool(_CEASED.search(clause.text)), clause=clause)
        found = [reading for reading in found if reading.value or reading.move != Move.STATE]
        if found and (days := _SCHEDULE.search(clause.text)):
            found.append(stated(f"{found[0].value} 시간", (days[1] or days[2]).strip()))
        adds = bool(_ALSO.search(clause.text))
        replaces = bool(_NOWADAYS.search(clause.text)) and not adds
        return [replace(reading, adds=adds, replaces=replaces) for reading in found]

    def _take_subject(self, clause: KoreanClause) -> None:
        """Notes whom the clause is about, and takes that phrase out of it."""
        if clause.says_i:
            self._subject = self._speaker
            return
        for phrase in clause.phrases[:2]:
            is_bare_role = phrase.case == "" and role_named(phrase.text) not in (None, *PETS)
            if (phrase.case == "topic" or is_bare_role) and (who := self._person(phrase)):
                self._subject = who
                clause.phrases.remove(phrase)
                return
            first, _, rest = phrase.text.partition(" ")
            if phrase.case in ("", "object") and rest and role_named(first) not in (None, *PETS):
                self._subject = role_subject(self._speaker, role_named(first) or "")
                clause.phrases[clause.phrases.index(phrase)] = replace(phrase, text=rest)
                return

    def _person(self, phrase: Phrase) -> str:
        first, _, rest = phrase.text.partition(" ")
        if role := role_named(phrase.text):
            self._role = role
            return role_subject(self._speaker, role)
        if role_named(first) and _is_name(rest):
            return rest
        if role := role_named(phrase.text.rpartition(" ")[2]):
            return role_subject(self._speaker, role)
        if phrase.text in ("걔", "그녀", "그분", "그"):
            return SOMEONE
        name = re.sub(r" ?(?:씨|님)$", "", phrase.text)
        return name if phrase.is_name and _is_name(name) else ""

    def _namings(self, clause: KoreanClause) -> list[Reading]:
        """여동생 수아가, 고양이 나비를: a role with a name after it."""
        found = []
        for phrase in clause.phrases:
            words = phrase.text.split()
            if role := role_named(words[0]):
                self._role = role
                name = re.sub(r"(?:이?라는|씨|님)$", "", words[1]) if len(words) == 2 else ""
                is_pet_name = (
                    role in PETS
                    and clause.verb in ("키우", "기르", "입양", "데려오")
                    and name.isalpha()
                )
                if (_is_name(name) or (is_pet_name and not kind_of(name))) and phrase.case != "at":
                    found.append(replace(stated(role, name), subject=self._speaker))
        return found

    def _copula(self, clause: KoreanClause, sentence: str) -> list[Reading]:
        if not clause.phrases:
            return []
        *before, last = clause.phrases
        value = last.text
        topics = [phrase.text for phrase in before if phrase.case in ("topic", "of")]
        if clause.verb == "아니":
            self._denied = value
            if allergy := re.fullmatch(r"(.+?) ?알[레러]\w+", value):
                return [ended(allergy[1], ("is allergic to",))]
            return [ended(value, ())] if _CEASED.search(clause.text) else []
        if clause.past or _TEMPORARY.search(clause.text) or is_description(value):
            return []
        if self._denied or (_APOLOGY.search(sentence) and not topics):
            return [Reading(Move.CORRECT, self._speaker, value=value, old=self._denied)]
        if not topics and (
            spoken := re.match(r"(.*?(?:이름|생일|번호|전공|직업|고향)) (.+)", value)
        ):
            topics, value = [spoken[1]], spoken[2]
        names = [phrase.text for phrase in before if phrase.case == "with"] + [value]
        noun = re.sub(r"^(?:새|새로운|바뀐|다음) ", "", " ".join(topics))
        owner, _, attribute = noun.partition(" ")
        if role_named(noun) or noun in ("이름", "성함") or (role_named(noun.removesuffix(" 이름"))):
            role = role_named(noun.removesuffix(" 이름")) or self._role
            return self._of_role(
                role, names, is_named="이름" in noun or "성함" in noun, clause=clause
            )
        who = self._person(Phrase(owner, "topic", before[0].is_name)) if topics and before else ""
        if who:
            self._subject, noun = who, attribute
        if role_named(value) and who and not attribute:  # 민수는 내 동생이야
            return [replace(stated(role_named(value) or "", who), subject=self._speaker)]
        return _attribute(noun, value) if noun else _identity(value, clause.last("in"))

    def _of_role(
        self, role: str, names: list[str], is_named: bool, clause: KoreanClause
    ) -> list[Reading]:
        if not role or re.match(r"(?:내|제) 이름", clause.text):
            return [stated("name", names[-1])]
        self._role = role
        plain = [re.sub(r" (?:님|씨)$", "", name) for name in names]
        if is_named or plain != names or _is_name(names[-1]):
            return [replace(stated(role, name), subject=self._speaker) for name in plain]
        self._subject = role_subject(self._speaker, role)
        return _identity(names[-1], clause.last("in"))


def _is_name(word: str) -> bool:
    if word.isascii():
        return word.istitle() and word.isalpha() and not kind_of(word)
    return (
        bool(looks_like_given_name(word) or given_name(word))
        and not kind_of(word)
        and not relations_named(word)
    )


def _attribute(noun: str, value: str) -> list[Reading]:
    """X는 Y야."""
    if re.match(r"(?:전|예전|옛날|그거|이거|그게|이게|그건|이건|거기|여기)(?: |$)", noun):
        return []
    known = [relation.name for relation in relations_named(noun) if not relation.person]
    is_day = shape_of(value) == "day"
    if known and not is_day:
        return [stated(known[0], value)]
    is_exact = shape_of(value) != "words" or kind_of(value) or value.isascii()
    if not (is_exact or _TAKES_WORDS.search(noun)):
        return [replace(stated(noun, value), only_if_known=True)]
    return [stated(f"{noun} 시간" if known else noun, value)]


def _identity(value: str, where: str) -> list[Reading]:
    """나는 Y야."""
    if re.fullmatch(r"(?:만 )?\w+ ?[살세]", value) and re.search(
        r"\d|[열물른흔쉰순든]|스무", value
    ):
        return [stated("age", value)]
    if origin := re.fullmatch(r"(.+) 출신", value):
        return [stated("comes from", origin[1])]
    if re.fullmatch(r"[\d.]+ ?(?:kg|킬로)", value):
        return [replace(stated("weight", value), only_if_known=True)]
    if kind_of(value) in OWNED and kind_of(value) not in ANIMALS:
        return [replace(stated(relation_of(value), value), only_if_known=True, sure=False)]
    if value in ("백수", "솔로"):
        return [stated("works as" if value == "백수" else "marital status", value)]
    if resident := re.fullmatch(r"(.+?) ?(?:주민|시민|구민)", value):
        return [stated("lives in", resident[1])]
    if kind_of(value) in ("diet", "condition"):
        return [stated(relation_of(value), value)]
    found = position(re.sub(r" (?:소속|회원|멤버)$", "", value), "")
    return found + position(where) * bool(where and found) if kind_of(value) not in ANIMALS else []


def _denied(found: list[Reading], ceased: bool, clause: KoreanClause) -> list[Reading]:
    """고기를 안 먹어 is a fact; 이제 커피 안 마셔 only ends one."""
    if re.search(r"(?:잘|자주|많이|별로) [안못]", clause.text):
        return []
    values = [reading for reading in found if reading.value]
    if ceased:
        unnamed = {
            "살": "lives in",
            "다니": "works at",
            "일": "works at",
            "피우": "smokes",
            "사귀": "partner",
        }
        ends = [ending_of(reading.relation, reading.value) for reading in values]
        named = clause.last("object", "", "at", "topic")
        ends = ends or [ended(named, PURSUITS)] * bool(named)
        return ends or ([ended("", (unnamed[clause.verb],))] if clause.verb in unnamed else [])
    opposite = {"eats": "avoids", "drinks": "avoids", "likes": "dislikes"}
    ends = [ended(reading.value, (reading.relation,)) for reading in values]
    return ends + [stated(opposite[r.relation], r.value) for r in values if r.relation in opposite]


def _asides(clause: KoreanClause) -> list[Reading]:
    """What a clause gives away, whatever its verb."""
    found = []
    home = _NEW_HOME.search(clause.text)
    if home and not re.fullmatch("드디어|오늘|어제|우리|이제|이번|요즘|지금", home[1]):
        found.append(stated("lives in", home[1]))
    if clause.verb == "먹" and _MEAT.search(clause.text):
        resumed = "시작" in clause.helpers or re.search("다시|이제", clause.text)
        found.append(ended("", ("diet",), sure=bool(resumed)))
    if re.search("새로|대신|이제", clause.text):
        # 새로 온 분은 김하늘 님, 별빛으로 새로 지었어: something new, for whatever was just said.
        new = re.search(r"(\w{2,4}) [님씨]|(\w{2,}?)으?로 (?:새로|다시) ", clause.text)
        found += [replace(switched("", new[1] or new[2]), only_if_known=True)] if new else []
    if re.search(r"(?:사표|사직서)\w* ?(?:냈|내고|썼|제출)", clause.text):
        found.append(ended("", ("works at",)))
    if instead := re.search(r"(\w+) (?:대신|말고)", clause.text):
        found += (
            [ended(instead[1], ())] if _NOWADAYS.search(clause.text.replace("대신", "")) else []
        )
    return found
