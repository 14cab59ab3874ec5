"""Shows whether a store is turning to mush: who wrote it, what drifted, what matches everything."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bicameral.dream import lineage
from bicameral.dream.changes import Action
from bicameral.language.words import index_terms
from bicameral.memory.archive.passages import MESSAGE
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import RULE, USER, Memory
from bicameral.memory.store import Store
from bicameral.models.interface import Vector

SHOWN = 10
EXAMINED = 100  # of the most recalled; no other memory can have matched many questions
LATEST_QUESTIONS = 40
UNRELATED_BELOW = 0.35  # cosine
TOO_MANY_TOPICS = 6


@dataclass(frozen=True)
class RecalledOften:
    memory: Memory
    times: int
    originals: tuple[str, ...]  # empty if its wording is the original
    drift: float  # 0 when it has its originals' content words and no others, 1 when it has none
    topics: int  # how many unrelated questions it was recalled for
    made_by: str  # the change whose revert restores the originals; empty if no model wrote it


@dataclass(frozen=True)
class Health:
    authors: Counter[str]  # active memories; what the user said in chat counts as the user's
    most_recalled: list[RecalledOften]
    too_general: list[RecalledOften]


def health_of(stores: Sequence[Store], embedder: str) -> Health:
    authors: Counter[str] = Counter()
    recalled = []
    for store in stores:
        records = DreamRecords(store)
        for author, count in records.authors().items():
            authors[USER if author == RULE else author] += count
        for id, times in records.most_recalled(EXAMINED):
            if memory := store.memories.get(id):
                recalled.append(_examine(store, embedder, memory, times))
    recalled.sort(key=lambda entry: -entry.times)
    general = [entry for entry in recalled if entry.topics >= TOO_MANY_TOPICS]
    return Health(authors, recalled[:SHOWN], sorted(general, key=lambda e: -e.topics)[:SHOWN])


def drift(originals: Sequence[str], text: str) -> float:
    then, now = set(index_terms("\n".join(originals))), set(index_terms(text))
    return len(then ^ now) / len(then | now) if originals and then | now else 0.0


def _examine(store: Store, embedder: str, memory: Memory, times: int) -> RecalledOften:
    records = DreamRecords(store)
    originals, made_by = [], ""
    if lineage.is_dreamt(memory):
        originals = [original.text for original in lineage.evidence(store, [memory])]
        for revision in records.history(memory.id, (Action.REFINE, Action.INSIGHT)):
            if (
                revision.details["result"] == memory.id
                and revision.status == RevisionStatus.APPLIED
            ):
                made_by = revision.id
    elif store.withdrawals.any_for(memory.id) and memory.text not in memory.excerpt:
        originals = [memory.excerpt]
    asked = store.passages.of_turns(records.turns_given(memory.id, LATEST_QUESTIONS))
    questions = store.passage_vectors.get((p.seq for p in asked if p.part == MESSAGE), embedder)
    topics = _count_topics(list(questions.values()))
    return RecalledOften(
        memory, times, tuple(originals), drift(originals, memory.text), topics, made_by
    )


def _count_topics(questions: Sequence[Vector]) -> int:
    topics: list[Vector] = []
    for question in questions:
        if all(float(question @ topic) < UNRELATED_BELOW for topic in topics):
            topics.append(question)
    return len(topics)
