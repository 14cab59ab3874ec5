"""How much the router keeps local: `python -m tests.benchmarks.routing FILE...`.

Each line of a .jsonl file has `text` and `private` (false if absent), and perhaps `kind` and
`before`, the messages that precede it. Lines with a `conversation`, and the `messages` of a .json
file, are also played through chat in one profile, with nobody overruling a route.
"""

import argparse
import json
import random
import sysconfig
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import psutil

from bicameral.language.words import language_of, sentences
from bicameral.models.interface import LOCAL
from bicameral.wall.route import Exchange, is_inherited
from bicameral.wall.settings import STRICTNESS
from tests.support.fakes import RoutingProfile
from tests.support.provider import LoopbackProvider, Reply
from tests.support.talk import say

POSTS = Path(__file__).parent / "data" / "posts-development.jsonl"
STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))
PASTED = 200_000  # characters


def share(flags):
    return f"{sum(flags)}/{len(flags)} = {sum(flags) / len(flags):.1%}" if flags else "none"


def both(judged):
    private = share([kept for case, kept in judged if case.get("private")])
    ordinary = share([kept for case, kept in judged if not case.get("private")])
    return f"private kept local {private}, ordinary {ordinary}"


def report(router, cases):
    kinds = defaultdict(list)
    for case in cases:
        earlier = [Exchange(text) for text in case.get("before", ())]
        kept = router.route(case["text"], earlier=earlier).private
        kinds[case.get("kind", "alone")].append((case, kept))
    for kind, judged in kinds.items():
        print(f"  {kind}: {both(judged)}")


def report_conversations(profile, cases):
    judged, alarms, ordinary = [], set(), {case["conversation"] for case in cases}
    with LoopbackProvider() as cloud:
        cloud.install(profile.providers, context_tokens=200_000)
        profile.local_model.context_tokens = 200_000
        for case in cases:
            profile.local_model.default = reply = case.get("reply", "Noted.")
            cloud.default = Reply(reply)
            turn = say(profile, case["text"], case["conversation"])
            judged.append((case, turn.answered_by == LOCAL))
            if case.get("private"):
                ordinary.discard(case["conversation"])
            elif turn.answered_by == LOCAL and not is_inherited(turn.reason):
                alarms.add(case["conversation"])
    print(f"  in their conversations: {both(judged)}")
    print(f"  ordinary conversations with a false alarm: {share([c in alarms for c in ordinary])}")


def report_within_posts(router, cases):
    """Each private message between two sentences of an ordinary post in its language."""
    chance, posts = random.Random(1), defaultdict(list)
    for post in read_cases(POSTS):
        if not post["private"]:
            posts[language_of(post["text"])].append(post["text"])
    caught = []
    for case in cases:
        if case.get("private") and not case.get("before"):
            parts = sentences(chance.choice(posts[language_of(case["text"])]))
            parts.insert(chance.randrange(1, len(parts)), case["text"].rstrip(".") + ".")
            caught.append(router.route(" ".join(parts)).private)
    print(f"  hidden in an ordinary post, kept local: {share(caught)}")


def report_pasted(profile):
    from pydoc_data.topics import topics

    modules = [path.read_text("utf-8") for path in sorted(STANDARD_LIBRARY.glob("*.py"))[1::3]]
    print(f"Python modules kept local: {share([profile.router.route(m).private for m in modules])}")
    line = "2026-03-01T09:00:{0:02}Z INFO worker-{0} request id={1:08x} took {0}ms status=200\n"
    texts = {
        "log": "".join(line.format(n % 60, n * 7919) for n in range(3000)),
        "code": (STANDARD_LIBRARY / "_pydecimal.py").read_text("utf-8"),
        "manual": "\n".join(topics.values()),
    }
    embedder = psutil.Process(profile.embedder.pid)
    for name, text in texts.items():
        start = time.process_time() + sum(embedder.cpu_times()[:2])
        route = profile.router.route(text[:PASTED])
        seconds = time.process_time() + sum(embedder.cpu_times()[:2]) - start
        print(f"200 KB of {name}: {route.hemisphere}, {seconds:.1f} CPU seconds")


def read_cases(path):
    text = path.read_text("utf-8")
    if path.suffix == ".json":
        return json.loads(text)["messages"]
    return [json.loads(line) for line in text.splitlines() if line.strip()]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--strictness", default=STRICTNESS.default)
    parser.add_argument("--hidden", action="store_true", help="also hide messages in posts")
    parser.add_argument("--pasted", action="store_true", help="also route code, a log and a manual")
    arguments = parser.parse_args()
    for path in [*arguments.files, *[None] * arguments.pasted]:
        with tempfile.TemporaryDirectory() as folder, RoutingProfile(Path(folder)) as profile:
            profile.settings.set(STRICTNESS, arguments.strictness)
            if path is None:
                report_pasted(profile)
                continue
            print(path.name)
            report(profile.router, cases := read_cases(path))
            if "conversation" in cases[0]:
                report_conversations(profile, cases)
            elif arguments.hidden:
                report_within_posts(profile.router, cases)


if __name__ == "__main__":
    main()
