"""Word-level differences, as data. Painting them is the window's job."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate, groupby, pairwise
from typing import Literal, TypeAlias

from bicameral.language.languages import LANGUAGES

Kind: TypeAlias = Literal["same", "removed", "added"]

_TOKEN = re.compile(r"\s+|[가-힣]+|\d+(?:[.,:]\d+)*|[^\W\d가-힣]+(?:['’][a-z]+)?|.", re.DOTALL)
# Past this many tokens, difflib skips very frequent ones to stay out of quadratic time.
_EXACT_UP_TO = 2000


@dataclass(frozen=True)
class Span:
    kind: Kind
    text: str


@dataclass(frozen=True)
class MergeDiff:
    sources: list[list[Span]]  # for each source: same and removed
    result: list[Span]  # same and added


def diff_words(before: str, after: str) -> list[Span]:
    """Same and removed spans join to `before`; same and added spans join to `after`."""
    old, new = _tokens(before), _tokens(after)
    spans: list[Span] = []
    old_at = new_at = 0
    for old_start, new_start, size in [*_shared_runs(old, new), (len(old), len(new), 0)]:
        spans += _replacement("".join(old[old_at:old_start]), "".join(new[new_at:new_start]))
        spans.append(Span("same", "".join(old[old_start : old_start + size])))
        old_at, new_at = old_start + size, new_start + size
    return _joined(spans)


def diff_many(sources: Sequence[str], after: str) -> MergeDiff:
    """Many into one: what each source lost, and what in the result came from none of them.

    A merge reorders freely, so a word that only moved counts as the same.
    """
    olds, new = [_tokens(source) for source in sources], _tokens(after)
    offered = {token.casefold() for old in olds for token in old}
    kept = {token.casefold() for token in new}
    return MergeDiff(
        [_marked(old, kept, "removed") for old in olds], _marked(new, offered, "added")
    )


def _tokens(text: str) -> list[str]:
    """A language may cut inside its words, so that a particle changes alone."""
    cuts = {0, *accumulate(map(len, _TOKEN.findall(text)))}
    cuts.update(at for language in LANGUAGES for at in language.word_cuts(text))
    return [text[start:end] for start, end in pairwise(sorted(cuts))]


def _shared_runs(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """Runs anchored on words: matching spaces alone would shred a rewritten phrase."""
    if old == new:
        return [(0, 0, len(old))]
    long = max(len(old), len(new)) > _EXACT_UP_TO
    blocks = SequenceMatcher(str.isspace, old, new, autojunk=long).get_matching_blocks()
    return [(a, b, size) for a, b, size in blocks if "".join(old[a : a + size]).strip()]


def _replacement(removed: str, added: str) -> list[Span]:
    """White space at the edges of both is not part of the change."""
    lead = " " if removed[:1] == added[:1] == " " else ""
    removed, added = removed[len(lead) :], added[len(lead) :]
    tail = " " if removed[-1:] == added[-1:] == " " else ""
    removed, added = removed.removesuffix(tail), added.removesuffix(tail)
    return [Span("same", lead), Span("removed", removed), Span("added", added), Span("same", tail)]


def _marked(tokens: list[str], elsewhere: set[str], change: Kind) -> list[Span]:
    changed = [not token.isspace() and token.casefold() not in elsewhere for token in tokens]
    for at in range(1, len(tokens) - 1):
        if tokens[at].isspace() and changed[at - 1] and changed[at + 1]:
            changed[at] = True
    return _joined(
        Span(change if differs else "same", token)
        for token, differs in zip(tokens, changed, strict=True)
    )


def _joined(spans: Iterable[Span]) -> list[Span]:
    groups = groupby((span for span in spans if span.text), key=lambda span: span.kind)
    return [Span(kind, "".join(span.text for span in group)) for kind, group in groups]
