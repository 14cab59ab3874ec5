"""Embeds and routes the items that wait in spicy. Their states are the only record of progress."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.archiving import blend
from bicameral.language.note_words import names_a_person
from bicameral.language.words import proper_names, sentences
from bicameral.memory.archive.cutting import passage_spans
from bicameral.memory.archive.turns import Turn
from bicameral.memory.imports import ImportItem, Imports, ImportState
from bicameral.memory.memories.table import Memory, joined_terms
from bicameral.memory.store import Store
from bicameral.models.embedder import LONGEST_EXPECTED
from bicameral.models.interface import Embedder, Vector
from bicameral.transfer.candidates import ReleaseCandidate, breaks_a_rule, candidate_for, said_in
from bicameral.transfer.releasing.proposals import DOUBTFUL_SCORE
from bicameral.transfer.releasing.vectors import checksum, put_vectors
from bicameral.wall.labels import private_label
from bicameral.wall.meaning.reading import texts_to_embed
from bicameral.wall.route import Exchange, Route
from bicameral.wall.router import FAILED, NOT_FITTED, ONE_WINDOW, UNCHECKED, Router

CHUNK = 64
EARLIER_TURNS = 3
KEPT_CONTEXT_VECTORS = 2000
PRIVATE_SHARE = 0.25  # of a section's running text, from which all of that text is private

ROUTING = Phrase("import.routing", "Looking for what is private")
RECHECKING = Phrase("import.rechecking", "Checking for private names")
NOT_ROUTED = Phrase(
    "import.not_routed",
    "The items are stored in Spicy but could not be checked yet. {cause} Then import again.",
)

_FAILURES = (FAILED.code, NOT_FITTED.code, UNCHECKED.code)


class ImportRouter:
    def __init__(
        self,
        batch: str,
        stores: tuple[Store, Store],
        imports: Imports,
        router: Router,
        embedder: Embedder,
    ) -> None:
        self._batch = batch
        self._safe, self._spicy = stores
        self._imports = imports
        self._router = router
        self._embedder = embedder
        self._embedder_name = embedder.name  # each asking reads the disk
        self._waiting = imports.waiting_texts()
        self._private_labels: dict[str, bool] = {}  # refs and threads
        self._context_routes: dict[str, Route] = {}
        self._vectors: dict[str, Vector] = {}  # of the chunk in hand
        self._scores: dict[str, float] = {}  # of the chunk's items that were routed
        self._context_vectors: dict[str, Vector] = {}  # of the latest headings and speakers
        self._names: set[str] | None = None
        # Named in a private piece that gave no memory, where the router does not look for names.
        self._people: set[str] = set()

    def run(self) -> Work[None]:
        yield from self._pass(ImportState.NEW, ImportState.CHECKED, ROUTING)
        self._close_private_sections()
        # A name is private everywhere, even if the file says so only further down.
        self._names = set()
        record = self._imports.get(self._batch)
        speakers = _terms_of(record.speakers if record else ())
        for item in self._imports.items(self._batch, ImportState.PRIVATE):
            turn = self._spicy.turns.get(item.id)
            if item.table == "memories" and (memory := self._spicy.memories.get(item.id)):
                self._names |= _terms_of(proper_names(memory.text))
            elif turn and turn.document and not said_in(self._spicy, turn):
                self._people |= _people_in(turn.words) - speakers
            yield Progress(RECHECKING())
        self._people = {name for name in self._people if not self._is_known_in_safe(name)}
        self._names |= self._people
        self._context_routes.clear()
        yield from self._pass(ImportState.CHECKED, ImportState.PROPOSED, RECHECKING)

    def _pass(self, before: ImportState, after: ImportState, stage: Phrase) -> Work[None]:
        done, total = 0, self._imports.size(self._batch, before)
        while items := self._imports.items(self._batch, before, CHUNK):
            yield Progress(stage(), done, total)
            found = [c for item in items if (c := candidate_for(self._spicy, item))]
            self._vectors.clear()
            self._scores.clear()
            private = yield from self._private_among(found, Progress(stage(), done, total))
            self._settle(items, found, private, after)
            done += len(items)

    def _private_among(self, found: list[ReleaseCandidate], progress: Progress) -> Work[set[str]]:
        doubtful = [c for c in found if self._is_in_doubt(c) and not self._follows_private(c)]
        private = {c.item.id for c in doubtful if self._is_private_by_rule(c)}
        routed = [c for c in doubtful if not c.was_safe and c.item.id not in private]
        context = [text for c in routed for text in (*c.context, *c.prefixes)]
        unjudged = [text for text in context if text not in self._context_routes]
        self._expect([*unjudged, *(candidate.texts[0] for candidate in routed)])
        self._judge_context(context)
        notes = [c for c in routed if c.is_note and len(c.texts[0]) <= ONE_WINDOW]
        if self._names is None:  # or the router would embed them itself, to compare others with
            self._store_vectors(notes)
        # Alone first: behind an ordinary heading, a private sentence reads as ordinary too.
        routes = self._routes([candidate.texts[0] for candidate in routed])
        prefixed = {c.item.id: self._prefixed(c, routes[c.texts[0]]) for c in notes}
        routes |= self._route(sorted({text for texts in prefixed.values() for text in texts}))
        self._expect(self._rest_of_open(routed, routes))
        closed: set[str] = set()  # conversations, so that no reply is read for nothing
        for candidate in routed:
            id, turn = candidate.item.id, candidate.turn
            conversation = _conversation_of(candidate)
            own = [routes[t] for t in (candidate.texts[0], *prefixed.get(id, ())) if t]
            around = [self._context_routes[text] for text in candidate.context if text]
            rest = [text for text in candidate.texts[1:] if text and self._may_be_private(text)]
            for text in rest:
                if conversation not in closed and not any(r.private for r in (*own, *around)):
                    own += self._routes([text]).values()
            is_private = conversation in closed or any(r.private for r in (*own, *around))
            if is_private or (turn and self._is_private_in_context(turn)):
                private.add(id)
                closed.add(conversation)
            self._scores[id] = max((route.score for route in own), default=0.0)
            if rest:
                yield progress
        if self._names is None:
            self._store_vectors([c for c in routed if c not in notes and _has_one_vector(c)])
        return private

    def _rest_of_open(
        self, routed: list[ReleaseCandidate], routes: dict[str, Route]
    ) -> Iterator[str]:
        """The replies and attachments before their conversation's first private message."""
        closed: set[str] = set()
        for candidate in routed:
            around = (self._context_routes[text] for text in candidate.context if text)
            first = [routes[text] for text in candidate.texts[:1] if text]
            if any(route.private for route in (*first, *around)):
                closed.add(_conversation_of(candidate))
            if _conversation_of(candidate) not in closed:
                yield from filter(self._may_be_private, candidate.texts[1:])

    def _expect(self, texts: Iterable[str]) -> None:
        fitting = (text for text in dict.fromkeys(texts) if 0 < len(text) <= LONGEST_EXPECTED)
        self._embedder.expect(part for text in fitting for part in texts_to_embed(text))

    def _is_private_in_context(self, turn: Turn) -> bool:
        """Such as "I have it", after a question about an illness."""
        if turn.document or not turn.text or self._names is not None:
            return False
        earlier: list[Exchange] = []
        last: Turn | None = turn
        while last and len(earlier) < EARLIER_TURNS:
            if last.hemisphere is self._safe.hemisphere:  # an earlier import released it
                last = self._safe.turns.before(last)
            else:
                last = self._spicy.turns.before(last, self._safe.turns)
            earlier[:0] = [Exchange(last.text, last.reply)] if last else []
        return self._router.follows_up(turn.text, earlier)

    def _is_in_doubt(self, candidate: ReleaseCandidate) -> bool:
        return self._names is None or any(map(self._may_be_private, candidate.all_words))

    def _may_be_private(self, text: str) -> bool:
        """In the second pass, only if it has a name from a private item."""
        if self._names is None:
            return True
        return bool(self._names) and not self._names.isdisjoint(joined_terms(text).split())

    def _store_vectors(self, notes: list[ReleaseCandidate]) -> None:
        self._embed(candidate.texts[0] for candidate in notes)
        found = [(c, self._blend(c.texts[0], *c.prefixes)) for c in notes]
        with self._spicy.db.transaction():
            put_vectors(self._spicy, self._embedder_name, found)
            for candidate, vector in found:
                mark = {"vector": checksum(vector, self._embedder_name)}
                self._imports.add_extras(candidate.item.id, mark)

    def _blend(self, text: str, *prefixes: str) -> Vector:
        for prefix in prefixes:
            if prefix not in self._context_vectors:
                self._context_vectors[prefix] = self._embedder.embed_one(prefix)
        return blend(text, self._vectors[text], {p: self._context_vectors[p] for p in prefixes})

    def _embed(self, texts: Iterable[str]) -> None:
        if missing := [text for text in texts if text not in self._vectors]:
            self._vectors.update(zip(missing, self._embedder.embed(missing), strict=True))

    def _prefixed(self, candidate: ReleaseCandidate, alone: Route) -> list[str]:
        """The text behind its heading and behind its speaker, if it is too short to stand alone."""
        texts, own = [], candidate.texts[0]
        for prefix in () if alone.private else candidate.prefixes:
            text = f"{prefix}: {own}"
            # Two parts that are each plainly ordinary do not add up to something private.
            in_doubt = max(alone.score, self._context_routes[prefix].score) >= DOUBTFUL_SCORE
            if in_doubt and len(text) <= ONE_WINDOW and len(sentences(text)) == 1:
                self._vectors.setdefault(text, self._blend(own, prefix))
                texts.append(text)
        return texts

    def _close_private_sections(self) -> None:
        """The paragraph after a private one may say nothing private, and be about the same."""
        sections: dict[tuple[str, str], list[ImportItem]] = defaultdict(list)
        for item in self._imports.items(self._batch):
            if "section" in item.extras and (turn := self._spicy.turns.get(item.id)):
                sections[turn.conversation, item.extras["section"]].append(item)
        for items in sections.values():
            waiting = [i for i in items if self._imports.state_of(i.id) is ImportState.CHECKED]
            if waiting and len(items) - len(waiting) >= PRIVATE_SHARE * len(items):
                found = [c for item in waiting if (c := candidate_for(self._spicy, item))]
                self._settle(waiting, found, {item.id for item in waiting}, ImportState.CHECKED)

    def _is_private_by_rule(self, candidate: ReleaseCandidate) -> bool:
        words = candidate.all_words if candidate.was_safe else candidate.tags
        if self._people and not candidate.was_safe:
            named = (
                _terms_of(proper_names(text)) for text in (*candidate.texts, *candidate.context)
            )
            if not all(map(self._people.isdisjoint, named)):
                return True
        if candidate.memory and not candidate.was_safe:
            for label in set(candidate.tags) - self._private_labels.keys():
                self._private_labels[label] = private_label(self._router, label) is not None
            return any(self._private_labels[label] for label in candidate.tags)
        return breaks_a_rule(self._router, words)

    def _is_known_in_safe(self, term: str) -> bool:
        return bool(self._safe.memory_words.holding_all([term], limit=1))

    def _follows_private(self, candidate: ReleaseCandidate) -> bool:
        turn = candidate.turn
        return bool(turn and not candidate.was_safe and self._imports.comes_after_private(turn))

    def _judge_context(self, texts: Iterable[str]) -> None:
        fresh = [t for t in dict.fromkeys(texts) if t and t not in self._context_routes]
        self._embed(fresh)
        self._context_routes.update(self._routes(fresh))
        if len(self._context_vectors) > KEPT_CONTEXT_VECTORS:
            self._context_vectors.clear()
        self._context_vectors.update((text, self._vectors[text]) for text in fresh)

    def _routes(self, texts: Sequence[str]) -> dict[str, Route]:
        distinct = [text for text in dict.fromkeys(texts) if text]
        short = [text for text in distinct if len(text) <= ONE_WINDOW]
        long = [text for text in distinct if len(text) > ONE_WINDOW]
        self._embed(short)
        return self._route(short) | self._route(long)

    def _route(self, texts: list[str]) -> dict[str, Route]:
        """The router embeds what it needs of long texts itself."""
        if not texts:
            return {}
        is_short = len(texts[0]) <= ONE_WINDOW
        vectors = np.array([self._vectors[text] for text in texts]) if is_short else None
        routes = self._router.route_many(texts, vectors, waiting=self._waiting)
        for route in routes:
            if route.reason.code in _FAILURES:  # no verdict, so it must not be recorded as one
                raise UserError(route.reason)
        return dict(zip(texts, routes, strict=True))

    def _settle(
        self,
        items: list[ImportItem],
        found: list[ReleaseCandidate],
        private: set[str],
        safe_state: ImportState,
    ) -> None:
        spicy, imports = self._spicy, self._imports
        with spicy.db.transaction():
            gone = {item.id for item in items} - {candidate.item.id for candidate in found}
            imports.set_state(gone, ImportState.SETTLED)
            for candidate in found:
                is_private = candidate.item.id in private or self._follows_private(candidate)
                imports.set_state(
                    [candidate.item.id], ImportState.PRIVATE if is_private else safe_state
                )
                if is_private:
                    memories = self._memories_of(candidate)
                    imports.set_state((memory.id for memory in memories), ImportState.PRIVATE)
                    self._waiting.difference_update(memory.text for memory in memories)
                elif score := self._scores.get(candidate.item.id, 0.0):
                    highest = max(score, candidate.item.extras.get("score", 0.0))
                    imports.add_extras(candidate.item.id, {"score": round(float(highest), 2)})

    def _memories_of(self, candidate: ReleaseCandidate) -> list[Memory]:
        if candidate.turn and not candidate.item.extras.get("saved"):
            return said_in(self._spicy, candidate.turn)
        return [candidate.memory] if candidate.memory else []


def _conversation_of(candidate: ReleaseCandidate) -> str:
    """What a private message closes. A note's piece closes only itself."""
    turn = candidate.turn
    return turn.conversation if turn and not turn.document else candidate.item.id


def _has_one_vector(candidate: ReleaseCandidate) -> bool:
    """A longer piece is found by its passages, which are embedded later."""
    return candidate.is_note and bool(
        candidate.memory or len(passage_spans(candidate.texts[0])) == 1
    )


def _terms_of(names: Iterable[str]) -> set[str]:
    return set(joined_terms(" ".join(names)).split())


def _people_in(text: str) -> set[str]:
    return _terms_of(filter(names_a_person, proper_names(text)))
