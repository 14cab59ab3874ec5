"""How the ledger grows with one conversation.

Run as `python -m tests.benchmarks.ledger_growth [TURNS]`. Nothing is sent: requests
are built by the real provider code and recorded as the gate records them.
"""

import random
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.egress.carried import Carried, CarriedKind
from bicameral.egress.entries import RequestOutcome
from bicameral.models.interface import ChatMessage, ChatRequest
from bicameral.profile import Profile
from bicameral.vault.vault import Vault

TURNS_PER_CONVERSATION = 20

chance = random.Random(0)
WORDS = ["".join(chance.choices("etaoinshrdlu", k=chance.randint(2, 8))) for _ in range(5000)]


def prose(words):
    return " ".join(chance.choices(WORDS, k=words)) + "."


MEMORIES = [Carried(CarriedKind.MEMORY, (new_id(),), prose(10), "general") for _ in range(2000)]


@contextmanager
def scratch_profile(protocol):
    with (
        tempfile.TemporaryDirectory() as folder,
        Profile(Vault.create(Path(folder), "ledger benchmark")) as profile,
    ):
        profile.providers.add("unused", protocol, "https://provider.invalid", "model")
        yield profile


def converse(profile, turns):
    """Yields each request's size and the seconds taken to commit it. The history is never cut."""
    model, history, told = profile.providers.model(), [], []
    for turn in range(turns):
        if turn % 25 == 0:
            system = prose(200)  # the core sheet changes now and then
        said, recalled = prose(30), chance.sample(MEMORIES, 8)
        asked = ChatMessage("user", "\n".join([*(item.words for item in recalled), said]))
        message = Carried(CarriedKind.MESSAGE, (new_id(),), said)
        chat = ChatRequest(Hemisphere.SAFE, system, (*history, asked), 1024)
        carried = (*told, *recalled, message)
        request = model.prepare(replace(chat, carried=carried, stable_messages=len(history)))
        told.append(replace(message, history=True))
        started = time.perf_counter()
        number = profile.ledger.record(request)
        seconds = time.perf_counter() - started
        profile.ledger.record_outcome(number, RequestOutcome.DONE, 200)
        history += [ChatMessage("user", said), ChatMessage("assistant", prose(120))]
        yield len(request.body), seconds


def file_size(profile):
    profile.ledger.db.truncate_log()
    return profile.ledger.db.path.stat().st_size


def growth(protocol, turns):
    print(f"\n{protocol}\n turn   sent (kB)   ledger (kB)   per turn since (kB)   commit (ms)")
    with scratch_profile(protocol) as profile:
        step, sent, times = max(1, turns // 4), 0, []
        empty = before = file_size(profile)
        for turn, (size, seconds) in enumerate(converse(profile, turns), 1):
            sent += size
            times.append(seconds)
            if turn % step == 0:
                now = file_size(profile)
                print(
                    f"{turn:5} {sent / 1000:11,.0f} {(now - empty) / 1000:13,.0f}"
                    f" {(now - before) / step / 1000:21.1f}"
                    f" {statistics.median(times[-step:]) * 1000:13.1f}"
                )
                before = now


def main(turns=400):
    for protocol in ("anthropic", "openai"):
        growth(protocol, turns)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
