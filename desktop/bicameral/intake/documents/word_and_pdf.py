"""Reads the text of Word and PDF files as Markdown, for attachments and imports alike."""

import io
import logging
import re
import zipfile
from collections.abc import Iterable, Iterator
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

MOST_UNPACKED_BYTES = 60 * 2**20  # of the XML in an Office file
MOST_MEDIA_BYTES = 200 * 2**20

TOO_LONG = Phrase("document.too_long", "{name} has more than {limit} characters; use a part of it.")
TOO_MANY_PAGES = Phrase(
    "document.too_many_pages", "{name} has more than {limit} pages; use a part of it."
)
UNPACKS_TOO_BIG = Phrase(
    "document.unpacks_too_big", "{name} is too large once unpacked; use a part of it."
)
SCANNED = Phrase(
    "document.scanned", "{name} holds no text, as with a scan; run text recognition on it first."
)
LOCKED = Phrase("document.locked", "{name} needs a password; use a copy that has none.")
DAMAGED = Phrase("document.damaged", "{name} is damaged; save or export it again.")

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_BREAKS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_UNSEEN = (_FALLBACK, f"{_W}pPr", f"{_W}moveFrom")
_MARGINS = ("header", "footer", "footnotes", "endnotes", "comments")
_LOCKED_OFFICE_FILE = b"\xd0\xcf\x11\xe0"


def is_document(name: str, opening: bytes) -> bool:
    return opening.startswith(b"%PDF-") or name.lower().endswith((".pdf", ".docx"))


def document_text(data: bytes, name: str, *, most_pages: int, most_characters: int) -> str:
    """Raises UserError, which names the file, if it is damaged, locked, too long or empty."""
    is_word = name.lower().endswith(".docx") and not data.startswith(b"%PDF-")
    blocks, length = [], 0
    try:
        for block in _word_blocks(data, name) if is_word else _pdf_blocks(data, name, most_pages):
            blocks.append(block)
            if (length := length + len(block)) > most_characters:
                raise UserError(TOO_LONG(name=name, limit=most_characters))
    except UserError:
        raise
    except Exception as error:  # a damaged file can make either library raise nearly anything
        raise UserError(DAMAGED(name=name)) from error
    if not (text := "\n\n".join(filter(str.strip, blocks))):
        raise UserError(SCANNED(name=name))
    return text


def check_office_file(data: bytes, name: str) -> None:
    """Refuses a Word or Excel file that would fill the memory, before a library unpacks it."""
    if data.startswith(_LOCKED_OFFICE_FILE):
        raise UserError(LOCKED(name=name))
    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise UserError(DAMAGED(name=name)) from None
    # With any other method, Python unpacks without bound in one call.
    if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
        raise UserError(DAMAGED(name=name))
    markup = sum(m.file_size for m in members if m.filename.endswith((".xml", ".rels")))
    if markup > MOST_UNPACKED_BYTES or sum(m.file_size for m in members) > MOST_MEDIA_BYTES:
        raise UserError(UNPACKS_TOO_BIG(name=name))


def _pdf_blocks(data: bytes, name: str, most_pages: int) -> Iterator[str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL + 1)  # its warnings quote the file
    reader = PdfReader(io.BytesIO(data))
    if reader.is_encrypted and not reader.decrypt(""):
        raise UserError(LOCKED(name=name))
    if len(reader.pages) > most_pages:
        raise UserError(TOO_MANY_PAGES(name=name, limit=most_pages))
    for page in reader.pages:
        yield page.extract_text().replace("\t", " ")  # some PDFs part words by tabs
    # What was typed into a form is on no page.
    for key, field in (reader.get_fields() or {}).items():
        value = field.get("/V")
        chosen = [v for v in (value if isinstance(value, list) else [value]) if isinstance(v, str)]
        if filled := ", ".join(v.removeprefix("/") for v in chosen if v not in ("", "/Off")):
            yield f"{field.get('/TU') or key}: {filled}"


def _word_blocks(data: bytes, name: str) -> Iterator[str]:
    import docx
    from docx.oxml import parse_xml

    check_office_file(data, name)
    document = docx.Document(io.BytesIO(data))
    styles = {style.style_id: (style.name or "").lower() for style in document.styles}
    yield from _blocks_in(document.element.body, styles)
    for link in document.part.rels.values():
        if link.reltype.rpartition("/")[2] in _MARGINS and not link.is_external:
            yield from _blocks_in(parse_xml(link.target_part.blob), styles)


def _blocks_in(elements: Iterable[Any], styles: dict[str, str]) -> Iterator[str]:
    """The library's own `paragraphs` leaves out form controls, text boxes and tracked additions."""
    for element in elements:
        if element.tag == f"{_W}p":
            if text := _words_in(element).strip():
                yield _marker(element, styles) + text
        elif element.tag == f"{_W}tbl":
            rows = [
                [" ".join(_words_in(cell).split()) for cell in row.iterchildren(f"{_W}tc")]
                for row in element.iterchildren(f"{_W}tr")
            ]
            yield markdown_table(rows)
        else:
            yield from _blocks_in(element, styles)


def _words_in(element: Any) -> str:
    if element.tag == f"{_W}t":
        return element.text or ""
    inner = "".join(_words_in(child) for child in element if child.tag not in _UNSEEN)
    return inner + ("\n" if element.tag == f"{_W}p" else _BREAKS.get(element.tag, ""))


def _marker(paragraph: Any, styles: dict[str, str]) -> str:
    style = styles.get(paragraph.style, "")
    if heading := re.fullmatch(r"title|heading ([1-6])", style):
        return "#" * int(heading[1] or 1) + " "
    is_listed = paragraph.find(f"{_W}pPr/{_W}numPr") is not None
    if style.startswith("list number"):
        return "1. "
    return "- " if is_listed or style.startswith("list") else ""


def markdown_table(rows: list[list[str]]) -> str:
    """The first row is the header."""
    if not any(map(any, rows)):
        return ""
    width = max(map(len, rows))
    header, *body = (
        [c.replace("|", r"\|") for c in row + [""] * (width - len(row))] for row in rows
    )
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * width, *body))
