"""Reads a text, Markdown or PDF file into an attachment."""

import io
import logging
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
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
TOO_LONG = Phrase(
    "attachment.too_long", "{name} has more than {limit} characters; attach a part of it."
)
TOO_MANY_PAGES = Phrase(
    "attachment.too_many_pages", "{name} has more than {limit} pages; attach a part of it."
)
UNSUPPORTED = Phrase(
    "attachment.unsupported", "{name} is not text, Markdown or PDF; save it as one of those."
)
EMPTY = Phrase("attachment.empty", "{name} is empty; choose another file.")
SCANNED = Phrase(
    "attachment.scanned", "{name} holds no text, as with a scan; run text recognition on it first."
)
LOCKED = Phrase("attachment.locked", "{name} needs a password; attach a copy that has none.")
DAMAGED = Phrase("attachment.damaged", "{name} is a damaged PDF; export it again.")


def read_attachment(path: Path) -> Attachment:
    """Only the file's own name is kept: its folder could say something private."""
    name, data = cleaned(path.name), _contents(path)
    is_pdf = data.startswith(b"%PDF-") or path.suffix.lower() == ".pdf"
    text = _pdf_text(name, data) if is_pdf else _plain_text(name, data)
    if len(text) > MAX_CHARACTERS:
        raise UserError(TOO_LONG(name=name, limit=MAX_CHARACTERS))
    if not (text := cleaned(text)):
        raise UserError((SCANNED if is_pdf else EMPTY)(name=name))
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


def _pdf_text(name: str, data: bytes) -> str:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL + 1)  # its warnings quote the file
    try:
        reader = PdfReader(io.BytesIO(data))
        if reader.is_encrypted and not reader.decrypt(""):
            raise UserError(LOCKED(name=name))
        if len(reader.pages) > MAX_PAGES:
            raise UserError(TOO_MANY_PAGES(name=name, limit=MAX_PAGES))
        text = ""
        for page in reader.pages:
            text += page.extract_text().replace("\t", " ") + "\n\n"  # some PDFs part words by tabs
            if len(text) > MAX_CHARACTERS:
                break
    except UserError:
        raise
    except Exception as error:  # a damaged file can make pypdf raise nearly anything
        raise UserError(DAMAGED(name=name)) from error
    return text
