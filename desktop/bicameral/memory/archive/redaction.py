"""Keeps withdrawn wording out of prompts and exports. The transcript on screen stays as it was."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from bicameral.language.matching import PhraseSearch
from bicameral.language.personal.names import rare_words
from bicameral.language.words import index_terms, proper_names, sentence_spans, sentences
from bicameral.memory.archive.passages import MESSAGE, REPLY, part_text
from bicameral.memory.archive.turns import Turn
from bicameral.memory.archive.withdrawals import Withdrawal
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.memory.store import Store

OMITTED = "[…]"
SHORTEST_TELLING_NUMBER = 3
SHEET_WITHDRAWALS = 40  # a bound, so that a turn costs the same however much was deleted
_FOR_ALL_TURNS = 1 << 62

Edit = tuple[int, int, str]  # a span, and what is given in its place


@dataclass(frozen=True)
class _Cut:
    """A withdrawal, with the turns that its memory came from and was given to."""

    store: Store
    withdrawal: Withdrawal
    stores: Sequence[Store]

    @cached_property
    def memory(self) -> Memory | None:
        return self.store.memories.get(self.withdrawal.memory)

    @cached_property
    def sources(self) -> dict[str, str]:
        """Each turn that said it, with its conversation."""
        id = self.withdrawal.memory
        said = [link.source for store in self.stores for link in store.provenance.sources_of(id)]
        return {t.id: t.conversation for store in self.stores for t in store.turns.by_ids(said)}

    @cached_property
    def searches(self) -> list[PhraseSearch]:
        """Its wording, and its span of the turn where a model had reworded that."""
        receipt = self.memory.excerpt if self.memory and self.memory.by_model else ""
        return [PhraseSearch(text) for text in (self.withdrawal.wording, receipt) if text]

    @cached_property
    def changed_terms(self) -> set[str]:
        """All of its terms, if an edit only added a "not" or swapped two names."""
        terms = set(index_terms(self.withdrawal.wording))
        return terms.difference(index_terms(self.withdrawal.replacement)) or terms

    @cached_property
    def telling_terms(self) -> set[str]:
        """The names, rare words and long numbers that went, however they were typed."""
        wording = self.withdrawal.wording
        terms = set(index_terms(" ".join([*proper_names(wording), *rare_words(wording)])))
        terms.update(
            t for t in index_terms(wording) if t.isdigit() and len(t) >= SHORTEST_TELLING_NUMBER
        )
        return terms.difference(index_terms(self.withdrawal.replacement))

    def covers(self, turn: Turn) -> bool:
        if turn.hemisphere == self.store.hemisphere:
            return turn.seq <= self.withdrawal.last_turn
        return turn.at <= datetime.fromisoformat(self.withdrawal.at)

    def was_given_to(self, turn: Turn) -> bool:
        id = self.withdrawal.memory
        return any(store.provenance.was_given(id, turn.id) for store in self.stores)


class Redactor:
    """Acts on a memory's span of the turn that it came from, and on the reply that answered it.

    Elsewhere it goes by provenance: only a conversation that met the memory can lose a sentence,
    and only one that has its very words. Make one for each prompt, from the stores in view.
    With `sending`, what is withheld from providers is treated as deleted.
    """

    def __init__(
        self, stores: Sequence[Store], *, sending: bool = False, keep_replies: bool = False
    ) -> None:
        self._stores = stores
        self._sending = sending and any(store.withheld.exist() for store in stores)
        self._keep_replies = keep_replies  # an export loses only a reply's telling sentences
        self._is_needed = self._sending or any(store.withdrawals.exist() for store in stores)
        self._cuts: dict[str, list[_Cut]] = {}  # by conversation

    def withholds(self, item: str) -> bool:
        return self._sending and any(store.withheld.among([item]) for store in self._stores)

    def turn(self, turn: Turn) -> Turn:
        if not self._is_needed:
            return turn
        return replace(
            turn,
            text=self.text(turn.text, turn),
            reply=self.quote(turn, REPLY, 0, len(turn.reply)),
            attachments=tuple(
                replace(a, name=self.text(a.name, turn), text=self.text(a.text, turn))
                for a in turn.attachments
            ),
        )

    def text(self, text: str, turn: Turn) -> str:
        """Text that the user wrote in a turn, or that was made from it."""
        return _edited(text, self._edits(text, turn, MESSAGE), 0, len(text))

    def quote(self, turn: Turn, part: int, start: int, stop: int, also: Iterable[Edit] = ()) -> str:
        """A span of a turn. The whole part is searched, since the span may cut a wording in two."""
        text = part_text(turn, part)
        return _edited(text, [*self._edits(text, turn, part), *also], start, stop)

    def receipt(self, memory: Memory) -> str:
        """The user's edit outranks the receipt, so a model never sees behind it."""
        store = next(store for store in self._stores if store.hemisphere == memory.hemisphere)
        if store.withdrawals.any_for(memory.id):
            return memory.text
        for source in store.provenance.sources_of(memory.id):
            turn = store.turns.get(source.source)
            if turn and turn.id not in store.turns.superseded(turn.conversation):
                return self.text(turn.words, turn)
        return memory.excerpt if memory.status == MemoryStatus.ACTIVE else memory.text

    def _edits(self, text: str, turn: Turn, part: int) -> list[Edit]:
        if not self._is_needed or not text:
            return []
        whole = [(0, len(text), OMITTED)]
        if self.withholds(turn.id):
            return whole
        cuts = [cut for cut in self._cuts_in(turn.conversation) if cut.covers(turn)]
        if part == REPLY and not self._keep_replies and any(turn.id in c.sources for c in cuts):
            return whole
        edits = [
            (start, stop, cut.withdrawal.replacement or OMITTED)
            for cut in cuts
            if turn.id in cut.sources and part != REPLY
            for start, stop in _spans_of(cut, text)
        ]
        return [*edits, *self._sentence_edits(text, turn, part, cuts, edits)]

    def _sentence_edits(
        self, text: str, turn: Turn, part: int, cuts: list[_Cut], done: list[Edit]
    ) -> Iterator[Edit]:
        telling = self._telling_terms(turn, part, cuts)
        repeated = {
            cut.withdrawal.wording
            for store in self._stores
            for cut in self._as_cuts(store, store.withdrawals.of_wordings(sentences(text)))
            if cut.covers(turn)
        }
        if not (telling or repeated):
            return
        for start, stop in sentence_spans(text):
            sentence = text[start:stop]
            rest = _edited(text, [(a, b, " ") for a, b, _ in done], start, stop)
            is_repeat = sentence in repeated and rest == sentence
            if is_repeat or not telling.isdisjoint(index_terms(rest)):
                yield start, stop, OMITTED

    def _telling_terms(self, turn: Turn, part: int, cuts: list[_Cut]) -> set[str]:
        """The terms for which a sentence of this part of the turn is left out."""
        terms: set[str] = set()
        for cut in cuts:
            if part == REPLY and (turn.id in cut.sources or cut.was_given_to(turn)):
                terms |= cut.changed_terms
            if part == REPLY or turn.conversation in cut.sources.values():
                terms |= cut.telling_terms
        for cut in self._sheet_cuts if part == REPLY else ():
            if cut.covers(turn) and cut.memory and cut.memory.entered_at <= turn.at:
                terms |= cut.telling_terms.difference(index_terms(turn.text))
        return terms

    @cached_property
    def _sheet_cuts(self) -> list[_Cut]:
        return [
            cut
            for store in self._stores
            for cut in self._as_cuts(store, store.withdrawals.of_sheet(SHEET_WITHDRAWALS))
        ]

    def _cuts_in(self, conversation: str) -> list[_Cut]:
        if conversation not in self._cuts:
            turns = [id for store in self._stores for id in store.turns.ids_of(conversation)]
            met = {id for store in self._stores for id in store.provenance.memories_met(turns)}
            self._cuts[conversation] = [
                cut
                for store in self._stores
                for cut in self._as_cuts(
                    store, [*store.withdrawals.of_memories(met), *self._withheld(store, met)]
                )
            ]
        return self._cuts[conversation]

    def _withheld(self, store: Store, ids: set[str]) -> list[Withdrawal]:
        memories = store.memories.by_ids(store.withheld.among(ids)) if self._sending else []
        now = store.clock.stamp()
        return [
            Withdrawal(memory.id, wording, "", now, _FOR_ALL_TURNS)
            for memory in memories
            for wording in dict.fromkeys([memory.text, memory.excerpt])
        ]

    def _as_cuts(self, store: Store, withdrawals: Iterable[Withdrawal]) -> list[_Cut]:
        return [_Cut(store, withdrawal, self._stores) for withdrawal in withdrawals]


def says_nothing(text: str) -> bool:
    """Whether redaction has left no word of it."""
    return not any(map(str.isalnum, text))


def _spans_of(cut: _Cut, text: str) -> Iterator[tuple[int, int]]:
    """The wording's places as whole words, each with the punctuation that the wording has."""
    for search in cut.searches:
        for start, stop in search.spans(text):
            exact = text.find(search.phrase, max(0, stop - len(search.phrase)))
            if 0 <= exact <= start:
                start, stop = exact, exact + len(search.phrase)
            yield start, stop


def _edited(text: str, edits: Iterable[Edit], start: int, stop: int) -> str:
    """A span of the text with the edits that touch it. Of two that overlap, the wider wins."""
    pieces: list[str] = []
    position = start
    for begin, end, given in sorted(edits, key=lambda edit: (edit[0], -edit[1])):
        if end > position and begin < stop:
            is_run = given == OMITTED and pieces[-1:] == [OMITTED]
            if not (is_run and not text[position:begin].strip()):
                pieces += [text[position:begin], given]
            position = end
    return "".join([*pieces, text[position:stop]])
