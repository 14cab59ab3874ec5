"""Large profiles for the speed benchmarks, built once and kept in the test cache.

A sentence joins two of the router's model-written lines, the second one of the first's nearest
neighbours, with a name and a number. Its vector is a mixture of the two lines' real vectors plus a
little noise. A memory is one sentence. Every fifth comes from an exchange, whose reply is two more,
and every hundredth is followed by a document of ten passages. So there is a passage for every two
memories. Up to 10,000 memories, evenly spread, go through fact extraction.
"""

import hashlib
import random
import shutil
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache
from typing import NamedTuple
from unittest.mock import patch

import numpy as np

from bicameral.base.clock import Clock
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.tagging import CATEGORIES
from bicameral.intake.upkeep import merge_word_indexes
from bicameral.language.ko.words import has_hangul
from bicameral.language.words import index_terms
from bicameral.memory.archive import turns
from bicameral.memory.archive.passages import FIRST_ATTACHMENT, MESSAGE, REPLY, Passage
from bicameral.memory.archive.turns import Attachment, Turn, TurnStatus
from bicameral.memory.memories import table
from bicameral.memory.memories.table import RULE, Kind, Lifetime, Memory
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.models.embedder import LocalEmbedder
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from tests.conftest import PASSPHRASE
from tests.support.examples import load_examples
from tests.support.models import offline_library, test_models_folder

QUESTIONS = 220
LINES = 2500  # every pair of them is compared
LONGEST_LINE = 160
NOISE = 0.015
WITH_FACTS = 10_000
SYLLABLES = "ka mi ro ta len sor vi dan el no bru sha ti os".split()  # noqa: SIM905


@dataclass
class Lines:
    texts: list
    private: np.ndarray
    vectors: np.ndarray
    questions: list  # ordinary lines that are in no memory


class Sentence(NamedTuple):
    text: str
    terms: str
    vector: np.ndarray


class Entry(NamedTuple):
    """A memory, with the reply that it got and the document that followed it, if any."""

    private: bool
    memory: Sentence
    reply: list
    document: list


def cache_folder():
    folder = test_models_folder().parent / "corpus"
    folder.mkdir(exist_ok=True)
    return folder


def digest(*texts):
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:10]


@cache
def lines():
    """Chosen once, so that new training lines do not outdate the stores."""
    path = cache_folder() / "lines.npz"
    if not path.exists():
        labelled = {e.text: e.private for e in load_examples() if len(e.text) <= LONGEST_LINE}
        asking = [line for line, private in labelled.items() if not private and line[-1] == "?"]
        questions = random.Random(1).sample(asking, QUESTIONS)
        texts = random.Random(1).sample([line for line in labelled if line not in questions], LINES)
        with closing(LocalEmbedder(offline_library(cache_folder()))) as embedder:
            vectors = embedder.embed(texts)
        private = [labelled[text] for text in texts]
        np.savez(path, texts=texts, private=private, vectors=vectors, questions=questions)
    saved = np.load(path)
    return Lines(
        saved["texts"].tolist(), saved["private"], saved["vectors"], saved["questions"].tolist()
    )


def messages():
    """As many as there are questions, and every other one of them a statement."""
    base = lines()
    said = [text for text, private in zip(base.texts, base.private, strict=True) if not private]
    told = [text for text in said if text[-1] != "?"]
    return [told[at] if at % 2 else question for at, question in enumerate(base.questions)]


def forget_embeddings(profile):
    """Or an earlier use of a text would make it free."""
    profile.embedder._recent.clear()
    profile.embedder._expected.clear()


def entries(count):
    """The same for the same count."""
    base, pick, noise = lines(), random.Random(count), np.random.default_rng(count)
    terms = [" ".join(index_terms(text)) for text in base.texts]
    korean = np.array([has_hangul(text) for text in base.texts])
    alike = (base.private[:, None] == base.private) & (korean[:, None] == korean)
    neighbours = np.argsort(-(base.vectors @ base.vectors.T) - 2 * alike)[:, 1:200]
    ordinary, private = (np.flatnonzero(base.private == flag) for flag in (False, True))

    def sentence(first):
        second, share = pick.choice(neighbours[first]), pick.uniform(0.5, 0.8)
        tail = f"({''.join(pick.choices(SYLLABLES, k=3)).title()}, {pick.randrange(2000)})"
        vector = share * base.vectors[first] + (1 - share) * base.vectors[second]
        vector = vector + NOISE * noise.standard_normal(len(vector), np.float32)
        return Sentence(
            f"{base.texts[first]} {base.texts[second]} {tail}",
            " ".join([terms[first], terms[second], *index_terms(tail)]),
            vector / np.linalg.norm(vector),
        )

    def about(first, sentences):
        return [sentence(pick.choice(neighbours[first])) for _ in range(sentences)]

    for number in range(count):
        first = pick.choice(private if pick.random() < 0.15 else ordinary)
        reply, document = (
            about(first, 2 * (number % 5 == 0)),
            about(first, 10 * (number % 100 == 0)),
        )
        yield Entry(bool(base.private[first]), sentence(first), reply, document)


