"""Choose or drop files, follow the import, then review and release. Chat stays usable."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from bicameral.base.errors import UserError
from bicameral.base.messages import Message
from bicameral.base.progress import Progress, Work
from bicameral.language.dates.files import AMBIGUOUS
from bicameral.memory.imports import Import, ImportStage
from bicameral.transfer.importer import READING, ImportReport
from bicameral.ui.context import WindowContext
from bicameral.ui.transfer.detail import ImportContents, ImportDetail
from bicameral.ui.transfer.paste_dialog import PasteDialog
from bicameral.ui.translate import format_date, say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import Dialog, confirm
from bicameral.ui.widgets.dropping import dropped_paths
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.layouts import column
from bicameral.ui.widgets.progress_row import ProgressRow
from bicameral.ui.widgets.scaffold import ListDetail
from bicameral.ui.widgets.two_line import Entry, EntryList

PATTERNS = "*.zip *.dat *.json *.jsonl *.ndjson *.md *.txt *.org *.csv *.tsv *.docx *.pdf *.html"


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget | None, context: WindowContext) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Import"))
        self._context = context
        self._importer = context.profile.importer
        self._queue: deque[tuple[Path, bool | None]] = deque()
        self._last_path = Path()
        self._pasted = ""  # if that is what was imported last
        self._busy = False
        self._wanted = ""  # the import to select once it is listed
        self.imports = EntryList(self.tr("Imports"))
        self.detail = ImportDetail(context)
        self.view = ListDetail(self.tr("Import"), self.imports, self.detail, EmptyState("lock", ""))
        self.view.splitter.setSizes([2400, 7600])
        self.paste_button = Button(self.tr("Paste…"), self._ask_for_paste)
        self.view.header.addWidget(self.paste_button)
        self.view.header.addWidget(Button(self.tr("Choose folder…"), self._choose_folder))
        self.view.header.addWidget(
            Button(self.tr("Choose files…"), self._choose_files, icon="plus")
        )
        self.banner = Banner(closable=True)
        self.order_buttons = [
            self.banner.add_action(self.tr("Day first"), partial(self._retry, True)),
            self.banner.add_action(self.tr("Month first"), partial(self._retry, False)),
        ]
        self.progress = ProgressRow()
        self.view.notices.addWidget(self.banner)
        self.view.notices.addWidget(self.progress)
        self.setLayout(column(self.view))
        self.setAcceptDrops(True)
        self.size_for_text(1040, 780)
        self.progress.cancelled.connect(self._queue.clear)
        self.imports.current_changed.connect(self._load_detail)
        self.detail.resume_requested.connect(self._resume)
        self.detail.release_requested.connect(self._release)
        self.detail.speaker_chosen.connect(self._choose_speaker)
        self.detail.undo_requested.connect(self._undo)
        context.changed.connect(self._refresh)
        context.curtain_changed.connect(self._conceal)
        self._conceal()

    def bring_in(self, paths: Sequence[Path], day_first: bool | None = None) -> None:
        """One after another, each as an import of its own."""
        self._queue.extend((path, day_first) for path in paths)
        if not self._busy:
            self.banner.hide()
            self._start_next()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if dropped_paths(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.bring_in(dropped_paths(event.mimeData()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._refresh()

    def _choose_files(self) -> None:
        kinds = self.tr("Exports and notes ({patterns});;All files (*)").format(patterns=PATTERNS)
        names, _ = QFileDialog.getOpenFileNames(self, self.tr("Import files"), "", kinds)
        self.bring_in([Path(name) for name in names])

    def _choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, self.tr("Import a folder")):
            self.bring_in([Path(name)])

    def _ask_for_paste(self) -> None:
        box = PasteDialog(self)
        if box.ask():
            self._paste(box.answer.toPlainText(), None)

    def _paste(self, text: str, day_first: bool | None) -> None:
        self._pasted = text
        self.banner.hide()
        self._run(partial(self._importer.paste, text, day_first=day_first), self._show_report)

    def _choose_speaker(self, name: str) -> None:
        self._run(partial(self._importer.set_own_name, name), lambda _: None)

    def _retry(self, day_first: bool) -> None:
        if self._pasted:
            self._paste(self._pasted, day_first)
        else:
            self.bring_in([self._last_path], day_first)

    def _start_next(self) -> None:
        if self._queue:
            path, day_first = self._queue.popleft()
            self._last_path, self._pasted = path, ""
            self._run(partial(self._importer.run, path, day_first=day_first), self._show_report)

    def _run(self, work: Callable[[], Work[Any] | None], on_done: Callable[[Any], object]) -> None:
        self._busy = True
        self.paste_button.setEnabled(False)
        self.detail.set_busy(True)
        task = self._context.write(
            self, work, on_done, on_step=self._step, on_error=self._fail, on_end=self._end
        )
        self.progress.start(self.tr("Starting…"), task)
        self._load_detail(self.imports.current_entry())

    def _step(self, progress: Progress) -> None:
        self.progress.show_progress(progress)
        if progress.message.code == READING.code and not progress.total:
            self._refresh()

    def _end(self) -> None:
        self._busy = False
        self.paste_button.setEnabled(True)
        self.progress.finish()
        self._start_next()
        self._load_detail(self.imports.current_entry())

    def _fail(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self._tell(say(error.message), "danger", [error.message])
        else:
            self._context.report(error)

    def _tell(self, text: str, tone: str, causes: Sequence[Message] = ()) -> None:
        """Where a date could be read two ways, the banner asks which."""
        for button in self.order_buttons:
            button.setVisible(any(map(_is_about_date_order, causes)))
        if self._context.curtain and tone != "success":
            text = self.tr(
                "Not everything was imported. Lift the curtain and try again to see why."
            )
        self.banner.show_message(text, tone)
        if not self.isVisible():
            problem = self.tr("The import needs your attention: see File › Import.")
            self._context.toast(text if tone == "success" else problem)

    def _show_report(self, report: ImportReport | None) -> None:
        if report is None:
            return
        record = report.record
        self._wanted = report.to_review[-1] if report.to_review else record.id
        if not record.added:
            text = self.tr("Nothing new was added. Here already, or erased by you: {count}.")
            lines = [text.format(count=record.known), *map(say, report.skips[:3])]
            self._tell("\n".join(lines), "warning", report.skips)
        elif record.skipped:
            text = self.tr("Imported, but some records were skipped ({count}); see “Not imported”.")
            self._tell(text.format(count=record.skipped), "warning", report.skips)
        elif record.proposed:
            self._tell(self.tr("Imported. It waits in Spicy until you review it."), "success")
        else:
            self._tell(self.tr("Imported. All of it stays in Spicy."), "success")

    def _resume(self) -> None:
        if entry := self.imports.current_entry():
            self.banner.hide()
            self._last_path, self._pasted = entry.value.path, ""
            self._run(partial(self._importer.resume, entry.key), self._show_report)

    def _release(self) -> None:
        if entry := self.imports.current_entry():
            keep = set(self.detail.review.model.kept)
            self.banner.hide()
            self._run(partial(self._importer.release, entry.key, keep), lambda _: None)

    def _undo(self) -> None:
        entry = self.imports.current_entry()
        text = self.tr(
            "Its memories and conversations leave both Safe and Spicy, with your edits to them and "
            "whatever dreams made of them. The file itself is not touched, so you can import it "
            "again."
        )
        if entry and confirm(
            self, self.tr("Undo this import?"), text, self.tr("Undo"), danger=True
        ):
            done = self.tr("The import was undone.")
            self._run(
                partial(self._importer.undo, entry.key), lambda _: self._tell(done, "success")
            )

    def _conceal(self) -> None:
        self.banner.show_message("")
        self.detail.clear()
        self._show_imports([])
        self._refresh()

    def _refresh(self) -> None:
        if self.isVisible() and not self._context.curtain:
            self._context.read(self, self._importer.all, self._show_imports, key="list")

    def _show_imports(self, records: list[Import]) -> None:
        if self._context.curtain:
            text = self.tr("Imports wait in Spicy. Lift the curtain to review them.")
            self.view.empty.set("eye-off-outline", self.tr("Hidden by the curtain"), text)
        else:
            text = self.tr(
                "An export of ChatGPT, Claude, Gemini or WhatsApp, your notes or journal, Word, "
                "PDF or CSV. It all waits in Spicy until you release what is safe."
            )
            self.view.empty.set("tray-arrow-down", self.tr("Drop files or a folder here"), text)
        is_new = records and records[0].id not in {entry.key for entry in self.imports.entries}
        self.view.show_empty(not records)
        self.imports.set_entries([self._entry(record) for record in records])
        if self._wanted and self.imports.select(self._wanted):
            self._wanted = ""
        elif records and (is_new or not self.imports.current_entry()):
            self.imports.select(records[0].id)

    def _entry(self, record: Import) -> Entry:
        icon, tone, caption = "pause-circle-outline", "warning", self.tr("Unfinished")
        if record.status is ImportStage.DONE:
            icon, tone, caption = "check-circle-outline", "success", self.tr("Done")
        elif record.status is ImportStage.REVIEW:
            icon, tone, caption = "eye-outline", "accent", self.tr("To review")
        elif self._busy:
            icon, tone = "timer-sand", "muted"
        date = format_date(record.at)
        return Entry(record.id, record.path.name, caption, None, date, icon, tone, value=record)

    def _load_detail(self, entry: Entry | None) -> None:
        self.view.show_detail(entry is not None)
        if entry is None:
            return
        record, importer = entry.value, self._importer
        self.detail.set_busy(True)  # its buttons must never act on an import that is not in view

        def load() -> ImportContents:
            return ImportContents(
                importer.proposals(record.id) if record.status is ImportStage.REVIEW else [],
                importer.skips(record.id),
                importer.unknown_speakers(record),
                importer.learned(record) if record.status is ImportStage.DONE else None,
            )

        self._context.read(
            self, load, lambda found: self.detail.show_import(record, found, self._busy), key="one"
        )


def _is_about_date_order(message: Message) -> bool:
    inner = (value for value in message.parameters.values() if isinstance(value, Message))
    return message.code == AMBIGUOUS.code or any(map(_is_about_date_order, inner))
