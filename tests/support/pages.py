"""Decrypts a database file without SQLite, to see what an attacker with the key would see."""

import struct
import subprocess
import sys
from pathlib import Path

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms
from cryptography.hazmat.primitives.poly1305 import Poly1305

_NONCE, _TAG = 16, 16
_PLAIN_HEADER = 24
_LOG_HEADER, _FRAME_HEADER = 32, 24
_CAT = "import sys; sys.stdout.buffer.write(open(sys.argv[1], 'rb').read())"


def raw_bytes(path: Path) -> bytes:
    """Read in a child: closing a file here would drop this process's SQLite locks on it."""
    if not path.exists() or path.stat().st_size == 0:
        return b""
    return subprocess.check_output([sys.executable, "-IS", "-c", _CAT, str(path)])


def _chacha20(key: bytes, nonce: bytes, counter: int, data: bytes) -> bytes:
    """Block by block near the end of the counter, which wraps here but carries in OpenSSL."""
    counter %= 2**32
    room = (2**32 - counter) * 64
    if len(data) > room:
        return _chacha20(key, nonce, counter, data[:room]) + _chacha20(key, nonce, 0, data[room:])
    cipher = Cipher(algorithms.ChaCha20(key, struct.pack("<I", counter) + nonce), mode=None)
    return cipher.decryptor().update(data)


def _decrypt(page: bytes, number: int, key: bytes) -> bytes:
    """SQLite3 Multiple Ciphers' ChaCha20-Poly1305 page. Raises if the page is not authentic."""
    if not any(page):  # Space that was never written.
        return page
    body, nonce, tag = page[: -_NONCE - _TAG], page[-_NONCE - _TAG : -_TAG], page[-_TAG:]
    counter = struct.unpack("<I", nonce[12:])[0] ^ number
    one_time_keys = _chacha20(key, nonce[:12], counter, bytes(64))
    Poly1305.verify_tag(one_time_keys[:32], body + nonce, tag)
    start = _PLAIN_HEADER if number == 1 else 0
    return body[:start] + _chacha20(one_time_keys[32:], nonce[:12], counter + 1, body[start:])


def decrypted_pages(path: Path, key: bytes) -> list[bytes]:
    """Every page of the file, free ones too, then every frame of its log, stale ones too."""
    data = raw_bytes(path)
    size = struct.unpack(">H", data[16:18])[0]
    size = 65536 if size == 1 else size
    pages = [
        _decrypt(data[start : start + size], start // size + 1, key)
        for start in range(0, len(data), size)
    ]
    log = raw_bytes(path.with_name(path.name + "-wal"))
    frame_size = _FRAME_HEADER + size
    for start in range(_LOG_HEADER, len(log) - frame_size + 1, frame_size):
        number = struct.unpack_from(">I", log, start)[0]
        pages.append(_decrypt(log[start + _FRAME_HEADER : start + frame_size], number, key))
    return pages


def every_page(database) -> list[bytes]:
    """The decrypted pages and log of a Database, open or closed."""
    return decrypted_pages(database.path, database.key)


def holds(database, value: str | bytes) -> bool:
    """Whether the value is anywhere in the file or its log.

    A long row is split over pages, and FTS5 stores only the part of a term that differs from the
    term before it: look for short values, and for a term's tail as well.
    """
    needle = value.encode() if isinstance(value, str) else value
    return any(needle in page for page in every_page(database))
