"""Checks free space, and locks the models folder during a download."""

import shutil
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.paths import sync_to_disk
from bicameral.base.progress import Progress, Work
from bicameral.models.computer.machine import size_text

Result = TypeVar("Result")

SPARE_BYTES = 100_000_000  # so that a download never leaves the memories without room

NO_SPACE = Phrase(
    "models.no_space",
    "This model needs {needed} free in {folder}, which has {free}; make room and try again.",
)
UNWRITABLE = Phrase(
    "models.unwritable",
    "{path} could not be written ({cause}); check the folder's free space and permissions.",
)
WAITING_TURN = Phrase("models.waiting_turn", "Waiting for another download of this model")


def unwritable(path: Path, error: OSError) -> Message:
    return UNWRITABLE(path=str(path), cause=error.strerror or type(error).__name__)


def require_space(folder: Path, needed: int) -> None:
    free = shutil.disk_usage(folder).free
    if needed + SPARE_BYTES > free:
        raise UserError(
            NO_SPACE(
                needed=size_text(needed + SPARE_BYTES), folder=str(folder), free=size_text(free)
            )
        )


def sync_file(path: Path) -> None:
    with path.open("rb+") as file:
        sync_to_disk(file.fileno())


def exclusively(folder: Path, model: str, work: Work[Result]) -> Work[Result]:
    """Run work that writes a model's files, while no other thread or process does."""
    lock = FileLock(folder / f".{model}.lock", thread_local=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        while True:
            try:
                lock.acquire(timeout=0.2)
                break
            except Timeout:
                yield Progress(WAITING_TURN())
        try:
            return (yield from work)
        finally:
            lock.release()
    except OSError as error:
        raise UserError(unwritable(folder, error)) from error
