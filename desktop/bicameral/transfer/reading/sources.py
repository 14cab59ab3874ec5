"""Lists the files of an import, through folders and zips, without unpacking any to disk."""

import json
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from bicameral.base.errors import UserError
from bicameral.base.local_time import from_epoch
from bicameral.base.messages import Phrase
from bicameral.intake.intake import cleaned
from bicameral.language.decoding import decode
from bicameral.transfer import limits
from bicameral.transfer.reading.values import as_dict, as_text
from bicameral.transfer.records import IN_FILE, Skip

OFFICE = (".docx", ".xlsx", ".pptx", ".odt", ".ods", ".epub")  # zips too
ARCHIVES = (".zip", ".dat")

NOT_FOUND = Phrase("import.not_found", "There is no file or folder at {path}; check the path.")
UNREADABLE = Phrase("import.unreadable", "It could not be read ({detail}); check the file.")
BAD_ZIP = Phrase("import.bad_zip", "This zip is damaged or incomplete; download it again.")
ODD_ZIP = Phrase(
    "import.odd_zip", "It is zipped with a password or a rare method; unzip it and import that."
)
ZIP_TOO_DEEP = Phrase(
    "import.zip_too_deep", "Zips are nested more than {limit} deep; unzip it and import that."
)
ZIP_BOMB = Phrase(
    "import.zip_bomb",
    "It would unpack to over {limit} times its size; if you trust it, unzip it and import that.",
)
TOO_MUCH = Phrase(
    "import.too_much", "This is over {files} files or {gigabytes} GB; import it in parts."
)
TOO_BIG = Phrase("import.file_too_big", "Such a file may have {megabytes} MB; split this one.")
LINK = Phrase("import.link", "It is a link, which could lead anywhere; import what it points to.")

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_UTF8_NAMES, _ENCRYPTED = 0x800, 0x1
_CHATS = re.compile(r"(?:^|[/_-])(?<!shared_)conversations(?:-\d+)?\.json$", re.IGNORECASE)
_TEMPLATE_SETTINGS = {
    ".obsidian/templates.json": "folder",
    ".obsidian/plugins/templater-obsidian/data.json": "templates_folder",
}


@dataclass(frozen=True)
class Source:
    name: str  # its path inside the folder or zip that was chosen
    size: int
    modified: datetime | None
    open: Callable[[], IO[bytes]]
    is_template: bool = False  # by the settings of its vault
    kind: str = ""  # a suffix, for text that is in no file

    @property
    def suffix(self) -> str:
        return self.kind or PurePosixPath(self.name).suffix.lower()

    @property
    def is_chat_export(self) -> bool:
        return bool(_CHATS.search(self.name))

    def read(self, most: int) -> bytes:
        if self.size > most:
            raise UserError(TOO_BIG(megabytes=most >> 20))
        with read_errors(), self.open() as stream:
            return stream.read(most)


@contextmanager
def read_errors() -> Iterator[None]:
    """Raise what the disk or a zip reports as the user's error."""
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError):
        raise UserError(BAD_ZIP()) from None
    except OSError as error:
        raise UserError(UNREADABLE(detail=error.strerror or type(error).__name__)) from None


def list_sources(path: Path, opened: ExitStack) -> tuple[list[Source], list[Skip]]:
    """Zips stay open until `opened` closes."""
    listing = _Listing(opened)
    with read_errors():
        if path.is_dir():
            sources = listing.unpacked(_walk(path, listing.skips), 0)
        elif not path.is_file():
            raise UserError(NOT_FOUND(path=cleaned(str(path))))
        elif (source := _on_disk(path, path.name)).suffix not in OFFICE and _is_zip(source):
            sources = listing.inside(source, 1)
        else:
            sources = [source]
    return sources, listing.skips


