"""Rebuilds resources/language/change_head.npz: python -m tests.benchmarks.fit_changes

It never reads the held-out histories or the everyday remarks that the benchmark measures.
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

from bicameral.base.resources import resource_lines
from bicameral.intake.extraction.reader import read
from bicameral.intake.extraction.reading import Move
from bicameral.intake.facts.change_head import TOPICS, ChangeHead, pieces_of, shipped_path
from bicameral.language.words import has_hangul
from bicameral.memory.facts.relations import THE_USER
from bicameral.models.embedder import LocalEmbedder
from tests.benchmarks.updates import DEVELOPMENT_SET
from tests.support.models import offline_library

RIDGE = 0.3
HISTORIES = (DEVELOPMENT_SET, DEVELOPMENT_SET.with_name("updates-oblique.jsonl"))


def examples():
    """Each sentence, whether it tells of a change, and its topic."""
    for line in resource_lines("language", "change_examples.txt"):
        if line.startswith("["):
            topic, _, changed = line.strip("[]").partition(" ")
        else:
            yield line, bool(changed), topic


def last_remarks():
    """Wishes, questions and other people's news are left out, since the rules stop them first."""
    lines = [line for path in HISTORIES for line in path.read_text("utf-8").splitlines()]
    for case in map(json.loads, lines):
        changed = bool(case["stale"]) and case["kind"] != "past"
        if changed or case["kind"] in ("noise", "temporary", "add"):
            yield case["said"][-1], changed, None


def everyday_remarks():
    """The router's remarks about daily life, less those in which the rules see a change."""
    for language in ("en", "ko"):
        for line in resource_lines("routing", language, "ordinary-personal.txt"):
            if all(r.move == Move.STATE and not r.replaces for r in read(line, THE_USER)):
                yield line, False, None


def ridge(features, targets):
    gram = features @ features.T
    return features.T @ np.linalg.solve(gram + RIDGE * np.eye(len(gram)), targets)


def fit(lines, embedder):
    texts, changed, topics = zip(*lines, strict=True)
    pieces = [pieces_of(text) for text in texts]
    columns = {piece: n for n, piece in enumerate(sorted(set().union(*pieces)))}
    wording = np.zeros((len(texts), len(columns)), np.float32)
    for row, weights in zip(wording, pieces, strict=True):
        row[[columns[piece] for piece in weights]] = list(weights.values())
    vectors, korean = embedder.embed(texts), np.array(list(map(has_hangul, texts)))
    centres = np.array([vectors[~korean].mean(axis=0), vectors[korean].mean(axis=0)])
    features = np.hstack([wording, vectors, np.ones((len(texts), 1), np.float32)])
    labelled = [topic is not None for topic in topics]
    one_hot = np.array([[topic == name for name in TOPICS] for topic in topics if topic], float)
    weights = np.column_stack(
        [ridge(features, np.where(changed, 1.0, -1.0)), ridge(features[labelled], one_hot)]
    )
    by_piece = dict(zip(columns, weights[: len(columns)], strict=True))
    return ChangeHead(embedder.name, weights[len(columns) :], by_piece, centres)


def main():
    with (
        tempfile.TemporaryDirectory() as profile,
        closing(LocalEmbedder(offline_library(Path(profile)))) as embedder,
    ):
        lines = [*examples(), *last_remarks(), *everyday_remarks()]
        fit(lines, embedder).save(shipped_path())


if __name__ == "__main__":
    main()
