"""What kind of thing a value names, from resources/language/kinds.txt."""

import re
from functools import lru_cache

from bicameral.intake.word_lists import word_lists

DESCRIPTION = "description"
ANIMALS = ("dog", "cat", "animal")

# The relation that having, starting or switching to a thing of each kind gives.
RELATION_OF_KIND = {
    "phone": "phone",
    "computer": "computer",
    "bike": "rides",
    "car": "drives",
    "dog": "pet",
    "cat": "pet",
    "animal": "pet",
    "diet": "diet",
    "language": "learns",
    "drink": "drinks",
    "alcohol": "drinks",
    "medicine": "takes",
    "condition": "condition",
    "instrument": "plays",
    "sport": "plays",
    "exercise": "does",
    "craft": "does",
    "transport": "commutes by",
    "editor": "uses",
    "notes": "uses",
    "system": "uses",
    "browser": "uses",
    "carrier": "uses",
    "music service": "subscribes to",
    "video service": "subscribes to",
    "group": "belongs to",
    "school": "studies at",
    "occupation": "works as",
    "device": "has",
    "keepsake": "has",
    "place": "lives in",
}
OWNED = ("phone", "computer", "bike", "car", "device", "keepsake", *ANIMALS)

DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?|weekdays?"
MONTH = r"january|february|march|april|may|june|july|august|september|october|november|december"
_DAY = re.compile(rf"\b(?:{DAY})\b|[월화수목금토일]요일|주말", re.IGNORECASE)
_DATE = re.compile(rf"\b(?:{MONTH})\b|\d+\s?[월일]\b", re.IGNORECASE)
_HOUR = re.compile(
    r"\d(?::\d\d| ?[ap]\.?m\b| ?시)|^\d\d?$|\bat \d|noon\b|midnight|[두세네섯곱덟홉열] ?시"
)
_NUMBER = re.compile(r"\d|\b(?:noon|midnight)\b|(?:한|두|세|네|섯|곱|덟|홉|열) ?시", re.IGNORECASE)


@lru_cache(maxsize=2048)
def kind_of(value: str) -> str:
    """Empty when unknown. The last word decides first: a "dog trainer" is no dog."""
    plain = value.lower()
    for words in (plain.rpartition(" ")[2], plain):
        for kind, pattern in word_lists("kinds.txt").items():
            if kind != DESCRIPTION and _names(pattern, words):
                return kind
    return ""


def _names(pattern: re.Pattern[str], words: str) -> bool:
    """A Korean entry must end its word, or 약속 would be a medicine."""
    return any(
        not re.match(r"(?!주의|식\b|병\b)[가-힣]", words[found.end() :])
        for found in pattern.finditer(words)
    )


def relation_of(value: str) -> str:
    return RELATION_OF_KIND.get(kind_of(value), "")


def is_description(value: str) -> bool:
    """Whether it begins or ends with a word such as "boring", and names nothing known."""
    words = value.split()
    if not words or kind_of(value) or any(word[0].isupper() or word[0].isdigit() for word in words):
        return False
    pattern = word_lists("kinds.txt")[DESCRIPTION]
    return bool(pattern.fullmatch(words[-1]))


def shape_of(value: str) -> str:
    for shape, pattern in (("day", _DAY), ("date", _DATE), ("number", _NUMBER)):
        if pattern.search(value):
            return shape
    return "words"


def same_shape(first: str, second: str) -> bool:
    """A meeting's new day replaces its day, and neither its hour nor its room."""
    return bool(_aspects(first) & _aspects(second))


def _aspects(value: str) -> set[str]:
    aspects = {"day"} if shape_of(value) in ("day", "date") else set()
    return (aspects | {"hour"} if _HOUR.search(value) else aspects) or {"other"}
