"""Downloads files from the Hugging Face hub through the gate: resumable and checksummed."""

import hashlib
import os
import re
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING
from urllib.parse import quote

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.models.files.disk import require_space, sync_file

if TYPE_CHECKING:
    from bicameral.egress.gate import Gate
    from bicameral.egress.response import Response

PURPOSE = "download"
REPOSITORY_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*", re.ASCII)

_CHECKSUM = re.compile(r"[0-9a-f]{64}|[0-9a-f]{40}")  # SHA-256, or git's SHA-1 for a small file
_READ_BYTES = 1 << 22
_PROGRESS_SECONDS = 0.1

ASKING = Phrase("models.asking", "Asking the hub about {name}")
DOWNLOADING = Phrase("models.downloading", "Downloading {name}")
VERIFYING = Phrase("models.verifying", "Checking the download of {name}")
NOT_FOUND = Phrase(
    "models.not_found", "The hub has no {file} for {name}; check the name, or choose another model."
)
REFUSED = Phrase(
    "models.refused",
    "The hub refused {name} (HTTP {status}): it is private, misspelled, or blocked on this "
    "network. Choose another model.",
)
HUB_TROUBLE = Phrase(
    "models.hub_trouble", "The hub could not send {name} (HTTP {status}); try again later."
)
NO_CHECKSUM = Phrase(
    "models.no_checksum",
    "The hub gave no size and checksum for {file}, so it was not downloaded. Check for a proxy or "
    "a sign-in page on this network.",
)
CUT_SHORT = Phrase(
    "models.cut_short", "The download of {name} was cut short; try again to resume it."
)
MISMATCH = Phrase(
    "models.mismatch", "{file} did not match the hub's checksum and was discarded; try again."
)


@dataclass(frozen=True)
class RemoteFile:
    name: str
    size: int
    checksum: str


@dataclass(frozen=True)
class Hub:
    gate: "Gate"
    stop: Event | None = None  # cuts a stalled connection, which closing the work cannot reach

    def open(
        self, method: str, path: str, headers: Mapping[str, str]
    ) -> AbstractContextManager["Response"]:
        endpoint = os.environ.get("HF_ENDPOINT") or "https://huggingface.co"
        url = f"{endpoint.rstrip('/')}/{quote(path)}"
        # Sizes and ranges must count the file's own bytes.
        headers = {"Accept-Encoding": "identity", **headers}
        return self.gate.open(method, url, purpose=PURPOSE, headers=headers, stop=self.stop)


class Repository:
    """One model on the hub, and the folder that its files go to."""

    def __init__(self, hub: Hub, name: str, folder: Path) -> None:
        self._hub = hub
        self.name = name
        self.folder = folder

    def fetch(
        self, required: Sequence[str], optional: Sequence[str] = (), *, extra_bytes: int = 0
    ) -> Work[None]:
        """Download those not here yet. A file gets its name only after its checksum matches."""
        files = []
        for name in (*required, *optional):
            if (self.folder / name).exists():
                continue
            yield Progress(ASKING(name=self.name))
            if file := self._describe(name):
                files.append(file)
            elif name in required:
                raise UserError(NOT_FOUND(file=name, name=self.name))
        self.folder.mkdir(parents=True, exist_ok=True)
        total = sum(file.size for file in files)
        require_space(self.folder, total - sum(map(self._bytes_here, files)) + extra_bytes)
        done = 0
        for file in files:
            yield from self._download(file, done, total)
            yield from self._verify(file)
            done += file.size

    def _describe(self, name: str) -> RemoteFile | None:
        with self._hub.open("HEAD", self._path(name), {}) as response:
            if response.status == 404:
                return None
            self._require_success(response.status)
            hops = [*response.history, response.headers]
        # The hub itself answers first; the storage it redirects to has other tags.
        tag = _header(hops, "x-linked-etag") or _header(hops[-1:], "etag")
        size = _header(hops, "x-linked-size") or _header(hops[-1:], "content-length")
        checksum = tag.removeprefix("W/").strip('"').lower()
        if not _CHECKSUM.fullmatch(checksum) or not size.isdecimal():
            raise UserError(NO_CHECKSUM(file=name))
        return RemoteFile(name, int(size), checksum)

    def _download(self, file: RemoteFile, done: int, total: int) -> Work[None]:
        partial = self._partial(file)
        partial.parent.mkdir(parents=True, exist_ok=True)
        for earlier in partial_files(self.folder / file.name):
            if earlier != partial:  # of a version that the hub has since replaced
                earlier.unlink()
        partial.touch()
        have = self._bytes_here(file)
        yield Progress(DOWNLOADING(name=self.name), done + have, total)
        if have >= file.size:
            return
        headers = {"Range": f"bytes={have}-"} if have else {}
        with self._hub.open("GET", self._path(file.name), headers) as response:
            self._require_success(response.status)
            if response.status != 206:  # the server ignored the range
                have = 0
            reported = 0.0
            with partial.open("ab" if have else "wb") as output:
                for chunk in response.iter_bytes():
                    have += output.write(chunk)
                    if have > file.size:
                        break
                    if time.monotonic() - reported > _PROGRESS_SECONDS:
                        reported = time.monotonic()
                        yield Progress(DOWNLOADING(name=self.name), done + have, total)
        if have < file.size:
            raise UserError(CUT_SHORT(name=self.name))

    def _verify(self, file: RemoteFile) -> Work[None]:
        partial = self._partial(file)
        is_git_blob = len(file.checksum) == 40
        digest = hashlib.sha1(b"blob %d\0" % file.size) if is_git_blob else hashlib.sha256()
        with partial.open("rb") as data:
            while chunk := data.read(_READ_BYTES):
                digest.update(chunk)
                if file.size > 8 * _READ_BYTES:
                    yield Progress(VERIFYING(name=self.name), data.tell(), file.size)
        if digest.hexdigest() != file.checksum:
            partial.unlink()
            raise UserError(MISMATCH(file=file.name))
        sync_file(partial)
        partial.replace(self.folder / file.name)

    def _require_success(self, status: int) -> None:
        if status in (401, 403):
            raise UserError(REFUSED(name=self.name, status=status))
        if status not in (200, 206):
            raise UserError(HUB_TROUBLE(name=self.name, status=status))

    def _path(self, name: str) -> str:
        return f"{self.name}/resolve/main/{name}"

    def _partial(self, file: RemoteFile) -> Path:
        return self.folder / f"{file.name}.{file.checksum[:12]}.part"

    def _bytes_here(self, file: RemoteFile) -> int:
        partial = self._partial(file)
        return partial.stat().st_size if partial.exists() else 0


def partial_files(target: Path) -> list[Path]:
    """What an interrupted download of this file left to resume from."""
    return list(target.parent.glob(f"{target.name}.*.part"))


def _header(hops: Iterable[Mapping[str, str]], wanted: str) -> str:
    values = (value for hop in hops for name, value in hop.items() if name.lower() == wanted)
    return next(values, "")
