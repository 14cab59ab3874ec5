"""Reads memories again with the embedder, for which the transaction that stored them cannot wait.

A memory is labelled by its wording as it is stored, and stays pending until it is read here.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.facts.following import follow_safe
from bicameral.intake.facts.knowledge import readings_of, rewrite_claims
from bicameral.intake.facts.reading import FactReading
from bicameral.intake.facts.recipes import REMARKS
from bicameral.memory.memories.table import IMPORT, Memory
from bicameral.memory.store import Store
from bicameral.models.classifier.classifier import Scores
from bicameral.models.classifier.shelf import Classifiers

LABELLING = Phrase("facts.labelling", "Labelling facts")


def label_pending(
    store: Store, classifiers: Classifiers, visible_safe: Store | None = None, most: int = -1
) -> Work[None]:
    """In order of arrival, since a change needs the fact that it changes."""
    pending = store.facts.unlabelled(most) if classifiers.get(REMARKS) else []
    for done, seq in enumerate(pending):
        yield Progress(LABELLING(), done, len(pending))
        for memory in store.memories.by_seqs([seq]):
            _label(store, memory, classifiers, visible_safe)


def label(
    store: Store, ids: Iterable[str], classifiers: Classifiers, visible_safe: Store | None = None
) -> None:
    """At once if the embedder can; otherwise they stay pending."""
    with suppress(UserError):
        for memory in store.memories.by_ids(ids) if classifiers.get(REMARKS) else ():
            _label(store, memory, classifiers, visible_safe)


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


def _label(store: Store, memory: Memory, classifiers: Classifiers, safe: Store | None) -> None:
    if not store.facts.is_unlabelled(memory):
        return
    # A model may have reworded it since; facts come from the user's own words.
    said = replace(memory, text=memory.excerpt) if memory.by_model else memory
    readings = _read(store, classifiers, said)
    # Claims follow from their memory as its vector does, so this is no revision of its own.
    with store.rows.capture():
        now = store.memories.get(memory.id)
        if now and now.text == memory.text and store.facts.is_unlabelled(memory):
            rewrite_claims(store, said, readings, safe, classifiers.embedder.name)
