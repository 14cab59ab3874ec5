"""A whole import beside sentence-transformers encoding the same texts. The target is 1.0 or less.

python -m tests.benchmarks.import_speed [--texts 2000] [--file NOTES] [--no-reference]
"""

import argparse
import tempfile
import time
from pathlib import Path

from bicameral.base.progress import finish
from bicameral.profile import Profile
from bicameral.text.words import index_terms
from bicameral.transfer.importer import READING
from bicameral.vault.vault import Vault
from tests.benchmarks.embedding import sample_texts, seconds
from tests.support.models import test_models_folder


def notebook(folder, count):
    lines = [
        f"# Week {number // 20}\n- {text}" if number % 20 == 0 else f"- {text}"
        for number, text in enumerate(sample_texts(count))
    ]
    (path := folder / "notes.md").write_text("\n".join(lines), encoding="utf-8")
    return path


def timed_import(profile, path):
    """The report, and the seconds until everything was stored and until everything was routed."""
    start, stored = time.perf_counter(), []

    def watch(progress):
        if progress.message.code != READING.code and not stored:
            stored.append(time.perf_counter() - start)

    report = finish(profile.importer.run(path), watch)
    return report, stored[0], time.perf_counter() - start


def reference_seconds(profile, texts):
    from sentence_transformers import SentenceTransformer

    source = str(profile.library.embedder_files.source)
    model = SentenceTransformer(source, device="cpu", local_files_only=True)
    model.encode(texts[:8])
    return seconds(lambda: model.encode(texts))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=2000)
    parser.add_argument("--file", type=Path, help="import this instead of generated notes")
    parser.add_argument("--no-reference", action="store_true", help="do not load torch")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        vault = Vault.create(folder / "profile", "a benchmark's passphrase")
        with Profile(vault, models=test_models_folder()) as profile:
            # Neither side is timed while it loads its models.
            profile.router.route("A first text. 첫 문장입니다.")
            index_terms("첫 문장입니다.")
            path = options.file or notebook(folder, options.texts)
            report, stored, routed = timed_import(profile, path)
            texts = [memory.with_heading for memory in profile.spicy.memories.all()]
            turns = profile.spicy.turns.where("1")
            texts += [text for turn in turns for text in (turn.text, turn.reply) if text]
            print(f"{len(texts)} texts: keywords after {stored:.1f} s, routed after {routed:.1f} s")
            release = seconds(lambda: finish(profile.importer.release(report.record.id)))
            print(f"release of {report.record.proposed}: {release:.1f} s")
            if not options.no_reference:
                reference = reference_seconds(profile, texts)
                print(f"sentence-transformers: {reference:.1f} s; ratio {routed / reference:.2f}")


if __name__ == "__main__":
    main()
