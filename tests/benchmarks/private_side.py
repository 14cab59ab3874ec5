"""Private questions put to a local model, through the whole app: its answers, and how soon.

python -m tests.benchmarks.private_side [--model compact] [--set development|unseen] [--speed]

The model must be in the models folder: `bicameral setup --model compact` fetches it.
"""

import argparse
import re
import statistics
import tempfile
import time
from collections import Counter
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from threading import Event
from unittest.mock import patch

import yaml

from bicameral.base.clock import ManualClock
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.paths import models_folder
from bicameral.base.progress import finish
from bicameral.chat.draft import Draft
from bicameral.models.computer.machine import physical_cores
from bicameral.models.interface import TextDelta
from bicameral.models.settings import CHAT_MODEL
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from tests.support.fakes import ScriptedModel
from tests.support.talk import say

REPLY_TOKENS = 48
UNKNOWN = "?"
DOES_NOT_KNOW = re.compile(
    r"(?:do not|don.t) (?:know|have|remember|recall)"
    r"|(?:haven.t|didn.t|never) (?:told|tell|mention|said|say)",
    re.IGNORECASE,
)
# Tags, handles and headings, the words around a note, and the instructions.
RECITES = re.compile(
    r"</?notes>|\[[mt]\d+\]|live state|core sheet|\b(?:I|user) said:|one short sentence"
    r"|kind personal assistant|always keep to this",
    re.IGNORECASE,
)


@contextmanager
def lived(life, model):
    """A profile that was told the life's messages, each on its day, and answered "Noted."."""
    clock = ManualClock(datetime(2026, 1, 5, 12, tzinfo=UTC))
    with tempfile.TemporaryDirectory() as folder:
        vault = Vault.create(Path(folder), "only for this benchmark")
        with Profile(vault, clock, models_folder()) as profile:
            profile.settings.set(CHAT_MODEL, model)
            if not profile.local_model.ready:
                raise SystemExit(f"Run `bicameral setup --model {model}` first.")
            left = life["told"][0][0]
            with patch.object(profile.local_model, "stream", ScriptedModel().stream):
                for days_ago, *messages in life["told"]:
                    clock.advance(days=left - days_ago)
                    left = days_ago
                    for message in messages:
                        say(profile, message, f"day {days_ago}", private=True)
                        profile.catch_up(profile.store(Hemisphere.SPICY))
            clock.advance(days=left)
            yield profile


def judge(reply, right=None, wrong=None):
    """An "I don't know" is never a right answer, even if it goes on to quote one."""
    if right is None:
        return None
    if right == UNKNOWN:
        return "says it does not know", bool(DOES_NOT_KNOW.search(reply))
    is_wrong = DOES_NOT_KNOW.search(reply) or (wrong and re.search(wrong, reply, re.IGNORECASE))
    return "right answers", bool(re.search(right, reply, re.IGNORECASE)) and not is_wrong


def steps_of(talk):
    return [[step] if isinstance(step, str) else step for step in talk]


def score_answers(lives, model):
    passed, asked = Counter(), Counter()
    for life in lives:
        with lived(life, model) as profile:
            for number, talk in enumerate(life["talks"]):
                for message, *patterns in steps_of(talk):
                    options = {"private": True, "max_tokens": REPLY_TOKENS}
                    reply = say(profile, message, f"talk {number}", **options).reply
                    recites = ("recite the prompt", bool(RECITES.search(reply)))
                    verdict = judge(reply, *patterns)
                    for measure, holds in filter(None, [verdict, recites]):
                        asked[measure] += 1
                        passed[measure] += holds
                    mark = "MISS" if recites[1] or (verdict and not verdict[1]) else "    "
                    print(f"{mark} {message} -> {reply!r}", flush=True)
    for measure, count in asked.items():
        print(f"{measure}: {passed[measure]} of {count}")


def seconds_from_enter(profile, draft):
    start, first = time.perf_counter(), []

    def note(event):
        if isinstance(event, TextDelta) and not first:
            first.append(time.perf_counter() - start)

    finish(profile.chat.send(draft, Event()), note)
    return first[0]


def seconds_cold(llama, request):
    messages = [{"role": "system", "content": request.system}]
    messages += [{"role": message.role, "content": message.text} for message in request.messages]
    llama.reset()
    start = time.perf_counter()
    next(llama.create_chat_completion(messages, max_tokens=1, stream=True))
    return time.perf_counter() - start


def compare_first_token(life, model):
    """One conversation. Each turn after the second is timed in the app and then cold, in turn."""
    from llama_cpp import Llama

    manners = ("nothing read ahead", "no pause before Enter", "a pause before Enter")
    ratios = {manner: [] for manner in manners}
    messages = [step[0] for talk in life["talks"][:2] for step in steps_of(talk)]
    with lived(life, model) as profile:
        threads = {"n_threads": physical_cores(), "n_threads_batch": physical_cores()}
        llama = Llama(str(profile.library.selected.path), n_ctx=2048, verbose=False, **threads)
        for number, message in enumerate(messages):
            draft = Draft(message, "talk", private=True, max_tokens=REPLY_TOKENS)
            request, manner = profile.chat.preview(draft).context.request(), number % 3
            if manner:
                profile.local_model.read_ahead(request, Event(), whole=manner == 2)
            warm = seconds_from_enter(profile, draft)
            if number >= 2:
                cold = seconds_cold(llama, request)
                ratios[manners[manner]].append(warm / cold)
                print(f"turn {number + 1}: {warm:.2f} s, cold {cold:.2f} s; {manners[manner]}")
    for manner, values in ratios.items():
        print(f"{manner}: {statistics.median(values):.2f} of cold, at most {max(values):.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="compact")
    parser.add_argument("--set", default="development", choices=["development", "unseen"])
    parser.add_argument("--speed", action="store_true", help="time Enter to the first token")
    arguments = parser.parse_args()
    cases = Path(__file__).with_name("data") / f"private-{arguments.set}.yaml"
    lives = yaml.safe_load(cases.read_text("utf-8"))
    if arguments.speed:
        compare_first_token(lives[0], arguments.model)
    else:
        score_answers(lives, arguments.model)


if __name__ == "__main__":
    main()
