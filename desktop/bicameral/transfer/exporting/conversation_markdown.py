"""One conversation as Markdown that keeps its formatting, but makes no viewer run or fetch."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.conversations import title_from
from bicameral.transfer.exporting.contents import Line
from bicameral.transfer.exporting.markdown import PRIVATE_PROPERTY, escaped, private_mark, side_of

# Viewers differ on tables, and with them on where a code span ends.
_PARSERS = (MarkdownIt("commonmark").enable("table"), MarkdownIt("commonmark"))
_ACTIVE = ("html_block", "html_inline", "image")


def conversation_markdown(lines: Sequence[Line]) -> str:
    turns = [line for line in lines if line["type"] == "turn"]
    title = lines[-1].get("name") or title_from(turns[0]["message"]) or "Untitled"
    parts = [f"# {escaped(' '.join(title.split()))}"]
    for turn in turns:
        when = turn["at"][:16].replace("T", " ")
        parts += [f"## You, {when}{private_mark(side_of(turn))}", *_inert(turn["message"])]
        for attachment in turn["attachments"]:
            parts.append(f"*Attached: {escaped(' '.join(attachment['name'].split()))}*")
        if turn["reply"]:
            parts += [f"## {escaped(turn['model']) or 'Assistant'}", *_inert(turn["reply"])]
    is_private = any(side_of(turn) == Hemisphere.SPICY for turn in turns)
    return PRIVATE_PROPERTY * is_private + "\n\n".join(parts) + "\n"


def _inert(text: str) -> Iterator[str]:
    """Its blocks as written, but escaped where one has HTML, an image or a link definition."""
    lines, at = re.split(r"\r\n?|\n", text), 0
    for token in _PARSERS[0].parse(text):
        if token.level or not token.map:
            continue
        start, end = token.map
        yield from _as_text(lines[at:start])
        source, at = "\n".join(lines[start:end]).rstrip(), end
        if token.type == "fence":  # closed anew, or one that was cut off would swallow the rest
            code = token.content.removesuffix("\n")
            yield f"{token.markup}{token.info}\n{code}\n{token.markup}"
        elif _is_active(source):
            yield from _as_text(lines[start:end])
        else:
            yield source
    yield from _as_text(lines[at:])


def _as_text(lines: Sequence[str]) -> Iterator[str]:
    if text := "  \n".join(escaped(line.strip()) for line in lines if line.strip()):
        yield text


def _is_active(source: str) -> bool:
    for parser in _PARSERS:
        found: dict[str, object] = {}
        tokens = parser.parse(source, found)
        kinds = (each.type for token in tokens for each in (token, *(token.children or ())))
        if any(kind in _ACTIVE for kind in kinds) or found.get("references"):
            return True
    return False
