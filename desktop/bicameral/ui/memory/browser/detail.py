"""One memory: its text, its labels, where it came from and where it has been."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from bicameral.memory.memories.dossier import MemoryDossier
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.privacy.audit.departures import Departures
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import wording
from bicameral.ui.memory.browser.actions import Actions
from bicameral.ui.memory.browser.controls import Labels, push_button, tool_button
from bicameral.ui.memory.browser.editor import MemoryEditor
from bicameral.ui.memory.browser.sections import Change, Sections
from bicameral.ui.translate import format_moment, say
from bicameral.ui.widgets.badge import Badge, HemisphereBadge
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.labels import IconLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row, scrolling


class MemoryDetail(QWidget):
    def __init__(self, context: WindowContext, actions: Actions) -> None:
        super().__init__()
        self._context = context
        self.dossier: MemoryDossier | None = None
        self._audited = ""  # the memory that the verdict is about
        self._asked: object = None
        self.side = HemisphereBadge()
        self.state = Badge()
        tools = (
            *(actions.review, actions.unreview, actions.pin, actions.unpin, actions.split),
            *(actions.to_spicy, actions.to_safe, actions.archive, actions.trash, actions.erase),
        )
        verbs = (push_button(actions.discard), push_button(actions.accept, "primary"))
        header = row(
            self.side,
            self.state,
            STRETCH,
            *verbs,
            push_button(actions.restore, "primary"),
            row(*map(tool_button, tools), spacing=0),
        )
        self.editor = MemoryEditor(context)
        self.outdated = Banner(tone="warning")
        self.labels = Labels(actions)
        self.author, self.recalled, self.verdict = (PlainLabel(wrap=True) for _ in range(3))
        self._verdict_icon = IconLabel("send-outline")
        audit = IconButton("open-in-new", self.tr("Look it up in Audit"), self._show_in_audit)
        about = column()
        for icon, label, *rest in (
            (IconLabel("account-edit-outline"), self.author),
            (IconLabel("history"), self.recalled),
            (self._verdict_icon, self.verdict, audit),
        ):
            line = row(icon, label, *rest)
            line.setStretchFactor(label, 1)
            about.addLayout(line)
        self.sections = Sections(context, about)
        parts = (self.editor, self.outdated, self.labels, self.sections, STRETCH)
        body = column(*parts, spacing=theme.PAD)
        body.setContentsMargins(0, 0, theme.TIGHT, 0)
        self._scroll = scrolling(boxed(body))
        self.setLayout(column(header, self._scroll, spacing=theme.PAD))

    @property
    def memory(self) -> Memory | None:
        return self.dossier.memory if self.dossier else None

    def clear(self) -> None:
        self.dossier = self._asked = None
        self.editor.show_memory(None)
        self.labels.show_memory(None)
        self.sections.show_dossier(None)
        for label in (self.author, self.recalled, self.verdict):
            label.clear()

    def show_dossier(self, dossier: MemoryDossier, changes: Sequence[Change]) -> None:
        memory = dossier.memory
        if self.memory is None or self.memory.id != memory.id:
            self._scroll.verticalScrollBar().setValue(0)
            self._audited, self._asked = memory.id, None
            self._verdict_icon.set_icon("send-outline")
            self.verdict.setText(self.tr("Checking whether it has left…"))
        self.dossier = dossier
        self.side.set_hemisphere(memory.hemisphere)
        self._show_state(memory)
        self.editor.show_memory(memory)
        past = self.tr("No longer true, so it is recalled only for questions about the past.")
        is_active = memory.status == MemoryStatus.ACTIVE
        self.outdated.show_message(past if dossier.outdated and is_active else "")
        self.labels.show_memory(memory)
        self.labels.setEnabled(memory.status in (MemoryStatus.ACTIVE, MemoryStatus.INBOX))
        about = [wording.authorship(memory.author), format_moment(memory.at)]
        if memory.speaker:
            about.insert(1, self.tr("said by {name}").format(name=memory.speaker))
        self.author.setText(" · ".join(about))
        self.recalled.setText(self._times(dossier.times_recalled))
        self.sections.show_dossier(dossier, changes)
        self._look_for_departures(dossier)

    def _show_state(self, memory: Memory) -> None:
        states: dict[str, tuple[str, str, str]] = {
            MemoryStatus.TRASHED: (self.tr("In the trash"), "", "trash-can-outline"),
            MemoryStatus.INBOX: (self.tr("Inbox"), "accent", "inbox-outline"),
            MemoryStatus.ARCHIVED: (self.tr("In the archive"), "", "archive-outline"),
            MemoryStatus.MERGED: (self.tr("Merged"), "", "call-merge"),
        }
        if memory.pinned:
            states[MemoryStatus.ACTIVE] = (self.tr("Pinned"), "accent", "pin")
        self.state.setVisible(memory.status in states)
        if memory.status in states:
            self.state.set(*states[memory.status])

    def _times(self, times: int) -> str:
        if times > 1:
            return self.tr("Recalled {count} times").format(count=wording.number(times))
        return self.tr("Recalled once") if times else self.tr("Never recalled")

    def _look_for_departures(self, dossier: MemoryDossier) -> None:
        """Searching the ledger is slow, so it is done apart, and only if the answer may differ."""
        profile, asked = self._context.profile, self._asked
        memory = dossier.memory

        def read() -> tuple[object, Memory, Departures] | None:
            question = (memory.id, memory.text, profile.ledger.db.version())
            if question == asked:
                return None
            own = profile.auditor.departures_of_memory(memory)
            for source in () if own.left else dossier.ancestors:
                if (theirs := profile.auditor.departures_of_memory(source)).left:
                    return question, source, theirs
            return question, memory, own

        def show(answer: tuple[object, Memory, Departures] | None) -> None:
            if answer and self.memory and self.memory.id == memory.id:
                self._asked, about, departures = answer
                self._show_departures(about, departures)

        self._context.read(self, read, show, key="departures")

    def _show_departures(self, about: Memory, departures: Departures) -> None:
        verdict = say(departures.verdict)
        if self.memory and about.id != self.memory.id:
            verdict = self.tr("A memory it was made from: {verdict}").format(verdict=verdict)
        self._audited = about.id
        self.verdict.setText(verdict)
        look = ("send-outline", "warning") if departures.left else ("shield-check-outline", "muted")
        self._verdict_icon.set_icon(*look)

    def _show_in_audit(self) -> None:
        self._context.navigate("audit", "memory", self._audited)
