"""How many unfaithful rewrites the linter rejects, and how many faithful ones it accepts.

python -m tests.benchmarks.linter [FILE ...] [--misses]

A file has one case a line: `sources`, `rewrite`, `faithful`, and optionally `fault` and `insight`.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from bicameral.language.analysis import analyse
from bicameral.language.linter import lint

DATA = Path(__file__).parent / "data"


def read_cases(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines() if line.strip()]


def judge(case):
    return lint(case["sources"], case["rewrite"], insight=case.get("insight", False))


def report(path, show_misses):
    right, total = Counter(), Counter()
    for case in read_cases(path):
        verdict = judge(case)
        group = analyse(" ".join(case["sources"])).language, case["faithful"]
        total[group] += 1
        right[group] += verdict.accepted == case["faithful"]
        if show_misses and verdict.accepted != case["faithful"]:
            print(f"[{case.get('fault')}] {' | '.join(case['sources'])}\n  -> {case['rewrite']}")
            for reason in verdict.reasons:
                print(f"     {reason}")
    for group in sorted(total):
        language, faithful = group
        outcome = "faithful accepted" if faithful else "unfaithful rejected"
        share = right[group] / total[group]
        print(f"{path.name} {language} {outcome}: {right[group]}/{total[group]} ({share:.0%})")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(DATA.glob("rewrites_*")))
    parser.add_argument("--misses", action="store_true", help="print each wrong verdict")
    arguments = parser.parse_args()
    for path in arguments.files:
        report(path, arguments.misses)


if __name__ == "__main__":
    main()
