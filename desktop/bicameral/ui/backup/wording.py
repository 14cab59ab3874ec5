"""How a backup is described."""

from PySide6.QtCore import QCoreApplication

from bicameral.base.messages import Phrase
from bicameral.transfer.backup.archive import SUFFIX
from bicameral.transfer.backup.service import Backup
from bicameral.transfer.backup.shelf import Reason
from bicameral.ui.translate import format_moment, format_size, say
from bicameral.ui.widgets.two_line import Entry
from bicameral.vault.slots import Way

REASONS = {
    Reason.MANUAL: Phrase("backup.reason.manual", "Made by you"),
    Reason.AUTOMATIC: Phrase("backup.reason.automatic", "Automatic"),
    Reason.MIGRATION: Phrase("backup.reason.migration", "Before an update"),
    Reason.RESTORE: Phrase("backup.reason.restore", "Before a restore"),
}
OLD_PASSPHRASE = Phrase("backup.old_passphrase", "Needs the old passphrase, or the recovery code")
OLD_CODE = Phrase("backup.old_code", "Needs the old recovery code, not the new one")
CODE_ONLY = Phrase("backup.code_only", "Needs the recovery code")
OLD_SECRETS = Phrase("backup.old_secrets", "Needs the old passphrase or the old recovery code")
BEYOND_ERASING = Phrase("backup.beyond_erasing", "Erasing does not reach it")


def file_filter() -> str:
    text = QCoreApplication.translate("Backups", "Bicameral backups (*{suffix});;All files (*)")
    return text.format(suffix=SUFFIX)


def secret_needed(backup: Backup) -> str:
    if Way.RECOVERY_CODE in backup.outdated:
        return say(OLD_SECRETS() if Way.PASSPHRASE in backup.outdated else OLD_CODE())
    if Way.PASSPHRASE in backup.outdated:
        return say(OLD_PASSPHRASE())
    return say(CODE_ONLY()) if backup.outdated else ""


def entry_for(backup: Backup) -> Entry:
    beyond = say(BEYOND_ERASING()) if backup.beyond_erasing else ""
    notes = (secret_needed(backup) or beyond, backup.path.name)
    return Entry(
        str(backup.path),
        f"{format_moment(backup.made_at)} · {say(REASONS[backup.reason]())}",
        " · ".join(filter(None, notes)),
        trailing=format_size(backup.size),
        icon="key-alert-outline" if backup.outdated else "archive-outline",
        tone="warning" if backup.outdated else "muted",
        value=backup,
    )
