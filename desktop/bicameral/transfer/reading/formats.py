"""Hands each file of an import to its reader, and names whatever is not read."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path, PurePosixPath

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.language.note_words import is_word
from bicameral.transfer.reading.chats.gemini import joined_by_time
from bicameral.transfer.reading.private_marks import is_private_title
from bicameral.transfer.reading.registry import FILE_KINDS, PASTED, FileKind
from bicameral.transfer.reading.sources import Source, check_amount, list_sources
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.records import (
    IN_FILE,
    Document,
    FilePosition,
    ImportedChat,
    ImportedNote,
    NonTextParts,
    Record,
    Skip,
    as_private,
)

ACCOUNT_FILE = Phrase(
    "import.account_file", "It holds account details and is never read; import conversations.json."
)
UNKNOWN_KIND = Phrase(
    "import.unknown_kind",
    "This kind of file cannot be imported; save it as Markdown, text, Word, PDF, CSV or JSON.",
)
TEMPLATE = Phrase("import.template", "It is a template; import it on its own if you want it.")
APP_FILE = Phrase(
    "import.app_file",
    "It is an upload, a copy or a record that the app keeps; import it on its own if you want it.",
)
NO_TEXT = Phrase("import.file_without_text", "It holds no text.")

_ACCOUNT = re.compile(r"(?:^|/)users?\.json$", re.IGNORECASE)
_KEPT_BY_APP = re.compile(
    r"(?:^|/)logseq/(?:bak|version-files)/|(?:^|/)(?:Keep/Labels\.txt|archive_browser\.html)$"
)
_WANTED_JSON = re.compile(r"(?:memories|projects)(?:-\d+)?\.json$|(?:^|/)projects/", re.IGNORECASE)
_UPLOAD = re.compile(r"(?:^|/)file[-_]\w{12}")
_SUFFIXES = {suffix for kind in FILE_KINDS for suffix in kind.suffixes}


class ImportReader:
    """The records of a file, folder or zip, or of pasted text. `done` and `total` are in bytes."""

    def __init__(self, path: Path, day_first: bool | None = None, pasted: str = "") -> None:
        self._path = path
        self._day_first = day_first
        self._pasted = pasted.encode(errors="replace")
        self.done = self.total = 0

    def __iter__(self) -> Iterator[Record]:
        with ExitStack() as opened:
            sources, skips = self._sources(opened)
            is_alone = len(sources) == 1 and sources[0].name.startswith(self._path.name)
            exports = {_folder_of(source) for source in sources if source.is_chat_export}
            reasons = [_why_not(source, exports, is_alone) for source in sources]
            wanted = [s for s, reason in zip(sources, reasons, strict=True) if not reason]
            self.total = sum(source.size for source in wanted)
            check_amount(len(wanted), self.total)
            skips += [
                Skip(IN_FILE(file=source.name, reason=reason), "skipped" if is_alone else "unread")
                for source, reason in zip(sources, reasons, strict=True)
                if reason
            ]
            remarks: list[Skip] = []
            for source in wanted:
                yield from self._read(source, remarks, is_alone)
            # Last, so that they leave room for the records that need mending.
            yield from [*skips, *remarks]

    def _sources(self, opened: ExitStack) -> tuple[list[Source], list[Skip]]:
        if data := self._pasted:
            name = self._path.name
            return [Source(name, len(data), None, lambda: io.BytesIO(data), kind=PASTED)], []
        return list_sources(self._path, opened)

    def _read(self, source: Source, remarks: list[Skip], is_alone: bool) -> Iterator[Record]:
        stream, before = TextStream(source), self.done
        left_out: Counter[Phrase] = Counter()
        private = any(map(is_private_title, [self._path.name, *source.name.split("/")]))
        private = private or is_word("private", self._path.parent.name)
        reason: Message | None = NO_TEXT()
        try:
            kind = _kind_of(stream)
            for record in joined_by_time(
                kind.read(stream, FilePosition(source.name, 0, self._day_first))
            ):
                self.done = before + stream.position
                if isinstance(record, NonTextParts):
                    left_out[record.what] += record.count
                else:
                    reason = None
                    yield _completed(record, source, private)
        except UserError as error:
            reason = error.message
            if is_alone or (error.code != UNKNOWN_KIND.code and source.suffix):
                reason = None
                yield Skip(IN_FILE(file=source.name, reason=error.message))
        self.done = before + source.size
        if reason and not any(left_out.values()):
            remarks.append(Skip(IN_FILE(file=source.name, reason=reason), "unread"))
        for what, count in (+left_out).items():
            remarks.append(Skip(IN_FILE(file=source.name, reason=what(count=count)), ""))


def _kind_of(stream: TextStream) -> FileKind:
    opening = None
    for kind in FILE_KINDS:
        if stream.source.suffix in kind.suffixes:
            if kind.fits and opening is None:
                opening = next(stream.chunks())
            if not kind.fits or kind.fits(stream.name, opening or ""):
                return kind
    raise UserError(UNKNOWN_KIND())


def _why_not(source: Source, exports: set[str], is_alone: bool) -> Message | None:
    """`exports` are the folders that hold an assistant's conversations."""
    if _ACCOUNT.search(source.name):
        return ACCOUNT_FILE()
    if source.suffix not in _SUFFIXES:
        return UNKNOWN_KIND()
    if is_alone or source.is_chat_export:
        return None
    words = (
        word for folder in source.name.split("/")[:-1] for word in re.split(r"[\W\d_]", folder)
    )
    if source.is_template or any(is_word("template_folders", word) for word in words):
        return TEMPLATE()
    if _KEPT_BY_APP.search(source.name):
        return APP_FILE()
    if source.name.startswith(tuple(exports)):
        is_record = source.suffix in (".json", ".html") and not _WANTED_JSON.search(source.name)
        if is_record or _UPLOAD.search(source.name):
            return APP_FILE()
    return None


def _folder_of(source: Source) -> str:
    return source.name.removesuffix(PurePosixPath(source.name).name)


def _completed(record: Record, source: Source, private: bool) -> Record:
    """With what its file says of it: a date, and a private name or folder."""
    if isinstance(record, ImportedNote | Document) and not record.file_date:
        record = replace(record, file_date=source.modified)
    elif isinstance(record, ImportedChat):
        exchanges = [replace(each, at=each.at or source.modified) for each in record.exchanges]
        record = replace(record, exchanges=exchanges)
    return as_private(record) if private else record
