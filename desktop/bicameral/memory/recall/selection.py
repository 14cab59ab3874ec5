"""Which of the recalled memories a prompt gets: few, none twice, and none when none fits."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from bicameral.base.messages import Message, Phrase
from bicameral.memory.memories.table import Kind
from bicameral.memory.recall.question import Question
from bicameral.memory.recall.search import Recall, Recalled

_NEGATION = re.compile(r"\b(?:not|no|never)\b|n['’]t\b|(?<!\w)[안못] |않|없|아니", re.IGNORECASE)

CONSIDERED = 16
MOST = 6
LEAST_EVIDENCE = 0.3
# A neighbour or a link may complete a good match that holds little evidence itself.
LEAST_SHARE_OF_BEST = 0.67

WEAK = Phrase("recall.weak", "Not close enough to the message.")
DUPLICATE = Phrase("recall.duplicate", "Says the same as a better match.")
OUTDATED = Phrase("recall.outdated", "No longer true, and the message is not about the past.")
EXCLUDED = Phrase("recall.excluded", "You excluded it.")
ENOUGH = Phrase("recall.enough", "Better matches filled the places.")


@dataclass
class Selection:
    chosen: list[Recalled] = field(default_factory=list)
    left_out: list[tuple[Recalled, Message]] = field(default_factory=list)


def select(
    recall: Recall, question: Question, excluded: Collection[str] = (), unseen: Collection[str] = ()
) -> Selection:
    """`excluded` are the user's choice; `unseen` are passed over without a word."""
    selection = Selection()
    for found in recall.rank(question, CONSIDERED):
        if found.memory.id in unseen:
            continue
        if reason := _reason_to_omit(found, selection.chosen, question, excluded):
            selection.left_out.append((found, reason))
        else:
            selection.chosen.append(found)
    return selection


def _reason_to_omit(
    found: Recalled, chosen: list[Recalled], question: Question, excluded: Collection[str]
) -> Message | None:
    if found.memory.id in excluded:
        return EXCLUDED()
    if found.outdated and not question.about_past:
        return OUTDATED()
    if chosen:
        if found.score.total < LEAST_SHARE_OF_BEST * chosen[0].score.total:
            return WEAK()
    elif found.score.own < LEAST_EVIDENCE:
        return WEAK()
    if any(_says_the_same(found, other) for other in chosen):
        return DUPLICATE()
    return ENOUGH() if len(chosen) >= MOST else None


def _says_the_same(found: Recalled, better: Recalled) -> bool:
    """It adds no word. The same event on another day is another event."""
    memory, other = found.memory, better.memory
    if not found.terms <= better.terms or memory.speaker != other.speaker:
        return False
    if memory.kind == Kind.EPISODIC and memory.at.date() != other.at.date():
        return False
    return bool(_NEGATION.search(memory.text)) == bool(_NEGATION.search(other.text))
