"""Rebuilds the shipped classifiers from resources/training.

.venv/bin/python packaging/train.py [NAME ...] [--held-out]

It needs the default embedder, which `bicameral setup` fetches. Vectors are cached, so a second run
embeds only new lines. With --held-out it fits four fifths, scores the rest and writes nothing.
"""

import argparse
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np
import platformdirs

from bicameral.base.paths import models_folder
from bicameral.base.progress import finish
from bicameral.base.settings import Settings
from bicameral.models.classifier.classifier import best
from bicameral.models.classifier.shelf import line_vectors, shipped_path
from bicameral.models.classifier.trainer import train
from bicameral.models.embedder import LocalEmbedder
from bicameral.models.library import ModelLibrary
from bicameral.profile import RECIPES


class CachedEmbedder:
    def __init__(self, embedder):
        self._embedder, self.name = embedder, embedder.name
        folder = platformdirs.user_cache_path("bicameral-training", ensure_exists=True)
        self._db = sqlite3.connect(folder / "vectors.db", timeout=60)
        self._db.execute("CREATE TABLE IF NOT EXISTS vectors (key PRIMARY KEY, vector)")

    def embed(self, texts):
        new = [text for text in dict.fromkeys(texts) if self._get(text) is None]
        for start in range(0, len(new), 256):
            batch = new[start : start + 256]
            vectors = zip(batch, self._embedder.embed(batch), strict=True)
            rows = [(f"{self.name} {text}", vector.tobytes()) for text, vector in vectors]
            with self._db:
                self._db.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", rows)
        return np.array([self._get(text) for text in texts])

    def _get(self, text):
        key = f"{self.name} {text}"
        found = self._db.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchall()
        return np.frombuffer(found[0][0], np.float32) if found else None


def rebuild(recipe, embedder):
    lines = recipe.lines()
    fits = {}
    if recipe.by_meaning:
        fits[False] = train(recipe, lines, line_vectors(recipe, lines, embedder), embedder.name)
    if recipe.by_wording:
        fits[True] = train(recipe, lines, None)
    for by_wording, fit in fits.items():
        path = shipped_path(recipe, by_wording=by_wording)
        finish(fit).save(path)
        path.chmod(0o644)
    print(f"{recipe.name}: {len(lines)} lines")


def score_held_out(recipe, embedder):
    lines = recipe.lines()
    vectors = np.zeros((len(lines), 0), np.float32)
    if recipe.by_meaning:
        vectors = line_vectors(recipe, lines, embedder)
    taught = [row for row in range(len(lines)) if row % 5]
    fit = train(recipe, [lines[row] for row in taught], vectors[taught], embedder.name)
    classifier, right, asked = finish(fit), Counter(), Counter()
    for line, vector in zip(lines[::5], vectors[::5], strict=True):
        before, signs = line.before * recipe.with_context, recipe.signs(line.text)
        scores = classifier.scores(line.text, vector, before, line.cues, signs)
        for head in scores.keys() & line.labels.keys():
            asked[head, line.language] += 1
            right[head, line.language] += best(scores[head]) == line.labels[head]
    for key, count in sorted(asked.items()):
        print(recipe.name, *key, f"{right[key] / count:.1%} of {count}")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", help="the default is all of them")
    parser.add_argument("--held-out", action="store_true")
    arguments = parser.parse_args()
    recipes = {recipe.name: recipe for recipe in RECIPES}
    if unknown := set(arguments.names) - recipes.keys():
        parser.error(f"there is no classifier {min(unknown)}; choose from {', '.join(recipes)}")
    with tempfile.TemporaryDirectory() as profile:  # empty settings choose the default embedder
        library = ModelLibrary(models_folder(), Settings(Path(profile)), gate=None)
        with closing(LocalEmbedder(library)) as embedder:
            for name in arguments.names or recipes:
                act = score_held_out if arguments.held_out else rebuild
                act(recipes[name], CachedEmbedder(embedder))


if __name__ == "__main__":
    main()
