"""Reads resources/cues: the words, in many languages, that announce a secret or an address."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from bicameral.base.resources import resource_path
from bicameral.language.characters import lowered

_PART = re.compile(r"\{([a-z_]+)\}")


class Cue:
    """One named cue, in every language that has it. All methods take `lowered` text."""

    def __init__(self, *names: str, inside_words: bool = False) -> None:
        self._names = names
        self._inside_words = inside_words

    def source(self, *, latin_only: bool = False) -> str:
        """The cue as a regular expression, to build a larger one from."""
        lines = [line for name in self._names for line in cue_lines(name)]
        latin = "|".join(line for line in lines if _is_latin(line)) or "(?!)"
        if not self._inside_words:
            latin = f"(?<![a-z])(?:{latin})(?![a-z])"
        others = [] if latin_only else [line for line in lines if not _is_latin(line)]
        return f"(?:{'|'.join([latin, *others])})"

    def finditer(
        self, text: str, start: int = 0, end: int | None = None
    ) -> Iterator[re.Match[str]]:
        return self._for(text).finditer(text, start, len(text) if end is None else end)

    def search(self, text: str) -> re.Match[str] | None:
        return self._for(text).search(text)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._for(text).match(text, start)

    def fullmatch(self, text: str) -> bool:
        return self._for(text).fullmatch(text) is not None

    def ends(self, text: str) -> bool:
        """Whether it is the last thing in this short text, spaces aside."""
        text = text.rstrip()
        return _compiled(self, text.isascii(), r"\Z").search(text) is not None

    def _for(self, text: str) -> re.Pattern[str]:
        return _compiled(self, text.isascii(), "")


@cache
def cue_lines(name: str) -> tuple[str, ...]:
    lines = []
    for language in _languages():
        for line in filter(None, language.get(name, "").splitlines()):
            while part := _PART.search(line):
                line = line.replace(part[0], language["parts"][part[1]])
            lines.append("".join(c if c.isascii() else lowered(c) for c in line))
    return tuple(lines)


def _is_latin(line: str) -> bool:
    letters = (letter for letter in line if letter.isalpha())
    return "\\u" not in line and all(letter < "\u0250" for letter in letters)


@cache
def _compiled(cue: Cue, latin_only: bool, ending: str) -> re.Pattern[str]:
    return re.compile(cue.source(latin_only=latin_only) + ending)


@cache
def _languages() -> list[dict[str, Any]]:
    files = sorted(resource_path("cues").glob("*.toml"))
    return [table for file in files for table in tomllib.loads(file.read_text("utf-8")).values()]
