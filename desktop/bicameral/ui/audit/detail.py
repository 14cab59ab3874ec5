"""One request: its outcome, its tokens, its text and the memories it carried."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.egress.entries import LedgerEntry, RequestContents
from bicameral.egress.images import images_in
from bicameral.language.phrase_set import ERASED
from bicameral.memory.memories.table import Memory, MemoryStatus
from bicameral.privacy.audit.readable import Section, sections_of
from bicameral.ui.audit import wording
from bicameral.ui.audit.body_view import BodyView
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets import two_line
from bicameral.ui.widgets.badge import Badge
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import column, row
from bicameral.ui.widgets.pictures import PictureStrip

MOST_MEMORIES = 200  # an export may name them all


@dataclass(frozen=True)
class _Loaded:
    contents: RequestContents
    sections: list[Section]
    memories: list[tuple[str, Memory | None]]


class RequestDetail(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._entry: LedgerEntry | None = None
        self.title = ElidedLabel(role="heading")
        self.outcome = Badge()
        self.facts = PlainLabel(role="caption", wrap=True, selectable=True)
        self.problem = Banner(tone="danger")
        self.pictures = PictureStrip()
        self.body = BodyView()
        self.memories = two_line.EntryList(
            self.tr("Memories in this request"), self.tr("It carried no memories.")
        )
        self.memories.activated.connect(self._open_memory)
        self._memories_tab = self.body.addTab(self.memories, "")
        heading = row(self.title, self.outcome)
        heading.setStretchFactor(self.title, 1)
        layout = column(heading, self.facts, self.problem, self.pictures, self.body)
        layout.setStretchFactor(self.body, 1)
        self.setLayout(layout)

    def show_entry(self, entry: LedgerEntry, phrase: str = "") -> None:
        self._entry = entry
        self._context.read(self, partial(self._load, entry), partial(self._show, entry, phrase))

    def clear(self) -> None:
        self._entry = None
        self.problem.show_message("")
        self.body.show_request("", "", [])
        self.pictures.show_images(())
        self.memories.set_entries([])

    def _load(self, entry: LedgerEntry) -> _Loaded:
        profile = self._context.profile
        contents = profile.ledger.contents(entry.number)
        memories = [(id, profile.auditor.memory(id)) for id in contents.carried[:MOST_MEMORIES]]
        return _Loaded(contents, sections_of(contents.body), memories)

    def _show(self, entry: LedgerEntry, phrase: str, loaded: _Loaded) -> None:
        if entry != self._entry:
            return
        contents = loaded.contents
        self.title.setText(wording.title_of(entry))
        self.outcome.set(*wording.outcome_of(entry))
        self.facts.setText(" · ".join(self._facts(entry)))
        self.problem.show_message(contents.detail)
        head = f"{entry.method} {entry.url}\n{contents.headers}".strip()
        self.body.show_request(head, contents.body, loaded.sections, phrase)
        self.pictures.show_images(() if self._context.curtain else images_in(contents.body))
        rows = [
            self._memory_row(str(place), id, memory)
            for place, (id, memory) in enumerate(loaded.memories)
            if not (self._context.curtain and memory and memory.hemisphere == Hemisphere.SPICY)
        ]
        self.memories.set_entries(rows)
        count = len(contents.carried) - len(loaded.memories) + len(rows)
        self.body.setTabText(self._memories_tab, self.tr("Memories ({count})").format(count=count))

    def _facts(self, entry: LedgerEntry) -> list[str]:
        facts = [self.tr("No. {number}").format(number=entry.number), wording.moment_of(entry)]
        if entry.status:
            facts.append(f"HTTP {entry.status}")
        if entry.input_tokens is not None:
            facts.append(self.tr("{count} tokens in").format(count=entry.input_tokens))
        if entry.output_tokens is not None:
            facts.append(self.tr("{count} tokens out").format(count=entry.output_tokens))
        if entry.proxy:
            facts.append(self.tr("through {proxy}").format(proxy=entry.proxy))
        if entry.erased:
            facts.append(self.tr("partly erased"))
        return facts

    def _memory_row(self, key: str, id: str, memory: Memory | None) -> two_line.Entry:
        if memory is None:
            gone = self.tr("An erased memory") if id == ERASED else self.tr("No longer stored")
            return two_line.Entry(key, gone, icon="eraser", dimmed=True)
        trashed = memory.status == MemoryStatus.TRASHED
        caption = self.tr("In the trash") if trashed else self.tr("As it reads now")
        return two_line.Entry(key, memory.text, caption, memory.hemisphere, value=memory.id)

    def _open_memory(self) -> None:
        if (chosen := self.memories.current_entry()) and chosen.value:
            self._context.show_memory(chosen.value)
