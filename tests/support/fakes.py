"""Stand-ins for long or randomised tests, where real models would take minutes."""

import zlib
from collections import deque

import numpy as np

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.language.words import index_terms
from bicameral.models.interface import LOCAL, Finished, TextDelta
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from bicameral.wall.route import Route
from tests.conftest import PASSPHRASE
from tests.support import models

GIVEN = Phrase("test.given", "The test gave this route.")


class BagOfWordsEmbedder:
    name = "bag-of-words"
    ready = True

    def embed_one(self, text):
        vector = np.zeros(384, dtype=np.float32)
        for term in index_terms(text) or [""]:
            vector += np.random.default_rng(zlib.crc32(term.encode())).standard_normal(384)
        return vector / np.linalg.norm(vector)

    def embed(self, texts):
        return np.array([self.embed_one(text) for text in texts]).reshape(-1, 384)

    def embed_windows(self, text):
        return self.embed([text])

    def expect(self, texts, *, later=False):
        pass

    def expect_no_more(self):
        pass

    def close(self):
        pass


class ScriptedModel:
    """Answers from its script, then with `default`; a step may be a function of the request."""

    name = LOCAL
    model = "scripted"
    ready = True
    capable = False
    supports_tools = False
    small = False
    reading_speed = float("inf")
    context_tokens = 4096
    longest_reply = 4096

    def __init__(self):
        self.requests = []
        self.script = deque()
        self.default = "Noted."

    def count_tokens(self, text):
        return len(text.encode()) // 3

    def speaks(self, language):
        return True

    def stream(self, request, stop):
        self.requests.append(request)
        step = self.script.popleft() if self.script else self.default
        step = step(request) if callable(step) else step
        yield from [TextDelta(step)] if isinstance(step, str) else step
        yield Finished("end")

    def close(self):
        pass


def given_route(text, *, forced_private=False, conversation_private=False, earlier=()):
    """Private if the user says so or the text has the word "secret"."""
    private = forced_private or conversation_private or "secret" in text.lower()
    return Route(Hemisphere.SPICY if private else Hemisphere.SAFE, GIVEN(), score=private)


class QuickProfile(Profile):
    """Real files, gate and ledger; stand-ins for the embedder, the local model and the routes."""

    def __init__(self, folder, clock, model=None):
        self._model = model or ScriptedModel()
        super().__init__(Vault.create(folder, PASSPHRASE), clock, folder / "no-models")
        self.router.route = given_route
        self.router.route_many = lambda texts, *_, **__: [given_route(text) for text in texts]
        self.router.refit = lambda: iter(())
        self.classifiers.refit = lambda recipe: iter(())  # so the wording alone decides

    def _connect_models(self, folder):
        super()._connect_models(folder)
        self.embedder = BagOfWordsEmbedder()
        self.local_model = self._model


class RoutingProfile(Profile):
    """The real embedder and router, with a scripted local model."""

    def __init__(self, folder, clock=None):
        super().__init__(Vault.create(folder, PASSPHRASE), clock, models.test_models_folder())

    def _connect_models(self, folder):
        super()._connect_models(folder)
        self.local_model = ScriptedModel()


def text_of(request):
    """All that a ChatRequest gives the model."""
    return "\n".join([request.system, *(message.text for message in request.messages)])
