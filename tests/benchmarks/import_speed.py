"""Each stage of an import beside sentence-transformers encoding the same texts once.

python -m tests.benchmarks.import_speed [--texts 1000] [--file NOTES] [--no-reference]

The notes are the router's model-written lines, 15% of them private, under headings. No sentence
is used twice, so no cache helps.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake import archiving, upkeep
from bicameral.profile import Profile
from bicameral.transfer.importer import READING
from bicameral.transfer.storing.storer import analyse
from bicameral.vault.vault import Vault
from tests.support.examples import load_examples
from tests.support.models import test_models_folder

PRIVATE_SHARE = 0.15
NOTES_A_HEADING = 20
STORED, ROUTED = "read and stored; keywords work", "embedded and routed; ready for review"
RELEASED, INDEXED = "released to safe", "labelled, and the rest indexed"


def notebook(folder, count):
    pick, examples, private = random.Random(1), load_examples(), round(count * PRIVATE_SHARE)
    texts = pick.sample(sorted({e.text for e in examples if e.private}), private)
    texts += pick.sample(sorted({e.text for e in examples if not e.private}), count - private)
    pick.shuffle(texts)
    lines = []
    for number, text in enumerate(texts):
        week, place = divmod(number, NOTES_A_HEADING)
        lines += [f"- {text}"] if place else [f"# Week {week}", f"- {text}"]
    (path := folder / "notes.md").write_text("\n".join(lines), encoding="utf-8")
    return path


def timed(work, stage_of, seconds):
    """Adds the time after each step of progress to the stage that the step names."""
    stage, since = None, time.perf_counter()

    def watch(progress=None):
        nonlocal stage, since
        following = stage_of(progress.message.code) if progress else stage
        seconds[stage or following] += time.perf_counter() - since
        stage, since = following, time.perf_counter()

    result = finish(work, watch)
    watch()
    return result


def reference_seconds(profile, texts):
    from sentence_transformers import SentenceTransformer

    source = str(profile.library.embedder_files.source)
    model = SentenceTransformer(source, device="cpu", local_files_only=True)
    model.encode(texts[:8])
    start = time.perf_counter()
    model.encode(texts)
    return time.perf_counter() - start


def measure(profile, path):
    """The texts, and the seconds of each stage."""
    seconds, indexing = Counter(), (upkeep.INDEXING.code, archiving.INDEXING.code)
    report = timed(
        profile.importer.run(path), lambda code: STORED if code == READING.code else ROUTED, seconds
    )
    texts = [memory.as_embedded for memory in profile.spicy.memories.all()]
    said = (text for turn in profile.spicy.turns.where("1") for text in (turn.words, turn.reply))
    remembered = {memory.text for memory in profile.spicy.memories.all()}
    texts += [text for text in said if text and text.removeprefix("- ") not in remembered]
    for batch in report.to_review:
        release = profile.importer.release(batch)
        timed(release, lambda code: INDEXED if code in indexing else RELEASED, seconds)
    print(f"{len(texts)} texts; {report.record.proposed} items proposed as safe")
    return texts, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=1000)
    parser.add_argument("--file", type=Path, help="import this instead of generated notes")
    parser.add_argument("--no-reference", action="store_true", help="do not load torch")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        vault = Vault.create(folder / "profile", "a benchmark's passphrase")
        with Profile(vault, models=test_models_folder()) as profile:
            # Neither side is timed while it loads its models.
            profile.router.route("A first text. 첫 문장입니다.")
            analyse(profile.intake.writer(Hemisphere.SAFE).compose("I like tea. 첫 문장입니다."))
            if not profile.library.embedder_files.converted:
                print("The embedder is not converted, so the import runs on torch too.")
            texts, seconds = measure(profile, options.file or notebook(folder, options.texts))
            reference = None if options.no_reference else reference_seconds(profile, texts)
    if reference:
        print(f"sentence-transformers: {reference:.1f} s")
    total = 0.0
    for stage in (STORED, ROUTED, RELEASED, INDEXED):
        total += seconds[stage]
        ratio = f", ratio {total / reference:.2f}" if reference else ""
        print(f"{stage}: {seconds[stage]:.1f} s; so far {total:.1f} s{ratio}")


if __name__ == "__main__":
    main()
