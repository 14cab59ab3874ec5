"""Local generation beside llama-bench and bare llama-cpp-python.

python -m tests.benchmarks.generation [--model FILE] [--tokens 128] [--rounds 5]
"""

import argparse
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from threading import Event

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.base.settings import Settings
from bicameral.models.computer.machine import physical_cores
from bicameral.models.interface import ChatMessage, ChatRequest, TextDelta
from bicameral.models.local import LocalModel
from tests.support.models import offline_library

STORY = "Write a very long story about a lighthouse keeper."


def app_rate(model, tokens):
    request = ChatRequest(Hemisphere.SPICY, "", (ChatMessage("user", STORY),), tokens)
    events = model.stream(request, Event())
    next(event for event in events if isinstance(event, TextDelta))
    start = time.perf_counter()
    *_, end = events
    return (end.output_tokens - 1) / (time.perf_counter() - start)


def bare_rate(llama, tokens):
    messages = [{"role": "user", "content": STORY}]
    chunks = llama.create_chat_completion(messages, max_tokens=tokens, stream=True)
    next(chunks)
    start, before = time.perf_counter(), llama.n_tokens
    for _ in chunks:
        pass
    return (llama.n_tokens - before) / (time.perf_counter() - start)


def llama_bench_rate(path, tokens):
    options = f"-p 0 -n {tokens} -r 1 -t {physical_cores()} -o json".split()
    output = subprocess.run(["llama-bench", "-m", path, *options], capture_output=True, check=True)
    return json.loads(output.stdout)[0]["avg_ts"]


def compare_generation(model, path, tokens, rounds):
    from llama_cpp import Llama

    llama = Llama(path, n_ctx=model.context_tokens, n_threads=physical_cores(), verbose=False)
    rivals = {"llama-cpp-python": lambda: bare_rate(llama, tokens)}
    if shutil.which("llama-bench"):
        rivals["llama-bench"] = lambda: llama_bench_rate(path, tokens)
    else:
        print("llama-bench is not on PATH, and is left out")
    runners = {"the app": lambda: app_rate(model, tokens), **rivals}
    rates = {name: [] for name in runners}
    for _ in range(rounds):  # in turn, so that a busy moment slows all alike
        for name, run in runners.items():
            rates[name].append(run())
    medians = {name: statistics.median(values) for name, values in rates.items()}
    for name, rate in medians.items():
        print(f"{name:20}{rate:7.1f} tokens/s")
    ratio = medians["the app"] / max(medians[name] for name in rivals)
    print(f"ratio to the faster: {ratio:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="starter")
    parser.add_argument("--tokens", type=int, default=128)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as profile:
        library = offline_library(Path(profile))
        finish(library.fetch_chat_model(arguments.model))
        with closing(LocalModel(library, Settings(Path(profile)))) as model:
            model.warm()
            path = str(library.selected.path)
            compare_generation(model, path, arguments.tokens, arguments.rounds)


if __name__ == "__main__":
    main()
