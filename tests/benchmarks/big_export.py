"""Peak memory while parsing a large ChatGPT export.

python -m tests.benchmarks.big_export [--megabytes 1024] [--zip]
"""

import argparse
import json
import random
import resource
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from tests.support.processes import in_new_process
from tests.transfer.samples import chatgpt

MOST_MEGABYTES = 500
WORDS = ["ferry", "deposit", "pottery", "because", "kitchen", "보증금을", "예약했다", "🙂", "the"]


def write_export(path, size):
    """One line of JSON, as it is downloaded, with a 20 MB conversation among ordinary ones."""
    pick = random.Random(1)
    passages = [" ".join(pick.choices(WORDS, k=pick.randint(5, 600))) for _ in range(500)]
    count = 0
    with path.open("wb") as file:
        while file.tell() < size:
            messages = 8000 if count == 100 else pick.randint(2, 60)
            talk = chatgpt(f"c{count}", *pick.choices(passages, k=messages))
            file.write((b"," if count else b"[") + json.dumps(talk, ensure_ascii=False).encode())
            count += 1
        file.write(b"]")
    return count


def parse(path):
    from bicameral.transfer.reading.formats import ImportReader
    from bicameral.transfer.records import ImportedChat

    chats = sum(isinstance(record, ImportedChat) for record in ImportReader(path))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return chats, peak / (2**20 if sys.platform == "darwin" else 2**10)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--megabytes", type=int, default=1024)
    parser.add_argument("--zip", action="store_true", help="read it out of a zip")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "conversations.json")
        written = in_new_process(write_export, path, options.megabytes * 2**20)
        if options.zip:
            with zipfile.ZipFile(path.with_suffix(".zip"), "w", zipfile.ZIP_DEFLATED) as archive:
                archive.write(path, path.name)
            path = path.with_suffix(".zip")
        start = time.perf_counter()
        chats, peak = in_new_process(parse, path)
    print(f"{options.megabytes} MB, {chats} of {written} conversations read")
    print(f"{time.perf_counter() - start:.0f} s, peak {peak:.0f} MB")
    return chats != written or peak >= MOST_MEGABYTES


if __name__ == "__main__":
    sys.exit(main())
