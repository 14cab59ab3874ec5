"""English words that show what kind of thing a text is."""

import re

from bicameral.language.en.clauses import tense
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
    "also": re.compile(r"(?i)\b(?:also|too|as well|second|another|both)\b"),
    "qualifies": re.compile(
        r"(?i)\b(?:only|but|except|unless|if|when|until|than|all|always|most|best|worst|favou?rite"
        r"|used|anymore|longer|was|were|maybe|might|kidding|joke|joking|lie|wrong|false|dreams?"
        r"|theory|paper|novel|story|game|says?|said)\b"
    ),
    "opens_a_detail": re.compile(r"^(?:in|at|on|with|near|since|and)\b"),
    "names_a_place": re.compile(r"\b(?:in|from) [A-Z]"),
    "agenda": re.compile(
        r"(?i)\b(?:reminders?|tasks?|to-?dos?|agenda|schedule|calendar|appointments?|deadlines?"
        r"|overdue|coming up|what'?s (?:on|next|due|left)|(?:have|need) to do"
        r"|anything (?:on|due))\b"
    ),
    "writing_work": re.compile(
        r"(?i)^(?:finish |continue |keep )?(?:draft|(?:re)?writ|outlin|summari[sz]|translat"
        r"|proofread|shorten|brainstorm|revis|list|plan)(?:e|ing)?\b"
    ),
    "acts": re.compile(
        r"(?i)\b(?:send|e-?mail (?:it|them)|mail|post|publish|submit|share|upload|call|text|book"
        r"|buy|order|pay|transfer|sign|cancel|delete|erase|forget|remove|approv\w+|ask|confirm)\b"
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
_ONCE_IN_A_LIFE = re.compile(r"(?i)\b(?:was|were) born\b|\bgrew up\b")
_UNDER_WAY = re.compile(r"(?i)(?:\b(?:am|is|are|im)|'m|'re) (?:\w+ )?\w{2,}ing\b|\bnow\b")
_LASTS = re.compile(r"(?i)\b(?:i|we|can|always|never|usually|every|please)\b")


def tells_event(text: str) -> bool:
    if _ONCE_IN_A_LIFE.search(text):
        return False
    found = tense(text)
    is_timeless = found == "present" or (not found and _LASTS.search(text))
    return not is_timeless or _UNDER_WAY.search(text) is not None


def leans(text: str) -> bool:
    lowered = text.lower()
    if _CARRIES_ON.match(lowered):
        return True
    pointer = _POINTS.search(lowered)
    before = text[: pointer.start()] if pointer else ""
    return bool(pointer) and not (_MENTIONS.search(before) or rare_words(before))
