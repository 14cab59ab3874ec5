"""Rebuilds the shipped head from resources/routing: `python -m bicameral.wall.train`."""

import tempfile
from contextlib import closing
from pathlib import Path

import numpy as np

from bicameral.base.paths import models_folder
from bicameral.base.progress import finish
from bicameral.base.settings import Settings
from bicameral.models.embedder import LocalEmbedder
from bicameral.models.interface import Embedder, Vector
from bicameral.models.library import ModelLibrary
from bicameral.wall.examples import LANGUAGES, load_examples
from bicameral.wall.fitting import fit
from bicameral.wall.heads import shipped_head_path


def train(embedder: Embedder) -> Vector:
    """Writes the head, prints its cross-validation, and returns the held-out margins."""
    examples = load_examples()
    vectors = embedder.embed([example.text for example in examples])
    head, held_out = finish(fit(examples, vectors, embedder.name))
    head.save(shipped_head_path())
    shipped_head_path().chmod(0o644)
    for language in LANGUAGES:
        for private, label in ((True, "private"), (False, "ordinary")):
            chosen = [e.language == language and e.private == private for e in examples]
            kept = np.mean(held_out[chosen] >= 0)
            print(f"{language} {label}: {sum(chosen)} lines, {kept:.1%} kept local when held out")
    return held_out


def main() -> None:
    # Empty settings choose the default embedder, which `bicameral setup` has fetched.
    with tempfile.TemporaryDirectory() as profile:
        library = ModelLibrary(models_folder(), Settings(Path(profile)), gate=None)  # type: ignore[arg-type]
        with closing(LocalEmbedder(library)) as embedder:
            train(embedder)


if __name__ == "__main__":
    main()
