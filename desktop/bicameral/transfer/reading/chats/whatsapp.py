"""Reads a chat that WhatsApp exported, on Android or an iPhone, in any region."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

from bicameral.base.errors import UserError
from bicameral.intake.intake import cleaned
from bicameral.language.dates.written import TIME_STAMP, clock_time
from bicameral.language.note_words import is_word
from bicameral.transfer import limits
from bicameral.transfer.reading.private_marks import has_private_tag
from bicameral.transfer.reading.prose import shortened
from bicameral.transfer.reading.streams import TextStream
from bicameral.transfer.reading.values import date_order, moment, tidied
from bicameral.transfer.records import (
    AT_LINE,
    MEDIA,
    NOTICES,
    BlockForm,
    Document,
    FilePosition,
    ImportedBlock,
    NonTextParts,
    Record,
    Skip,
    label,
)

_MESSAGE = re.compile(
    rf"^\u200e?\[?{TIME_STAMP}(?:\] ?| [-–] |, )(?:(?P<speaker>[^:\n]{{1,60}}?) ?:(?: |$))?", re.M
)
_SPACES = str.maketrans(
    {"\u202f": " ", "\xa0": " "} | dict.fromkeys("\u202a\u202c\u200f\u2068\u2069")
)
_ATTACHED = re.compile(r"<[^<>\n]{1,120}>|\S{1,80}\.\w{3,4} \([^()\n]{1,30}\)")
_EDITED = re.compile(r"\u200e?<[^<>\n]{1,40} edited>$")


def is_whatsapp(name: str, opening: str) -> bool:
    """A diary's lines may begin with times too, but nobody speaks in it twice."""
    text = tidied(opening).translate(_SPACES).lstrip()
    messages = list(_MESSAGE.finditer(text))
    speakers = [found["speaker"] for found in messages if found["speaker"]]
    if re.search("whatsapp|_chat|kakao", name, re.IGNORECASE):
        return bool(speakers)
    return len(speakers) >= max(2, len(messages) / 2) and messages[0].start() < 200


def read_whatsapp(stream: TextStream, place: FilePosition) -> Iterator[Record]:
    text = stream.whole(limits.DOCUMENT_BYTES).translate(_SPACES)
    messages = list(_MESSAGE.finditer(text))
    day_first = place.day_first
    if day_first is None:
        day_first = date_order(found["day"] for found in messages)
    blocks, line, position = [], 1, 0
    ends = [*(found.start() for found in messages[1:]), len(text)]
    yield NonTextParts(NOTICES, bool(messages and text[: messages[0].start()].strip()))
    for found, end in zip(messages, ends, strict=False):
        line, position = line + text.count("\n", position, found.start()), found.start()
        words = _EDITED.sub("", text[found.end() : end].strip()).strip()
        first, _, caption = words.partition("\n")
        if not found["speaker"]:
            yield NonTextParts(NOTICES)
            continue
        # An iPhone puts a direction mark before whatever the speaker did not type.
        if first.startswith("\u200e") or _ATTACHED.fullmatch(first) or is_word("omitted", first):
            yield NonTextParts(MEDIA if "omitted" in first or _ATTACHED.search(first) else NOTICES)
            words = caption
        try:
            at = moment(f"{found['day']} {clock_time(found)}", day_first) if words else None
        except UserError as error:
            yield Skip(AT_LINE(file=place.origin, number=line, reason=error.message))
            continue
        speaker = label(found["speaker"].replace("\u200e", "").lstrip("~ "))
        day, private = at.toordinal() if at else 0, has_private_tag(words)
        blocks += [
            ImportedBlock(
                part, BlockForm.MESSAGE, line, (), day, f"{speaker}: ", at, private, speaker
            )
            for part in shortened(cleaned(words.replace("\u200e", "")))
            if part
        ]
    path = PurePosixPath(place.origin)
    speakers = ", ".join(list(dict.fromkeys(block.speaker for block in blocks))[:3])
    title = f"WhatsApp: {speakers}" if path.stem == "_chat" else path.stem
    if blocks:
        yield Document(label(title), place.origin, blocks)
