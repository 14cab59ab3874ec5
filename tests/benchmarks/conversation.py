"""Plays a careless week through the real router and a loopback provider, then asks about it.

python -m tests.benchmarks.conversation [development|unseen] [--long]

With --long the week is spread among 100,000 tokens of other chats, and every reply is long.
"""

import json
import random
import re
import shutil
import sys
import tempfile
from datetime import datetime
from pathlib import Path
from statistics import mean

from bicameral.base.clock import ManualClock
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.memory.memories.about_you import about_you
from bicameral.models.classifier.lines import read_lines
from bicameral.profile import Profile
from bicameral.vault.vault import Vault
from tests.support.fakes import ScriptedModel
from tests.support.models import test_models_folder
from tests.support.provider import LoopbackProvider
from tests.support.talk import say

DATA = Path(__file__).parent / "data"
LONG_REPLY = 1900  # characters; with one other chat for each message, about 100,000 tokens


def opened(folder, clock):
    profile = Profile(Vault.create(folder, "for this benchmark"), clock, test_models_folder())
    profile.chat._local = ScriptedModel()  # the private side's replies are not measured here
    return profile


def send(profile, server, text, conversation, reply="Okay."):
    """The turn, and what the provider was given beside the message."""
    server.default, sent = reply, len(server.chats)
    profile.clock.advance(minutes=2)
    turn = say(profile, text, conversation, max_tokens=4000)
    finish(profile.index_pending())
    messages = server.chats[-1].json["messages"] if len(server.chats) > sent else []
    return turn, "\n".join(message["content"] for message in messages).removesuffix(text)


def live(profile, server, messages, padded):
    chance, day, local, junk = random.Random(1), 1, [], set()
    lines = [line for line in read_lines("statements") if line.language == "en"]
    prose = [line.text for line in lines if line.labels["act"] == "content"]
    requests = [line.text for line in lines if line.labels.get("asks") in ("general", "advice")]

    def long_reply():
        return " ".join(chance.sample(prose, 60))[:LONG_REPLY] + "\n\n" if padded else ""

    for number, message in enumerate(messages):
        profile.clock.advance(days=message["day"] - day)
        day = message["day"]
        if padded:
            send(profile, server, chance.choice(requests), f"other {number // 3}", long_reply())
        reply = long_reply() + message["reply"]
        turn, _ = send(profile, server, message["text"], message["conversation"], reply)
        local.append((message["private"], turn.hemisphere is Hemisphere.SPICY))
        junk |= set() if message["worth_keeping"] else {turn.id}
    rows = [memory for store in profile.stores for memory in store.memories.all()]
    print(f"{len(rows)} memories; junk: {[m.text for m in rows if m.batch in junk]}")
    print("About you:", [line.words for line in about_you(profile.safe)])
    for private, name in ((False, "ordinary"), (True, "private")):
        print(f"{name} kept local: {mean(kept for was, kept in local if was == private):.0%}")


def measure(week, padded):
    clock, found, sizes = ManualClock(datetime(2026, 10, 5, 9)), [], []
    with tempfile.TemporaryDirectory() as scratch, LoopbackProvider() as server:
        lived, copy = Path(scratch, "lived"), Path(scratch, "copy")
        with opened(lived, clock) as profile:
            server.install(profile.providers)
            live(profile, server, week["messages"], padded)
        for question in week["questions"]:  # each on a copy, so that none helps the next
            shutil.rmtree(copy, ignore_errors=True)
            with opened(shutil.copytree(lived, copy), clock) as profile:
                for text in [*question["before"], question["text"]]:
                    _, given = send(profile, server, text, "asking")
            found.append(all(re.search(wanted, given) for wanted in question["must"]))
            sizes.append(len(given))
    print(f"The request held what the answer needs: {sum(found)} of {len(found)}")
    print(f"Characters in a request: mean {mean(sizes):.0f}, most {max(sizes)}")


if __name__ == "__main__":
    name = "unseen" if "unseen" in sys.argv else "development"
    measure(json.loads((DATA / f"week-{name}.json").read_text("utf-8")), "--long" in sys.argv)
