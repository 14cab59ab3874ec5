"""Takes out of Markdown what an app put there, and evens out what a parser would trip over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bicameral.transfer.reading.private_marks import (
    has_private_property,
    has_private_tag,
    is_private_title,
)

DEEPEST_INDENT = 60
# What a code fence is called when it holds a query, a drawing or a template.
NOT_TEXT = (
    *("dataview", "dataviewjs", "query", "tasks", "base", "button", "tracker", "templater"),
    *("compressed-json", "excalidraw", "meta-bind", "meta-bind-button", "chart", "leaflet"),
)

_CLOSINGS = {
    "<!--": "-->",
    "%%": "%%",
    "<%": "%>",
    "{{": "}}",
    ":LOGBOOK:": ":END:",
    "#+BEGIN_QUERY": "#+END_QUERY",
    "`=": "`",
    "`$=": "`",
}
_ON_ONE_LINE = ("{{", "`=", "`$=")
_OPENING = re.compile("|".join(["```", *map(re.escape, _CLOSINGS)]))
_DRAWING_TEXT = re.compile(r"^#+ Text Elements\n", re.MULTILINE)
_DRAWING_DATA = re.compile(r"^#+ (?:Drawing|Embedded [Ff]iles|Element Links)$", re.MULTILINE)
_DRAWING_NOTICE = re.compile(r"^(?:==⚠.*|#+ Excalidraw Data|%%)$", re.MULTILINE)
_DATA = re.compile(r"(?<![\w+/])[A-Za-z0-9+/]{200,}={0,2}")
_ODD_BULLET = re.compile(r"^([ \t]*)(?:[•◦▪‣●○■□·※][ \t]*|[–—][ \t]+)")
_LIST_ITEM = re.compile(r" *(?:[-*+]|\d{1,9}[.)])(?: |$)")


@dataclass(frozen=True)
class ClearedText:
    text: str  # with the lines numbered as before
    removed: int
    private: bool  # a comment said so


def without_scaffolding(text: str, *, is_drawing: bool) -> ClearedText:
    removed, private = 0, False
    if is_drawing:
        text = _DRAWING_DATA.split(text, 1)[0]
        text, removed = _DRAWING_TEXT.sub("\n", _DRAWING_NOTICE.sub("", text)), 1
    kept, position = [], 0
    for start, stop in _enclosed(text):
        inside = text[start:stop]
        if inside.startswith(("<!--", "%%")):
            words = inside.strip("<!->% \n")
            marks = (has_private_tag, has_private_property, is_private_title)
            private = private or any(is_marked(words) for is_marked in marks)
        kept += [text[position:start], "\n" * inside.count("\n")]
        position, removed = stop, removed + 1
    text, blobs = _DATA.subn("", "".join([*kept, text[position:]]))
    return ClearedText("\n".join(_evenly_indented(text)), removed + blobs, private)


def _enclosed(text: str) -> Iterator[tuple[int, int]]:
    """The spans of comments, template code and queries, outside code fences."""
    position, unclosed = 0, set()
    while found := _OPENING.search(text, position):
        opening, position = found[0], found.end()
        closing = _CLOSINGS.get(opening, opening)
        reach = position + 300 if opening in _ON_ONE_LINE else len(text)
        if opening in unclosed or (end := text.find(closing, position, reach)) < 0:
            if reach == len(text):  # searching again for each would take quadratic time
                unclosed.add(opening)
        elif opening not in _ON_ONE_LINE or "\n" not in text[position:end]:
            position = end + len(closing)
            if opening in _CLOSINGS:
                yield found.start(), position


def _evenly_indented(text: str) -> Iterator[str]:
    """An outliner indents a whole list, and a parser would take that for one paragraph."""
    indents: list[int] = []  # as written, of the list items that are open
    widths: list[int] = []  # where the text of each begins, once evened out
    fenced = False
    for line in text.split("\n"):
        words = _ODD_BULLET.sub(r"\1- ", line).lstrip(" \t")
        indent = len(line[: len(line) - len(line.lstrip(" \t"))].expandtabs(4))
        item = None if fenced else _LIST_ITEM.match(words)
        while words and not fenced and indents and indent <= indents[-1]:
            del indents[-1], widths[-1]
        margin = widths[-1] if widths else 0
        if item and margin < DEEPEST_INDENT:
            indents.append(indent)
            widths.append(margin + max(2, item.end()))
        is_fence = words[item.end() if item else 0 :].startswith(("```", "~~~"))
        is_fence = is_fence and words.count("```") < 2
        yield " " * margin + (line if fenced and not is_fence else words)
        fenced ^= is_fence
