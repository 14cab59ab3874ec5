"""Reads the properties at the top of a note."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bicameral.transfer.reading.private_marks import (
    any_private,
    has_private_property,
    has_private_tag,
    is_private_title,
)
from bicameral.transfer.reading.prose import plain

DEEPEST = 20

_FENCED = re.compile(
    r"\A\s*+(---|\+\+\+)[ \t]*\n(.{0,20000}?\n)??(?:\1|\.\.\.)[ \t]*$", re.S | re.M
)
_PAGE_PROPERTIES = re.compile(r"\A\s*+(?:- )?((?:[ \t]*+[\w.-]{1,40}:: ?[^\n]*(?:\n|\Z)){1,200})")
_LINE = re.compile(r"^[ \t]*([^\s:=#-][^\n:=]{0,40})(?:::?|=)(.*(?:\n[ \t]*- .*)*)", re.MULTILINE)


@dataclass(frozen=True)
class FrontMatter:
    properties: dict[str, str] = field(default_factory=dict)
    private: bool = False


def split_front_matter(text: str) -> tuple[FrontMatter, str]:
    """YAML, TOML, or Logseq's `name:: value`. The body keeps its line numbers."""
    if found := _FENCED.match(text):
        written = found[2] or ""
        values = _parsed(written, is_toml=found[1] == "+++")
        if values is None and written.strip() and not _LINE.search(written):
            return FrontMatter(), text  # only a rule across the page
    elif found := _PAGE_PROPERTIES.match(text):
        written, values = found[1], None
    else:
        return FrontMatter(), text
    is_broken = values is None and found.re is _FENCED
    # A parser keeps only the last of two equal keys, so the text is searched too.
    private = has_private_property(written) or has_private_tag(written)
    if is_broken:
        private = private or any(map(is_private_title, re.findall(r"\w+", written)))
    if values is None:
        lines = _LINE.findall(written)
        values = {name.strip(): value.replace("\n", " ").strip(" \"'") for name, value in lines}
    properties = {plain(str(name)): _as_words(value) for name, value in values.items()}
    body = "\n" * found[0].count("\n") + text[found.end() :]
    return FrontMatter(properties, private or any_private(values.items())), body


def _parsed(written: str, *, is_toml: bool) -> dict[str, Any] | None:
    import yaml

    with suppress(yaml.YAMLError, ValueError, OverflowError, RecursionError):
        if is_toml:
            return tomllib.loads(written)
        depth = 0
        for event in yaml.parse(written, yaml.BaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > DEEPEST or isinstance(event, yaml.AliasEvent):  # aliases can multiply
                return None
        values = yaml.load(written, yaml.BaseLoader)  # which makes nothing but text of a value
        return values if isinstance(values, dict) else None
    return None


def _as_words(value: object, depth: int = 0) -> str:
    if depth > DEEPEST:
        return ""
    if isinstance(value, dict):
        return ", ".join(f"{name} {_as_words(inner, depth + 1)}" for name, inner in value.items())
    if isinstance(value, list):
        return ", ".join(filter(None, (_as_words(inner, depth + 1) for inner in value)))
    return plain(str(value))
