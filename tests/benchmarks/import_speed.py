"""An import, to the end, beside sentence-transformers encoding the same texts once.

python -m tests.benchmarks.import_speed [--texts 1000] [--chats] [--file NOTES] [--no-reference]

The notes are the router's model-written lines, 15% of them private, under headings. With --chats,
such lines are the messages of saved chats, and each reply is three more. No line is used twice,
so no cache helps. The reference gets each note, message and reply whole, in its default batches.
"""

import argparse
import random
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path

import psutil

from bicameral.base.progress import finish
from bicameral.intake import archiving, upkeep
from bicameral.intake.facts import meaning
from bicameral.language.note_words import is_word
from bicameral.profile import Profile
from bicameral.transfer.importer import READING
from bicameral.transfer.reading.private_marks import has_private_property, has_private_tag
from bicameral.vault.vault import Vault
from tests.support.examples import load_examples
from tests.support.models import test_models_folder

PRIVATE_SHARE = 0.15
NOTES_A_HEADING = 20
EXCHANGES_A_CHAT, LINES_A_REPLY = 5, 3
STORED, ROUTED = "read and stored; keywords work", "embedded and routed; ready for review"
RELEASED, INDEXED = "released to safe", "labelled, and the rest indexed"


def lines_of(private):
    """But for those that would mark their whole note private, which saves routing it."""
    texts = sorted({example.text for example in load_examples() if example.private is private})
    marks = (has_private_property, has_private_tag, partial(is_word, "private"))
    texts = [text for text in texts if not any(marks_it(text) for marks_it in marks)]
    random.Random(1).shuffle(texts)
    return texts


def mixed(ordinary, count):
    private = lines_of(private=True)[: round(count * PRIVATE_SHARE)]
    texts = private + [ordinary.pop() for _ in range(count - len(private))]
    random.Random(1).shuffle(texts)
    return texts


def notebook(folder, count):
    lines = []
    for number, text in enumerate(mixed(lines_of(private=False), count)):
        week, place = divmod(number, NOTES_A_HEADING)
        lines += [f"- {text}"] if place else [f"# Week {week}", f"- {text}"]
    (path := folder / "notes.md").write_text("\n".join(lines), encoding="utf-8")
    return path


def chats(folder, count):
    ordinary = lines_of(private=False)
    (path := folder / "chats").mkdir()
    for number, text in enumerate(mixed(ordinary, count // 2)):
        reply = " ".join(ordinary.pop() for _ in range(LINES_A_REPLY))
        with (path / f"chat {number // EXCHANGES_A_CHAT}.md").open("a", encoding="utf-8") as file:
            file.write(f"You: {text}\n\nChatGPT: {reply}\n\n")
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
    """The better of two runs: by the clock, and of the CPU."""
    from sentence_transformers import SentenceTransformer

    source = str(profile.library.embedder_files.source)
    model = SentenceTransformer(source, device="cpu", local_files_only=True)
    model.encode(texts[:8])
    runs = []
    for _ in range(2):
        start, cpu = time.perf_counter(), time.process_time()
        model.encode(texts)
        runs.append((time.perf_counter() - start, time.process_time() - cpu))
    return min(runs)


def measure(profile, path):
    """The seconds of each stage."""
    seconds = Counter()
    indexing = (upkeep.INDEXING.code, archiving.INDEXING.code, meaning.LABELLING.code)
    report = timed(
        profile.importer.run(path), lambda code: STORED if code == READING.code else ROUTED, seconds
    )
    for batch in report.to_review:
        release = profile.importer.release(batch)
        timed(release, lambda code: INDEXED if code in indexing else RELEASED, seconds)
    timed(profile.index_pending(), lambda code: INDEXED, seconds)
    return seconds


def imported_texts(store):
    """Each piece of a note, message and reply, and each memory that came without one."""
    texts = [text for turn in store.turns.where("1") for text in (turn.words, turn.reply) if text]
    alone = [m.text for m in store.memories.all() if not store.provenance.sources_of(m.id)]
    return [text.removeprefix("- ") for text in texts] + alone


def warm_up(folder):
    """Neither side is timed while it loads its models."""
    path, vault = folder / "first.md", Vault.create(folder / "first", "a benchmark's passphrase")
    path.write_text("- I keep bees in Leeds.\n- 저는 부산에 살아요.", "utf-8")
    with Profile(vault, models=test_models_folder()) as profile:
        measure(profile, path)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=1000)
    parser.add_argument("--chats", action="store_true", help="saved chats instead of notes")
    parser.add_argument("--file", type=Path, help="import this instead of generated notes")
    parser.add_argument("--no-reference", action="store_true", help="do not load torch")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        path = options.file or (chats if options.chats else notebook)(folder, options.texts)
        warm_up(folder)
        vault = Vault.create(folder / "profile", "a benchmark's passphrase")
        with Profile(vault, models=test_models_folder()) as profile:
            profile.embedder.warm()
            if not profile.library.embedder_files.converted:
                print("The embedder is not converted, so the import runs on torch too.")
            embedder = psutil.Process(profile.embedder.pid)
            own, its = time.process_time(), sum(embedder.cpu_times()[:2])
            seconds = measure(profile, path)
            own, its = time.process_time() - own, sum(embedder.cpu_times()[:2]) - its
            safe, spicy = map(imported_texts, (profile.safe, profile.spicy))
            print(f"{len(safe + spicy)} texts, of which {len(safe)} went to safe")
            print(f"CPU: {own:.1f} s in the app and {its:.1f} s in the embedder")
            reference = None if options.no_reference else reference_seconds(profile, safe + spicy)
    if reference:
        print(f"sentence-transformers: {reference[0]:.1f} s; CPU: {reference[1]:.1f} s")
    total = 0.0
    for stage in (STORED, ROUTED, RELEASED, INDEXED):
        total += seconds[stage]
        ratio = f", ratio {total / reference[0]:.2f}" if reference else ""
        print(f"{stage}: {seconds[stage]:.1f} s; so far {total:.1f} s{ratio}")


if __name__ == "__main__":
    main()
