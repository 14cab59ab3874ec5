"""The user's own rules: always-private words, names and topics, and corrections."""

from collections.abc import Iterable
from contextlib import suppress

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.language.characters import plain
from bicameral.language.matching import comparable
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import CORRECTIONS, Rule, RuleKind, WallRules
from bicameral.models.interface import Embedder, Vector

LONGEST_ENTRY = 200
LONGEST_CORRECTION = 20_000

EMPTY = Phrase("wall.rule_empty", "There is nothing to add; type a word, a name or a topic first.")
TOO_LONG = Phrase(
    "wall.rule_too_long", "An entry may have at most {limit} characters; shorten it or split it."
)


class Rulebook:
    def __init__(self, spicy: Store, embedder: Embedder) -> None:
        self._stored = WallRules(spicy)
        self._embedder = embedder

    def all(self, *kinds: RuleKind) -> list[Rule]:
        """The rules of these kinds, or of every kind, oldest first."""
        return [rule for rule in self._stored.all() if not kinds or rule.kind in kinds]

    def add(self, kind: RuleKind, text: str, sources: Iterable[tuple[str, str]] = ()) -> Rule:
        """Replaces an equal entry; a correction replaces its opposite too."""
        text = plain(text)
        if kind in CORRECTIONS:
            text = text[:LONGEST_CORRECTION]
        elif len(text) > LONGEST_ENTRY:
            raise UserError(TOO_LONG(limit=LONGEST_ENTRY))
        if not text:
            raise UserError(EMPTY())
        rivals = self.all(*CORRECTIONS) if kind in CORRECTIONS else self.all(kind)
        words = comparable(text) or text  # an entry of punctuation alone has no words
        equal = [rule.id for rule in rivals if (comparable(rule.text) or rule.text) == words]
        rule = self._stored.add(kind, text, sources=sources, replacing=equal)
        # The rule counts even if the embedder is missing: `vectors` makes up for it later.
        with suppress(UserError):
            self.store_vectors()
        return rule

    def remove(self, id: str) -> None:
        self._stored.remove(id)

    def store_vectors(self) -> None:
        """Embed the topics and corrections that lack this embedder's vector."""
        name = self._embedder.name
        stored = self._stored.vectors(name)
        for rule in self.all(RuleKind.TOPIC, *CORRECTIONS):
            if rule.id not in stored:
                self._stored.put_vector(rule, name, self._embedder.embed_one(rule.text))

    def vectors(self, rules: list[Rule]) -> list[Vector]:
        """One for each rule. Writes nothing."""
        stored = self._stored.vectors(self._embedder.name) if rules else {}
        return [
            stored[rule.id] if rule.id in stored else self._embedder.embed_one(rule.text)
            for rule in rules
        ]
