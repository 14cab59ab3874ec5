"""The findings that the checks report."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase


class Area(StrEnum):
    KEYS = "keys"
    FILES = "files"
    INDEXES = "indexes"
    MODELS = "models"
    LEDGER = "ledger"
    BACKUPS = "backups"


AREA_NAMES = {
    Area.KEYS: Phrase("doctor.area.keys", "Keys"),
    Area.FILES: Phrase("doctor.area.files", "Files"),
    Area.INDEXES: Phrase("doctor.area.indexes", "Indexes"),
    Area.MODELS: Phrase("doctor.area.models", "Models"),
    Area.LEDGER: Phrase("doctor.area.ledger", "Ledger"),
    Area.BACKUPS: Phrase("doctor.area.backups", "Backups"),
}


class Status(StrEnum):
    OK = "ok"
    WARNING = "warning"  # nothing is broken, but something deserves attention
    PROBLEM = "problem"


@dataclass(frozen=True)
class Finding:
    area: Area
    status: Status
    message: Message


Check = Iterable[tuple[Status, Message]]


def findings_of(area: Area, check: Callable[[], Check]) -> list[Finding]:
    """A check that cannot finish reports why, and the others still run."""
    found = []
    try:
        for status, message in check():
            found.append(Finding(area, status, message))
    except UserError as error:
        found.append(Finding(area, Status.PROBLEM, error.message))
    return found
