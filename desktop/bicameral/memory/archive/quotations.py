"""Quotes the words around a scrap of conversation that make it clear. Nothing is composed."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from bicameral.language.words import sentence_spans
from bicameral.memory.archive.passages import ASSISTANT, MESSAGE, REPLY, USER
from bicameral.memory.archive.redaction import Redactor, says_nothing
from bicameral.memory.archive.turns import Turn, TurnAct
from bicameral.memory.memories.table import ContextRole, Memory
from bicameral.memory.store import Store

EARLIER_CHARACTERS = 200
OPTIONS_CHARACTERS = 700


class Quotation(NamedTuple):
    speaker: str
    words: str
    turn: str = ""  # its id
    made_up: bool = False  # its turn is a role-play or a text to work on


def closing_question(reply: str) -> tuple[int, int] | None:
    """The span of what a reply asks at or near its end."""
    offset = max(0, len(reply) - 2 * EARLIER_CHARACTERS)
    spans = [(offset + a, offset + b) for a, b in sentence_spans(reply[offset:])][-3:]
    asking = [(a, b) for a, b in spans if reply[a:b].rstrip("*_) ").endswith(("?", "？"))]
    return (asking[0][0], asking[-1][1]) if asking else None


class Quoter:
    """Quotes through the redactor, and never from a turn that may not be recalled."""

    def __init__(
        self, stores: Sequence[Store], redactor: Redactor, hidden: Collection[str] = ()
    ) -> None:
        self._stores = stores
        self._redactor = redactor
        self._hidden = hidden

    def may_quote(self, turn: Turn) -> bool:
        return not (
            turn.act == TurnAct.UNKEPT
            or turn.id in self._hidden
            or self._redactor.withholds(turn.id)
            or any(turn.id in s.turns.superseded(turn.conversation) for s in self._stores)
        )

    def context_of(self, memory: Memory) -> list[Quotation]:
        return self.leading_to(memory.context_turn, memory.context_role)

    def leading_to(self, earlier: str, role: str) -> list[Quotation]:
        """What the turn with the id `earlier` said, as far as a message in this role needs it."""
        found = (turn for store in self._stores if earlier and (turn := store.turns.get(earlier)))
        turn = next(found, None)
        if turn is None or not self.may_quote(turn):
            return []
        quotations = [self._quote(turn, MESSAGE, 0, _word_end(turn.text, EARLIER_CHARACTERS))]
        if role == ContextRole.CHOOSES:
            quotations.append(
                self._quote(turn, REPLY, 0, _word_end(turn.reply, OPTIONS_CHARACTERS))
            )
        elif role == ContextRole.ANSWERS and (question := closing_question(turn.reply)):
            quotations.append(self._quote(turn, REPLY, *question))
        return [quotation for quotation in quotations if not says_nothing(quotation.words)]

    def second_thoughts(self, store: Store, turn: Turn) -> list[Quotation]:
        """The next message, if it corrects this one or takes it back."""
        after = store.turns.after(turn)
        if not after or after.act not in (TurnAct.CORRECTS, TurnAct.RETRACTS):
            return []
        stop = _word_end(after.text, EARLIER_CHARACTERS)
        return [self._quote(after, MESSAGE, 0, stop)] if self.may_quote(after) else []

    def _quote(self, turn: Turn, part: int, start: int, stop: int) -> Quotation:
        words = self._redactor.quote(turn, part, start, stop)
        return Quotation(ASSISTANT if part == REPLY else USER, words, turn.id, turn.is_made_up)


def with_context(memories: Iterable[Memory], stores: Sequence[Store]) -> list[Memory]:
    """For showing to the user: each with the nearest words that make it clear."""
    quoter, filled = Quoter(stores, Redactor(stores)), []
    for memory in memories:
        said = [quotation.words for quotation in quoter.context_of(memory)]
        nearest = " ".join(said if memory.context_role == ContextRole.CHOOSES else said[-1:])
        filled.append(replace(memory, context=" ".join(nearest.split())))
    return filled


def _word_end(text: str, most: int) -> int:
    return len(text) if len(text) <= most else max(text.rfind(" ", 0, most), most // 2)
