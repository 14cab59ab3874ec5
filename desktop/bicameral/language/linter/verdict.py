"""Runs every check and gives the verdict."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bicameral.base.messages import Message, Phrase
from bicameral.language.linter import details, polarity, roles, stance
from bicameral.language.linter.comparison import RewriteComparison

NOTHING_CHECKABLE = Phrase("linter.nothing_checkable", "It says nothing that can be checked.")
NO_EVIDENCE = Phrase("linter.no_evidence", "There is no evidence to check it against.")
TOO_LONG = Phrase(
    "linter.too_long",
    "It is too long to check: the limits are {rewrite} characters, and {evidence} of evidence.",
)
TANGLED = Phrase("linter.tangled", "It is too repetitive, or a sentence is too long, to check.")

LONGEST_REWRITE = 2_000
LONGEST_EVIDENCE = 20_000
_LONGEST_SENTENCE = 400  # tokens
_MOST_REPEATS = 40

_CHECKS = (
    details.changed_specifics,
    details.changed_units,
    details.replaced_words,
    details.unbalanced_details,
    details.whole_phrases,
    details.changed_limits,
    details.empty_talk,
    polarity.changed_negations,
    polarity.unanswered_words,
    polarity.opposite_words,
    polarity.changed_endings,
    roles.misplaced_words,
    roles.reversed_roles,
    roles.reversed_directions,
    roles.edited_copies,
    stance.changed_hedges,
    stance.generalisations,
    stance.events_made_habits,
)


@dataclass(frozen=True)
class Verdict:
    accepted: bool
    grounding: float  # the share of the rewrite's content words found in the evidence
    reasons: tuple[Message, ...] = ()  # why it was rejected
    ungrounded: tuple[str, ...] = ()  # the words that were not found, as the rewrite spells them


def lint(sources: Sequence[str], rewrite: str, *, insight: bool = False) -> Verdict:
    """Judge a rewrite against the original evidence.

    An insight stands beside its sources, one for each of three or more occasions, so it may
    generalise and leave specifics out. It still may not invent. If there are two sources and the
    first is a question, the second is its answer, and the rewrite may borrow the question's words.
    """
    if len(rewrite) > LONGEST_REWRITE or sum(map(len, sources)) > LONGEST_EVIDENCE:
        return Verdict(False, 0.0, (TOO_LONG(rewrite=LONGEST_REWRITE, evidence=LONGEST_EVIDENCE),))
    pair = RewriteComparison([source for source in sources if source.strip()], rewrite, insight)
    if _is_tangled(pair):
        return Verdict(False, 0.0, (TANGLED(),))
    if not pair.rewrite.content:
        return Verdict(False, 0.0, (NOTHING_CHECKABLE(),))
    ungrounded = tuple(dict.fromkeys(token.text for token in pair.ungrounded))
    if not pair.evidence.tokens:
        return Verdict(False, 0.0, (NO_EVIDENCE(),), ungrounded)
    # The first reason of each kind is enough to read.
    reasons: dict[str, Message] = {}
    for check in _CHECKS:
        for reason in check(pair):
            reasons.setdefault(reason.code, reason)
    return Verdict(not reasons, round(pair.grounding, 3), tuple(reasons.values()), ungrounded)


def _is_tangled(pair: RewriteComparison) -> bool:
    """A model stuck in a loop writes text that would take minutes to line up with its evidence."""
    longest = max(map(len, pair.evidence.sentences + pair.rewrite.sentences), default=0)
    repeats = Counter(token.key for token in pair.rewrite.content)
    return longest > _LONGEST_SENTENCE or max(repeats.values(), default=0) > _MOST_REPEATS
