"""Separates what a person wrote from the code, logs and tables around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from bicameral.language.characters import plain
from bicameral.language.words import sentences
from bicameral.wall.meaning.terms import topics_named

FEWEST_MACHINE_LINES = 3
FEWEST_MACHINE_CHARACTERS = 300  # for JSON or a script on one line
MACHINE_SHARE = 0.25  # of a text's lines, or of a line's characters
FEWEST_WORDS = 4  # in a row, to count as prose within a machine's line

_TOKEN = re.compile(r"[!-~]+")
_MACHINE_TOKEN = re.compile(
    r"[_=\\{}<>|\[\]`]|\w\(|\);|[a-z]{2}[./][a-z]{2}|[a-z][A-Z][a-z]|\d:\d\d:\d|::|\":|\d[a-f]+\d"
)
_CELL_BREAK = re.compile(r"[|\t]|[,;](?=[^\s\d])|(?<!\d)[,;](?=\d)|\d,\d{1,2}(?=,)")
_STAMPED = re.compile(r"\W{0,2}(?:[\d/.-]{6,10}[ T,]+|\w{3} +\d+ )?\d\d?:\d\d:\d\d")
_COMMENT = re.compile(r"(?:#+|//+|--|/?\*+|\"\"\"|''')\s*")
_BREAK = re.compile(r"[\"{}()\[\]<>=|;:#/\\*`\t]+|,(?=\S)|(?<!\w)'|'(?!\w)")
_STATEMENT = re.compile(r"[=;]|\w\(")
_WORD = re.compile(r"(?<![^ ])[^\W\d_][^\s\d_]*(?![^ ])")
_IDENTIFIER = re.compile(r"(?<![^ ])(?=[!-~]{0,80}(?:_|[a-zA-Z]\.\w|\d[a-zA-Z-]+\d))[!-~]+ ?")
_LETTERS = re.compile(r"\b[^\W\d_]{2,30}\b")
_DIGITS = re.compile(r"\d+")


@dataclass(frozen=True)
class Prose:
    own: str  # the lines that are wholly prose
    within: tuple[str, ...] = ()  # the distinct sentences of comments, strings and cells
    capitalised: tuple[str, ...] = ()  # the distinct words of the other lines that could be names

    @property
    def words(self) -> str:
        """All of it that could mention someone. A variable called `max` does not."""
        return "\n".join([self.own, *self.within, ", ".join(self.capitalised)])


def prose_of(text: str) -> Prose:
    """Both parts are in plain characters. A text with little code in it is all prose."""
    written = text.split("\n")
    lines = [plain(line) for line in written]
    machine = [_is_machine(*pair) for pair in zip(lines, written, strict=True)]
    length = sum(len(line) for line, found in zip(lines, machine, strict=True) if found)
    is_little = sum(machine) < FEWEST_MACHINE_LINES and length < FEWEST_MACHINE_CHARACTERS
    if is_little or sum(machine) < MACHINE_SHARE * sum(map(bool, lines)):
        return Prose("\n".join(lines).strip())

    def kind(at: int) -> str:
        if machine[at]:
            return "machine"
        is_short = 0 < at < len(lines) - 1 and _words_in(lines[at]) < FEWEST_WORDS
        is_inner = written[at][:1].isspace() or _COMMENT.match(lines[at]) or is_short
        return "inner" if is_inner else "own"

    own: list[str] = []
    within: list[str] = []
    for found, places in groupby(range(len(lines)), kind):
        if found == "own":
            own += [lines[at] for at in places]
        elif found == "inner":
            within += _sentences_in_comments([lines[at] for at in places])
        else:
            within += [part for at in places for part in _sentences_in_line(written[at], lines[at])]
    distinct = {_DIGITS.sub("", part): part for part in within}  # a log repeats itself
    names = [word for word in dict.fromkeys(_LETTERS.findall(" ".join(lines))) if _is_name(word)]
    return Prose("\n".join(own).strip(), tuple(distinct.values()), tuple(names))


def _is_name(word: str) -> bool:
    return word.istitle() or word.lower() == word.upper()  # the latter has no case to go by


def _is_machine(line: str, written: str) -> bool:
    if not line:
        return False
    if _STAMPED.match(line) or len(_CELL_BREAK.findall(written.strip())) > 1 + len(line) // 60:
        return True
    odd = sum(len(token) for token in _TOKEN.findall(line) if _MACHINE_TOKEN.search(token))
    return odd >= MACHINE_SHARE * len(line) or " = " in line or not _WORD.search(line)


def _words_in(text: str) -> int:
    """A few letters of a script without spaces count as a word."""
    return len(_WORD.findall(text)) + (len(text) - len(text.encode("ascii", "ignore"))) // 5


def _sentences_in_comments(lines: list[str]) -> Iterator[str]:
    """A comment's sentences run on from line to line."""
    bare = (line[mark.end() :] if (mark := _COMMENT.match(line)) else line for line in lines)
    for paragraph in " ".join(line or "\n" for line in bare).split("\n"):
        for sentence in sentences(paragraph):
            if _words_in(sentence) >= FEWEST_WORDS - 1 or topics_named(sentence):
                yield sentence


def _sentences_in_line(written: str, line: str) -> Iterator[str]:
    pieces = _BREAK.split(plain(written.replace("\t", "|")) if "\t" in written else line)
    pieces = [_IDENTIFIER.sub("", piece).strip() for piece in pieces]
    for piece in pieces:
        if _words_in(piece) >= FEWEST_WORDS:
            yield from sentences(piece)
    row = " ".join(filter(None, pieces))
    if not _STATEMENT.search(line) and topics_named(row):  # a record such as: Ann, HIV, positive
        yield row
