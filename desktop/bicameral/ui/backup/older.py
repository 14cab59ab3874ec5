"""For the Security page: the backups that need a secret which has since been replaced."""

from PySide6.QtWidgets import QWidget

from bicameral.transfer.backup.listing import Backup
from bicameral.ui.backup.wording import entry_for
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column
from bicameral.ui.widgets.two_line import EntryList


class OlderBackups(QWidget):
    """Hidden while there are none."""

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        title = self.tr("Backups that need an earlier secret")
        note = self.tr("So do copies kept elsewhere. Keep the secret for as long as you keep them.")
        self.list = EntryList(title)
        self.list.setFixedHeight(160)
        self.setLayout(
            column(PlainLabel(title, "strong"), PlainLabel(note, "caption", wrap=True), self.list)
        )
        self.hide()
        context.settings_changed.connect(self._load)
        self._load()

    def _load(self) -> None:
        self._context.runner.run(self, self._context.profile.backups.all, self._show, latest="load")

    def _show(self, backups: list[Backup]) -> None:
        self.list.set_entries([entry_for(backup) for backup in backups if backup.outdated])
        self.setVisible(bool(self.list.entries))
