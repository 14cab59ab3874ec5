"""Decides, on this machine, which hemisphere a text belongs to."""

import logging
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Work
from bicameral.base.settings import Settings
from bicameral.language.characters import plain
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import Rule, RuleKind
from bicameral.models.classifier.shelf import Classifiers
from bicameral.models.interface import Vector
from bicameral.wall.checks.literal import corrected_as, literal_reason
from bicameral.wall.meaning.follow_ups import stands_apart
from bicameral.wall.meaning.judge import ON_TOPIC, ORDINARY, MeaningJudge
from bicameral.wall.meaning.known import Overlap, SpicyKnowledge, Unrouted
from bicameral.wall.meaning.prose import Prose, prose_of
from bicameral.wall.meaning.reading import LONGEST_WHOLE, MeaningReader, ScoredPart
from bicameral.wall.meaning.recipe import ROUTING
from bicameral.wall.rescan import similar_in_safe
from bicameral.wall.route import Exchange, Route
from bicameral.wall.rulebook import Rulebook
from bicameral.wall.settings import STRICTNESS

LONGEST_TEXT = 500_000
ONE_WINDOW = 200  # characters that surely fit the embedder's window, in any language
WORTH_A_LOOK = 0.45  # closeness; looser than routing, because the user reviews each memory

CHOSEN = Phrase("wall.chosen", "You marked it private.")
PRIVATE_CONVERSATION = Phrase("wall.private_conversation", "This conversation is private.")
CLEARED = Phrase("wall.cleared", "You said before that this is not private.")
KNOWN_NAME = Phrase("wall.known_name", "It mentions {name}, known only in your private memories.")
KNOWN_SUBJECT = Phrase(
    "wall.known_subject", "It seems to be about something known only in your private memories."
)
TOO_LONG = Phrase("wall.too_long", "It is too long to check, so it stays here.")
NOT_FITTED = Phrase(
    "wall.not_fitted", "Everything stays here until the router has learned the embedder."
)
UNCHECKED = Phrase("wall.unchecked", "It could not be checked, so it stays here. {cause}")
FAILED = Phrase("wall.failed", "It could not be checked, so it stays here.")

_log = logging.getLogger(__name__)


