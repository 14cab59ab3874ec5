"""Rewrites an org file as the Markdown that means the same."""

import json
import re

from bicameral.transfer.reading.private_marks import any_private

_HEADLINE = re.compile(r"(\*+) +(?:\[#[A-C]\] )?(.*)")
_TAGS = re.compile(r":(?:[\w@#%-]+:)+")
_KEYWORD = re.compile(r"#\+(\w+): *(.*)")
_DRAWER_LINE = re.compile(r":([\w-]+):(?: +(.*))?")
_BLOCK = re.compile(r"#\+(begin|end)_(\w+) *(\w*)", re.IGNORECASE)
_LINK = re.compile(r"\[\[[^\[\]\n]*\]\[([^\[\]\n]*)\]\]")
_STAMP = re.compile(
    r"[<\[](\d{4}-\d\d-\d\d)(?: [^\W\d]{1,9}\.?)?( \d\d:\d\d)?[^<>\[\]\n]{0,20}[>\]]"
)
_PLANNING = ("CLOCK:", "CLOSED:")


def org_as_markdown(text: str) -> str:
    lines, written = text.split("\n"), list[str]()
    parents = _headlines_with_content(lines)
    properties: dict[str, str] = {}
    drawer, in_block, last_headline = "", False, -1
    for number, line in enumerate(lines):
        words = line.strip()
        if block := _BLOCK.match(words):
            in_block = block[1].lower() == "begin"
            kind = "query" if block[2].lower() in ("query", "comment") else block[3] or "quote"
            written.append(f"```{kind * in_block}")
        elif in_block:
            written.append(line)
        elif headline := _HEADLINE.match(line):
            drawer, last_headline = "", len(written)
            written.append(_headline(len(headline[1]), headline[2], number in parents))
        elif entry := _KEYWORD.match(words) or _DRAWER_LINE.fullmatch(words):
            name, value = entry[1].lower(), _inline(entry[2] or "")
            if name == "property":
                name, _, value = value.partition(" ")
            if words.startswith(":") and not value:
                drawer = "" if name == "end" else name
            elif last_headline < 0 or words.startswith("#"):
                properties[name] = f"{properties.get(name, '')} {value}".strip()
            elif any_private([(name, value)]):
                written[last_headline] += " #private"
            else:
                written.append(f"  {name}:: {value}")
        elif words.startswith("|-"):
            written.append(line.replace("+", "|"))
        elif drawer != "logbook" and not words.startswith(_PLANNING):
            written.append(_inline(re.sub(r"^# (.*)", r"%%\1%%", line)))
    return "\n".join(["---", json.dumps(properties, ensure_ascii=False), "---", *written])


def _headline(level: int, text: str, has_content: bool) -> str:
    title, _, last = text.rstrip().rpartition(" ")
    if _TAGS.fullmatch(last):
        text = " #".join([title.strip(), *last.strip(":").split(":")])
    heading = "#" * min(6, level)
    # An empty heading ends the section of the headline before.
    return f"{heading} {_inline(text)}" if has_content else f"{heading}\n- {_inline(text)}"


def _headlines_with_content(lines: list[str]) -> set[int]:
    """Any other headline is a line of an outline."""
    parents, last, level = set(), -1, 0
    for number, line in enumerate(lines):
        if headline := _HEADLINE.match(line):
            if len(headline[1]) > level:
                parents.add(last)
            last, level = number, len(headline[1])
        elif line.strip() and not line.lstrip().startswith((":", *_PLANNING)):
            parents.add(last)
    return parents


def _inline(text: str) -> str:
    return _STAMP.sub(lambda found: found[1] + (found[2] or ""), _LINK.sub(r"\1", text))