def searched_items(count):
    """The text and vector of every memory and passage, for a rival to index."""
    for _, memory, reply, document in entries(count):
        exchange = [memory, joined(reply)] if reply else []
        yield from ((text, vector) for text, _, vector in (memory, *exchange, *document))


def folder_of(count):
    """A profile of ten years and `count` memories, 15% of them private. Open a copy to write."""
    folder = cache_folder() / f"{count}-{digest(*hemisphere_migrations(), *lines().texts)}"
    if not folder.exists():
        for outdated in cache_folder().glob(f"{count}-*"):
            shutil.rmtree(outdated)
        partial = folder.with_suffix(".partial")
        with open_profile(partial) as profile:
            _fill(profile, count)
        partial.rename(folder)
    return folder


def open_profile(folder):
    return Profile(Vault.create(folder, PASSPHRASE), Clock(), test_models_folder())


def joined(sentences):
    texts, terms, vectors = zip(*sentences, strict=True)
    vector = np.sum(vectors, axis=0)
    return Sentence(" ".join(texts), " ".join(terms), vector / np.linalg.norm(vector))


def _fill(profile, count):
    now, pick, name = profile.clock.now(), random.Random(0), profile.embedder.name
    terms = {}  # put together from those of the lines, since analysing each text takes far longer
    for store in profile.stores:
        store.db.execute("PRAGMA cache_size = -4000000")
    with (
        profile.spicy.db.transaction(),
        profile.safe.db.transaction(),
        patch.object(table, "joined_terms", terms.get),
        patch.object(turns, "joined_terms", terms.get),
    ):
        for number, (private, said, reply, document) in enumerate(entries(count)):
            store = profile.store(Hemisphere.SPICY if private else Hemisphere.SAFE)
            at, thread = now - timedelta(days=3650 * (1 - number / count)), str(number // 40)
            blank = Turn(thread, store.hemisphere, at, "", status=TurnStatus.DONE)
            tags = (pick.choice(list(Kind)), pick.choice(CATEGORIES), pick.choice([5, 5, 5, 8]))
            memory = Memory(
                said.text, store.hemisphere, at, at, RULE, *tags, thread=thread, excerpt=said.text,
                consolidated=True, mined=True, time=Lifetime.LASTING,
            )  # fmt: skip
            terms.clear()
            terms[said.text] = said.terms
            if reply:
                answer = joined(reply)
                terms[answer.text] = answer.terms
                turn = replace(blank, text=said.text, reply=answer.text)
                archive(store, name, turn, [(MESSAGE, 0, said), (REPLY, 0, answer)], said.terms)
                memory = replace(memory, batch=turn.id)
                store.provenance.link("memories", memory.id, "turns", turn.id)
            if document:
                whole = joined(document)
                terms[whole.text] = whole.terms
                turn = Turn(
                    f"note {number}", store.hemisphere, at, "", (Attachment("note", whole.text),),
                    status=TurnStatus.DONE, document=True,
                )  # fmt: skip
                spans = [(FIRST_ATTACHMENT, whole.text.index(s.text), s) for s in document]
                archive(store, name, turn, spans, "note")
            memory = store.memories.add(memory)
            store.memory_vectors.put(memory.seq, name, said.vector)
            if private:
                store.threads.place(memory.seq, profile.safe.threads.last_seq(thread))
            if number % max(10, count // WITH_FACTS) == 0:
                profile.intake.writer(store.hemisphere).absorb(memory)
        for store in profile.stores:  # as once upkeep is done
            store.db.execute("DELETE FROM fact_labels")
    for store in profile.stores:
        finish(merge_word_indexes(store))
        store.db.truncate_log()


def archive(store, embedder, turn, spans, near):
    turn = store.turns.add(turn)
    ((_, mark),) = store.passages.uncut(1)
    passages = [
        Passage(
            turn.seq, part, start, start + len(text), 0.8 * (part == MESSAGE), "", "", terms,
            "" if part == MESSAGE else near,
        )
        for part, start, (text, terms, _) in spans
    ]  # fmt: skip
    store.passages.fill(mark, passages)
    for passage, (*_, sentence) in zip(store.passages.of_turns([turn.seq]), spans, strict=True):
        store.passage_vectors.put(passage.seq, embedder, sentence.vector)
