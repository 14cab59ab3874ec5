"""Recall at 100,000 memories and a million, each figure beside its rival in the same run.

python -m tests.benchmarks.recall_speed [--no-million] [--no-rivals]
The rivals need the `benchmarks` extra. The million takes half an hour to build, once, and 9 GB.
"""

import argparse
import ctypes
import json
import mmap
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path

import numpy as np
import psutil

from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.asking import what_it_asks
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.recall.selection import select
from tests.benchmarks import corpus
from tests.benchmarks.recall import KOREAN_SET, TODAY, share_found
from tests.benchmarks.timing import milliseconds, side_by_side, summary
from tests.benchmarks.turn_speed import Talker
from tests.support.models import offline_library
from tests.support.provider import LoopbackProvider
from tests.support.talk import command_environment

HELD = []  # never closed, since that would drop SQLite's locks on the files
STARTS = 7
LARGE, MILLION = 100_000, 1_000_000
REFERENCE_SCRIPT = """
import sys
from sentence_transformers import SentenceTransformer
model = SentenceTransformer(sys.argv[1], device="cpu")
for line in sys.stdin:
    print(len(model.encode(line)), flush=True)
"""


def whole_recall(profile):
    """What `bicameral recall` does: embeds, and finds ten memories and ten passages."""

    def recall(question):
        corpus.forget_embeddings(profile)
        return milliseconds(profile.recall.search_both, question, 10)

    return recall


def recall_for_a_prompt(profile):
    """Also judges what is asked, ranks up to 48 of each, follows leads and drops repeats."""

    def choose(question):
        select(profile.recall, Inquiry(question, what_it_asks(profile.classifiers, question)))

    def recall(question):
        corpus.forget_embeddings(profile)
        return milliseconds(choose, question)

    return recall


def chroma_recall(count, folder):
    os.environ.update(HF_HUB_OFFLINE="1", ANONYMIZED_TELEMETRY="False")
    import chromadb
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(str(reference_model()), device="cpu")
    client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
    collection = client.get_or_create_collection("memories", embedding_function=None)
    rows = list(corpus.searched_items(count)) if not collection.count() else []
    for start in range(0, len(rows), 5000):
        texts, vectors = zip(*rows[start : start + 5000], strict=True)
        ids = [str(start + offset) for offset in range(len(texts))]
        collection.add(ids, np.array(vectors), documents=list(texts))

    def query(question):
        collection.query(model.encode([question], normalize_embeddings=True), n_results=10)

    return lambda question: milliseconds(query, question)


def reference_model():
    return offline_library(corpus.cache_folder()).embedder_files.source


def measure_needles(profile):
    """The memories of the Korean set, hidden among all the others."""
    data, now = json.loads(KOREAN_SET.read_text("utf-8")), profile.clock.now()
    for item in data["memories"]:
        at = now - (TODAY - datetime.fromisoformat(item["at"]))
        fields = {"at": at, "ref": item["ref"], "thread": item["thread"]}
        profile.intake.remember(item["text"], hemisphere=Hemisphere.SAFE, **fields)
    found = [
        share_found(item["evidence"], profile.recall.search(item["text"], 10))
        for item in data["questions"]
        if item["evidence"]
    ]
    print(f"evidence in the top 10, for {len(found)} questions: {np.mean(found):.0%}")


def hold_in_cache(folder):
    """Chroma's index is in RAM, and some virtual machines drop a file's pages within seconds."""
    for path in folder.glob("*.db"):
        with path.open("rb") as file:
            HELD.append(pages := mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        start = ctypes.c_void_p(np.frombuffer(pages, np.uint8).ctypes.data)
        if ctypes.CDLL(None).mlock(start, ctypes.c_size_t(len(pages))):
            print(f"{path.name} could not be held in the cache; see `ulimit -l`")
    return folder


def start_and_size(arguments, lines, environment):
    """Seconds to the first answer, and megabytes resident in all processes after the last."""
    start, first = time.perf_counter(), None
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, *arguments], env=environment, text=True, **pipes) as run:
        for line in lines:
            print(line, file=run.stdin, flush=True)
            assert run.stdout.readline()
            first = first or time.perf_counter() - start
        parent = psutil.Process(run.pid)
        size = sum(p.memory_info().rss for p in [parent, *parent.children(recursive=True)])
    return first, size / 1e6


