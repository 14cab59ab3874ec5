"""Settings of automatic backups, and what is remembered between them."""

from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting

AUTOMATIC = Setting(
    "backup.automatic",
    True,
    Phrase("backup.automatic.label", "Back up automatically"),
    Phrase("backup.automatic.help", "Once a day while the window is open. An erase replaces them."),
)
KEPT = Setting(
    "backup.kept",
    5,
    Phrase("backup.kept.label", "Automatic backups to keep"),
    Phrase("backup.kept.help", "The oldest is deleted once a new one is safely written."),
    bounds=(1, 60),
)
FOLDER = Setting("backup.folder", "")  # empty for the profile's own
# Every folder that was ever chosen, and those of them that were away during an erase.
FOLDERS_USED: Setting[list[str]] = Setting("backup.folders_used", [])
FOLDERS_UNREACHED: Setting[list[str]] = Setting("backup.folders_unreached", [])
RESTORED_BLIND = Setting("backup.restored_blind", False)  # with no record of later erasures
