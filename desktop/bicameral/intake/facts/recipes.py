"""The two classifiers behind facts: what a remark does, and which of its words matter.

Both learn from resources/training/facts, where a line marks {a value}, {@whose it is} and
{#the user's own name for a relation}. Lines under a header with no relation are not marked.
"""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from string import digits

from bicameral.language.languages import patterns_for
from bicameral.language.protocol import Span
from bicameral.language.values.told import ToldToken
from bicameral.language.words import stem
from bicameral.memory.facts.relations import topic_of
from bicameral.models.classifier.lines import Recipe, TrainingLine, read_lines

# Two labels that stand for many relations: a role such as "sister", and the X of "my X is Y".
PERSON, ATTRIBUTE = "person", "attribute"
NEARBY = 5  # tokens
SAMPLED_ONE_IN = 5

_MARKED = re.compile(r"\{([@#]?)([^{}]+)\}")


class FactPart(StrEnum):
    VALUE = "value"
    WHO = "who"
    ATTRIBUTE = "attribute"
    NONE = "none"


_PARTS = {"": FactPart.VALUE, "@": FactPart.WHO, "#": FactPart.ATTRIBUTE}


def cues_of(tokens: Sequence[ToldToken]) -> Iterator[tuple[str, ...]]:
    """For each token, the features of itself and of its surroundings."""
    forms = ["^", "^", *(_general(token) for token in tokens), "$", "$"]
    kinds = ["^", "^", *(token.kind for token in tokens), "$", "$"]
    for at, token in enumerate(tokens, start=2):
        f, k = forms[at - 2 : at + 3], kinds[at - 2 : at + 3]
        yield (
            *(f"word {n} {form}" for n, form in enumerate(f)),
            *(f"kind {n} {kind}" for n, kind in enumerate(k)),
            *(f"words {n} {f[n]} {f[n + 1]}" for n in range(4)),
            *(f"kinds {n} {k[n]} {k[n + 1]}" for n in (1, 2)),
            *(f"earlier {form}" for form in dict.fromkeys(forms[max(2, at - NEARBY) : at])),
            *(f"later {form}" for form in dict.fromkeys(forms[at + 1 : at + NEARBY])),
            f"after {f[1]} {k[2]}",
            f"before {k[2]} {f[3]}",
            f"between {f[1]} {f[3]}",
            f"ending {_ending(token.form)}",
            f"short {len(token.form) < 4}",
        )


def _ending(word: str) -> str:
    """The last letters of a Latin word say something only if they are an inflection."""
    word = word.lstrip(digits)
    return word[-2:] if not word.isascii() or stem(word) != word else ""


def _general(token: ToldToken) -> str:
    return "0" if token.form.isdigit() else stem(token.form)


def _remark_lines() -> list[TrainingLine]:
    lines = []
    for line in read_lines("facts"):
        labels = {name: value.replace("_", " ") for name, value in line.labels.items()}
        if "act" in labels:
            labels["change"] = "yes" if labels["act"] in ("replaces", "ends") else "no"
        if "relation" in labels:
            labels["topic"] = topic_of(labels["relation"])
        lines.append(replace(line, text=_unmarked(line.text)[0], labels=labels))
    own = {line.text for line in lines}
    return lines + [line for line in _borrowed_lines() if line.text not in own]


def _borrowed_lines() -> Iterator[TrainingLine]:
    """A sample of the lines that teach what is kept, for the labels that the two have in common."""
    for line in read_lines("statements"):
        act, time = line.labels["act"], line.labels.get("time")
        labels = {"whose": line.labels["whose"]} if "whose" in line.labels else {}
        if act in ("request", "chatter") or time == "passing":
            labels |= {"act": "mentions", "change": "no"}
        elif time == "plan":
            labels["change"] = "no"
        is_scarce = time in ("passing", "plan") or labels.get("whose") == "other"
        is_sampled = is_scarce or zlib.crc32(line.text.encode()) % SAMPLED_ONE_IN == 0
        if labels and is_sampled and not line.before and "\n" not in line.text:
            yield replace(line, labels=labels)


def _token_lines() -> list[TrainingLine]:
    """Each line as written, and again as if typed carelessly with words never seen before."""
    marked = [line for line in read_lines("facts") if "relation" in line.labels]
    parsed = [_parts_of(line.text) for line in marked]
    values = {token.form for parts in parsed for token, part in parts if part == FactPart.VALUE}
    lines = []
    for number, (line, parts) in enumerate(zip(marked, parsed, strict=True)):
        tokens = [token for token, _ in parts]
        careless = [
            _careless(_unseen(t, number) if part == FactPart.VALUE else t) for t, part in parts
        ]
        # "I gave up the cello" must not teach that a cello is never a value.
        skipped = values if line.labels["act"] == "ends" else ()
        for version in (tokens, careless[: -1 if line.text[-1] in ".。" else None]):
            lines += [
                TrainingLine("", {"part": part}, line.language, cues=cues)
                for (token, part), cues in zip(parts, cues_of(version), strict=False)
                if part != FactPart.NONE or token.form not in skipped or len(token.form) < 4
            ]
    return lines


def _parts_of(written: str) -> list[tuple[ToldToken, FactPart]]:
    text, marks = _unmarked(written)
    return [
        (token, next((p for p, (start, end) in marks if start <= token.start < end), FactPart.NONE))
        for token in patterns_for(text).tokens(text)
    ]


def _unseen(token: ToldToken, number: int) -> ToldToken:
    """A content word as no other line has it, with its ending kept."""
    is_content = len(token.form) > 3 or token.kind in ("noun", "uncased", "katakana")
    return token._replace(form=f"{number}{token.form}") if is_content else token


def _careless(token: ToldToken) -> ToldToken:
    return token._replace(kind="lower") if token.kind == "capital" else token


def _unmarked(written: str) -> tuple[str, list[tuple[FactPart, Span]]]:
    marks = []
    while found := _MARKED.search(written):
        marks.append((_PARTS[found[1]], (found.start(), found.start() + len(found[2]))))
        written = written[: found.start()] + found[2] + written[found.end() :]
    return written, marks


REMARKS = Recipe(
    "facts",
    ("change", "act", "relation", "topic", "whose"),
    _remark_lines,
    by_wording=True,
    strength=20,
)
PARTS = Recipe("fact-parts", ("part",), _token_lines, by_wording=True, by_meaning=False)
