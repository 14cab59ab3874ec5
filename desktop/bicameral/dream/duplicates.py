"""Whether one text says all that another says, and more. Judged by wording, never by a vector."""

import re

from bicameral.language.analysis import analyse
from bicameral.language.matching import says_the_same
from bicameral.language.words import sentences

_ENDS_IN_A_REGION = re.compile(r"^(.* [A-Z][\w-]*),(?: [A-Z]\w+){1,2}\.?$")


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
