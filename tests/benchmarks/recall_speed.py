"""Recall at 10,000 and 100,000 memories, each figure beside its rival in the same run.

python -m tests.benchmarks.recall_speed [--large 100000] [--no-rivals]
The rivals need the `benchmarks` extra.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from threading import Event

import numpy as np
import psutil

from bicameral.base.ids import new_id
from bicameral.base.progress import finish
from bicameral.chat.draft import Draft
from tests.benchmarks import corpus
from tests.support.models import offline_library
from tests.support.provider import LoopbackProvider, Reply
from tests.support.talk import command_environment

WARM_UP = 20
PLAIN_SCAN = (
    "SELECT item FROM memory_vectors WHERE vector IS NOT NULL"
    " ORDER BY vec_distance_cosine(vector, ?) LIMIT 10"
)
REFERENCE_SCRIPT = """
import sys
from sentence_transformers import SentenceTransformer
model = SentenceTransformer(sys.argv[1], device="cpu")
for line in sys.stdin:
    print(len(model.encode(line)), flush=True)
"""


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def side_by_side(questions, **actions):
    """Each action's times, taking turns a block at a time so that all meet the same machine."""
    times = {name: [] for name in actions}
    for start in range(0, len(questions), WARM_UP):
        for name, action in actions.items():
            block = [action(question) for question in questions[start : start + WARM_UP]]
            times[name] += block if start else []
    return times


def summary(times):
    return f"median {median(times):.1f} ms, p95 {np.percentile(times, 95):.1f} ms"


def whole_recall(profile):
    def recall(question):
        profile.embedder._recent.clear()  # or an earlier use of the question would be free
        return milliseconds(profile.recall.search, question)

    return recall


def first_byte(profile, server):
    """From Enter until the provider has the whole request, which is later than its first byte."""
    arrived = []
    server.install(profile.providers)
    server.default = lambda request: arrived.append(time.perf_counter()) or Reply()

    def send(question):
        profile.embedder._recent.clear()
        count = len(arrived)
        draft = Draft(question, new_id())
        if profile.chat.route(draft).private:
            return None
        profile.embedder._recent.clear()
        start = time.perf_counter()
        finish(profile.chat.send(draft, Event()))
        return 1000 * (arrived[count] - start)

    return send


def chroma_recall(count, folder):
    os.environ.update(HF_HUB_OFFLINE="1", ANONYMIZED_TELEMETRY="False")
    import chromadb
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(str(reference_model()), device="cpu")
    client = chromadb.PersistentClient(folder, chromadb.Settings(anonymized_telemetry=False))
    collection = client.create_collection("memories", embedding_function=None)
    rows = list(corpus.memories(count))
    for start in range(0, count, 5000):
        texts, _, vectors = zip(*rows[start : start + 5000], strict=True)
        ids = [str(start + offset) for offset in range(len(texts))]
        collection.add(ids, np.array(vectors), documents=list(texts))

    def query(question):
        collection.query(model.encode([question], normalize_embeddings=True), n_results=10)

    return lambda question: milliseconds(query, question)


def reference_model():
    return offline_library(corpus.cache_folder()).embedder_files.source


def measure_vector_stage(profile, questions):
    store, name = profile.safe, profile.embedder.name
    store.db.execute("PRAGMA cache_size = -400000")  # the plain scan gets every page cached
    plain, ours, agreement = [], [], []
    vectors = profile.embedder.embed(questions)
    exact = []
    for vector in vectors:
        start = time.perf_counter()
        exact.append({item for (item,) in store.db.query(PLAIN_SCAN, (vector.tobytes(),))})
        plain.append(1000 * (time.perf_counter() - start))
    store.db.execute("PRAGMA cache_size = -32000; PRAGMA shrink_memory")
    for vector, best in zip(vectors, exact, strict=True):
        start = time.perf_counter()
        found = store.memory_vectors.nearest(vector, name, 10)
        ours.append(1000 * (time.perf_counter() - start))
        agreement.append(len(best & {item for item, _ in found}) / 10)
    print(
        f"vector stage over {store.memories.count()}: {median(ours):.1f} ms against a cached scan's"
        f" {median(plain):.1f} ms, {median(plain) / median(ours):.1f} times faster,"
        f" with {np.mean(agreement):.1%} of the exact top 10"
    )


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


def measure_start_and_memory(folder, questions):
    english = [question for question in questions if question.isascii()]
    rival = ["-c", REFERENCE_SCRIPT, str(reference_model())]
    offline = os.environ | {"HF_HUB_OFFLINE": "1"}
    rival_start, rival_size = min(start_and_size(rival, english[:1], offline) for _ in range(2))
    print(f"sentence-transformers script: {rival_start:.2f} s, {rival_size:.0f} MB")
    korean_first = sorted(questions, key=str.isascii)
    for label, asked in (("English", english), ("Korean and English", korean_first)):
        lines = [json.dumps({"text": question}) for question in asked]
        ours = ["-m", "bicameral", "recall", "-", "--json"]
        start, size = min(
            start_and_size(ours, lines, command_environment(folder)) for _ in range(2)
        )
        print(
            f"{label}: first recall after {start:.2f} s, {start / rival_start:.2f} of it"
            f"; {size:.0f} MB, {size / rival_size:.2f} of it"
        )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--large", type=int, default=100_000)
    parser.add_argument("--no-rivals", action="store_true")
    options = parser.parse_args()
    questions = corpus.lines().questions
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        copies = [
            shutil.copytree(corpus.folder_of(count), scratch / str(count))
            for count in (options.large // 10, options.large)
        ]
        os.sync()
        small, large = (stack.enter_context(corpus.open_profile(copy)) for copy in copies)
        actions = {
            "small": whole_recall(small),
            "large": whole_recall(large),
            "enter": first_byte(large, stack.enter_context(LoopbackProvider())),
        }
        if not options.no_rivals:
            actions["chroma"] = chroma_recall(options.large, scratch / "chroma")
        times = side_by_side(questions, **actions)
        sent = [value for value in times["enter"] if value]
        recall = median(times["large"])
        print(f"whole recall at {options.large // 10}: {summary(times['small'])}")
        print(f"whole recall at {options.large}: {summary(times['large'])}")
        print(f"  {recall / median(times['small']):.2f} times the smaller")
        print(f"Enter to request received, {len(sent)} safe turns: {summary(sent)}")
        print(f"  {median(sent) / recall:.2f} times whole recall")
        if not options.no_rivals:
            print(f"sentence-transformers plus Chroma: {summary(times['chroma'])}")
        measure_vector_stage(large, questions[:40])
        if not options.no_rivals:
            measure_start_and_memory(copies[1], questions)


if __name__ == "__main__":
    main()
