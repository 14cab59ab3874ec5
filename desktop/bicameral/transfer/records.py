"""The records that the readers make of a file, whatever its format."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum, auto
from typing import Any, TypeAlias

from bicameral.base.messages import Message, Phrase
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.turns import Attachment
from bicameral.transfer import limits

IN_FILE = Phrase("import.in_file", "{file}: {reason}")
AT_LINE = Phrase("import.at_line", "{file}, line {number}: {reason}")
AT_RECORD = Phrase("import.at_record", "{file}, record {number}: {reason}")
AT_CONVERSATION = Phrase(
    "import.at_conversation", "{file}, conversation {number} “{title}”: {reason}"
)
MEDIA = Phrase("import.media", "Pictures, recordings and files that were left out: {count}.")
WORKINGS = Phrase("import.workings", "Thoughts and tool calls that were left out: {count}.")
BRANCHES = Phrase("import.branches", "Edited or regenerated messages that were left out: {count}.")
NOTICES = Phrase("import.notices", "Notices and other activity that were left out: {count}.")
SCAFFOLDING = Phrase(
    "import.scaffolding", "Comments, templates, queries and drawings that were left out: {count}."
)
TRASH = Phrase("import.trash", "Deleted or sample items that were left out: {count}.")


@dataclass(frozen=True)
class FilePosition:
    """Where a reader is, and how the user said that dates are written."""

    origin: str
    number: int = 0
    day_first: bool | None = None


@dataclass(frozen=True)
class ImportedNote:
    """One memory to be."""

    text: str
    origin: str
    number: int  # its line or record, for messages only
    at: datetime | None = None  # the date that the file gives for it
    file_date: datetime | None = None
    private: bool = False
    fields: dict[str, Any] = field(default_factory=dict)  # further fields of the Memory
    section: int = 0  # notes that share one are neighbours; zero for none
    of_others: bool = False  # it may say "I" or "lives in" and not mean the user
    in_document: bool = False


class BlockForm(Enum):
    """How a block is set in its note."""

    PARAGRAPH = auto()
    BULLET = auto()
    NUMBERED = auto()
    CHECKBOX = auto()
    ROW = auto()
    PROPERTY = auto()
    VERBATIM = auto()  # code, or a quotation
    BARE_HEADING = auto()  # with nothing under it
    DATED = auto()  # a line of a list of memories, such as "[2024-01-31] - ..."
    MESSAGE = auto()


@dataclass(frozen=True)
class ImportedBlock:
    """A paragraph, a list item, a row or a message."""

    text: str
    form: BlockForm
    line: int
    headings: tuple[str, ...] = ()
    section: int = 0
    marker: str = ""  # what stands before it, such as an indent and a bullet
    at: datetime | None = None
    private: bool = False
    speaker: str = ""


@dataclass(frozen=True)
class Document:
    """A note, a file or a chat between people, for the archive."""

    title: str
    origin: str
    blocks: list[ImportedBlock]
    key: str = ""  # the id that its app gave it; without one it is known by where its file is
    file_date: datetime | None = None
    of_others: bool = False  # somebody else wrote it, or it is about somebody else
    is_file: bool = False  # a report or a manual, rather than a note
    is_whole: bool = True  # no block was skipped, so one that is missing was taken out


@dataclass(frozen=True)
class ImportedExchange:
    key: str  # the vendor's id of its first message
    at: datetime | None
    text: str
    reply: str = ""
    attachments: tuple[Attachment, ...] = ()
    model: str = ""


@dataclass(frozen=True)
class ImportedChat:
    vendor: str
    key: str
    title: str
    origin: str
    exchanges: list[ImportedExchange]
    remember: bool = True
    private: bool = False


@dataclass(frozen=True)
class SavedLine:
    """A line of Bicameral's own export."""

    table: str
    row: dict[str, Any]
    extras: dict[str, Any]
    private: bool
    sealed: bool  # as it was exported, to the letter


@dataclass(frozen=True)
class Skip:
    message: Message
    count: str = "skipped"  # or "unread" for a whole file; none for a remark


@dataclass(frozen=True)
class NonTextParts:
    """Parts of a record that are not text. Each file's are added up and named once."""

    what: Phrase
    count: int = 1


Record: TypeAlias = ImportedNote | Document | ImportedChat | SavedLine | Skip | NonTextParts


def as_private(record: Record) -> Record:
    if isinstance(record, Document):
        return replace(record, blocks=[replace(block, private=True) for block in record.blocks])
    return (
        replace(record, private=True) if isinstance(record, ImportedNote | ImportedChat) else record
    )


def label(value: object) -> str:
    """A short single line, from whatever a file has where a name belongs."""
    text = str(value) if type(value) in (str, int, float) else ""
    return " ".join(cleaned(text[: 4 * limits.LABEL_CHARACTERS]).split())[: limits.LABEL_CHARACTERS]