class Router:
    """Decides whether a text is safe or spicy, on this machine, and gives the reason.

    Literal checks (secrets, always-private entries) come first, then the classifier, then what only
    spicy memory knows. The decision is statistical and can miss; `learn` stores a correction.
    Routing writes nothing and never raises: on any failure, such as a missing embedder, the text
    stays local.
    """

    def __init__(
        self, classifiers: Classifiers, safe: Store, spicy: Store, settings: Settings
    ) -> None:
        embedder = classifiers.embedder
        self.rules = Rulebook(spicy, embedder)
        self._embedder = embedder
        self._safe = safe
        self._settings = settings
        self._classifiers = classifiers
        self._knowledge = SpicyKnowledge(embedder, safe, spicy, self._is_private_in_itself)

    @property
    def ready(self) -> bool:
        """False from a change of embedder until `refit` has finished."""
        return self._classifiers.get(ROUTING) is not None

    def refit(self) -> Work[None]:
        """Learn the current embedder. Resumable, and quick when there is nothing to do."""
        yield from self._classifiers.refit(ROUTING)
        self.rules.store_vectors()

    def route(
        self,
        text: str,
        *,
        forced_private: bool = False,
        conversation_private: bool = False,
        earlier: Sequence[Exchange] = (),
    ) -> Route:
        """`earlier` has the last few turns of the text's conversation, oldest first."""
        if forced_private:
            return _local(CHOSEN())
        if conversation_private:
            return _local(PRIVATE_CONVERSATION())
        return self._route_or_stay(text, None, None, earlier=earlier)

    def route_many(
        self,
        texts: Sequence[str],
        vectors: Vector | None = None,
        *,
        waiting: Container[str] = (),
    ) -> list[Route]:
        """Route texts that may be waiting in spicy, where they are no evidence against themselves.

        `vectors` has a row for each text. `waiting` has the other texts in spicy that are there
        only because they are not routed yet, or were routed safe.
        """
        own = set(texts)
        private: set[str] = set()

        def unrouted(text: str) -> bool:
            return (text in own or text in waiting) and text not in private

        rows = self._short_vectors(texts) if vectors is None else list(vectors)
        with suppress(UserError):  # each text then meets the failure on its own
            if vectors is not None and (reader := self._reader()):
                reader.classifier.prepare(vectors)
        routes = [
            self._route_or_stay(text, vector, unrouted)
            for text, vector in zip(texts, rows, strict=True)
        ]
        # Those that turned out private do count: their names are private in the others too.
        private.update(text for text, route in zip(texts, routes, strict=True) if route.private)
        if not private:
            return routes
        return [
            route if route.private else self._route_or_stay(text, vector, unrouted, again=route)
            for text, vector, route in zip(texts, rows, routes, strict=True)
        ]

    def follows_up(self, text: str, earlier: Sequence[Exchange]) -> bool:
        """Whether the turns before it make the text private. For what `route_many` has judged."""
        if not (earlier and (reader := self._reader())):
            return False
        text, rules = plain(text), self.rules.all()
        judge = MeaningJudge(reader, self.rules, rules, self._settings.get(STRICTNESS))
        return bool(literal_reason(text, rules, _said(earlier)) or judge.follow_up(text, earlier))

    def stands_apart(self, text: str, others: Sequence[str]) -> bool:
        """Whether the text is plainly about something other than these."""
        reader = self._reader()
        return reader is not None and stands_apart(reader, text, others)

    def learn(self, text: str, private: bool, sources: Iterable[tuple[str, str]] = ()) -> Rule:
        """Store a correction. Erasing one of its sources, given as (table, id), erases it."""
        return self.rules.add(RuleKind.PRIVATE if private else RuleKind.ORDINARY, text, sources)

    def rescan_safe(self, text: str) -> list[Memory]:
        """Safe memories like this private text, likeliest first."""
        head = self._classifiers.get(ROUTING)
        return similar_in_safe(self._safe, self._embedder, head, plain(text), WORTH_A_LOOK)

    def on_topic_in_safe(self, topic: Rule) -> list[Memory]:
        """Safe memories that this always-private topic would have kept local."""
        classifier = self._classifiers.get(ROUTING)
        return similar_in_safe(self._safe, self._embedder, classifier, topic.text, ON_TOPIC)

    def _short_vectors(self, texts: Sequence[str]) -> list[Vector | None]:
        """One batch is faster than a call for each text."""
        short = [text for text in texts if len(text) <= ONE_WINDOW]
        try:
            found = dict(zip(short, self._embedder.embed(short), strict=True)) if short else {}
        except Exception:  # each text then meets the failure on its own, and says why
            found = {}
        return [found.get(text) for text in texts]

    def _route_or_stay(
        self,
        text: str,
        vector: Vector | None,
        unrouted: Unrouted | None,
        again: Route | None = None,
        earlier: Sequence[Exchange] = (),
    ) -> Route:
        if len(text) > LONGEST_TEXT:
            return _local(TOO_LONG())
        try:
            return self._route(text, vector, unrouted, again, earlier)
        except UserError as error:
            return _local(UNCHECKED(cause=error.message))
        except Exception as error:
            _log.error("Routing failed with %s", type(error).__name__)  # its text may quote ours
            return _local(FAILED())

    def _route(
        self,
        original: str,
        vector: Vector | None,
        unrouted: Unrouted | None,
        again: Route | None,
        earlier: Sequence[Exchange],
    ) -> Route:
        """`again` is the text's earlier safe route, when only spicy memory is left to check."""
        text, rules = plain(original), self.rules.all()
        if not again and (reason := literal_reason(text, rules, _said(earlier))):
            return _local(reason)
        prose = prose_of(original)
        is_cleared = corrected_as(RuleKind.ORDINARY, text, rules)
        overlap = Overlap() if is_cleared else self._knowledge.overlap(prose.words, unrouted)
        if again and not (overlap.name or overlap.terms):
            return again

        windows = self._windows(original, prose, vector)
        if not (reader := self._reader()):
            return _local(NOT_FITTED())
        judge = MeaningJudge(reader, self.rules, rules, self._settings.get(STRICTNESS))
        route, parts = _judged(reader, judge, prose, windows)
        if is_cleared:
            route = Route(Hemisphere.SAFE, CLEARED(), score=0.0)
        # A provider never sees the private turns, so they lend a message no subject.
        in_view = [turn for turn in earlier if not turn.private]
        if not route.settled and (follow_up := judge.follow_up(prose.own, in_view)):
            route = max(route, follow_up, key=lambda found: found.score)
        if route.private:
            return route
        if overlap.name:
            return _local(KNOWN_NAME(name=overlap.name))
        if overlap.terms and len(text) > LONGEST_WHOLE:  # so many words share some by chance
            overlap = self._knowledge.overlap("\n".join(part.text for part in parts), unrouted)
        if self._knowledge.same_subject(
            overlap, reader.classifier, [part.vector for part in parts]
        ):
            return Route(Hemisphere.SPICY, KNOWN_SUBJECT(), True, 0.5)
        return route

    def _is_private_in_itself(self, text: str) -> bool:
        """Whether the text would stay local as a first message, with nothing in spicy memory."""
        reader, rules = self._reader(), self.rules.all()
        if reader is None or literal_reason(plain(text), rules):
            return True
        judge = MeaningJudge(reader, self.rules, rules, self._settings.get(STRICTNESS))
        return _judged(reader, judge, prose_of(text), None)[0].private

    def _reader(self) -> MeaningReader | None:
        classifier = self._classifiers.get(ROUTING)
        return MeaningReader(classifier, self._embedder) if classifier else None

    def _windows(self, original: str, prose: Prose, vector: Vector | None) -> Vector | None:
        if len(prose.own) > LONGEST_WHOLE:
            return None
        # Recall embeds the text as typed. Unless it hid something, share that one embedding.
        as_typed = original.split() == prose.own.split()
        if vector is not None and as_typed and len(prose.own) <= ONE_WINDOW:
            return vector[None]
        return self._embedder.embed_windows(original if as_typed else prose.own)


def _judged(
    reader: MeaningReader, judge: MeaningJudge, prose: Prose, windows: Vector | None
) -> tuple[Route, list[ScoredPart]]:
    parts = reader.whole(prose.own, windows) if prose.own else []
    if not (parts and judge.route(parts).settled):
        parts += reader.parts(prose)
    return judge.route(parts) if parts else Route(Hemisphere.SAFE, ORDINARY(), score=0.0), parts


def _said(earlier: Sequence[Exchange]) -> list[str]:
    return [words for turn in earlier for words in (turn.text, turn.reply) if words]


def _local(reason: Message) -> Route:
    return Route(Hemisphere.SPICY, reason)
