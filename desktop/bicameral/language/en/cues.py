"""English words that show what kind of thing a text is."""

import re

from bicameral.language.en.names import rare_words
from bicameral.language.generic.feelings import FeelingWords
from bicameral.language.protocol import Cue

CUES: dict[Cue, re.Pattern[str]] = {
    "past": re.compile(
        r"(?i)\b(?:did|was|were|had|used to|before|previous(?:ly)?|former(?:ly)?|earlier|old|past"
        r"|ever|ago|history|originally|back then"
        r"|(?:has|have) (?:\w+ ){1,2}(?:\w+ed|been|done|had))\b"
    ),
    "present": re.compile(r"(?i)\b(?:now|currently|current|these days|how old)\b"),
    "asks_when": re.compile(
        r"(?i)^when\b|\bwhen(?:'?s| is| was| did| do| does| am| are)\b|\bhow long\b"
        r"|\b(?:what|which) (?:year|month|day|date|time)\b"
    ),
    "tells_time": re.compile(
        r"(?i)\b(?:yesterday|today|tomorrow|tmrw|ago|recently|(?:19|20)\d\d|(?:last|next|this) "
        r"(?:night|week|weekend|month|year|morning|summer|winter|spring|autumn|fall|\w+day"
        r"|(?-i:[A-Z])\w+))\b"
    ),
}
FEELINGS = FeelingWords(
    "en/feelings",
    denied_before=re.compile(r"(?:\bnot|n't|\bdont|\bnever|\bno longer|\bno)\s(?:\w+\s)?$"),
    denied_after=re.compile(r"(?<=\bmiss) \w+ (?:said|teaches|taught|is|was)\b"),  # a title
    stressed_before=re.compile(
        r"\b(?:so|really|very|extremely|absolutely|deeply|incredibly|terribly)\s$"
    ),
)

_CARRIES_ON = re.compile(
    r"(?:and|but|or|also|plus|then|what about|how about|same|me too|me neither|yes|yeah|yep|no|nope"
    r"|nah|why not|why\W*$|sorry|i meant?|the (?:first|second|other|last|same))\b"
)
_POINTS = re.compile(
    r"\b(?:he|she|him|her|his|hers|they|them|their|hes|shes|theyre|ones|the same|instead"
    r"|(?<!\bis )(?<!\bare )there(?!'s| is| are| was| were| will)"
    r"|it(?!(?:'s| is| was) (?:\w+ing|time|late|cold|hot|\w+ (?:to|that)|\d)| (?:going to )?rain"
    r"| (?:true|possible|safe|ok|okay|normal|worth|bad) (?:to|that|if)| take to)"
    r"|(?:that|this|those|these)(?='s|\W*$"
    r"| (?:one|is|was|are|were|for|in|to|with|again|mean|sounds?)\b)"
    r")\b"
)
# Something that a later "she" or "it" can stand for.
_MENTIONS = re.compile(r"\b(?:my|our|a|an|the) \w+|(?<=\w )[A-Z][a-z]+|:\s")


def leans(text: str) -> bool:
    lowered = text.lower()
    if _CARRIES_ON.match(lowered):
        return True
    pointer = _POINTS.search(lowered)
    before = text[: pointer.start()] if pointer else ""
    return bool(pointer) and not (_MENTIONS.search(before) or rare_words(before))
