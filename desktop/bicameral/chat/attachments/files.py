"""Reads a text, source, PDF, Word or Excel file into an attachment."""

from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.documents.spreadsheets import workbook_text
from bicameral.intake.documents.word_and_pdf import TOO_LONG, document_text, is_document
from bicameral.intake.intake import cleaned
from bicameral.language.decoding import decode
from bicameral.memory.archive.turns import Attachment

MOST_ATTACHMENTS = 10
MAX_MEGABYTES = 20
MAX_PAGES = 300
MAX_CHARACTERS = 400_000

NOT_A_FILE = Phrase("attachment.not_a_file", "{name} is not a file; choose a text or PDF file.")
UNREADABLE = Phrase("attachment.unreadable", "{name} could not be read: {cause}.")
TOO_BIG = Phrase("attachment.too_big", "{name} is larger than {limit} MB; attach a part of it.")
UNSUPPORTED = Phrase(
    "attachment.unsupported", "{name} is not text, PDF, .docx or .xlsx; save it as one of those."
)
EMPTY = Phrase("attachment.empty", "{name} is empty; choose another file.")


def read_attachment(path: Path) -> Attachment:
    """Only the file's own name is kept: its folder could say something private."""
    name, data = cleaned(path.name), _contents(path)
    if is_document(name, data):
        text = document_text(data, name, most_pages=MAX_PAGES, most_characters=MAX_CHARACTERS)
    elif path.suffix.lower() in (".xlsx", ".xlsm"):
        text = workbook_text(data, name, most_characters=MAX_CHARACTERS)
    else:
        text = _plain_text(name, data)
    if len(text) > MAX_CHARACTERS:
        raise UserError(TOO_LONG(name=name, limit=MAX_CHARACTERS))
    if not (text := cleaned(text)):
        raise UserError(EMPTY(name=name))
    return Attachment(name, text)


def _contents(path: Path) -> bytes:
    name = cleaned(path.name)
    try:
        size = path.stat().st_size
        if not path.is_file():  # reading a pipe would never end
            raise UserError(NOT_A_FILE(name=name))
        if size > MAX_MEGABYTES * 1_000_000:
            raise UserError(TOO_BIG(name=name, limit=MAX_MEGABYTES))
        return path.read_bytes()
    except OSError as error:
        raise UserError(UNREADABLE(name=name, cause=str(error.strerror))) from error


def _plain_text(name: str, data: bytes) -> str:
    try:
        return decode(data)
    except UserError:
        raise UserError(UNSUPPORTED(name=name)) from None
