"""How much the router keeps local: `python -m tests.benchmarks.routing FILE.jsonl...`.

Each line of a file has `text`, `private` and optionally `lang`.
"""

import argparse
import json
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.language.words import language_of, sentences
from bicameral.memory.memories.table import Memory
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from bicameral.wall.settings import STRICTNESS
from tests.support.examples import load_examples
from tests.support.models import test_models_folder

SPICY_MEMORIES = 200
POSTS = Path(__file__).parent / "data" / "posts-development.jsonl"
CONVERSATIONS, TURNS = 2000, 10
NAMES = ["Dana", "Marcus", "Priya", "Will", "Grace", "Tom", "Elena", "Zoran", "Bill", "Rose"]
RELATIVE = re.compile(r"\b([Mm]y (?:husband|wife|son|daughter|brother|sister|boss|ex|partner)) ")


def spicy_texts():
    """Private training lines in both languages, with the relatives in them given names."""
    chance = random.Random(1)
    private = [example.text for example in load_examples() if example.private]
    return [
        RELATIVE.sub(lambda relative: f"{relative[1]} {chance.choice(NAMES)} ", text)
        for text in chance.sample(private, SPICY_MEMORIES)
    ]


def fill_spicy(profile):
    now = profile.clock.now()
    with profile.spicy.db.transaction():
        for text in spicy_texts():
            profile.spicy.memories.add(Memory(text, Hemisphere.SPICY, now, now))
    finish(profile.upkeep())


def share(flags):
    return f"{sum(flags)}/{len(flags)} = {sum(flags) / len(flags):.1%}" if flags else "none"


def interrupted(kept_local):
    """The share of conversations, drawn at random from these messages, with a false alarm."""
    chance = random.Random(2)
    drawn = [any(chance.choices(kept_local, k=TURNS)) for _ in range(CONVERSATIONS)]
    return sum(drawn) / CONVERSATIONS


def report(router, path, cases):
    routes, seconds = [], []
    for case in cases:
        start = time.perf_counter()
        routes.append(router.route(case["text"]))
        seconds.append(time.perf_counter() - start)
    judged = list(zip(cases, routes, strict=True))
    print(f"  {path.name} (median {statistics.median(seconds) * 1000:.0f} ms a message)")
    for language in [None, *sorted({case["lang"] for case in cases if "lang" in case})]:
        spoken = [(case, route) for case, route in judged if language in (None, case.get("lang"))]
        private = share([route.private for case, route in spoken if case["private"]])
        ordinary = share([route.private for case, route in spoken if not case["private"]])
        print(f"    {language or 'all'}: private kept local {private}, ordinary {ordinary}")
    if ordinary := [route for case, route in judged if not case["private"]]:
        asked = share([route.borderline for route in ordinary if route.private])
        rate = interrupted([route.private for route in ordinary])
        print(f"    false alarms that only ask: {asked}; conversations interrupted: {rate:.0%}")


def report_long_texts(router, cases):
    """Ten ordinary messages joined into one text, without and with a private one among them."""
    chance = random.Random(3)
    ordinary = [
        c["text"] for c in cases if not c["private"] and not router.route(c["text"]).private
    ]
    private = [case["text"] for case in cases if case["private"]]
    if not private or len(ordinary) < TURNS:
        return
    clean, hiding = [], []
    for text in private:
        lines = chance.sample(ordinary, TURNS)
        clean.append(router.route("\n".join(lines)).private)
        lines.insert(chance.randrange(TURNS), text)
        hiding.append(router.route("\n".join(lines)).private)
    print(f"    long texts kept local: with a private part {share(hiding)}, without {share(clean)}")


def report_within_posts(router, cases):
    """Each private message between two sentences of an ordinary post in its language."""
    chance = random.Random(1)
    posts = [post["text"] for post in read_cases(POSTS) if not post["private"]]
    caught = []
    for text in (case["text"] for case in cases if case["private"]):
        parts = sentences(chance.choice([p for p in posts if language_of(p) == language_of(text)]))
        parts.insert(chance.randrange(1, len(parts)), text)
        caught.append(router.route(" ".join(parts)).private)
    print(f"    hidden in an ordinary post, kept local: {share(caught)}")


def read_cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--strictness", default=STRICTNESS.default)
    parser.add_argument("--long", action="store_true", help="also hide messages in long texts")
    arguments = parser.parse_args()
    files = {path: read_cases(path) for path in arguments.files}
    with (
        tempfile.TemporaryDirectory() as folder,
        Profile(Vault.create(Path(folder), "a benchmark"), models=test_models_folder()) as profile,
    ):
        profile.settings.set(STRICTNESS, arguments.strictness)
        print("An empty profile")
        for path, cases in files.items():
            report(profile.router, path, cases)
            if arguments.long:
                report_long_texts(profile.router, cases)
                report_within_posts(profile.router, cases)
        fill_spicy(profile)
        print(f"With {SPICY_MEMORIES} spicy memories and no safe ones")
        for path, cases in files.items():
            report(profile.router, path, cases)


if __name__ == "__main__":
    main()
