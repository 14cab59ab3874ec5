"""How a backup is described."""

from PySide6.QtCore import QCoreApplication

from bicameral.base.messages import Phrase
from bicameral.transfer.backup.archive import SUFFIX
from bicameral.transfer.backup.listing import Backup
from bicameral.transfer.backup.shelf import BackupReason
from bicameral.ui.translate import format_moment, format_size, say
from bicameral.ui.widgets.two_line import Entry

REASONS = {
    BackupReason.MANUAL: Phrase("backup.reason.manual", "Made by you"),
    BackupReason.AUTOMATIC: Phrase("backup.reason.automatic", "Automatic"),
    BackupReason.MIGRATION: Phrase("backup.reason.migration", "Before an update"),
    BackupReason.RESTORE: Phrase("backup.reason.restore", "Before a restore"),
}
BEYOND_ERASING = Phrase("backup.beyond_erasing", "Erasing does not reach it")


def file_filter() -> str:
    text = QCoreApplication.translate("Backups", "Bicameral backups (*{suffix});;All files (*)")
    return text.format(suffix=SUFFIX)


def entry_for(backup: Backup) -> Entry:
    note = backup.secret_needed or (BEYOND_ERASING() if backup.beyond_erasing else None)
    return Entry(
        str(backup.path),
        f"{format_moment(backup.made_at)} · {say(REASONS[backup.reason]())}",
        f"{say(note)} · {backup.path.name}" if note else backup.path.name,
        trailing=format_size(backup.size),
        icon="key-alert-outline" if backup.outdated else "archive-outline",
        tone="warning" if backup.outdated else "muted",
        value=backup,
    )
