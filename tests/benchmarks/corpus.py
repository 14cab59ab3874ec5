"""Large profiles for the speed benchmarks, built once and kept in the test cache.

A memory joins two of the router's model-written lines, the second one of the first's nearest
neighbours, with a name and a number. Its vector is a mixture of the two lines' real vectors plus a
little noise. One memory in ten goes through fact extraction and has a turn with a reply.
"""

import hashlib
import random
import shutil
from contextlib import closing
from dataclasses import dataclass
from datetime import timedelta
from functools import cache

import numpy as np

from bicameral.base.clock import Clock
from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.tagging import CATEGORIES
from bicameral.language.ko.words import has_hangul
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.memories.table import RULE, Kind, Memory
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.models.embedder import LocalEmbedder
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from tests.conftest import PASSPHRASE
from tests.support.archive import add_indexed
from tests.support.examples import load_examples
from tests.support.models import offline_library, test_models_folder

QUESTIONS = 120
LINES = 2500  # every pair of them is compared
LONGEST_LINE = 160
NOISE = 0.015
SYLLABLES = [
    "ka",
    "mi",
    "ro",
    "ta",
    "len",
    "sor",
    "vi",
    "dan",
    "el",
    "no",
    "bru",
    "sha",
    "ti",
    "os",
]


@dataclass
class Lines:
    texts: list
    private: np.ndarray
    vectors: np.ndarray
    questions: list  # ordinary lines that are in no memory


def cache_folder():
    folder = test_models_folder().parent / "corpus"
    folder.mkdir(exist_ok=True)
    return folder


def digest(*texts):
    return hashlib.sha256("\n".join(texts).encode()).hexdigest()[:10]


@cache
def lines():
    labelled = {e.text: e.private for e in load_examples() if len(e.text) <= LONGEST_LINE}
    asking = [line for line, private in labelled.items() if not private and line.endswith("?")]
    questions = random.Random(1).sample(asking, QUESTIONS)
    texts = random.Random(1).sample([line for line in labelled if line not in questions], LINES)
    return Lines(texts, np.array([labelled[text] for text in texts]), _embedded(texts), questions)


def _embedded(texts):
    with closing(LocalEmbedder(offline_library(cache_folder()))) as embedder:
        path, known = cache_folder() / f"lines-{digest(embedder.name)}.npz", {}
        if path.exists():
            known = dict(zip(*(np.load(path)[key] for key in ("texts", "vectors")), strict=True))
        if missing := [text for text in texts if text not in known]:
            known.update(zip(missing, embedder.embed(missing), strict=True))
            np.savez(path, texts=list(known), vectors=list(known.values()))
    return np.array([known[text] for text in texts])


def memories(count):
    """Text, whether it is private, and vector; the same for the same count."""
    base, pick, noise = lines(), random.Random(count), np.random.default_rng(count)
    korean = np.array([has_hangul(text) for text in base.texts])
    alike = (base.private[:, None] == base.private) & (korean[:, None] == korean)
    neighbours = np.argsort(-(base.vectors @ base.vectors.T) - 2 * alike)[:, 1:200]
    ordinary, private = (np.flatnonzero(base.private == flag) for flag in (False, True))
    for _ in range(count):
        first = pick.choice(private if pick.random() < 0.15 else ordinary)
        second, share = pick.choice(neighbours[first]), pick.uniform(0.5, 0.8)
        name = "".join(pick.choices(SYLLABLES, k=3)).title()
        text = f"{base.texts[first]} {base.texts[second]} ({name}, {pick.randrange(2000)})"
        vector = share * base.vectors[first] + (1 - share) * base.vectors[second]
        vector = (vector + NOISE * noise.standard_normal(len(vector))).astype(np.float32)
        yield text, bool(base.private[first]), vector / np.linalg.norm(vector)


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


def _fill(profile, count):
    now, pick, name = profile.clock.now(), random.Random(0), profile.embedder.name
    with profile.spicy.db.transaction(), profile.safe.db.transaction():
        for number, (text, private, vector) in enumerate(memories(count)):
            store = profile.store(Hemisphere.SPICY if private else Hemisphere.SAFE)
            at, thread = now - timedelta(days=3650 * (1 - number / count)), str(number // 40)
            tags = (pick.choice(list(Kind)), pick.choice(CATEGORIES), pick.choice([5, 5, 5, 8]))
            memory = Memory(
                text, store.hemisphere, at, at, RULE, *tags, thread=thread, excerpt=text,
                consolidated=True, mined=True,
            )  # fmt: skip
            memory = store.memories.add(memory)
            store.memory_vectors.put(memory.seq, name, vector)
            if private:
                store.threads.place(memory.seq, profile.safe.threads.last_seq(thread))
            if number % 10 == 0:
                profile.intake.writer(store.hemisphere).absorb(memory)
                turn = Turn(
                    thread, store.hemisphere, at, text, reply="Noted.", status=TurnStatus.DONE
                )
                add_indexed(store, turn, name, vector)
    for store in profile.stores:
        store.db.truncate_log()
