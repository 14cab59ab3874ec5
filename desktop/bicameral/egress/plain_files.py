"""Writes exports and reports: recorded in the ledger first, whole or absent, and owner-only."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.paths import sync_to_disk
from bicameral.egress.entries import RequestOutcome
from bicameral.egress.ledger import Ledger

_PARTIAL_HEADER = "written-as: "


@contextmanager
def writing_plain_file(
    ledger: Ledger, purpose: str, path: Path, memory_ids: Sequence[str] = ()
) -> Iterator[BinaryIO]:
    """Yields a hidden file that takes the name `path` only if the block runs through.

    The ledger names the hidden file, so that the next start can remove it after a kill.
    """
    path = path.absolute()
    partial = path.with_name(f".bicameral-{new_id()}.part")
    with _writers_lock(ledger):
        number = ledger.begin_local(purpose, str(path), _PARTIAL_HEADER + partial.name, memory_ids)
        outcome = RequestOutcome.UNREACHED
        try:
            with open(partial, "xb", opener=_owner_only) as file:
                outcome = RequestOutcome.STOPPED
                yield file
                file.flush()
                sync_to_disk(file.fileno())
            partial.replace(path)
            outcome = RequestOutcome.DONE
        finally:
            with suppress(OSError, UserError):  # with no outcome, the next start tries again
                if outcome is RequestOutcome.STOPPED:
                    partial.unlink(missing_ok=True)
                ledger.record_outcome(number, outcome)


def remove_partial_files(ledger: Ledger) -> None:
    """Removes what a killed export or report left. One on an unplugged disk waits for the disk."""
    if not ledger.unfinished_local():
        return
    with suppress(Timeout, OSError), _writers_lock(ledger).acquire(timeout=0):
        for number, destination in ledger.unfinished_local():
            name = ledger.contents(number).headers
            with suppress(OSError, UserError):
                if name.startswith(_PARTIAL_HEADER) and Path(destination).parent.is_dir():
                    partial = Path(destination).with_name(name.removeprefix(_PARTIAL_HEADER))
                    partial.unlink(missing_ok=True)
                    ledger.record_outcome(number, RequestOutcome.STOPPED)


def _writers_lock(ledger: Ledger) -> FileLock:
    return FileLock(ledger.db.path.with_name(".plain-files.lock"), mode=0o600, thread_local=False)


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