def measure_start_and_memory(folder, million, questions):
    english = [question for question in questions if question.isascii()]
    recall = ["-m", "bicameral", "recall", "-", "--json"]

    def lines(texts):
        return [json.dumps({"text": text}) for text in texts]

    runs = {
        "script": (
            ["-c", REFERENCE_SCRIPT, str(reference_model())],
            english[:1],
            os.environ | {"HF_HUB_OFFLINE": "1"},
        ),
        "English": (recall, lines(english), command_environment(folder)),
        "Korean": (recall, lines(sorted(questions, key=str.isascii)), command_environment(folder)),
    }
    if million:
        runs["a million"] = (recall, lines(questions), command_environment(million))
    sizes = {name: start_and_size(*run)[1] for name, run in runs.items()}
    starts = {name: [] for name in runs}
    for number in range(STARTS):  # each with another first question
        for name, (arguments, asked, environment) in runs.items():
            if number < len(asked):
                starts[name].append(start_and_size(arguments, [asked[number]], environment)[0])
    figures = {name: (np.median(starts[name]), sizes[name]) for name in runs}
    for name, (start, size) in figures.items():
        print(
            f"{name}: first result after {start:.2f} s, {start / figures['English'][0]:.2f} of"
            f" English; {size:.0f} MB, {size / figures['script'][1]:.2f} of the script"
        )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--no-million", action="store_true")
    parser.add_argument("--no-rivals", action="store_true")
    options = parser.parse_args()
    questions = corpus.lines().questions
    messages = dict(zip(questions, corpus.messages(), strict=True))
    million = None if options.no_million else corpus.folder_of(MILLION)
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))

        def opened(folder, cached=True):
            return stack.enter_context(
                corpus.open_profile(hold_in_cache(folder) if cached else folder)
            )

        def copy(name, cached=True):
            return opened(shutil.copytree(corpus.folder_of(LARGE), scratch / name), cached)

        def talker(name):
            return Talker(copy(name), stack.enter_context(LoopbackProvider()))

        # A profile each, so that none finds the pages that another has just read.
        large, paused, unpaused = copy("large"), talker("paused"), talker("unpaused")
        actions = {
            "large": whole_recall(large),
            "uncached": whole_recall(copy("uncached", cached=False)),
            "prompt": recall_for_a_prompt(copy("prompt")),
            "paused": lambda question: paused.after_a_pause(messages[question]),
            "unpaused": lambda question: unpaused.at_once(messages[question]),
        }
        if million:
            actions["million"] = whole_recall(opened(million))
        if not options.no_rivals:
            actions["chroma"] = chroma_recall(LARGE, f"{corpus.cache_folder()}/chroma-{LARGE}")
        os.sync()
        times = side_by_side(questions, **actions)
        if rival := times.get("chroma"):
            print(f"sentence-transformers plus Chroma: {summary(rival)}")
        print(f"whole recall at {LARGE}: {summary(times['large'], rival)}")
        print(f"its files left to the system's cache: {summary(times['uncached'], rival)}")
        print(f"recall for a prompt: {summary(times['prompt'], rival)}")
        if million:
            print(f"at a million, beside {LARGE}: {summary(times['million'], times['large'])}")
        for name, label in (("paused", "after a pause"), ("unpaused", "at once")):
            print(f"Enter {label}, beside whole recall: {summary(times[name], times['large'])}")
        measure_needles(large)
    if not options.no_rivals:
        measure_start_and_memory(corpus.folder_of(LARGE), million, questions)


if __name__ == "__main__":
    main()
