"""Cuts English into clauses, and reads their mood and tense, with or without punctuation."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bicameral.language.lexicon import word_rows
from bicameral.language.protocol import Span, Tense

_TOKEN = re.compile(r'"[^"\n]{1,300}"|“[^”\n]{1,300}”|`[^`\n]+`|\w+(?:[-\'’.:,/]\w+)*|[^\w\s]')
_BY_THE_WAY = ("by", "the", "way")
_BREAKS = frozenset(";—–-…")


class _Word(NamedTuple):
    text: str  # in lower case, without apostrophes
    start: int
    end: int


@cache
def _words(kind: str) -> frozenset[str]:
    return frozenset(word for name, *row in word_rows("en/grammar") if name == kind for word in row)


def clause_gaps(sentence: str) -> Iterator[Span]:
    """Cuts where a clause with a verb is followed by the opening of another."""
    tokens = _tokens(sentence)
    words = [token.text for token in tokens]
    start = at = 0
    has_verb = False
    while at < len(words):
        end = _end_of_joint(words, at)
        following = words[end : end + 7]
        clause = words[max(start, at - 8) : at]
        if (
            clause
            and following
            and _is_cut(words[start], clause, has_verb, words[at:end], following)
        ):
            yield tokens[at - 1].end, tokens[end].start
            start = at = end
            has_verb = False
        has_verb = has_verb or _is_finite(words[max(start, at - 1) : at + 1])
        at = max(at + 1, end)


def is_question(clause: str) -> bool:
    words = [token.text for token in _tokens(clause[:200])]
    return "?" in clause or _opens_question(words[_end_of_joint(words, 0) :], alone=True)


def is_negated(clause: str) -> bool:
    words = [token.text for token in _tokens(clause)]
    return not _words("negation").isdisjoint(words)


def tense(clause: str) -> Tense | None:
    """That of the first verb, though "I am going to" and "I have to" look ahead."""
    words = [token.text for token in _tokens(clause)]
    found: Tense | None = None
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word in _words("future") or (word in _words("intention") and after == "to"):
            return "future"
        if _is_past(before, word) and (not found or before in _words("perfect")):
            if not (found and word == "got"):  # "I've got" is "I have"
                return "past"
        elif word in _words("present") or _is_present(before, word):
            found = "present"
    return found


def _tokens(text: str) -> list[_Word]:
    return [
        _Word(_bare(match[0].lower()), match.start(), match.end())
        for match in _TOKEN.finditer(text)
    ]


def _bare(word: str) -> str:
    word = word.replace("’", "'")
    return {"we'll": "ill", "she'll": "ill", "he'll": "ill", "we're": "im"}.get(
        word, word.replace("'", "") or word
    )


def _end_of_joint(words: list[str], at: int) -> int:
    """Past the commas, conjunctions and asides that start here."""
    limit = min(len(words), at + 6)
    while at < limit:
        if tuple(words[at : at + 3]) == _BY_THE_WAY:
            at += 3
        elif words[at] in _words("joint") or words[at] in _BREAKS or words[at] == ",":
            at += 1
        else:
            break
    return at


def _is_cut(
    first: str, clause: list[str], has_verb: bool, joint: list[str], rest: list[str]
) -> bool:
    if ";" in joint:
        return True
    if first in _words("condition") and not _opens_question(rest):
        return False  # all that follows an "if" is as uncertain as its start
    last = clause[-1]
    asks = _opens_question(rest) or _opens_request(rest, after_joint=bool(joint))
    if joint:
        if last in _words("subject") or last in _words("leads_on"):
            return False  # "I also run", "it is so my style"
        if asks:
            return has_verb or len(clause) > 1
        if not has_verb:
            is_aside = not {",", "and"}.issuperset(joint)
            return is_aside and len(clause) > 1 and _opens_statement(rest)
        shares_subject = joint[-1] in ("and", "but") and len(rest) > 1 and _continues(rest)
        return _opens_statement(rest) or shares_subject or rest[0] in _words("reason")
    if any(last in _words(kind) for kind in ("leads_on", "subject", "reports", "joint")):
        return False
    if rest[0] in _words("reason"):
        return has_verb and _opens_statement(rest[1:])
    if asks:
        # A clause that lacks a verb may find it here: "my worry is that I snore".
        is_its_verb = rest[0] in _words("request") or rest[0] in ("is", "are", "was")
        return has_verb or (len(clause) > 1 and first not in _words("asks") and not is_its_verb)
    # Without a joint, "the book I bought" and "the people my son knows" must stay whole.
    describes = not _words("determiner").isdisjoint(clause[-3:])
    is_sure = rest[0] in _words("subject_and_verb") and not "".join(rest[1:2]).endswith("ing")
    is_object = rest[0] in ("it", "you") or _is_verb(last) or not has_verb
    if is_object or (describes and not is_sure) or first in _words("asks"):
        return False
    is_personal = any(rest[0] in _words(kind) for kind in ("subject", "subject_and_verb", "owner"))
    return is_personal and _opens_statement(rest)


def _opens_statement(words: list[str]) -> bool:
    first, second = [*words, "", ""][:2]
    if first in _words("subject_and_verb"):
        return first != "its" or not _is_finite(words[1:3])
    if first in _words("subject"):
        return second.isalpha() and (first not in ("it", "you") or _is_finite(words[:2]))
    if first in _words("time"):
        return second in _words("subject") or second in _words("subject_and_verb")
    reach = 4 if first in _words("determiner") else 2
    if reach == 2 and (first in _words("leads_on") or _is_verb(first)):
        return False
    for at, word in enumerate(words[1:reach], start=1):
        if word in _words("subject") or word in _words("joint") or not word[:1].isalnum():
            return False
        if (at > 1 or reach == 2) and _is_finite([words[at - 1], word]):
            return at + 1 < len(words) or reach > 2
    return False


def _continues(words: list[str]) -> bool:
    """A second verb of the same subject: "and work at a bank", but not "and work are close"."""
    first = words[0]
    is_verb = first in _words("auxiliary") or _is_verb(first) or _is_past("", first)
    return (is_verb or first in ("now", "never")) and words[1] not in _words("present") - {"have"}


def _opens_question(words: list[str], *, alone: bool = False) -> bool:
    first, second, third = [*words, "", "", ""][:3]
    if first in _words("asks_with_verb") or (first, second) in _pairs("question_opening"):
        return True
    if first in _words("asks"):
        if second in _words("auxiliary"):
            return alone or first not in ("which", "who")
        is_told = second in _words("subject") | _words("subject_and_verb") | _words("determiner")
        if is_told or not second:
            return not second and alone
        return (alone and first != "when") or (
            first in ("how", "what") and third in _words("auxiliary")
        )
    if first in _words("auxiliary") and not first.endswith("nt"):
        if first in ("do", "have", "had") or not alone:
            return second in ("i", "you", "u", "we", "they") or (first, second) in _pairs(
                "inverted"
            )
        return second in _words("subject") or (
            first not in ("am", "was")
            and bool(third)
            and (second in _words("determiner") or first in ("is", "are", "does"))
        )
    return False


def _opens_request(words: list[str], *, after_joint: bool) -> bool:
    first, second = [*words, "", ""][:2]
    if first in ("please", "pls", "plz"):
        return second in _words("request")
    takes_object = second in ("me", "us") or (after_joint and second in _words("determiner"))
    return first in _words("request") and (takes_object or first in ("recommend", "suggest"))


@cache
def _pairs(kind: str) -> frozenset[tuple[str, ...]]:
    return frozenset(tuple(pair.split("_")) for pair in _words(kind))


def _is_finite(pair: list[str]) -> bool:
    """Whether the last of one or two words is a verb with a tense."""
    before, word = ["", *pair][-2:]
    if word in _words("auxiliary") or word in _words("subject_and_verb") or _is_past(before, word):
        return True
    if before in _words("subject"):
        return word.isalpha() and word not in _words("joint")
    return (
        _is_verb(word) and before not in _words("leads_on") and (not before or word.endswith("s"))
    )


def _is_present(before: str, word: str) -> bool:
    is_inflected = word.endswith("s") and before not in _words("determiner")
    return _is_verb(word) and (before in _words("subject") or is_inflected)


def _is_verb(word: str) -> bool:
    return word in _words("verb") or word.removesuffix("s") in _words("verb")


def _is_past(before: str, word: str) -> bool:
    if word in _words("past"):
        return before not in _words("determiner")
    is_regular = len(word) > 3 and word.endswith("ed") and not word.endswith("eed")
    return is_regular and word not in _words("adjective") and before not in _words("determiner")
