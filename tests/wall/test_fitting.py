"""The shipped head, and fitting another for a different embedder."""

import pytest

from bicameral.base.progress import finish
from bicameral.wall import heads
from bicameral.wall.examples import digest_of, load_examples
from bicameral.wall.head import Head
from bicameral.wall.router import Router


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


def test_the_shipped_head_matches_the_examples_and_the_default_embedder(embedder):
    head = Head.load(heads.shipped_head_path())
    assert head.examples == digest_of(load_examples()), "run python -m bicameral.wall.train"
    assert head.embedder == embedder.name


@pytest.fixture
def few_examples(monkeypatch):
    examples = [example for example in load_examples() if len(example.text) < 60][::30]
    monkeypatch.setattr(heads, "load_examples", lambda: examples)
    return examples


def test_turns_stay_local_until_a_resumed_refit_ends(profile, embedder, few_examples):
    other = Truncated(embedder)

    def restart():
        return Router(other, profile.safe, profile.spicy, profile.settings)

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

    (fitted,) = (profile.folder / "router").iterdir()
    fitted.write_bytes(b"damaged")
    assert restart().route("hello").reason.code == "wall.not_fitted"
