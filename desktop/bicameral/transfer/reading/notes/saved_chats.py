"""Reads a chat with an assistant that was saved or copied as Markdown or plain text."""

import re
import zlib

from bicameral.language.dates.written import WRITTEN_DATE
from bicameral.language.note_words import entries, is_word
from bicameral.transfer.reading.messages import ExportedMessage, exchanges_of
from bicameral.transfer.reading.notes.front_matter import split_front_matter
from bicameral.transfer.reading.private_marks import (
    has_private_property,
    has_private_tag,
    is_private_title,
)
from bicameral.transfer.reading.values import moment_or_none
from bicameral.transfer.records import FilePosition, ImportedChat, label

VENDOR = "Assistant"
LONGEST_PREAMBLE = 600  # characters; with more above it, the chat is only quoted in a note

_LABEL = re.compile(
    r"(?P<heading>#{1,6} +)?(?P<open>[*_]{0,3})[^\w\s]{0,3} ?(?P<name>\w[\w .-]{0,24}?)"
    r"(?: ?[(\[][^()\[\]\n]{0,60}[)\]])?(?:[*_]{0,3} ?[:：][*_]{0,3}(?P<rest>.*)|[*_]{0,3} *)"
)
_VERSION = re.compile(r"[ -]?\d[\w. -]*$")


def speaker_in(name: str) -> str:
    """The role that a label such as "You said" or "GPT-4o" stands for, if it is one."""
    for verb in entries("said"):
        name = name.removesuffix(f" {verb}")
    if is_word("the_user", name):
        return "user"
    return "assistant" if is_word("assistants", _VERSION.sub("", name)) else ""


def saved_chat(text: str, title: str, place: FilePosition) -> ImportedChat | None:
    front, body = split_front_matter(text)
    turns: list[tuple[str, list[str]]] = [("", [])]
    fenced, styles = False, dict[str, bool]()
    for line in body.split("\n"):
        fenced ^= line.lstrip().startswith("```")
        found = None if fenced else _LABEL.fullmatch(line.rstrip())
        role = speaker_in(found["name"]) if found else ""
        # Where the labels are headings, a "User:" in a reply is part of an example.
        if (
            found
            and role
            and styles.setdefault(role, bool(found["heading"])) <= bool(found["heading"])
        ):
            turns.append((role, [found["rest"] or ""]))
        else:
            turns[-1][1].append(line)
    preamble, *said = ("\n".join(lines).strip().removesuffix("---") for _, lines in turns)
    roles = [role for role, _ in turns[1:]]
    if len(set(roles)) < 2 or roles[0] != "user" or len(preamble) > LONGEST_PREAMBLE:
        return None
    if _has_notes(preamble):
        return None
    dates = (v for name, v in front.properties.items() if is_word("date_properties", name))
    written = WRITTEN_DATE.search(f"{next(dates, '')}\n{title}\n{preamble}")
    messages = [
        ExportedMessage(str(number), role == "user", words, None)
        for number, (role, words) in enumerate(zip(roles, said, strict=True))
    ]
    exchanges = exchanges_of(messages, moment_or_none(written[0]) if written else None)
    if heading := re.match(r"# (.+)", preamble):
        title = label(heading[1])
    typed = "\n".join([preamble, *(exchange.text for exchange in exchanges)])
    private = has_private_tag(typed) or has_private_property(preamble) or is_private_title(title)
    # Few bits of its opening, since what knows a record again outlasts an erase.
    key = f"{title} {zlib.crc32(said[0].encode(errors='replace')) % 4096}"
    return ImportedChat(
        VENDOR, key, title, place.origin, exchanges, private=private or front.private
    )


def _has_notes(preamble: str) -> bool:
    """Above a saved chat there is only its title, date and link."""
    lines = (line.strip() for line in preamble.split("\n"))
    told = (x for x in lines if len(x.split()) > 2 and not x.startswith(("#", ">", "_", "*")))
    return any(":" not in line and not has_private_tag(line) for line in told)
