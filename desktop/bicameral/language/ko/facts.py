"""Exact Korean patterns for name, home, work, people, pets, diet and allergies."""

import re
from collections.abc import Iterator

from bicameral.language.ko.morphemes import given_name, looks_like_given_name, morphemes
from bicameral.language.values.told import SOMEONE, SPEAKER, Person, RoleOf, ToldFact, ToldToken

_MAKE_BELIEVE = re.compile(
    r"꿈(?:에|속|을 꿨|꿨)|역할극|상황극|[다라]고 (?:치|가정)|번역해|예문|소설 속"
)
_UNASSERTED = re.compile(
    r"만약|만일|언젠가|싶[어다은네]|[을할갈둘]까|어릴 때|예전에|옛날[에엔]|줄 알|뻔|농담"
    r"|예정|계획|살았|었었|[다라]고 (?:했|하더|말)|[\"“]"
)
_FOR_A_WHILE = re.compile(r"오늘[은만]|이번 ?주[는만]|당분간|잠깐|잠시|며칠|출장")
_ADDITION = re.compile(r"(?<!아직)(?<!지금)(?<![나저])도 |(?<![가-힣])또 |두 번째|둘째|하나 더")

_ADVERBS = re.compile(
    r"(?:(?:아|참|근데|그리고|사실|지금은?|이제는?|요즘은?|현재|드디어|최근에?|이번에|"
    r"얼마 전에?|어제|(?:지난|저번|이번) ?(?:주|달)에?|작년에?|\d{4}년에),? )*"
)
_ME = re.compile(r"(?:나는?|난|내가|저는?|전|제가|우리는|(?:내|제)(?= 이름)) ")
_THEM = re.compile(r"(?:걔|그녀|그분|그 (?:사람|친구))(?:[는은가이도]|네)? ")
_OWNER = re.compile(r"(?:(?:내|제|우리|저희)(?: 집)? )?(?P<word>(?:[남여]자 )?[가-힣]+) ")
_PARTICLE = re.compile(r"님?(?:[은는이가도의네]|께서는?)?$")
_NAMED = re.compile(r"(?P<name>[가-힣]{2,3}?)(?: ?[씨님])?(?:이?[는가]|[은이]) ")
_VAGUE = "혼자|같이|잘|못|안|거기|여기|집|회사|학교|아파트|원룸|근처|그냥|계속"
_NO_VALUE = rf"(?!(?:{_VAGUE})(?:에|에서|으?로)? )"
_VALUE = rf"{_NO_VALUE}(?P<value>[\w&]+?)"
_PLACE = rf"{_NO_VALUE}(?P<value>(?:[가-힣]+(?<![에서랑와과는은이가고]) )?[\w]+?)"
_IS = r"(?: ?[님씨])?(?:이야|야|이에요|예요|입니다|이고|고|임|이다|이?라고 해요?)?\W*$"
_NOUN_TAGS = ("NNG", "NNP", "NNB", "NR", "SN", "SL", "XPN", "UN")

_SURE, _AMBIGUOUS, _ENDING = "sure", "ambiguous", "ending"
_PATTERNS = [
    (relation, re.compile(pattern), kind)
    for relation, pattern, kind in (
        ("name", rf"이름[은이]? {_VALUE}{_IS}", _SURE),
        ("lives in", rf"{_PLACE}(?:에|에서) (?:살아|살고|삽니다|산다|거주)", _AMBIGUOUS),
        ("lives in", rf"{_VALUE} (?:살아|살고|삽니다|산다)", _AMBIGUOUS),
        ("lives in", rf"(?:\w+에서 )?{_PLACE}으?로 이사를? ?(?:했|함|왔|갔|옴)", _SURE),
        ("works at", rf"{_VALUE}에서 (?:일해|일하고|일합니|일함|근무)", _AMBIGUOUS),
        ("works at", rf"{_VALUE}에? (?:다녀(?:요|\W|$)|다니고|다닙니|다님)", _AMBIGUOUS),
        ("works at", rf"(?:\w+에서 )?{_VALUE}으?로 이직(?:했|함|한 ?지)", _AMBIGUOUS),
        ("diet", rf"(?P<value>비건|채식주의자|베지테리언){_IS}", _SURE),
        ("is allergic to", rf"{_VALUE} (?:알레르기|알러지)[가도]? 있", _SURE),
        ("works at", r"(?:회사|직장)[를을]? (?:그만뒀|관뒀|잘렸)", _ENDING),
        ("works at", r"퇴사(?:했|함)|해고 ?당했", _ENDING),
    )
]


def subject_of(clause: str, role_of: RoleOf) -> tuple[Person | None, str]:
    clause = _without_adverbs(clause)
    if found := _ME.match(clause):
        return SPEAKER, clause[found.end() :]
    if found := _THEM.match(clause):
        return SOMEONE, clause[found.end() :]
    role = ""
    if found := _OWNER.match(clause):
        role = role_of(found["word"]) or role_of(_PARTICLE.sub("", found["word"])) or ""
        clause = clause[found.end() :] if role else clause
    if (found := _NAMED.match(clause)) and _is_name(found["name"]):
        return Person(role, found["name"]), clause[found.end() :]
    return Person(role) if role else None, clause


def told_in(predicate: str, role_of: RoleOf) -> Iterator[ToldFact]:
    predicate = _without_adverbs(predicate)
    for relation, pattern, kind in _PATTERNS if not _FOR_A_WHILE.search(predicate) else ():
        if found := pattern.match(predicate):
            value = found.groupdict().get("value", "")
            yield ToldFact(relation, value, kind == _ENDING, kind == _AMBIGUOUS)
            return


def is_make_believe(text: str) -> bool:
    return _MAKE_BELIEVE.search(text) is not None


def is_unasserted(sentence: str) -> bool:
    return _UNASSERTED.search(sentence) is not None


def is_addition(text: str) -> bool:
    return _ADDITION.search(text) is not None


def joins_list(words: str) -> bool:
    return words.strip() in (",", "랑", "이랑", "와", "과", "하고")


def relations_asked(question: str) -> list[str]:
    return []


def may_ask_of_speaker(question: str) -> bool:
    return True


def tokens(text: str) -> list[ToldToken]:
    """Morphemes, so that a value ends before its particle. A compound noun is one token."""
    found: list[ToldToken] = []
    for form, tag, start, end in morphemes(text):
        if not tag.startswith(_NOUN_TAGS):
            found.append(ToldToken(form, tag, start, end))
            continue
        if found and found[-1].kind in ("noun", "number") and found[-1].end == start:
            start = found.pop().start
        word = text[start:end].lower()
        found.append(
            ToldToken(word, "number" if any(map(str.isdigit, word)) else "noun", start, end)
        )
    return found


def _without_adverbs(words: str) -> str:
    found = _ADVERBS.match(words)
    return words[found.end() :] if found else words


def _is_name(word: str) -> bool:
    return word != "이름" and bool(looks_like_given_name(word) or given_name(word))
