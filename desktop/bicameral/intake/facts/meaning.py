"""Reads memories again with the embedder, for which the transaction that stored them cannot wait.

A memory is labelled by its wording as it is stored, and stays pending until it is read here.
"""

from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import partial

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.facts.following import follow_safe
from bicameral.intake.facts.knowledge import readings_of, rewrite_claims
from bicameral.intake.facts.reading import LONGEST_REMARK, FactReading
from bicameral.intake.facts.recipes import REMARKS
from bicameral.language.analysis import analyse
from bicameral.memory.memories.table import IMPORT, Memory
from bicameral.memory.store import Store
from bicameral.models.classifier.classifier import Scores
from bicameral.models.classifier.shelf import Classifiers

BATCH = 32

LABELLING = Phrase("facts.labelling", "Labelling facts")


def label_pending(
    store: Store, classifiers: Classifiers, visible_safe: Store | None = None, most: int = -1
) -> Work[None]:
    """In order of arrival, since a change needs the fact that it changes."""
    # An older statement sends the later changes that it meets through a second round.
    for _ in range(2 if most < 0 else 1):
        pending = store.facts.unlabelled(most) if classifiers.get(REMARKS) else []
        for start in range(0, len(pending), BATCH):
            yield Progress(LABELLING(), start, len(pending))
            memories = store.memories.by_seqs(pending[start : start + 2 * BATCH])
            classifiers.embedder.expect(clause for m in memories for clause in _clauses_of(m))
            _label(store, memories[:BATCH], classifiers, visible_safe)


def label(
    store: Store, ids: Iterable[str], classifiers: Classifiers, visible_safe: Store | None = None
) -> None:
    """At once if the embedder can; otherwise they stay pending."""
    with suppress(UserError):
        if classifiers.get(REMARKS):
            _label(store, store.memories.by_ids(ids), classifiers, visible_safe)


def follow_by_meaning(spicy: Store, safe: Store, classifiers: Classifiers) -> None:
    """Lets spicy facts follow what was said later in safe."""
    follow_safe(spicy, safe, partial(_read, safe, classifiers), classifiers.embedder.name)


def _read(store: Store, classifiers: Classifiers, memory: Memory) -> list[FactReading]:
    """By meaning if the embedder can. The memory's own vector saves embedding it again."""
    classifier = classifiers.get(REMARKS)
    stored = store.memory_vectors.get([memory.seq], classifiers.embedder.name).get(memory.seq)

    def scores(words: str) -> Scores:
        # An import's vector is that of the bare text, leaning only a little toward its heading.
        own = memory.text if memory.author == IMPORT else memory.as_embedded
        if classifier and stored is not None and words == own:
            return classifier.scores(words, stored)
        return classifiers.scores(REMARKS, words)

    return readings_of(memory, scores)


def _clauses_of(memory: Memory) -> list[str]:
    """Those that reading it will probably embed, beside its whole text."""
    if len(memory.text) > LONGEST_REMARK or len(clauses := analyse(memory.text).clauses) < 2:
        return []
    analysis = analyse(memory.text)
    return [analysis.text_of(span) for span in clauses if not analysis.is_question(span)]


def _label(
    store: Store, memories: Sequence[Memory], classifiers: Classifiers, safe: Store | None
) -> None:
    found = []
    for memory in filter(store.facts.is_unlabelled, memories):
        # A model may have reworded it since; facts come from the user's own words.
        said = replace(memory, text=memory.excerpt) if memory.by_model else memory
        found.append((memory, said, _read(store, classifiers, said)))
    embedder = classifiers.embedder.name
    # Claims follow from their memory as its vector does, so this is no revision of its own.
    with store.rows.capture() if found else nullcontext():
        for memory, said, readings in found:
            now = store.memories.get(memory.id)
            if now and now.text == memory.text and store.facts.is_unlabelled(memory):
                rewrite_claims(store, said, readings, safe, embedder)
