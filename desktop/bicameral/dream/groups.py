"""The groups in which proposals are shown and decided, and the sentence that counts them."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from bicameral.base.messages import Message, Phrase


class ProposalGroup(StrEnum):
    """Proposals that are decided together, in the order in which they are shown."""

    JUNK = "junk"
    REPEATS = "repeats"
    OVER = "over"
    CONFLICTS = "conflicts"
    MISSED = "missed"
    ABOUT_YOU = "about-you"
    REWRITES = "rewrites"  # whatever a model wrote


_COUNTED = {
    ProposalGroup.JUNK: Phrase("dream.count.junk", "{count} look like junk"),
    ProposalGroup.REPEATS: Phrase("dream.count.repeats", "{count} repeat"),
    ProposalGroup.OVER: Phrase("dream.count.over", "{count} seem over"),
    ProposalGroup.CONFLICTS: Phrase("dream.count.conflicts", "{count} conflict"),
    ProposalGroup.MISSED: Phrase("dream.count.missed", "{count} missed"),
    ProposalGroup.ABOUT_YOU: Phrase("dream.count.about_you", "{count} for About you"),
    ProposalGroup.REWRITES: Phrase("dream.count.rewrites", "{count} reworded by a model"),
}
_ONE_COUNTED = {
    ProposalGroup.JUNK: Phrase("dream.one.junk", "1 looks like junk"),
    ProposalGroup.REPEATS: Phrase("dream.one.repeats", "1 is a repeat"),
    ProposalGroup.OVER: Phrase("dream.one.over", "1 seems over"),
    ProposalGroup.CONFLICTS: Phrase("dream.one.conflicts", "1 is in conflict"),
}


def tally(groups: Iterable[ProposalGroup]) -> list[Message]:
    """The parts of "31 look like junk, 6 repeat, 2 conflict"."""
    counts = Counter(groups)
    return [
        _ONE_COUNTED[group]() if count == 1 and group in _ONE_COUNTED else phrase(count=count)
        for group, phrase in _COUNTED.items()
        if (count := counts[group])
    ]
