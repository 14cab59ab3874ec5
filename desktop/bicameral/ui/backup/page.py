"""The Backups page of Settings."""

from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from bicameral.transfer.backup import settings as backup_settings
from bicameral.transfer.backup.archive import SUFFIX
from bicameral.transfer.backup.listing import Backup
from bicameral.ui import theme
from bicameral.ui.backup.wording import entry_for, file_filter
from bicameral.ui.context import WindowContext
from bicameral.ui.settings.rows import ExplainedRow, SettingRow, declared_in, rows_card
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import confirm
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row
from bicameral.ui.widgets.progress_row import ProgressRow
from bicameral.ui.widgets.two_line import Entry, EntryList

Listing = tuple[list[Backup], list[Path], Path, bool]


class BackupPage(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context, self._backups = context, context.profile.backups
        about = self.tr(
            "A backup is one encrypted file with both hemispheres, the ledger and your settings. "
            "Your passphrase or recovery code opens it on any computer."
        )
        self.back_up_button = Button(
            self.tr("Back up now…"), self._ask_where, kind="primary", icon="archive-outline"
        )
        self.from_file_button = Button(
            self.tr("Restore from a file…"), lambda: context.restore_requested.emit(None)
        )
        self.progress = ProgressRow()
        self.outcome = Banner(tone="success", closable=True)
        self.own_folder_button = Button(self.tr("Reset"), lambda: self.use_folder(None))
        self.folder_row = ExplainedRow(
            self.tr("Folder"),
            self.tr("Choose one on another disk, so that they outlive this one."),
            boxed(row(self.own_folder_button, Button(self.tr("Choose…"), self._ask_folder))),
        )
        self.folder = ElidedLabel()
        theme.style(self.folder, role="caption")
        rows: list[QWidget] = [SettingRow(context, item) for item in declared_in(backup_settings)]
        rows.append(boxed(column(self.folder_row, self.folder, spacing=2)))
        self.list = EntryList(self.tr("Backups"))
        self.list.setFixedHeight(170)
        self.list.current_changed.connect(self._enable_buttons)
        self.none_yet = PlainLabel(self.tr("There is no backup yet."), "muted")
        self.restore_button = Button(self.tr("Restore…"), self._restore_chosen)
        self.delete_button = Button(self.tr("Delete…"), self._delete_chosen)
        heading = PlainLabel(self.tr("Your backups"), "strong")
        self.setLayout(
            column(
                PlainLabel(about, wrap=True),
                row(self.back_up_button, self.from_file_button, STRETCH),
                self.progress,
                self.outcome,
                rows_card(rows),
                column(
                    row(heading, STRETCH, self.restore_button, self.delete_button),
                    self.none_yet,
                    self.list,
                ),
                spacing=theme.MARGIN,
            )
        )
        self._enable_buttons(None)
        self.setEnabled(not context.demo)
        context.settings_changed.connect(self._load)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._load()

    def back_up_to(self, path: Path) -> None:
        self.outcome.show_message("")
        self.back_up_button.setEnabled(False)
        task = self._context.write(
            self,
            lambda: self._backups.write(path),
            self._written,
            on_step=self.progress.show_progress,
            on_end=self._ended,
        )
        self.progress.start(self.tr("Backing up…"), task)

    def use_folder(self, folder: Path | None) -> None:
        self._context.runner.run(
            self,
            lambda: self._backups.choose_folder(folder),
            on_end=self._context.notify_settings_changed,
        )

    def _ask_where(self) -> None:
        suggestion = Path.home() / f"backup-{self._context.profile.clock.now():%Y-%m-%d}{SUFFIX}"
        title = self.tr("Save a backup")
        name, _ = QFileDialog.getSaveFileName(self, title, str(suggestion), file_filter())
        if name:
            self.back_up_to(Path(name))

    def _ask_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, self.tr("Folder for automatic backups")):
            self.use_folder(Path(name))

    def _written(self, path: Path) -> None:
        self.outcome.show_message(self.tr("Saved {name}.").format(name=path.name))

    def _ended(self) -> None:
        self.progress.finish()
        self.back_up_button.setEnabled(True)
        self._load()

    def _load(self) -> None:
        backups, settings = self._backups, self._context.profile.settings

        def read() -> Listing:
            chosen = bool(settings.get(backup_settings.FOLDER))
            return backups.all(), backups.set_aside(), backups.folder, chosen

        self._context.runner.run(self, read, self._show, latest="load")

    def _show(self, listing: Listing) -> None:
        backups, set_aside, folder, chosen = listing
        self.folder.setText(str(folder))
        self.own_folder_button.setVisible(chosen)
        title = self.tr("A replaced profile that could not be read")
        caption = self.tr("Erasing does not reach it · {name}")
        unread = [
            Entry(str(path), title, caption.format(name=path.name), icon="folder-alert-outline")
            for path in set_aside
        ]
        self.list.set_entries([*map(entry_for, backups), *unread])
        self.list.setVisible(bool(self.list.entries))
        self.none_yet.setVisible(not self.list.entries)
        self._enable_buttons(self.list.current_entry())

    def _enable_buttons(self, entry: Entry | None) -> None:
        self.restore_button.setEnabled(bool(entry and entry.value))
        self.delete_button.setEnabled(entry is not None)

    def _restore_chosen(self) -> None:
        if entry := self.list.current_entry():
            self._context.restore_requested.emit(Path(entry.key))

    def _delete_chosen(self) -> None:
        entry = self.list.current_entry()
        text = self.tr("{path} is deleted for good, with any memory that only it holds.")
        title, verb = self.tr("Delete this backup?"), self.tr("Delete")
        if entry and confirm(self, title, text.format(path=entry.key), verb, danger=True):
            path = Path(entry.key)
            self._context.runner.run(self, lambda: self._backups.delete(path), on_end=self._load)
