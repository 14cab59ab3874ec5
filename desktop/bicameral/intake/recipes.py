"""The classifiers that decide what is kept and how it is labelled, and their training lines."""

from dataclasses import replace
from enum import StrEnum

from bicameral.language.analysis import analyse
from bicameral.language.lexicon import word_set
from bicameral.language.matching import comparable
from bicameral.models.classifier.classifier import Scores, best
from bicameral.models.classifier.lines import Recipe, TrainingLine, read_lines

# The router's lines that say nothing of their writer.
_IMPERSONAL = ("chatbot-*", "study-*", "technical", "subjects", "*-knowledge")
_LONG_LINE = 100  # characters; a longer one mostly holds a request too
_SIGNS_READ = 600  # characters
_NO_MARKS = str.maketrans("", "", "{}@")


class SentenceAct(StrEnum):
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


def introduces(scores: Scores) -> bool:
    """Whether it names someone whom only an earlier message identifies: "shes called noor"."""
    return best(scores["introduces"]) == "yes"


def _statement_lines() -> list[TrainingLine]:
    lines = []
    for line in read_lines("statements"):
        labels = dict(line.labels)
        if labels["act"] in ("overview", "list"):
            labels |= {"act": SentenceAct.REQUEST, "asks": labels["act"]}
        # A riddle is told from a life by its frame; taught here, it would pass for one that isn't.
        if labels["act"] not in (SentenceAct.FRAME, SentenceAct.PLAY, SentenceAct.CORRECT):
            labels["keep"] = "yes" if labels["act"] == SentenceAct.TELL else "no"
        if labels["act"] == SentenceAct.TELL:
            labels.setdefault("introduces", "no")
        lines.append(replace(line, labels=labels))
    # The lines that teach facts are statements too, with their values in braces.
    for line in read_lines("facts")[::2]:
        if line.labels.get("act") in ("states", "replaces", "ends"):
            told = {"act": SentenceAct.TELL, "keep": "yes"}
            lines.append(TrainingLine(line.text.translate(_NO_MARKS), told, line.language))
    for line in read_lines("routing", "*private*")[::3]:  # secrets are worth keeping too
        if not (line.before or analyse(line.text).is_question() or len(line.text) > _LONG_LINE):
            lines.append(
                TrainingLine(line.text, {"act": SentenceAct.TELL, "keep": "yes"}, line.language)
            )
    impersonal = (line for files in _IMPERSONAL for line in read_lines("routing", files))
    return lines + [TrainingLine(line.text, {"keep": "no"}, line.language) for line in impersonal]


def _signs(text: str) -> tuple[float, ...]:
    """What the embedder blurs: "did i keep it" and "i did keep it" are close in meaning."""
    analysis = analyse(text[:_SIGNS_READ])
    asks = [analysis.is_question(clause) for clause in analysis.clauses] or [False]
    is_own = not word_set("first_person").isdisjoint(comparable(analysis.text).split())
    own_past = is_own and analysis.tense() == "past"
    return any(asks), all(asks), is_own, any(asks) and is_own, any(asks) and own_past


STATEMENTS = Recipe(
    "statements",
    ("keep", "act", "asks", "category", "whose", "time", "about", "introduces", "awaits"),
    _statement_lines,
    by_wording=True,
    signs=_signs,
)
# A short reply, with the end of the assistant's message before it.
ANSWERS = Recipe(
    "answers",
    ("answer", "about"),
    lambda: read_lines("answers"),
    with_context=True,
    by_wording=True,
)
