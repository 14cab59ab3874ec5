"""Reads the model-written, model-labelled lines in resources/training."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bicameral.base.resources import resource_lines, resource_path

CONTEXT_MARK = " >> "


@dataclass(frozen=True)
class TrainingLine:
    text: str
    labels: dict[str, str]
    language: str  # its folder: en, ko or other
    before: str = ""  # what was said just before it
    cues: tuple[str, ...] = ()  # further features, which the recipe works out itself


@dataclass(frozen=True)
class Recipe:
    """What one classifier learns from. Each head learns from the lines that have its label."""

    name: str
    heads: tuple[str, ...]
    lines: Callable[[], list[TrainingLine]]
    with_context: bool = False  # it reads `before` too
    by_wording: bool = False  # a second one is shipped that needs no embedder
    by_meaning: bool = True  # if not, that second one is the only one
    # Two-label heads that a straight boundary fits poorly. Each costs megabytes and a millisecond.
    curved: tuple[str, ...] = ()
    balanced: tuple[str, ...] = ()  # heads whose rare labels count as much as their common ones
    # Values from 0 to 1 that, unlike a cue, weigh as much in a long text as in a short one.
    signs: Callable[[str], Sequence[float]] = lambda text: ()
    strength: float = 10.0  # higher fits the lines more closely


def read_lines(folder: str, files: str = "*") -> list[TrainingLine]:
    """A header such as `[act=tell whose=me]` labels the lines below it, up to the next one."""
    lines = {}
    for path in sorted(resource_path("training", folder).glob(f"*/{files}.txt")):
        labels: dict[str, str] = {}
        for written in resource_lines("training", folder, path.parent.name, path.name):
            if header := _header(written):
                labels = header
                continue
            before, _, text = written.replace("\\n", "\n").rpartition(CONTEXT_MARK)
            lines[before, text] = TrainingLine(text, labels, path.parent.name, before)
    return list(lines.values())


def digest_of(lines: Sequence[TrainingLine]) -> str:
    """Names a set of lines, so that weights fitted to an older set can be noticed."""
    joined = "\n".join(f"{sorted(x.labels.items())} {x.before} {x.text}" for x in lines)
    return hashlib.sha256(joined.encode()).hexdigest()[:16]


def _header(line: str) -> dict[str, str]:
    if not (line.startswith("[") and line.endswith("]")):
        return {}
    pairs = [word.split("=") for word in line[1:-1].split()]
    return dict(pairs) if all(len(pair) == 2 for pair in pairs) else {}
