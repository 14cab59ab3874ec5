"""Opens a working copy of a profile, for a restore or for erasing inside a backup."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from bicameral.base.paths import write_atomically
from bicameral.base.settings import Settings
from bicameral.egress.ledger import Ledger
from bicameral.memory.removal.intents import LogEntry
from bicameral.memory.store import Store
from bicameral.vault.keys import MasterKey
from bicameral.vault.slots import UnlockMethod
from bicameral.vault.vault import Vault


class Removals(Protocol):
    """What backups need of moving and erasing."""

    @property
    def lock(self) -> Any: ...

    def log(self) -> list[LogEntry]: ...

    def reapply(
        self,
        log: Sequence[LogEntry],
        current: Sequence[Store],
        phrases: Sequence[str] = (),
        lost: Sequence[str] = (),
    ) -> None: ...

    def move_to_safe(self, id: str) -> object: ...


class WorkingCopy(Protocol):
    """A profile that was opened on a working copy, and so keeps no backups of its own."""

    vault: Vault
    settings: Settings
    safe: Store
    spicy: Store
    ledger: Ledger

    @property
    def privacy(self) -> Removals: ...

    def close(self) -> None: ...


OpenCopy: TypeAlias = Callable[[Vault], WorkingCopy]


@contextmanager
def opened(folder: Path, master: MasterKey, open_copy: OpenCopy) -> Iterator[WorkingCopy]:
    """Opening migrates the copy, and finishes a move or an erase that was under way in it."""
    copy = open_copy(Vault.reopen(folder, master, UnlockMethod.PASSPHRASE))
    try:
        yield copy
    finally:
        copy.close()


def copy_small_file(name: str, source: Path, target: Path) -> None:
    with suppress(FileNotFoundError):
        write_atomically(target / name, (source / name).read_bytes())
