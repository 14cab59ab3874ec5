"""An export for people to read. Stored text is escaped, so that no viewer runs or fetches any."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.conversations import title_from
from bicameral.memory.sheet import LinePlace
from bicameral.memory.tasks import TaskStatus
from bicameral.transfer.exporting.contents import ExportContents, Line
from bicameral.transfer.reading.own_format import HELD_KEY

# It keeps all of a file private if that is ever imported as a notebook.
PRIVATE_PROPERTY = "---\nprivate: true\n---\n\n"
_INLINE = re.compile(r"[\\`*_\[\]<>|&~]")
_BLOCK_START = re.compile(r"^[ \t]*(\d*)([#+=.)-])", re.MULTILINE)


def as_markdown(contents: ExportContents) -> Iterator[str]:
    yield PRIVATE_PROPERTY if len(contents.stores) > 1 or contents.held else ""
    yield "# Bicameral export\n"
    by_category: dict[str, list[str]] = defaultdict(list)
    for line in contents.memories():
        if line["type"] == "memory":
            by_category[line["category"]].append(_memory(line))
            yield ""
    yield "\n## Memories\n" if by_category else ""
    for category, bullets in sorted(by_category.items()):
        yield from _section(f"### {escaped(category.capitalize())}", sorted(bullets))
    stores = contents.stores
    facts = (_bullet(f.statement(), s.hemisphere) for s in stores for f in s.facts.all())
    yield from _section("## Facts", facts)
    sheet = ((line.text, s.hemisphere) for s in stores for line in s.sheet.lines(LinePlace.SHEET))
    yield from _section("## Core sheet", (_bullet(*line) for line in sheet if line[0]))
    boxes = {TaskStatus.OPEN: "[ ] ", TaskStatus.DONE: "[x] "}
    tasks = (task for task in contents.tasks() if task["status"] in boxes)
    yield from _section("## Tasks", (_task(task, boxes[task["status"]]) for task in tasks))
    yield from _section(
        "## Conversations and notes", _conversations(contents.conversations()), gap=""
    )


def _section(heading: str, parts: Iterable[str], gap: str = "\n") -> Iterator[str]:
    for number, part in enumerate(parts):
        yield part if number else f"\n{heading}\n{gap}{part}"


def _memory(line: Line) -> str:
    text = ": ".join(filter(None, (line["heading"], line["speaker"], line["text"])))
    return _bullet(text, side_of(line), f"{line['at'][:10]}: ")


def _task(line: Line, box: str) -> str:
    when = " ".join(filter(None, (line["due"][:16].replace("T", " "), line["repeat"])))
    return _bullet(line["wording"], side_of(line), box + f"{when}: " * bool(when))


def _bullet(text: str, hemisphere: str, lead: str = "") -> str:
    return f"- {lead}{escaped(' '.join(text.split()))}{private_mark(hemisphere)}\n"


def _conversations(lines: Iterable[Line]) -> Iterator[str]:
    for _, group in groupby(lines, key=lambda line: line.get("conversation") or line["id"]):
        parts = list(group)
        if parts[0].get("document"):
            yield from _document(part for part in parts if part["type"] == "turn")
            continue
        title = parts[-1].get("name") or title_from(parts[0]["message"]) or "Untitled"
        yield f"\n### {escaped(title)}\n"
        for turn in (part for part in parts if part["type"] == "turn"):
            when = turn["at"][:16].replace("T", " ")
            yield f"\n**You**, {when}{private_mark(side_of(turn))}\n\n"
            yield _quoted(turn["message"])
            for attachment in turn["attachments"]:
                yield f"\n*Attached: {escaped(attachment['name'])}*\n"
            if turn["reply"]:
                yield f"\n**Assistant**\n\n{_quoted(turn['reply'])}"


def _document(pieces: Iterable[Line]) -> Iterator[str]:
    def heading(piece: Line) -> str:
        name = " ".join("".join(each["name"] for each in piece["attachments"]).split())
        return f"\n### {escaped(name or 'Untitled')}{private_mark(side_of(piece))}\n\n"

    for title, under_it in groupby(pieces, key=heading):
        yield title
        for piece in under_it:
            yield _quoted(piece["message"] + "\n".join(a["text"] for a in piece["attachments"]))


def side_of(line: Line) -> str:
    """What is held back in safe is marked as what is private is."""
    return Hemisphere.SPICY if line.get(HELD_KEY) else str(line["hemisphere"])


def private_mark(hemisphere: str) -> str:
    return " *(private)*" if hemisphere == Hemisphere.SPICY else ""


def _quoted(text: str) -> str:
    return "".join(f"> {escaped(line)}\n" for line in text.splitlines())


def escaped(text: str) -> str:
    return _BLOCK_START.sub(r"\1\\\2", _INLINE.sub(r"\\\g<0>", text))
