"""Spells a Korean text one way, so that two wordings of one statement come out equal."""

import re

from bicameral.language.characters import folded, plain
from bicameral.language.generic.spelling import spelled_words
from bicameral.language.ko import words
from bicameral.language.ko.morphemes import morphemes

_PLAIN_ENDINGS = frozenset(
    ["어", "아", "어요", "아요", "야", "에요", "예요", "다", "ᆫ다", "는다", "ᆸ니다", "습니다"]
)
_LAUGHTER = re.compile("[ㅋㅎㅠㅜ]{2,}")
_GLUE_TAGS = frozenset(["EF", "JX", "JC", "MAJ", "VCP", "SF", "SP", "JKG"])
_GLUE = frozenset(["고", "며", "으며"])
_LIMITS = frozenset(["만", "밖에", "까지", "부터", "마다", "나", "이나"])
_AGAIN = frozenset(["자주", "종종"])


def wording(text: str) -> tuple[str, ...]:
    """One string, since spaces are optional. Particles stay: they carry the roles."""
    spelled = " ".join(spelled_words(folded(_LAUGHTER.sub(" ", text))))
    kept = []
    for form, tag, _, _ in morphemes(spelled):
        is_polite = (tag in ("EF", "EC") and form in _PLAIN_ENDINGS) or form == "요"
        if not is_polite:
            word = "나" if (form, tag) == ("저", "NP") else form
            kept.append(word if words.has_hangul(word) else f" {word} ")
    return ("".join(kept), *(["?"] if "?" in text else [])) if kept else ()


def unjoined_words(text: str, *, timeless: bool) -> list[str]:
    tags, forms = (_GLUE_TAGS | {"EP"}, _GLUE | _AGAIN) if timeless else (_GLUE_TAGS, _GLUE)
    return [
        form
        for form, tag, _, _ in morphemes(plain(text).lower())
        if form in _LIMITS or not (tag in tags or form in forms)
    ]
