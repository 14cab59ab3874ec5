"""A backup as it is listed: when and why it was made, and which secret opens it."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from bicameral.base.messages import Message, Phrase
from bicameral.transfer.backup.shelf import BackupReason
from bicameral.vault.slots import UnlockMethod

OLD_PASSPHRASE = Phrase("backup.old_passphrase", "Needs the old passphrase, or the recovery code")
OLD_CODE = Phrase("backup.old_code", "Needs the old recovery code, not the new one")
CODE_ONLY = Phrase("backup.code_only", "Needs the recovery code")
OLD_SECRETS = Phrase("backup.old_secrets", "Needs the old passphrase or the old recovery code")


@dataclass(frozen=True)
class Backup:
    path: Path
    reason: BackupReason
    made_at: datetime
    size: int
    outdated: frozenset[UnlockMethod]  # the secrets that open it, but no longer the profile
    beyond_erasing: bool

    @property
    def secret_needed(self) -> Message | None:
        """None while the profile's own secrets open it."""
        if UnlockMethod.RECOVERY_CODE in self.outdated:
            return OLD_SECRETS() if UnlockMethod.PASSPHRASE in self.outdated else OLD_CODE()
        if UnlockMethod.PASSPHRASE in self.outdated:
            return OLD_PASSPHRASE()
        return CODE_ONLY() if self.outdated else None
