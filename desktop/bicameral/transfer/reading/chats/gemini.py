"""Reads Gemini's part of My Activity in a Google Takeout, as JSON or as HTML."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import timedelta
from html.parser import HTMLParser
from typing import Any

from bicameral.base.errors import UserError
from bicameral.language.note_words import entries
from bicameral.transfer import limits
from bicameral.transfer.reading.messages import ExportedMessage, exchanges_of
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.values import as_dict, as_list, as_text, moment_or_none, tidied
from bicameral.transfer.records import (
    AT_RECORD,
    MEDIA,
    NOTICES,
    FilePosition,
    ImportedChat,
    NonTextParts,
    Record,
    Skip,
    label,
)

VENDOR = "Gemini"
LONGEST_PAUSE = timedelta(minutes=30)  # the file does not say where a conversation ends

_PRODUCT = re.compile("Gemini|Bard")
_CELL = re.compile(r'<div class="content-cell(?![^"<>]{0,200}caption)[^<>]{0,300}>')
_TIME = re.compile(r"<br>([^<>]{0,30}\d{4}[^<>]{0,30}\d:\d\d:\d\d[^<>]{0,20})(?:<br>|</div>)")
_BREAKS = {
    "p": "\n\n",
    "br": "\n",
    "li": "\n- ",
    "tr": "\n",
    "td": " | ",
    "th": " | ",
    "pre": "\n\n",
}
_BREAKS |= {f"h{level}": f"\n\n{'#' * level} " for level in range(1, 7)}


def read_activity(record: dict[str, Any], place: FilePosition) -> Iterator[Record]:
    """One exchange, as a chat with no key: `joined_by_time` makes conversations of those."""
    title = tidied(as_text(record.get("title"))).strip()
    items = (as_text(as_dict(item).get("html")) for item in as_list(record.get("safeHtmlItem")))
    reply = "\n\n".join(map(_text_of, items))
    opening = next((words for words in entries("prompted") if title.startswith(words)), "")
    if not _PRODUCT.search(label(record["header"])) or not (opening or reply):
        yield NonTextParts(NOTICES)
        return
    at = moment_or_none(record.get("time"))
    key = str(int(at.timestamp()) if at else place.number)
    said = [
        ExportedMessage(key, True, title.removeprefix(opening), at),
        ExportedMessage(key, False, reply, at),
    ]
    yield ImportedChat(VENDOR, "", "", place.origin, exchanges_of(said, at))
    yield NonTextParts(MEDIA, len(as_list(record.get("attachedFiles"))))


def is_activity_page(name: str, opening: str) -> bool:
    """Its style sheet can fill the whole opening, so the folder's name counts too."""
    is_named = re.search("(?:Gemini|Bard)[^/]*/[^/]*$|^My ?Activity", name)
    return bool(is_named or ("outer-cell" in opening and _PRODUCT.search(opening)))


def read_activity_page(stream: TextStream, place: FilePosition) -> Iterator[Record]:
    cards = stream.whole(limits.DOCUMENT_BYTES).split('<div class="outer-cell')[1:]
    for number, card in enumerate(cards, 1):
        header, *cells = _CELL.split(
            card.partition("mdl-typography--caption")[0].rpartition("<")[0]
        )
        prompt, *rest = _TIME.split("".join(cells), 1)
        record = {
            "header": _text_of(header.partition(">")[2]),
            "title": _text_of(prompt),
            "time": " ".join("".join(rest[:1]).split()),
            "safeHtmlItem": [{"html": html} for html in rest[1:]],
        }
        try:
            yield from read_activity(record, replace(place, number=number))
        except UserError as error:
            yield Skip(AT_RECORD(file=place.origin, number=number, reason=error.message))


def joined_by_time(records: Iterable[Record]) -> Iterator[Record]:
    """Chats without a key wait for the end of the file, which lists the latest first."""
    loose: list[ImportedChat] = []
    try:
        for record in records:
            if isinstance(record, ImportedChat) and not record.key:
                loose.append(record)
            else:
                yield record
    except UserError:  # what came before the damage still counts
        yield from _joined(loose)
        raise
    yield from _joined(loose)


def _joined(loose: list[ImportedChat]) -> Iterator[ImportedChat]:
    chats: list[ImportedChat] = []
    for chat in sorted(loose, key=lambda chat: int(chat.exchanges[0].key)):
        exchange, before = chat.exchanges[0], chats[-1].exchanges[-1].at if chats else None
        if before and exchange.at and exchange.at - before <= LONGEST_PAUSE:
            is_tied = exchange.at == before
            key = f"{exchange.key} {len(chats[-1].exchanges)}" if is_tied else exchange.key
            chats[-1].exchanges.append(replace(exchange, key=key))
        else:
            chats.append(replace(chat, key=exchange.key))
    return iter(chats)


class _HtmlText(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if self.parts[-1:] != [_BREAKS["li"]]:
            self.parts.append(_BREAKS.get(tag, ""))

    def handle_data(self, data: str) -> None:
        self.parts.append(data)


def _text_of(html: str) -> str:
    parser = _HtmlText()
    # The standard parser raises on "<![", and is quadratic on a run of unclosed tags.
    parser.feed(re.sub(r"<(?!/?[a-zA-Z][^<>]{0,2000}>)", "&lt;", html))
    parser.close()
    return re.sub(r"\n{3,}", "\n\n", "".join(parser.parts)).replace("\xa0", " ").strip()
