"""Keeps withdrawn wording out of prompts. The transcript on screen stays as it was."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property, lru_cache

from bicameral.language.words import index_terms, proper_names, sentences
from bicameral.memory.archive.turns import Attachment, Turn
from bicameral.memory.archive.withdrawals import Withdrawal
from bicameral.memory.memories.table import Memory, MemoryStatus, joined_terms
from bicameral.memory.store import Store

OMITTED = "[…]"
# A sentence repeats a wording, whatever their link, if it has this share of its terms.
REPEAT_SHARE = 0.7
SHORTEST_TELLING_NUMBER = 3


@lru_cache(maxsize=20_000)
def _terms(text: str) -> frozenset[str]:
    return frozenset(index_terms(text))


@dataclass(frozen=True)
class _Rule:
    store: Store
    withdrawal: Withdrawal

    @cached_property
    def removed(self) -> frozenset[str]:
        return _terms(self.withdrawal.wording) - _terms(self.withdrawal.replacement)

    @cached_property
    def specifics(self) -> frozenset[str]:
        """Terms that give it away alone: all that an edit removed, else names and numbers."""
        if self.withdrawal.replacement:
            return self.removed
        return self.names.union(filter(str.isdigit, self.removed))

    @cached_property
    def names(self) -> frozenset[str]:
        """The names and long numbers that were removed."""
        names = joined_terms(" ".join(proper_names(self.withdrawal.wording))).split()
        numbers = (t for t in self.removed if t.isdigit() and len(t) >= SHORTEST_TELLING_NUMBER)
        return self.removed.intersection(names).union(numbers)

    def was_known_by(self, turn: Turn) -> bool:
        memory = self.store.memories.get(self.withdrawal.memory)
        return memory is None or memory.entered_at <= turn.at

    def covers(self, turn: Turn) -> bool:
        if turn.hemisphere == self.store.hemisphere:
            return turn.seq <= self.withdrawal.last_turn
        return turn.at <= datetime.fromisoformat(self.withdrawal.at)

    def is_repeated_by(self, terms: frozenset[str]) -> bool:
        wording = _terms(self.withdrawal.wording)
        return len(wording & terms) >= max(2, REPEAT_SHARE * len(wording))


class Redactor:
    """Made anew for each prompt, from the stores that its reader may see."""

    def __init__(self, stores: Sequence[Store]) -> None:
        self._stores = stores
        self._rules = [_Rule(store, w) for store in stores for w in store.withdrawals.in_force()]
        self._by_term: dict[str, list[_Rule]] = defaultdict(list)
        for rule in self._rules:
            for term in rule.removed:
                self._by_term[term].append(rule)
        self._linked: dict[str, tuple[set[str], set[str]]] = {}
        self._turns: dict[str, list[Turn]] = {}  # by conversation

    def turn(self, turn: Turn) -> Turn:
        if not self._rules:
            return turn
        return replace(
            turn,
            text=self.text(turn.text, turn),
            reply=self.text(turn.reply, turn, is_reply=True),
            attachments=tuple(
                Attachment(self.text(a.name, turn), self.text(a.text, turn))
                for a in turn.attachments
            ),
        )

    def text(self, text: str, turn: Turn, *, is_reply: bool = False) -> str:
        """Text that was written in a turn, or made from it."""
        for rule in self._rules:
            if rule.withdrawal.wording in text and rule.covers(turn):
                text = text.replace(rule.withdrawal.wording, rule.withdrawal.replacement or OMITTED)
        replacements = [rule.withdrawal.replacement for rule in self._rules]
        for sentence in sentences(text) if self._rules else ():
            is_current = any(sentence in replacement for replacement in replacements)
            if not is_current and self._gives_away(_terms(sentence), turn, is_reply):
                text = text.replace(sentence, OMITTED)
        return text

    def receipt(self, memory: Memory) -> str:
        """The user's edit outranks the receipt, so a model never sees behind it."""
        store = next(store for store in self._stores if store.hemisphere == memory.hemisphere)
        if store.withdrawals.any_for(memory.id):
            return memory.text
        for source in store.provenance.sources_of(memory.id):
            turn = store.turns.get(source.source)
            if turn and turn.id not in store.turns.superseded(turn.conversation):
                return self.text(turn.text, turn)
        return memory.excerpt if memory.status == MemoryStatus.ACTIVE else memory.text

    def _gives_away(self, terms: frozenset[str], turn: Turn, is_reply: bool) -> bool:
        for term in terms & self._by_term.keys():
            for rule in self._by_term[term]:
                if not rule.covers(turn):
                    continue
                turns, conversations = self._linked_to(rule.withdrawal.memory)
                if (
                    rule.is_repeated_by(terms)
                    or (is_reply and turn.id in turns)
                    or (term in rule.specifics and turn.conversation in conversations)
                    or (is_reply and self._came_from_memory(term, rule, turn))
                ):
                    return True
        return False

    def _came_from_memory(self, term: str, rule: _Rule, turn: Turn) -> bool:
        """A name that the user never brought up here came by the sheet, a fact or another reply."""
        if term not in rule.names or term in _terms(turn.text) or not rule.was_known_by(turn):
            return False
        if (id := turn.conversation) not in self._turns:
            self._turns[id] = [other for store in self._stores for other in store.turns.of(id)]
        return not any(term in _terms(t.text) for t in self._turns[id] if t.at < turn.at)

    def _linked_to(self, memory: str) -> tuple[set[str], set[str]]:
        """The turns that the memory came from or was given to, and their conversations."""
        if memory not in self._linked:
            ids: set[str] = set()
            for store in self._stores:
                ids.update(link.source for link in store.provenance.sources_of(memory))
                ids.update(link.item for link in store.provenance.derived_from(memory))
            turns = [turn for store in self._stores for turn in store.turns.by_ids(ids)]
            self._linked[memory] = ids, {turn.conversation for turn in turns}
        return self._linked[memory]
