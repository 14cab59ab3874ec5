"""The notes that precede a message: live state, facts, memories and earlier replies."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import cached_property

from bicameral.chat import wording
from bicameral.chat.budget import Budget
from bicameral.chat.context import LeftOut, Part, PartKind
from bicameral.chat.view import History, View
from bicameral.memory.archive.redaction import OMITTED, Redactor
from bicameral.memory.archive.turns import Turn
from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.memory.recall.question import Question
from bicameral.memory.recall.search import Recalled
from bicameral.memory.recall.selection import select
from bicameral.memory.tasks import Task, TaskStatus

MOST_TASKS = 12
MOST_FACTS = 8
MOST_REPLIES = 2
MEMORY_TOKENS = 300
REPLY_TOKENS = 200


class Notes:
    """Makes parts for one context, numbering their handles (m1, f1, t1) as it goes."""

    def __init__(self, view: View, budget: Budget) -> None:
        self._view = view
        self._budget = budget
        self.redactor = Redactor(view.stores)
        self.left_out: list[LeftOut] = []
        self._named: dict[str, Part] = {}
        self._counts: Counter[str] = Counter()

    def named(self, handle: str) -> Part | None:
        return next((part for part in self._named.values() if part.handle == handle), None)

    def today(self) -> Part:
        return self._part(PartKind.LIVE, wording.today(self._view.home.clock.now()), "live")

    def handover(self, history: History, tokens: int) -> list[Part]:
        """The relay's note and the reply it points at, for the first turn after a clear."""
        if history.turns or not history.relay or not history.cleared:
            return []
        cleared = history.cleared
        note = wording.one_line(self.redactor.text(history.relay.note, cleared))
        reply = self._budget.shortened(wording.as_data(self.redactor.turn(cleared).reply), tokens)
        in_hand = self._part(PartKind.RELAY, f"- Your last reply was:\n{reply}", "live")
        return [
            self._part(PartKind.RELAY, f"- Relay note: {note}", "live"),
            replace(in_hand, item=cleared.id, hemisphere=cleared.hemisphere),
        ]

    def tasks(self, conversation: str) -> list[Part]:
        """Open tasks, and those that this conversation proposed; its own come first."""
        tasks = [
            task
            for store in self._view.stores
            for task in store.tasks.with_status(TaskStatus.OPEN, TaskStatus.PROPOSED)
            if task.status == TaskStatus.OPEN or task.conversation == conversation
        ]
        tasks.sort(
            key=lambda t: (t.status != TaskStatus.OPEN, t.conversation != conversation, -t.seq)
        )
        return [self.task(task) for task in tasks[:MOST_TASKS]]

    def task(self, task: Task) -> Part:
        store, text = self._view.store_of(task.hemisphere), task.text
        for turn in store.turns.by_ids(
            link.source for link in store.provenance.sources_of(task.id)
        ):
            text = self.redactor.text(text, turn)
        handle = self._handle("t", task.id)
        line = f"- [{handle}] {task.status.capitalize()} task: {wording.one_line(text)}"
        return self._item(PartKind.TASK, line, "live", task.id, task.hemisphere, handle)

    def recalled(
        self, question: Question, excluded: Collection[str] = (), unseen: Collection[str] = ()
    ) -> list[Part]:
        """Memories, best first, then the facts that bear on the question or stand behind them."""
        selection = select(self._view.recall, question, excluded, unseen)
        self.left_out += [
            LeftOut(
                PartKind.MEMORY, found.memory.id, found.memory.hemisphere, why, found.score.total
            )
            for found, why in selection.left_out
        ]
        shadowed, hidden = self._view.recall.shadowed_facts(), {*excluded, *unseen}
        chosen = [found.memory.id for found in selection.chosen]
        doubted = [
            fact
            for store in self._view.stores
            for fact in store.facts.for_memories(chosen)
            if fact.doubted_by or fact.id in self._private_doubts
        ]
        facts = {
            fact.id: fact
            for fact in (*doubted, *question.facts)
            if fact.status != FactStatus.RETIRED
            and fact.id not in shadowed
            and not (fact.sources and hidden.issuperset(fact.sources))
        }
        memories = [self._memory(found) for found in selection.chosen]
        return memories + [self._fact(fact, hidden) for fact in list(facts.values())[:MOST_FACTS]]

    def replies(self, question: Question, in_view: Collection[str]) -> list[Part]:
        """Earlier exchanges that match, other than those already in the prompt."""
        parts = []
        for found in self._view.recall.turns(question, MOST_REPLIES, in_view):
            turn = self.redactor.turn(found.turn)
            if not turn.reply.replace(OMITTED, "").strip():
                continue
            if not question.about_past and self._is_outdated(turn):
                continue
            asked = self._budget.shortened(wording.one_line(turn.text), REPLY_TOKENS // 3)
            said = self._budget.shortened(wording.one_line(turn.reply), REPLY_TOKENS)
            line = f'- ({turn.at.date()}) To "{asked}" the assistant replied: {said}'
            part = self._item(PartKind.REPLY, line, "summarised", turn.id, turn.hemisphere, "")
            parts.append(replace(part, score=found.score))
        return parts

    def memories_of(self, turn: Turn) -> set[str]:
        """Those that came from the turn or were given to it."""
        provenance = self._view.store_of(turn.hemisphere).provenance
        given = {link.source for link in provenance.sources_of(turn.id)}
        return given | {link.item for link in provenance.derived_from(turn.id)}

    def _is_outdated(self, turn: Turn) -> bool:
        ids = self.memories_of(turn)
        memories = [memory for store in self._view.stores for memory in store.memories.by_ids(ids)]
        return bool(self._view.recall.outdated(memories))

    def _memory(self, found: Recalled) -> Part:
        memory, handle = found.memory, self._handle("m", found.memory.id)
        text = self._budget.shortened(memory.with_heading, MEMORY_TOKENS)
        line = wording.memory_line(handle, memory, text, outdated=found.outdated)
        section = wording.section_of(memory)
        part = self._item(PartKind.MEMORY, line, section, memory.id, memory.hemisphere, handle)
        return replace(part, score=found.score.total)

    def _fact(self, fact: Fact, hidden: Collection[str]) -> Part:
        handle = self._handle("f", fact.id)
        line = f"- [{handle}] ({fact.at.date()}) Fact: {wording.one_line(fact.statement())}"
        doubts = {fact.doubted_by, self._private_doubts.get(fact.id)} - {None, *hidden}
        for store in self._view.stores if doubts else ():
            for later in store.memories.by_ids(map(str, doubts)):
                said = self._budget.shortened(wording.one_line(later.text), MEMORY_TOKENS)
                line += f' This may have changed: on {later.at.date()} the user said "{said}"'
        return self._item(PartKind.FACT, line, "logged", fact.id, fact.hemisphere, handle)

    @cached_property
    def _private_doubts(self) -> dict[str, str]:
        """Safe facts that a spicy memory puts in doubt; none when only safe is in view."""
        return {k: v for s in self._view.stores for k, v in s.facts.doubts_of_safe().items()}

    def _handle(self, letter: str, id: str) -> str:
        if id in self._named:
            return self._named[id].handle
        self._counts[letter] += 1
        return f"{letter}{self._counts[letter]}"

    def _part(self, kind: str, text: str, section: str) -> Part:
        return Part(kind, text, self._budget.count(text), section=section)

    def _item(self, kind: str, text: str, section: str, id: str, side: str, handle: str) -> Part:
        part = replace(self._part(kind, text, section), item=id, hemisphere=side, handle=handle)
        if handle:
            self._named[id] = part
        return part