class _Listing:
    def __init__(self, opened: ExitStack) -> None:
        self._opened = opened
        self._files = 0
        self._outer_size = 0
        self._unpacked = 0
        self.skips: list[Skip] = []

    def unpacked(self, sources: list[Source], depth: int) -> list[Source]:
        """A zip beside the conversations is something the user once uploaded."""
        if any(source.is_chat_export for source in sources):
            return sources
        found = [source for source in sources if source.suffix not in ARCHIVES]
        for source in sources:
            try:
                with read_errors():
                    if source.suffix == ".zip" or (source.suffix == ".dat" and _is_zip(source)):
                        inner = self.inside(source, depth + 1)
                        # Each of a messenger's zips calls its file the same.
                        found += [replace(s, name=f"{source.name}/{s.name}") for s in inner]
                    elif source.suffix == ".dat":
                        found.append(source)
            except UserError as error:
                self.skips.append(Skip(IN_FILE(file=source.name, reason=error.message)))
        return found

    def inside(self, source: Source, depth: int) -> list[Source]:
        if depth > limits.ZIP_DEPTH:
            raise UserError(ZIP_TOO_DEEP(limit=limits.ZIP_DEPTH))
        if depth == 1:
            self._outer_size, self._unpacked = source.size, 0
        try:
            archive = zipfile.ZipFile(self._opened.enter_context(source.open()))
        except ValueError:  # an offset that points before the start of the file
            raise UserError(BAD_ZIP()) from None
        members = [member for member in archive.infolist() if not member.filename.endswith("/")]
        # Against the outermost zip, so that nesting cannot multiply the allowance.
        self._unpacked += sum(member.file_size for member in members)
        if self._unpacked > max(limits.ZIP_FREE_BYTES, limits.ZIP_RATIO * self._outer_size):
            raise UserError(ZIP_BOMB(limit=limits.ZIP_RATIO))
        self._files += len(members)
        check_amount(self._files, 0)
        sources = [_zipped(archive, member) for member in members]
        return self.unpacked(_shown(sorted(sources, key=lambda source: source.name)), depth)


def _walk(folder: Path, skips: list[Skip]) -> list[Source]:
    """Links are not followed: they could lead anywhere on the disk."""

    def note_failure(error: OSError) -> None:
        reason = UNREADABLE(detail=error.strerror or type(error).__name__)
        skips.append(Skip(IN_FILE(file=cleaned(Path(error.filename).name), reason=reason)))

    sources = []
    for parent, folders, names in os.walk(folder, onerror=note_failure):
        settings = _TEMPLATE_SETTINGS if ".obsidian" in folders else ()
        folders[:] = sorted(name for name in folders if not _is_hidden(name))
        shown = (name for name in sorted(names) if not _is_hidden(name))
        for path in (Path(parent, name) for name in (*shown, *folders, *settings)):
            name = path.relative_to(folder).as_posix()
            if path.is_symlink():
                skips.append(Skip(IN_FILE(file=cleaned(name), reason=LINK()), "unread"))
            elif path.is_file():
                sources.append(_on_disk(path, name))
        check_amount(len(sources), 0)
    return _shown(sources)


def _shown(sources: list[Source]) -> list[Source]:
    """Without hidden files, of which Obsidian's settings say where the templates are."""
    templates: list[str] = []
    for source in sources:
        for ending, key in _TEMPLATE_SETTINGS.items():
            if source.name.endswith(ending):
                with suppress(UserError, ValueError, RecursionError):
                    if named := as_text(as_dict(json.loads(source.read(2**20))).get(key)).strip(
                        "/"
                    ):
                        templates.append(f"{source.name.removesuffix(ending)}{named}/")
    return [
        replace(source, is_template=source.name.startswith(tuple(templates)))
        for source in sources
        if not any(map(_is_hidden, source.name.split("/")))
    ]


def _on_disk(path: Path, name: str) -> Source:
    status = path.stat()
    modified = from_epoch(int(status.st_mtime))
    return Source(cleaned(name), status.st_size, modified, lambda: path.open("rb"))


def _zipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Source:
    name, modified = member.filename, None
    with suppress(UnicodeError, UserError):
        if not member.flag_bits & _UTF8_NAMES:  # Windows writes names in its local code page
            name = decode(name.encode("cp437"))
    with suppress(ValueError):
        modified = datetime(*member.date_time).astimezone()
    opener = partial(_open_member, archive, member)
    return Source(cleaned(name.replace("\\", "/")), member.file_size, modified, opener)


def _open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    # With any other method, Python unpacks without bound in one call.
    usual = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if member.flag_bits & _ENCRYPTED or not usual:
        raise UserError(ODD_ZIP())
    try:
        return archive.open(member)
    except (ValueError, OverflowError):
        raise UserError(BAD_ZIP()) from None


def _is_zip(source: Source) -> bool:
    with source.open() as stream:
        return stream.read(4) in _ZIP_MARKS


def _is_hidden(name: str) -> bool:
    return (name.startswith(".") and name != ".") or name in ("__MACOSX", "node_modules")


def check_amount(files: int, size: int) -> None:
    if files > limits.FILES or size > limits.TOTAL_BYTES:
        raise UserError(TOO_MUCH(files=limits.FILES, gigabytes=limits.TOTAL_BYTES >> 30))
