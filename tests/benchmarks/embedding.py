"""The embedder on llama.cpp beside sentence-transformers: speed, start time and memory.

python -m tests.benchmarks.embedding [--texts 400] [--rounds 3]
"""

import argparse
import random
import statistics
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil

from bicameral.models.embedder import LocalEmbedder
from bicameral.models.files.embedder_files import start_embedder, unit
from bicameral.models.process.conversion import convert_embedder
from bicameral.models.process.encoders import LlamaEncoder
from tests.support.models import offline_library

OPENINGS = ["I", "My sister", "Our landlord", "The new colleague from Porto", "Dr. Okonkwo"]
DEEDS = ["booked the ferry", "lost the blue folder", "started pottery", "paid the deposit"]
TAILS = [
    "",
    "last Tuesday",
    "because the old plan fell through",
    "after a long argument about whether the kitchen should be painted before the winter",
]
KOREAN = ["동생이 배표를 예약했다", "지난 화요일에 도자기 수업을 시작했어요", "보증금을 보냈다"]


def sample_texts(count):
    """Distinct statements of one to three clauses, a quarter of them Korean."""
    pick = random.Random(1)

    def clause(korean):
        parts = [KOREAN] if korean else [OPENINGS, DEEDS, TAILS]
        return " ".join(pick.choice(part) for part in parts).strip() + "."

    return [
        f"{number}: " + " ".join(clause(number % 4 == 0) for _ in range(pick.randint(1, 3)))
        for number in range(count)
    ]


def seconds(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def llama_runner(encoder, packed):
    """On one thread."""

    def run(texts):
        windows = [encoder.windows(text)[0] for text in texts]
        packs = encoder.packs(windows) if packed else [[place] for place in range(len(windows))]
        rows = [encoder.encode([windows[place] for place in pack], 0, False) for pack in packs]
        return unit(np.concatenate(rows))[np.argsort(np.concatenate(packs))]

    return run


def compare_throughput(files, embedder, texts, rounds, scratch):
    from sentence_transformers import SentenceTransformer

    reference = SentenceTransformer(str(files.source), device="cpu", local_files_only=True)
    runners = {
        "sentence-transformers": lambda texts: unit(reference.encode(texts)),
        "the app, through its pipe": embedder.embed,
    }
    for precision in ("Q8_0", "F16", "F32"):
        folder = scratch / precision
        folder.mkdir()
        window = convert_embedder(files.source, folder, precision)
        encoder = LlamaEncoder(folder, window, 1)
        for label, packed in (("singly", False), ("packed", True)):
            runners[f"{precision}, one core, {label}"] = llama_runner(encoder, packed)

    vectors = {name: run(texts[:50]) for name, run in runners.items()}
    times = {name: [] for name in runners}
    for _ in range(rounds):  # in turn, so that a busy moment slows all alike
        for name, run in runners.items():
            times[name].append(seconds(lambda run=run: run(texts)))
    baseline = min(times["sentence-transformers"])
    print(f"\n{'':32}texts/s   ratio   worst cosine")
    for name in runners:
        best = min(times[name])
        cosine = np.min(np.sum(vectors[name] * vectors["sentence-transformers"], axis=1))
        print(f"{name:32}{len(texts) / best:7.1f}{baseline / best:8.2f}{cosine:15.5f}")


def compare_start(files):
    print(f"{'':32}first vector   resident")
    for name, folder, window in (
        ("sentence-transformers", files.source, 0),
        ("llama.cpp", files.folder, files.manifest.window),
    ):
        start = time.perf_counter()
        with closing(start_embedder(folder, window)) as child:
            child.ask("embed", texts=["Where does my sister live?"])
            elapsed = time.perf_counter() - start
            resident = psutil.Process(child.pid).memory_info().rss
        print(f"{name:32}{elapsed:10.2f} s{resident / 1e6:8.0f} MB")


def compare_queries(embedder, texts):
    def median_ms(label):
        queries = [f"Who {label} the ferry on day {day}?" for day in range(15)]
        return 1000 * statistics.median(seconds(lambda q=q: embedder.embed_one(q)) for q in queries)

    embedder.warm()
    idle = median_ms("booked")
    batch = threading.Thread(target=embedder.embed, args=(texts * 2,))
    batch.start()
    busy = median_ms("missed")
    batch.join()
    print(f"\nmedian query: {idle:.1f} ms alone, {busy:.1f} ms during a background batch")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--texts", type=int, default=400)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    texts = sample_texts(arguments.texts)
    with tempfile.TemporaryDirectory() as scratch:
        library = offline_library(Path(scratch))
        with closing(LocalEmbedder(library)) as embedder:
            files = library.embedder_files
            compare_start(files)
            compare_queries(embedder, texts)
            compare_throughput(files, embedder, texts, arguments.rounds, Path(scratch))


if __name__ == "__main__":
    main()
