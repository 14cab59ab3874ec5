"""One embedder process for all of these tests, under a fresh profile for each."""

from contextlib import closing

import pytest

from bicameral.memory.memories.table import Memory
from bicameral.models.classifier.shelf import Classifiers
from bicameral.models.embedder import LocalEmbedder
from bicameral.wall.router import Router
from tests.support.models import offline_library


def router_on(embedder, profile):
    classifiers = Classifiers(embedder, profile.folder / "classifiers")
    return Router(classifiers, profile.safe, profile.spicy, profile.settings)


@pytest.fixture(scope="package")
def embedder(tmp_path_factory):
    with closing(LocalEmbedder(offline_library(tmp_path_factory.mktemp("settings")))) as embedder:
        yield embedder


@pytest.fixture
def router(profile, embedder):
    return router_on(embedder, profile)


@pytest.fixture
def keep(embedder, clock):
    """Puts a memory and its vector in a store, whatever the router would say of it."""

    def keep(store, text):
        memory = store.memories.add(Memory(text, store.hemisphere, clock.now(), clock.now()))
        store.put_memory_vectors([memory], embedder.name, embedder.embed([text]))
        return memory

    return keep
