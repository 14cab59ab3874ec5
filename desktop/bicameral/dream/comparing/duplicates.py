"""Tells whether one text says all that another says, in other words or with more of them."""

import re
from difflib import SequenceMatcher

from bicameral.language.analysis import Analysis, analyse
from bicameral.language.generic.spelling import case_differs
from bicameral.language.linter import lint
from bicameral.language.matching import says_the_same
from bicameral.language.words import index_terms, sentences

_ENDS_IN_A_REGION = re.compile(r"^(.* [A-Z][\w-]*),(?: [A-Z]\w+){1,2}\.?$")

LEAST_COSINE = 0.75
LONGEST_PARAPHRASE = 300  # characters


def paraphrases(text: str, other: str, cosine: float) -> bool:
    """Close in meaning, with the same numbers, names and negation, and nothing lost or added."""
    if cosine < LEAST_COSINE or max(len(text), len(other)) > LONGEST_PARAPHRASE:
        return False
    one, two = analyse(text), analyse(other)
    if one.leans or two.leans or one.is_question() or two.is_question():
        return False
    if one.is_negated() != two.is_negated() or _specifics(text) != _specifics(other):
        return False
    if len({one.tense(), two.tense()} - {None}) > 1:
        return False
    if case_differs(text, other) or _differ_in_one_place(one, two):
        return False
    # Both ways, since a rewrite may leave out a word such as "monthly" and still pass.
    verdicts = lint([other], text), lint([text], other)
    # A word of its own on each side is a swap, such as "plays" for "teaches".
    return all(v.accepted for v in verdicts) and not all(v.ungrounded for v in verdicts)


def _differ_in_one_place(one: Analysis, other: Analysis) -> bool:
    """A word swapped or a few added is a different statement more often than a rewording."""
    if any(map(str.isdigit, one.text)) and set(one.terms) != set(other.terms):
        return True  # whatever is added to an amount may be its unit or rate
    matcher = SequenceMatcher(None, one.wording, other.wording, autojunk=False)
    edits = [(b - a, d - c) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal"]
    return len(edits) == 1 and (edits[0] == (1, 1) or 0 in edits[0])


def _specifics(text: str) -> list[str]:
    """Its numbers and names in their order, which tells who did what to whom."""
    analysis = analyse(text)
    named = set(index_terms(" ".join(analysis.names)))
    return [term for term in analysis.terms if term in named or any(map(str.isdigit, term))]


def extends(text: str, other: str) -> bool:
    """Whether `text` is `other` with a further sentence or a further detail."""
    fuller, shorter = analyse(text), analyse(other)
    if len(set(shorter.terms)) < 2 or len(fuller.terms) <= len(shorter.terms) or shorter.leans:
        return False
    if fuller.is_negated() or fuller.is_question() or fuller.has_cue("qualifies"):
        return False
    if all(any(says_the_same(old, new) for new in sentences(text)) for old in sentences(other)):
        return True
    shared = len(shorter.wording)
    if fuller.wording[:shared] != shorter.wording:
        return False
    if place := _ENDS_IN_A_REGION.search(text):
        return fuller.has_cue("names_a_place") and says_the_same(place[1], other)
    return analyse(" ".join(fuller.wording[shared:])).has_cue("opens_a_detail")
