"""Embeds and routes the items that wait in spicy. Their states are the only record of progress."""

from collections.abc import Iterable, Sequence

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.upkeep import INDEXING
from bicameral.language.words import proper_names, sentences
from bicameral.memory.imports import Imports, Item, State
from bicameral.memory.memories.table import Memory, joined_terms
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder, Vector
from bicameral.transfer.candidates import Candidate, breaks_a_rule, candidate_for, said_in
from bicameral.wall.router import FAILED, NOT_FITTED, ONE_WINDOW, UNCHECKED, Router

CHUNK = 64
KEPT_CONTEXT_VECTORS = 2000
HEAVIEST_PREFIX = 0.5  # beside the text's weight of one
LONG_TEXTS_A_CALL = 8  # the embedder must still remember their windows when the router asks

ROUTING = Phrase("import.routing", "Looking for what is private")
RECHECKING = Phrase("import.rechecking", "Checking for private names")
NOT_ROUTED = Phrase(
    "import.not_routed",
    "The items are stored in Spicy but could not be checked yet. {cause} Then import again.",
)

_FAILURES = (FAILED.code, NOT_FITTED.code, UNCHECKED.code)


class Routing:
    def __init__(
        self, batch: str, spicy: Store, imports: Imports, router: Router, embedder: Embedder
    ) -> None:
        self._batch = batch
        self._spicy = spicy
        self._imports = imports
        self._router = router
        self._embedder = embedder
        self._embedder_name = embedder.name  # each asking reads the disk
        self._waiting = imports.waiting_texts()
        self._context_verdicts: dict[str, bool] = {"": False}
        self._vectors: dict[str, Vector] = {}  # of the chunk in hand
        self._context_vectors: dict[str, Vector] = {}  # of the latest headings and speakers
        self._names: set[str] | None = None

    def run(self) -> Work[None]:
        yield from self._pass(State.NEW, State.CHECKED, ROUTING)
        # A name is private everywhere, even if the file says so only further down.
        self._names = set()
        for item in self._imports.items(self._batch, State.PRIVATE):
            if item.table == "memories" and (memory := self._spicy.memories.get(item.id)):
                self._names.update(joined_terms(" ".join(proper_names(memory.text))).split())
                yield Progress(RECHECKING())
        self._context_verdicts = {"": False}
        yield from self._pass(State.CHECKED, State.PROPOSED, RECHECKING)

    def _pass(self, before: State, after: State, stage: Phrase) -> Work[None]:
        done, total = 0, self._imports.size(self._batch, before)
        while items := self._imports.items(self._batch, before, CHUNK):
            yield Progress(stage(), done, total)
            found = [c for item in items if (c := candidate_for(self._spicy, item))]
            self._vectors.clear()
            private = yield from self._private_among(found, Progress(stage(), done, total))
            self._settle(items, found, private, after)
            done += len(items)

    def _private_among(self, found: list[Candidate], progress: Progress) -> Work[set[str]]:
        memories = [candidate.memory for candidate in found if candidate.memory]
        stored = self._spicy.memory_vectors.get((m.seq for m in memories), self._embedder_name)
        bare = (m for m in memories if m.seq in stored and m.as_embedded == m.text)
        self._vectors.update((memory.text, stored[memory.seq]) for memory in bare)
        doubtful = [c for c in found if self._is_in_doubt(c) and not self._follows_private(c)]
        private = {c.item.id for c in doubtful if self._is_private_by_rule(c)}
        routed = [c for c in doubtful if not c.was_safe and c.item.id not in private]
        self._judge_context(text for candidate in routed for text in candidate.context)
        if self._names is None:
            self._index([candidate.memory for candidate in routed if candidate.memory])
        # Alone first: behind an ordinary heading, a private sentence reads as ordinary too.
        verdicts = self._verdicts([candidate.texts[0] for candidate in routed])
        in_context = {
            c.item.id: self._prefixed(c.memory)
            for c in routed
            if c.memory and not verdicts[c.memory.text]
        }
        verdicts |= self._route(sorted({text for texts in in_context.values() for text in texts}))
        closed: set[str] = set()  # conversations, so that no reply is read for nothing
        for candidate in routed:
            rest = [text for text in candidate.texts[1:] if self._may_be_private(text)]
            if (
                (candidate.turn and candidate.turn.conversation in closed)
                or verdicts.get(candidate.texts[0])
                or any(verdicts[text] for text in in_context.get(candidate.item.id, ()))
                or any(self._context_verdicts[text] for text in candidate.context)
                or any(any(self._verdicts([text]).values()) for text in rest)
            ):
                private.add(candidate.item.id)
                closed.add(candidate.turn.conversation if candidate.turn else "")
            if rest:
                yield progress
        return private

    def _is_in_doubt(self, candidate: Candidate) -> bool:
        return self._names is None or any(map(self._may_be_private, candidate.all_words))

    def _may_be_private(self, text: str) -> bool:
        """In the second pass, only if it has a name from a private item."""
        if self._names is None:
            return True
        return bool(self._names) and not self._names.isdisjoint(joined_terms(text).split())

    def _index(self, memories: list[Memory]) -> None:
        """Before routing, or the router would embed them itself to compare other texts with."""
        short = [memory for memory in memories if len(memory.text) <= ONE_WINDOW]
        self._embed([memory.text for memory in short])
        self._store_vectors(short)

    def _store_vectors(self, memories: list[Memory]) -> None:
        """A blend stands in while the memory waits, and never leaves spicy."""
        vectors = [self._blend(m.text, m.heading, m.speaker) for m in memories]
        self._spicy.put_memory_vectors(memories, self._embedder_name, vectors)

    def _blend(self, text: str, *prefixes: str) -> Vector:
        """Near the vector of the text behind its prefixes, without embedding it again."""
        blend = self._vectors[text]
        for prefix in filter(None, prefixes):
            if prefix not in self._context_vectors:
                self._context_vectors[prefix] = self._embedder.embed_one(prefix)
            weight = min(HEAVIEST_PREFIX, len(prefix) / len(text))
            blend = blend + weight * self._context_vectors[prefix]
        return blend / np.linalg.norm(blend)

    def _embed(self, texts: list[str]) -> None:
        if missing := [text for text in dict.fromkeys(texts) if text not in self._vectors]:
            self._vectors.update(zip(missing, self._embedder.embed(missing), strict=True))

    def _prefixed(self, memory: Memory) -> list[str]:
        """The text behind its heading and behind its speaker, if it is too short to stand alone."""
        texts = []
        for prefix in filter(None, (memory.heading, memory.speaker)):
            text = f"{prefix}: {memory.text}"
            if len(text) <= ONE_WINDOW and len(sentences(text)) == 1:
                self._vectors.setdefault(text, self._blend(memory.text, prefix))
                texts.append(text)
        return texts

    def _is_private_by_rule(self, candidate: Candidate) -> bool:
        words = candidate.all_words if candidate.was_safe else candidate.tags
        return breaks_a_rule(self._router, words)

    def _follows_private(self, candidate: Candidate) -> bool:
        turn = candidate.turn
        return bool(turn and not candidate.was_safe and self._imports.comes_after_private(turn))

    def _judge_context(self, texts: Iterable[str]) -> None:
        fresh = [text for text in texts if text not in self._context_verdicts]
        self._context_verdicts.update(self._verdicts(fresh))
        if len(self._context_vectors) > KEPT_CONTEXT_VECTORS:
            self._context_vectors.clear()
        self._context_vectors.update((text, self._vectors[text]) for text in fresh)

    def _verdicts(self, texts: Sequence[str]) -> dict[str, bool]:
        """Whether each is private. The vectors are kept for the memories with these words."""
        distinct = [text for text in dict.fromkeys(texts) if text]
        short = [text for text in distinct if len(text) <= ONE_WINDOW]
        long = [text for text in distinct if len(text) > ONE_WINDOW]
        self._embed(short)
        verdicts = self._route(short)
        for start in range(0, len(long), LONG_TEXTS_A_CALL):
            group = long[start : start + LONG_TEXTS_A_CALL]
            self._vectors.update((text, self._embedder.embed_one(text)) for text in group)
            verdicts |= self._route(group)
        return verdicts

    def _route(self, texts: list[str]) -> dict[str, bool]:
        if not texts:
            return {}
        vectors = np.array([self._vectors[text] for text in texts])
        routes = self._router.route_many(texts, vectors, waiting=self._waiting)
        for route in routes:
            if route.reason.code in _FAILURES:  # no verdict, so it must not be recorded as one
                raise UserError(route.reason)
        return {text: route.private for text, route in zip(texts, routes, strict=True)}

    def _settle(
        self, items: list[Item], found: list[Candidate], private: set[str], safe_state: State
    ) -> None:
        spicy, imports = self._spicy, self._imports
        with spicy.db.transaction():
            gone = {item.id for item in items} - {candidate.item.id for candidate in found}
            imports.set_state(gone, State.SETTLED)
            for candidate in found:
                is_private = candidate.item.id in private or self._follows_private(candidate)
                imports.set_state([candidate.item.id], State.PRIVATE if is_private else safe_state)
                memories = self._memories_of(candidate)
                indexed = spicy.memory_vectors.get((m.seq for m in memories), self._embedder_name)
                pending = (memory for memory in memories if memory.seq not in indexed)
                if embedded := [m for m in pending if m.text in self._vectors]:
                    self._store_vectors(embedded)
                if is_private:
                    imports.set_state((memory.id for memory in memories), State.PRIVATE)
                    self._waiting.difference_update(memory.text for memory in memories)

    def _memories_of(self, candidate: Candidate) -> list[Memory]:
        if candidate.turn and not candidate.item.extras.get("saved"):
            return said_in(self._spicy, candidate.turn)
        return [candidate.memory] if candidate.memory else []


def replace_blends(batch: str, spicy: Store, embedder: Embedder) -> Work[None]:
    """Gives what stays in spicy the vectors that it would have had if it had been typed."""
    ids = [item.id for item in Imports(spicy).items(batch, State.PRIVATE)]
    for start in range(0, len(ids), CHUNK):
        yield Progress(INDEXING(), start, len(ids))
        memories = spicy.memories.by_ids(ids[start : start + CHUNK])
        if blended := [memory for memory in memories if memory.as_embedded != memory.text]:
            vectors = embedder.embed([memory.as_embedded for memory in blended])
            spicy.put_memory_vectors(blended, embedder.name, list(vectors))
