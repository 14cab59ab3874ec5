"""The notes that precede a message: live state, memories, and quotations from the archive."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import datetime

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context import wording
from bicameral.chat.context.budget import Budget
from bicameral.chat.context.parts import ContextPart, LeftOut, PartKind
from bicameral.chat.context.quoting import EvidenceQuoter
from bicameral.chat.tasks.agenda import agenda, time_label
from bicameral.chat.tasks.reminders import due_time
from bicameral.chat.view import History, View
from bicameral.memory.archive.passages import MESSAGE, USER
from bicameral.memory.archive.redaction import Redactor
from bicameral.memory.memories.about_you import about_you
from bicameral.memory.recall.evidence import Evidence, Inquiry
from bicameral.memory.recall.selection import ROOM, select
from bicameral.memory.tasks import Task, TaskStatus


class Notes:
    """Makes the notes of one context, numbering their handles (m1, t1) as it goes."""

    def __init__(self, view: View, budget: Budget) -> None:
        self._view = view
        self._budget = budget
        self.redactor = Redactor(view.stores, sending=view.hemisphere is Hemisphere.SAFE)
        self.left_out: list[LeftOut] = []
        self._named: dict[str, ContextPart] = {}
        self._counts: Counter[str] = Counter()
        self._said: dict[str, tuple[float, int, int]] = {}  # when each recalled part was said

    def named(self, handle: str) -> ContextPart | None:
        return next((part for part in self._named.values() if part.handle == handle), None)

    def today(self) -> ContextPart:
        return self._part(PartKind.LIVE, wording.today(self._view.home.clock.now()), "live")

    def about_you(self, hidden: Collection[str]) -> list[ContextPart]:
        shadowed, parts = self._view.recall.shadowed_facts(), []
        for store in self._view.stores:
            lines = [line for line in about_you(store, shadowed, hidden) if line.in_prompt]
            rivals = Counter(line.slot for line in lines if line.slot in ("home", "work"))
            for line in lines:
                day = store.clock.local(line.memory.at).date()
                # "Last weekend" means nothing without the day on which it was said.
                is_news = line.memory.event_start or any(q.speaker == USER for q in line.asked)
                needs_day = rivals[line.slot] > 1 or is_news
                text = wording.about_line(line, day if needs_day else None)
                part = self._quoting(PartKind.ABOUT, text, "", line.memory.id, store.hemisphere)
                parts.append(replace(part, category=line.memory.category, at=str(day)))
        return parts

    def handover(self, history: History, tokens: int) -> list[ContextPart]:
        """The relay's note and the reply it points at, for the first turn after a clear."""
        if history.turns or not history.relay or not history.cleared:
            return []
        cleared, note = history.cleared, history.relay.note
        for store in self._view.stores:
            for link in store.provenance.sources_of(history.relay.id):
                asked = next(
                    filter(None, (s.turns.get(link.source) for s in self._view.stores)), None
                )
                if asked and self.redactor.text(asked.text, asked) != asked.text:
                    # The note holds a shortened copy, in which withdrawn words may be cut in two.
                    note = wording.relay_note(self.redactor.text(asked.text, asked), False)
        noted = self._part(PartKind.RELAY, f"- Relay note: {wording.one_line(note)}", "live")
        if self.redactor.withholds(cleared.id):
            return [noted]
        reply = self._budget.shortened(wording.as_data(self.redactor.turn(cleared).reply), tokens)
        in_hand = self._part(PartKind.RELAY, f"- Your last reply was:\n{reply}", "live")
        return [noted, replace(in_hand, item=cleared.id, hemisphere=cleared.hemisphere)]

    def tasks(self, conversation: str, message: str | None = None) -> list[ContextPart]:
        """Open tasks, those that this conversation proposed, and those of the day asked about."""
        tasks = (
            task
            for store in self._view.stores
            for task in store.tasks.with_status(TaskStatus.OPEN, TaskStatus.PROPOSED)
            if not self.redactor.withholds(task.id)
        )
        chosen = agenda(tasks, self._view.home.clock, conversation, message)
        return [self.task(task, due) for task, due in chosen]

    def task(self, task: Task, due: datetime | None = None) -> ContextPart:
        store, text = self._view.store_of(task.hemisphere), task.text
        for turn in store.turns.by_ids(
            link.source for link in store.provenance.sources_of(task.id)
        ):
            text = self.redactor.text(text, turn)
        handle = self._handle("t", task.id)
        due = due or due_time(task, store.clock)
        when = f"({time_label(task, due, store.clock)}) " if due else ""
        line = f"- [{handle}] {when}{task.status.capitalize()} task: {wording.one_line(text)}"
        part = self._part(PartKind.TASK, line, "live")
        return self._name(replace(part, item=task.id, hemisphere=task.hemisphere, handle=handle))

    def recalled(self, inquiry: Inquiry, room: int = ROOM) -> list[ContextPart]:
        """Memories and quotations, best first."""
        selection = select(self._view.recall, inquiry, room)
        self.left_out += [
            LeftOut(PartKind.MEMORY, entry.item.id, entry.hemisphere, why, entry.total)
            for entry, why in selection.left_out
        ]
        quoter = EvidenceQuoter(self._view.recall, self.redactor, inquiry, selection)
        parts = [self._evidence(entry, quoter) for entry in quoter.with_later_doubts()]
        more = [self._part(PartKind.LIVE, wording.MORE_EXIST, "live")] * selection.is_partial
        return [*more, *filter(None, parts)]

    def in_order_said(self, parts: Iterable[ContextPart]) -> list[ContextPart]:
        """Of two statements that differ, a model takes the last for the true one."""
        return sorted(parts, key=lambda part: self._said.get(part.text, (float("-inf"), 0, 0)))

    def _evidence(self, entry: Evidence, quoter: EvidenceQuoter) -> ContextPart | None:
        item, handle = entry.item, ""
        if memory := entry.memory:
            handle = self._handle("m", memory.id)
            kind, section = PartKind.MEMORY, wording.section_of(memory)
            line: wording.NoteLine | None = quoter.memory_line(handle, memory, entry.outdated)
        else:
            is_long = entry.passage and entry.passage.part == MESSAGE and entry.passage.start
            kind = PartKind.DOCUMENT if entry.is_document or is_long else PartKind.REPLY
            section, line = "archive", quoter.passage_line(entry)
        if line is None:
            return None
        part = replace(
            self._quoting(kind, line, section, item.id, item.hemisphere),
            handle=handle,
            score=entry.total,
            category=memory.category if memory else "",
            at=str(self._view.home.clock.local(item.at).date()),
        )
        place = entry.passage.seq if entry.passage else 0
        self._said[part.text] = (item.at.timestamp(), item.seq, place)
        return self._name(part)

    def _handle(self, letter: str, id: str) -> str:
        if id in self._named:
            return self._named[id].handle
        self._counts[letter] += 1
        return f"{letter}{self._counts[letter]}"

    def _part(self, kind: str, text: str, section: str) -> ContextPart:
        return ContextPart(kind, text, self._budget.count(text), section=section)

    def _quoting(
        self, kind: str, line: wording.NoteLine, section: str, id: str, side: str
    ) -> ContextPart:
        part = self._part(kind, line.text, section)
        return replace(part, item=id, hemisphere=side, quotes=line.quotes, quoted_turns=line.turns)

    def _name(self, part: ContextPart) -> ContextPart:
        if part.handle:
            self._named[part.item] = part
        return part
