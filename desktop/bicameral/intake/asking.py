"""Classifies what a message asks of memory, which decides how much of it a request carries."""

from bicameral.intake.recipes import STATEMENTS, SentenceAct
from bicameral.memory.recall.question import at_its_ends
from bicameral.models.classifier.shelf import Classifiers


def what_it_asks(classifiers: Classifiers, message: str) -> dict[str, float]:
    """The chance of each kind in `recall.selection.APPETITES`."""
    scores = classifiers.scores(STATEMENTS, at_its_ends(message))
    asking = scores["act"][SentenceAct.REQUEST]
    telling = scores["act"][SentenceAct.TELL] + scores["act"][SentenceAct.CORRECT]
    asks = {kind: asking * chance for kind, chance in scores["asks"].items()}
    chatter = scores["act"][SentenceAct.CHATTER]
    general = asks["general"] + 1 - asking - telling - chatter
    return asks | {"tell": telling, "chatter": chatter, "general": general}
