"""The classifiers that decide what is kept and how it is labelled, and their training lines."""

from dataclasses import replace
from enum import StrEnum

from bicameral.models.classifier.lines import Line, Recipe, read_lines

_NO_MARKS = str.maketrans("", "", "{}@")


class Act(StrEnum):
    """What a sentence is doing."""

    TELL = "tell"  # of the user's life, or of someone in it
    REQUEST = "request"
    CHATTER = "chatter"
    CONTENT = "content"  # somebody else's text, code or a general statement
    FRAME = "frame"  # it announces homework, a hypothetical or text to work on
    PLAY = "play"  # it starts a role-play
    UNFRAME = "unframe"  # it ends one
    FORGET = "forget"
    RETRACT = "retract"
    CORRECT = "correct"


def _statement_lines() -> list[Line]:
    lines = []
    for line in read_lines("statements"):
        labels = dict(line.labels)
        if labels["act"] in ("overview", "list"):
            labels |= {"act": Act.REQUEST, "asks": labels["act"]}
        lines.append(replace(line, labels=labels))
    # The lines that teach facts are statements too, with their values in braces.
    for line in read_lines("facts")[::2]:
        if line.labels.get("act") in ("states", "replaces", "ends"):
            lines.append(Line(line.text.translate(_NO_MARKS), {"act": Act.TELL}, line.language))
    return lines


STATEMENTS = Recipe(
    "statements",
    ("act", "asks", "category", "whose", "time", "about"),
    _statement_lines,
    by_wording=True,
)
# A short reply, with the end of the assistant's message before it.
ANSWERS = Recipe(
    "answers",
    ("answer", "about"),
    lambda: read_lines("answers"),
    with_context=True,
    by_wording=True,
)
