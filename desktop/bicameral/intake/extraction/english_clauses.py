"""Splits English into clauses, each with its subject, tense and polarity."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bicameral.intake.extraction.english_verbs import Tense, verb_forms
from bicameral.intake.speech import is_question
from bicameral.memory.facts.relations import role_named

_CONTRACTIONS = [
    (re.compile(pattern, re.IGNORECASE), full)
    for pattern, full in (
        (r"\bcan'?t\b|\bcannot\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\b(do|does|did|is|are|was|were|have|has|had|would|could|should)n'?t\b", r"\1 not"),
        (r"\b(i)'?m\b", r"\1 am"),
        (r"\b(i)ve\b", r"\1 have"),
        (r"'re\b", " are"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'d\b", " would"),
        (r"'s(?= (?:been|got|moved|left|quit|started|switched|changed|gone)\b)", " has"),
        (r"\b(it|he|she|that|there|name|here|who)'s\b", r"\1 is"),
        (r"'s(?= (?:an?|the|called|named|in|at|on|not|now|no|my|allergic|over)\b)", " is"),
    )
]
_QUOTED = re.compile(r"\"([^\"]*)\"|(?<!\w)'([^']{2,})'(?!\w)")
_ADVERBS = (
    r"just|also|now|still|actually|really|finally|recently|currently|already|officially|always|"
    r"usually|mostly|mainly|often|only|both|all|absolutely|totally|completely|normally|generally|"
    r"since|then|even|sadly|definitely|basically|eventually|regularly|typically|lately|kinda|truly"
)
_LEAD_IN = re.compile(
    rf"^(?:(?:{_ADVERBS}|and|but|so|well|oh|ok|okay|yeah|yes|no(?=,)|hey|hi|btw|fyi|anyway|plus|"
    r"because|update|correction|sorry|oops|wait|honestly|unfortunately|luckily|apparently|today|"
    r"yesterday|nowadays|these days|right now|by the way|guess what|"
    r"(?:good|big|bad|sad) (?:news|change)|(?:i )?(?:found out|reali[sz]ed)(?: that)?|sometimes|"
    r"(?:it )?turns out(?: that)?|for the record|just so you know|from now on|at the moment|"
    r"(?:remember|note) that|(?:last|this) \w+|(?:as of|since|starting) (?:last |this )?\w+|"
    r"(?:a|a few|\w+) (?:day|week|month)s? ago|(?:on|in) (?-i:[A-Z])\w+(?=,? (?:i|we|my)\b)|"
    r"(?:after|for) [\w ]{3,30}?(?=,? (?:i|we)\b)|every \w+|over the \w+)\b[\s,:!-]*)+",
    re.IGNORECASE,
)
_BREAK = re.compile(
    r"(,? (?:and|but|so|because|since|though|although|now that|then|where|as) |[,;:] | [-–] | ?— ?)"
)
_STARTS_CLAUSE = re.compile(
    r"(?:i|we|he|she|they|it|that|there|if|\S+(?: \S+){0,3} (?:is|are|was|were|has|got))\b",
    re.IGNORECASE,
)
# These make the rest of the sentence unreal, or someone else's words.
_SUPPOSING = re.compile(
    r"\b(?:if|unless|suppose|supposing|imagine|pretend|hypothetically|let's say|wish|dreamt|"
    r"dreamed|(?:in|had) (?:a|my|the) (?:dream|novel|story|game|script|screenplay|book(?! club))|"
    r"(?<!doctor )(?<!\bi )(?<!test )(?<!scan )(?<!biopsy )(?<!\bvet )"
    r"(?:said(?! (?:good ?bye|yes|no)\b)|"
    r"says|wrote|writes|texted|claims?|claimed|thinks|joked|announced)|"
    r"(?<!doctor )told|rumou?r|according to|as a joke|for example|maybe|perhaps|someday|one day)\b",
    re.IGNORECASE,
)
_UNREAL = re.compile(
    r"\b(?:will|might|(?-i:may)|[wc]ould(?! not (?:stop|start|work|go away|cope|stand)\b)|"
    r"should|must|gonna|wanna|want(?:s|ed)? to|"
    r"hop(?:e|es|ing)|plan(?:s|ning)? (?:to|on)|think(?:ing)? (?:about|of)|thought (?:about|of)|"
    r"fantasi[sz]\w+|daydream\w*|close to \w+ing|meaning to|"
    r"consider(?:s|ing)|tempted|about to|(?:need|needs|have|has) to|tr(?:y|ying|ied) to|almost|"
    r"nearly|dream(?:ing)? (?:of|about)|going to (?:be|get|move|quit|start|buy|sell|leave|switch)|"
    r"next (?:week|month|year|spring|summer|autumn|fall|winter)|tomorrow|soon|appl(?:ied|ying)|"
    r"interview(?:ed|ing)?|looking (?:at|for|into)|feel like|once i|when i (?:retire|move|get))\b",
    re.IGNORECASE,
)
_JOKE = re.compile(r"\b(?:just kidding|jk|only joking|april fools)\b", re.IGNORECASE)
_AUXILIARY = frozenset(
    ["am", "is", "are", "was", "were", "has", "have", "had", "do", "does", "did"]
)
_ADVERB = re.compile(rf"(?:(?:{_ADVERBS}) )*", re.IGNORECASE)
_CEASED = re.compile(r"(?:no longer|used to) ", re.IGNORECASE)
_ANYMORE = re.compile(
    r"\b(?:any ?more|any longer|after all|no longer|now|these days|since|in (?:a )?(?:month|"
    r"year)s?)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Clause:
    text: str
    subject: str  # its words; empty when it is left out
    predicate: str  # the verb's base form and what follows it; empty when no verb is known
    tense: Tense
    negated: bool
    ceased: bool  # it was so and is not now
    real: bool  # not a wish, a plan, a question, a supposition or a quote
    opens_sentence: bool


def clauses(sentence: str) -> Iterator[Clause]:
    sentence = _QUOTED.sub(_unquoted, sentence)
    for contraction, full in _CONTRACTIONS:
        sentence = contraction.sub(full, sentence)
    parts = _split(sentence.rstrip(".! "))
    supposing, unreal = bool(_JOKE.search(sentence)), False
    if any(re.search(r"\b(?:if|unless) ", part, re.IGNORECASE) for part in parts[:1]):
        supposing = True
    for position, text in enumerate(parts):
        supposing = supposing or bool(_SUPPOSING.search(text))
        subject, rest = _subject_and_rest(_LEAD_IN.sub("", text))
        # "I want to quit and move abroad": the second clause is part of the wish.
        unreal = bool(_UNREAL.search(text)) or is_question(text) or (unreal and not subject)
        predicate, tense, negated, ceased = verb_phrase(rest)
        ceased = ceased or (negated and tense != Tense.PAST and bool(_ANYMORE.search(text)))
        real = not (supposing or unreal)
        yield Clause(text, subject, predicate, tense, negated, ceased, real, position == 0)


def verb_phrase(words: str) -> tuple[str, Tense, bool, bool]:
    """Takes auxiliaries off: the predicate, its tense, and whether it is negated or has ceased."""
    forms, auxiliaries, negated, ceased = verb_forms(), [], False, False
    while True:
        words = _ADVERB.sub("", words, count=1)
        first, _, rest = words.partition(" ")
        first = first.lower()
        if cessation := _CEASED.match(words):
            ceased, words = True, words[cessation.end() :]
        elif first in ("not", "never"):
            negated, words = True, rest
        elif first in (*_AUXILIARY, "been", "can") and _is_auxiliary(first, rest):
            auxiliaries.append(first)
            words = rest
        else:
            break
    last = forms.get(auxiliaries[-1], ("", Tense.PRESENT)) if auxiliaries else None
    base, tense = forms.get(first, ("", Tense.PRESENT))
    if last and last[0] == "be" and tense != Tense.ONGOING:
        was = auxiliaries[-1] in ("was", "were")
        return f"be {words}", Tense.PAST if was else Tense.PRESENT, negated, ceased
    if not base:
        return "", tense, negated, ceased
    if auxiliaries and auxiliaries[0] in ("was", "were", "had", "did"):
        tense = Tense.PAST
    elif first == "been" or (first == "got" and last and re.match(r"an? |two |three ", rest)):
        base, tense = "be" if first == "been" else "have", Tense.PRESENT
    elif last and last[0] == "have":
        tense = Tense.PERFECT
    return f"{base} {rest}".strip(), tense, negated, ceased


def _is_auxiliary(word: str, rest: str) -> bool:
    following = _ADVERB.sub("", rest, count=1).partition(" ")[0]
    if word in ("am", "is", "are", "was", "were", "been", "can") or following in ("not", "never"):
        return True
    tense = verb_forms().get(following, ("", None))[1]
    if word in ("do", "does", "did"):
        return tense == Tense.PRESENT
    return tense == Tense.PAST or following in ("come", "become") or rest.startswith("no longer")


def _unquoted(quote: re.Match[str]) -> str:
    """A title keeps its words; speech loses them."""
    inner = quote[1] or quote[2] or ""
    is_speech = len(inner.split()) > 6 or re.search(r"\b(?:i|we|my|you)\b", inner, re.IGNORECASE)
    return "…" if is_speech else inner


def _split(sentence: str) -> list[str]:
    first, *rest = _BREAK.split(sentence)
    parts = [first]
    for joint, part in zip(rest[::2], rest[1::2], strict=True):
        bare = _LEAD_IN.sub("", part)
        words = bare.split()
        is_aside = not _LEAD_IN.sub("", parts[-1] + " ")
        # "My sister, Mina, lives in Busan" and "Noor and I broke up" are one clause each.
        lacks_verb = not any(word.lower() in verb_forms() for word in parts[-1].split())
        is_subject = lacks_verb and (joint == " and " or re.match("(?i)my |our ", parts[-1]))
        starts = bool(words) and (
            _STARTS_CLAUSE.match(bare)
            or is_question(bare)
            or (words[0] in verb_forms() and not _continues_list(words, joint))
            or (len(words) > 1 and words[1] in verb_forms() and words[0].istitle())
            or (words[0] == "my" and any(word in verb_forms() for word in words[2:5]))
        )
        if (starts or joint.strip(", ") in (";", "but", "so")) and not (is_aside or is_subject):
            parts.append(part)
        else:
            parts[-1] += joint + part
    return parts


def _continues_list(words: list[str], joint: str) -> bool:
    """In "I like hiking and swimming" there is one clause."""
    return len(words) == 1 and words[0].endswith("ing") and joint.strip() in ("and", ",")


def _is_noun_too(word: str) -> bool:
    return word in verb_forms() and verb_forms()[word][1] != Tense.PAST


def _subject_and_rest(text: str) -> tuple[str, str]:
    words = text.split()
    if pronoun := re.match(r"(?i)(i|we|he|she|they|it|you) (?!and\b)(.*)", text):
        return pronoun[1], pronoun[2]
    forms = verb_forms()
    plain = [word.lower().strip(",") for word in words[:9]]
    verbs = [at for at, word in enumerate(plain) if word in forms or word in ("can", "no")]
    if plain[:1] in (["my"], ["our"], ["the"], ["his"], ["her"], ["their"]):
        verbs = [at for at in verbs if at > 1]
    elif verbs[:2] == [0, 1] and plain[0] not in _AUXILIARY and _is_noun_too(plain[0]):
        verbs = verbs[1:]  # "Rent went up"
    if not verbs:
        return text, ""
    at = verbs[0]
    follows_role = at > 0 and any(role_named(word) for word in plain[:at])
    is_plain_noun = forms.get(plain[at], ("", None))[1] in (Tense.PRESENT, Tense.ONGOING)
    if is_plain_noun and not follows_role and plain[at] not in _AUXILIARY:
        # "My morning train is late": a copula close by is the real verb.
        at = next((n for n in verbs if at < n <= at + 2 and plain[n] in _AUXILIARY), at)
    while at > 0 and re.fullmatch(rf"{_ADVERBS}|never|not", plain[at - 1]):
        at -= 1
    return " ".join(words[:at]).rstrip(","), " ".join(words[at:])
