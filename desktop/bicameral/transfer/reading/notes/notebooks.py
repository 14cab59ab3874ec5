"""Makes a document of Markdown, plain text, org, Word or PDF."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote

from bicameral.intake.documents.word_and_pdf import document_text
from bicameral.intake.intake import cleaned
from bicameral.language.dates.written import WRITTEN_DATE, with_plain_dates
from bicameral.language.note_words import is_word
from bicameral.transfer import limits
from bicameral.transfer.reading.notes.front_matter import split_front_matter
from bicameral.transfer.reading.notes.org import org_as_markdown
from bicameral.transfer.reading.notes.outline import Outline, date_in
from bicameral.transfer.reading.notes.saved_chats import saved_chat
from bicameral.transfer.reading.notes.scaffolding import without_scaffolding
from bicameral.transfer.reading.private_marks import is_private_title
from bicameral.transfer.reading.prose import shortened
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.values import moment_or_none, tidied
from bicameral.transfer.records import (
    MEDIA,
    SCAFFOLDING,
    BlockForm,
    Document,
    FilePosition,
    ImportedBlock,
    NonTextParts,
    Record,
    label,
)

_NOTION_ID = re.compile(r" [0-9a-f]{32}$")
_PICTURE = re.compile(r"!\[[^\[\]\n]{0,200}\]\(")


def read_markdown(stream: TextStream, place: FilePosition) -> Iterator[Record]:
    text = stream.whole(limits.NOTEBOOK_BYTES)
    if chat := saved_chat(text, _title_of(stream.name), place):
        yield chat
    else:
        yield from _of_file(text, place)


def read_org(stream: TextStream, place: FilePosition) -> Iterator[Record]:
    return _of_file(org_as_markdown(stream.whole(limits.NOTEBOOK_BYTES)), place)


def read_word_or_pdf(stream: TextStream, place: FilePosition) -> Iterator[Record]:
    text = document_text(
        stream.source.read(limits.DOCUMENT_BYTES),
        PurePosixPath(stream.name).name,
        most_pages=limits.DOCUMENT_PAGES,
        most_characters=limits.NOTEBOOK_BYTES,
    )
    for record in _of_file(text, place):
        if isinstance(record, Document) and stream.source.suffix == ".pdf":
            record = replace(record, of_others=True, is_file=True)  # few PDFs are their reader's
        yield record


def document_of(text: str, title: str, place: FilePosition) -> Iterator[Record]:
    """What was skipped and left out, and then the document, unless it is empty."""
    front, body = split_front_matter(tidied(text))
    properties = front.properties
    title = label(next((v for k, v in properties.items() if k.lower() == "title" and v), title))
    dates = (value for name, value in properties.items() if is_word("date_properties", name))
    at = date_in(next(filter(None, dates), ""), place)
    is_drawing = "excalidraw-plugin" in properties or ".excalidraw" in place.origin
    cleared = without_scaffolding(body, is_drawing=is_drawing)
    outline = Outline(place, at, front.private or cleared.private or is_private_title(title))
    blocks = outline.blocks(cleared.text)
    told = [
        ImportedBlock(part, BlockForm.PROPERTY, 1, at=at, private=outline.private)
        for name, value in properties.items()
        if value and not is_word("housekeeping", name) and not is_word("date_properties", name)
        if "{{" not in value and "<%" not in value
        for part in shortened(cleaned(f"{name}: {value}"))
    ]
    yield from outline.skips
    yield NonTextParts(SCAFFOLDING, cleared.removed + outline.removed)
    yield NonTextParts(MEDIA, len(_PICTURE.findall(body)))
    of_others = any(
        (is_word("clipped", name) and value) or is_word("person_types", value)
        for name, value in properties.items()
    )
    if told or blocks:
        is_whole = not outline.skips
        yield Document(title, place.origin, told + blocks, of_others=of_others, is_whole=is_whole)


def _of_file(text: str, place: FilePosition) -> Iterator[Record]:
    path, title = PurePosixPath(place.origin), _title_of(place.origin)
    written = WRITTEN_DATE.search(title) or WRITTEN_DATE.search(with_plain_dates(place.origin))
    named_date = moment_or_none(written[0]) if written else None
    among_people = any(is_word("person_types", folder) for folder in path.parent.parts)
    for record in document_of(text, title, place):
        if isinstance(record, Document):
            blocks = [replace(block, at=block.at or named_date) for block in record.blocks]
            record = replace(record, blocks=blocks, of_others=record.of_others or among_people)
        yield record


def _title_of(origin: str) -> str:
    stem = PurePosixPath(origin).stem.removesuffix(".excalidraw")
    # Logseq writes a page's "/" as three underscores.
    name = with_plain_dates(_NOTION_ID.sub("", unquote(stem))).replace("___", "/")
    return label(name.replace("_", " "))
