"""The backup file: a clear header with the key file, then sealed chunks.

    magic | format (2 bytes) | header length (4 bytes) | header (JSON) | chunks

Each chunk is ChaCha20-Poly1305 over its place in the stream and the whole header, so none can be
changed, moved or dropped. The first lists the files and their sizes; their contents follow.
"""

import hashlib
import json
import os
import struct
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.paths import sync_folder, sync_to_disk
from bicameral.base.progress import Progress, Work
from bicameral.vault import cipher, key_file, swap
from bicameral.vault.database import NEWER_VERSION
from bicameral.vault.faults import explained
from bicameral.vault.key_file import KeyFile
from bicameral.vault.keys import MasterKey
from bicameral.vault.sealing import derive

SUFFIX = ".bicameral"
MAGIC = b"BICAMERAL BACKUP\n"
FORMAT = 1
CHUNK_BYTES = 2**20

_PREAMBLE = struct.Struct(">HI")
_LENGTH = struct.Struct(">I")
_TAG_BYTES = 16

PACKING = Phrase("backup.packing", "Writing the backup")
UNPACKING = Phrase("backup.unpacking", "Reading the backup")
NO_FILE = Phrase("backup.no_file", "There is no file {path}; check the name.")
UNREADABLE = Phrase(
    "backup.unreadable", "{path} cannot be read ({cause}); check the disk and your permissions."
)
NOT_A_BACKUP = Phrase(
    "backup.not_a_backup",
    "{path} is not a Bicameral backup; choose a backup, or use Import if it is an export.",
)
DAMAGED = Phrase(
    "backup.damaged",
    "The backup {path} is damaged or incomplete, so nothing was changed; use another copy.",
)


@dataclass(frozen=True)
class BackupHeader:
    """Readable without a secret; proved genuine only by unpacking."""

    path: Path
    made_at: datetime
    keys: KeyFile
    raw: bytes


class _Chunks:
    def __init__(self, file: BinaryIO, master: MasterKey, header: bytes) -> None:
        # The header holds a random salt, so each file has a key of its own.
        key = derive(master.for_backups, hashlib.sha256(header).hexdigest())
        self._cipher = ChaCha20Poly1305(key)
        self._file = file
        self._count = 0

    def write(self, data: bytes) -> None:
        self._file.write(_LENGTH.pack(len(data)) + self._cipher.encrypt(self._nonce(), data, None))

    def read(self) -> bytes:
        (length,) = _LENGTH.unpack(self._file.read(_LENGTH.size))
        if length > CHUNK_BYTES:
            raise InvalidTag
        return self._cipher.decrypt(self._nonce(), self._file.read(length + _TAG_BYTES), None)

    def _nonce(self) -> bytes:
        self._count += 1
        return self._count.to_bytes(12)


def pack(source: Path, master: MasterKey, made_at: datetime, target: Path) -> Work[None]:
    """Write the closed profile in `source` to a new file, synced."""
    keys = KeyFile.read(source).to_bytes().decode()
    fields = {"made_at": made_at.isoformat(), "salt": os.urandom(16).hex(), "keys": keys}
    encoded = json.dumps(fields).encode()
    header = MAGIC + _PREAMBLE.pack(FORMAT, len(encoded)) + encoded
    names = set(swap.PROFILE_FILES) - {key_file.NAME, key_file.SPARE_NAME}
    sizes = {p.name: p.stat().st_size for p in sorted(source.iterdir()) if p.name in names}
    done, total = 0, sum(sizes.values())
    cipher.create_private(target)
    with target.open("wb") as file:
        file.write(header)
        chunks = _Chunks(file, master, header)
        chunks.write(json.dumps(sizes).encode())
        for name in sizes:
            with (source / name).open("rb") as part:
                while data := part.read(CHUNK_BYTES):
                    yield Progress(PACKING(), done, total)
                    chunks.write(data)
                    done += len(data)
        file.flush()
        sync_to_disk(file.fileno())


def read_header(path: Path) -> BackupHeader:
    try:
        if not path.exists():
            raise UserError(NO_FILE(path=str(path)))
        # Never opened: closing a live database here would drop this process's locks on it.
        is_live = path.name in swap.PROFILE_FILES and (path.parent / key_file.NAME).exists()
        if is_live or not path.is_file():
            raise UserError(NOT_A_BACKUP(path=str(path)))
        with path.open("rb") as file:
            return _header_in(file, path)
    except OSError as error:
        raise UserError(UNREADABLE(path=str(path), cause=str(error.strerror))) from error


def _header_in(file: BinaryIO, path: Path) -> BackupHeader:
    if file.read(len(MAGIC)) != MAGIC:
        raise UserError(NOT_A_BACKUP(path=str(path)))
    try:
        preamble = file.read(_PREAMBLE.size)
        version, length = _PREAMBLE.unpack(preamble)
        if version > FORMAT:
            raise UserError(NEWER_VERSION(path=str(path)))
        encoded = file.read(min(length, CHUNK_BYTES))
        fields = json.loads(encoded)
        keys = KeyFile.from_bytes(fields["keys"].encode(), str(path))
        made_at = datetime.fromisoformat(fields["made_at"]).astimezone()
        return BackupHeader(path, made_at, keys, MAGIC + preamble + encoded)
    except UserError as error:
        if error.code == NEWER_VERSION.code:
            raise
        raise UserError(DAMAGED(path=str(path))) from error
    except (struct.error, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise UserError(DAMAGED(path=str(path))) from error


def unpack(header: BackupHeader, master: MasterKey, target: Path) -> Work[None]:
    """Make a new folder into the profile that the backup holds."""
    with explained(target), header.path.open("rb") as file:
        target.mkdir(mode=0o700)
        file.seek(len(header.raw))
        try:
            yield from _unpack_files(_Chunks(file, master, header.raw), target)
            if file.read(1):
                raise ValueError("Something follows the last chunk")
        except (InvalidTag, struct.error, ValueError) as error:
            raise UserError(DAMAGED(path=str(header.path))) from error
        header.keys.write(target)
        sync_folder(target)


def _unpack_files(chunks: _Chunks, target: Path) -> Work[None]:
    sizes: dict[str, int] = json.loads(chunks.read())
    if not isinstance(sizes, dict) or not sizes.keys() <= set(swap.PROFILE_FILES):
        raise ValueError("It names a file that no profile has")
    done, total = 0, sum(sizes.values())
    for name, size in sizes.items():
        cipher.create_private(target / name)
        with (target / name).open("wb") as part:
            while part.tell() < size:
                yield Progress(UNPACKING(), done, total)
                done += part.write(chunks.read())
            part.flush()
            sync_to_disk(part.fileno())
