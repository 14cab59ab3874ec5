"""Kind, category and importance, from editable word lists and no model."""

import re
from dataclasses import dataclass

from bicameral.intake.instructions import is_standing_instruction
from bicameral.intake.word_lists import word_lists

EPISODIC, SEMANTIC, PROCEDURAL = "episodic", "semantic", "procedural"
INSTRUCTIONS, GENERAL = "instructions", "general"
NEUTRAL, EMOTIONAL, INTENSE = 5, 8, 9

_HOW_TO = re.compile(
    r"^to \w+ [^,]{2,60}, (?:first |you |just )?\w+|\bstep 1\b"
    r"|\bfirst\b.*\bthen\b.*\b(?:then|finally)\b"
    r"|^the (?:trick|way) to\b|려면 .*(?:면 돼|면 된다|해야 해|해야 한다)"
)
_HABIT = re.compile(
    r"\b(?:every|always|usually|never|each|daily|weekly|on \w+days|was born|grew up|"
    r"birthday is|anniversary is)\b|매일|매주|매달|항상|보통|마다|태어났|생일은"
)
_OCCASION = re.compile(
    r"\b(?:yesterday|today|tonight|tomorrow|ago|just now|(?:last|next|this) (?:night|week|weekend|"
    r"month|year|morning|afternoon|evening|summer|winter|spring|autumn|fall|\w+day)|"
    r"on (?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
    r"|어제|오늘|내일|모레|그저께|방금|아까|지난\s?[주달번해]|다음\s?[주달]|이번\s?[주달]|작년"
)
_PAST = re.compile(
    r"(?<!\bis )(?<!\bam )(?<!\bare )(?<!'m )(?<!'s )(?<!'re )(?<!\ba )(?<!\ban )"
    r"\b(?:went|got|had|met|saw|bought|sold|took|made|ate|ran|won|lost|left|quit|came|gave|told|"
    r"said|found|broke|fell|flew|drove|spent|began|was|were|did|"
    r"(?!named|called|need|speed|feed|hundred|based|used)(?<![\w-])[a-z]{3,}ed(?=\s+(?:a|an|the|my|"
    r"our|to|at|in|me|up|out|for|with|from|on|it)\b|[.!]))\b"
)
_FEELING_NOW = re.compile(r"\b(?:am|'m|is|'s|are|'re) (?:\w+ )?\w+ed\b")
_DENIED_BEFORE = re.compile(r"(?:\bnot|n't|\bnever|\bno longer|\bno|(?<!\w)안|전혀)\s(?:\w+\s)?$")
_DENIED_AFTER = re.compile(r"\w*\s?(?:않|안\s?[돼되해]|없|마\b|마세요)")
_INTENSIFIER = re.compile(
    r"(?:\b(?:so|really|very|extremely|absolutely|deeply|incredibly|terribly)|너무|정말|진짜|"
    r"엄청)\s$"
)
_TITLE = re.compile(r"(?<=[a-z,] )Miss(?= [A-Z])|\bMiss(?= [A-Z]\w+ (?:\w+s|\w+ed|said)\b)")
_DOUBLE_S_FINAL = 20  # the index of ㅆ among a Hangul syllable's final consonants


@dataclass(frozen=True)
class Tags:
    kind: str
    category: str
    importance: int


def tag(text: str) -> Tags:
    plain = _TITLE.sub("Ms", text).lower().replace("’", "'")
    if is_standing_instruction(text):
        return Tags(PROCEDURAL, INSTRUCTIONS, _importance(plain))
    return Tags(_kind(plain), category_of(plain), _importance(plain))


def categories() -> list[str]:
    """Every category that tagging can give."""
    return [*word_lists("categories.txt"), INSTRUCTIONS, GENERAL]


def _kind(plain: str) -> str:
    if _HOW_TO.search(plain):
        return PROCEDURAL
    if _HABIT.search(plain):
        return SEMANTIC
    happened = _PAST.search(_FEELING_NOW.sub("", plain)) or has_korean_past(plain)
    return EPISODIC if happened or _OCCASION.search(plain) else SEMANTIC


def has_korean_past(plain: str) -> bool:
    return any(
        "가" <= letter <= "힣"
        and (ord(letter) - ord("가")) % 28 == _DOUBLE_S_FINAL
        and letter not in "있겠"
        for letter in plain
    )


def category_of(plain: str) -> str:
    """The category with the most words in the text; the list's order breaks ties."""
    counts = {
        name: len(words.findall(plain)) for name, words in word_lists("categories.txt").items()
    }
    best = max(counts, key=lambda name: counts[name])
    return best if counts[best] else GENERAL


def _importance(plain: str) -> int:
    lists = word_lists("emotions.txt")
    plain = lists["not emotional"].sub(" ", plain)
    if _felt(lists["intense"], plain):
        return INTENSE
    felt = _felt(lists["emotional"], plain)
    if len(felt) > 1 or any(_INTENSIFIER.search(plain[max(0, at - 16) : at]) for at in felt):
        return INTENSE
    return EMOTIONAL if felt else NEUTRAL


def _felt(words: re.Pattern[str], plain: str) -> list[int]:
    """Where the words occur without being denied."""
    return [
        found.start()
        for found in words.finditer(plain)
        if not _DENIED_BEFORE.search(plain[max(0, found.start() - 24) : found.start()])
        and not _DENIED_AFTER.match(plain, found.end())
    ]
