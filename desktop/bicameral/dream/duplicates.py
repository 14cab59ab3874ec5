"""Whether one text says all that another says. Judged by wording alone, never by a vector."""

import re
from functools import lru_cache

from bicameral.language.words import has_hangul, index_terms, morphemes, normalize, sentences

Words = tuple[str, ...]

_WORD = re.compile(
    r"(?<!\w)[-−+.]?\d+(?:[.,:/-]\d+)*|[^\W\d]+(?:'[a-z]+)?|\d+|[^\w\s.,!;:\"'…~()-]"
)
_SPELLED_OUT = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"^(?:(?:oh|well|so|btw|fyi|by the way|also|(?:please )?remember that)\b,? )+", ""),
        (r",? (?:btw|by the way)\b", ""),
        (r"\bcan't\b|\bcannot\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"n't\b", " not"),
        (r"'m\b", " am"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"\b(it|he|she|that)'s\b", r"\1 is"),
        (r"'s name is\b|\bis called\b", " is named"),
        (r"(?<=\d),(?=\d{3}\b)", ""),
        (r"(?<!not )\b(?:really|actually) ", ""),
        (r"^the ", ""),
    )
]
FILLER_TERMS = frozenset(index_terms("name named called remember way btw fyi well actually"))
_OPENS_A_TIME = frozenset(["on", "in", "at", "every", "yesterday", "today", "last", "this"])
_ADDS_A_DETAIL = frozenset(["in", "at", "on", "with", "near", "since", "every", "and"])
# Beside one of these, more words can narrow or take back a statement instead of adding to it.
_TURNS_MEANING = re.compile(
    r"\b(?:no|not|never|none|nothing|nobody|neither|nor|without|only|but|except|unless|if|when|"
    r"until|than|all|always|most|best|worst|favou?rite|used|anymore|longer|was|were|maybe|might|"
    r"kidding|joke|joking|lie|wrong|false|dreams?|theory|paper|novel|story|game|says?|said)\b|n't|\?"
    r"|(?<!\w)(?:안|못)\s|않|없|아니|말고|농담|거짓|지만|는데"
)
_ENDS_IN_A_REGION = re.compile(r"^(.* (?:in|from) [A-Z][\w -]*),(?: [A-Z]\w+){1,2}\.?$")
_POINTS_ELSEWHERE = re.compile(r"^(?:he|she|it|they|his|her|their|that|this|그|걔|거기|이거)\b")
_POLITENESS = frozenset(["요"])
_KOREAN_MARKS = frozenset(["SF", "SP", "SE", "SO", "IC"])
_PLAIN_ENDINGS = frozenset(
    ["어", "아", "어요", "아요", "야", "에요", "예요", "다", "ᆫ다", "는다", "ᆸ니다", "습니다"]
)


def repeats(text: str, other: str) -> bool:
    """Whether `text` is `other` again, give or take case, punctuation, filler and politeness."""
    own, others = _skeleton(text), _skeleton(other)
    if not own or not _has_every_term(text, other):
        return False
    return own == others or _only_moves_a_time(own, others) or _only_moves_a_time(others, own)


def extends(text: str, other: str) -> bool:
    """Whether `text` is `other` with a further sentence or a further detail."""
    own, others = _skeleton(text), _skeleton(other)
    if len(own) <= len(others) or len(_terms(other)) < 2 or not _has_every_term(text, other):
        return False
    if _TURNS_MEANING.search(normalize(text).lower()) or leans_on_its_context(other):
        return False
    if set(map(_skeleton, sentences(other))) <= set(map(_skeleton, sentences(text))):
        return True
    if own[: len(others)] != others:
        return False
    place = _ENDS_IN_A_REGION.search(text)
    return own[len(others)] in _ADDS_A_DETAIL or bool(place and repeats(place[1], other))


def leans_on_its_context(text: str) -> bool:
    """ "She is a doctor" may be of two people."""
    return _POINTS_ELSEWHERE.search(normalize(text).lower()) is not None


def _has_every_term(text: str, other: str) -> bool:
    return _terms(other) - FILLER_TERMS <= _terms(text)


@lru_cache(maxsize=4096)
def _terms(text: str) -> frozenset[str]:
    return frozenset(index_terms(text))


@lru_cache(maxsize=4096)
def _skeleton(text: str) -> Words:
    plain = normalize(text).lower()
    if has_hangul(plain):
        return _korean_skeleton(plain)
    for pattern, replacement in _SPELLED_OUT:
        plain = pattern.sub(replacement, plain)
    return tuple(_WORD.findall(plain))


def _korean_skeleton(plain: str) -> Words:
    words = []
    for form, tag, _, _ in morphemes(plain):
        is_plain_ending = tag in ("EF", "EC") and form in _PLAIN_ENDINGS
        if form == "?" or not (is_plain_ending or tag in _KOREAN_MARKS or form in _POLITENESS):
            words.append("나" if (form, tag) == ("저", "NP") else form)
    return tuple(words)


def _only_moves_a_time(fronted: Words, other: Words) -> bool:
    """ "On Tuesdays I swim" and "I swim on Tuesdays"."""
    if fronted[0] not in _OPENS_A_TIME or "not" in fronted:
        return False
    return any(
        fronted[cut:] + fronted[:cut] == other
        for cut in range(1, min(5, len(fronted)))
        if fronted[cut] in ("i", "we", "my", "our")
    )
