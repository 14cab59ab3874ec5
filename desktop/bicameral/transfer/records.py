"""What the readers make of a file, whatever its format."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, TypeAlias

from bicameral.base.messages import Message, Phrase
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.turns import Attachment
from bicameral.transfer import limits

PRIVATE_TAG = re.compile(r"(?<!\S)#(?:private|spicy|secret|비공개|비밀)\b", re.IGNORECASE)

IN_FILE = Phrase("import.in_file", "{file}: {reason}")
AT_LINE = Phrase("import.at_line", "{file}, line {number}: {reason}")
AT_RECORD = Phrase("import.at_record", "{file}, record {number}: {reason}")
AT_CONVERSATION = Phrase(
    "import.at_conversation", "{file}, conversation {number} “{title}”: {reason}"
)


@dataclass(frozen=True)
class Note:
    """One memory to be."""

    text: str
    origin: str
    number: int  # its line or record, for messages only
    at: datetime | None = None  # the date that the file gives for it
    file_date: datetime | None = None
    private: bool = False
    fields: dict[str, Any] = field(default_factory=dict)  # further fields of the Memory
    section: int = 0  # notes that share one are neighbours; zero for none


@dataclass(frozen=True)
class Exchange:
    key: str  # the vendor's id of its first message
    at: datetime | None
    text: str
    reply: str = ""
    attachments: tuple[Attachment, ...] = ()
    model: str = ""


@dataclass(frozen=True)
class Chat:
    vendor: str
    key: str
    title: str
    origin: str
    exchanges: list[Exchange]
    remember: bool = True


@dataclass(frozen=True)
class Saved:
    """A line of Bicameral's own export."""

    table: str
    row: dict[str, Any]
    extras: dict[str, Any]
    private: bool
    sealed: bool  # as it was exported, to the letter


@dataclass(frozen=True)
class Skip:
    message: Message
    counted: bool = True  # false for a remark, which stands for no record


Record: TypeAlias = Note | Chat | Saved | Skip


def label(value: object) -> str:
    """A short single line, from whatever a file has where a name belongs."""
    text = str(value) if type(value) in (str, int, float) else ""
    return " ".join(cleaned(text[: 4 * limits.LABEL_CHARACTERS]).split())[: limits.LABEL_CHARACTERS]
