"""The shipped classifier, and fitting another for a different embedder."""

from dataclasses import replace

import pytest

from bicameral.base.progress import finish
from bicameral.models.classifier.classifier import Classifier
from bicameral.models.classifier.shelf import shipped_path
from bicameral.wall.meaning.recipe import ROUTING
from tests.wall.conftest import router_on


class Truncated:
    """Another embedder: the real one's first 256 dimensions, under another name."""

    name = "truncated"

    def __init__(self, embedder):
        self._embedder = embedder
        self.embedded = 0

    def embed(self, texts):
        self.embedded += len(texts)
        vectors = self._embedder.embed(texts)[:, :256]
        return vectors / (vectors**2).sum(axis=1, keepdims=True) ** 0.5

    def embed_windows(self, text):
        return self.embed([text])

    def embed_one(self, text):
        return self.embed([text])[0]


def test_the_shipped_classifier_suits_the_default_embedder(embedder):
    assert Classifier.load(shipped_path(ROUTING)).embedder == embedder.name


@pytest.fixture
def few_examples(monkeypatch):
    lines = [line for line in ROUTING.lines() if line.language == "en" and len(line.text) < 60]
    private = [line for line in lines if line.labels.get("private") == "yes"]
    few = list({line.text: line for line in lines[::110] + private[::30]}.values())
    monkeypatch.setattr("bicameral.wall.router.ROUTING", replace(ROUTING, lines=lambda: few))
    return few


def test_turns_stay_local_until_a_resumed_refit_ends(profile, embedder, few_examples):
    other = Truncated(embedder)

    def restart():
        return router_on(other, profile)

    router = restart()
    assert router.route("set a timer for ten minutes").reason.code == "wall.not_fitted"
    other.embedded = 0
    work = router.refit()
    next(work), next(work)
    work.close()
    assert not router.ready

    finish(restart().refit())
    assert other.embedded == len(few_examples)
    assert router.ready
    assert not router.route("What is a good recipe for a summer picnic?").private
    assert router.route("I was diagnosed with depression and my wife left me").private

    (fitted,) = (profile.folder / "classifiers").iterdir()
    fitted.write_bytes(b"damaged")
    assert restart().route("hello").reason.code == "wall.not_fitted"
