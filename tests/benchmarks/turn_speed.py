"""What a turn costs as a profile grows, and after many memories were deleted.

python -m tests.benchmarks.turn_speed
"""

import shutil
import tempfile
import time
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from threading import Event
from unittest.mock import patch

from bicameral.base.progress import finish
from bicameral.chat.draft import Draft
from bicameral.egress.connection import Connection
from bicameral.ui.chat.composer.send_preview import look_ahead, outlook_of
from tests.benchmarks import corpus
from tests.benchmarks.timing import side_by_side, summary
from tests.support.provider import LoopbackProvider

TURNS_A_CONVERSATION = 5
DELETED = 10_000


class Talker:
    """Sends messages as the window does, to a provider on loopback. It skips private ones."""

    def __init__(self, profile, server, conversation="new"):
        self._profile, self._conversation, self._turns = profile, conversation, count()
        server.install(profile.providers)

    def after_a_pause(self, text):
        """From Enter until the request's first bytes have been written to the socket."""
        return self._send(text, paused=True)[0]

    def at_once(self, text):
        return self._send(text, paused=False)[0]

    def whole_turn(self, text):
        return self._send(text, paused=False)[1]

    def _send(self, text, *, paused):
        profile, number = self._profile, next(self._turns) // TURNS_A_CONVERSATION
        draft = Draft(text, f"{self._conversation}{number}")
        corpus.forget_embeddings(profile)
        if paused:
            finish(look_ahead(profile, draft))
            profile.conversations.save_draft(draft.conversation, text)
        steps, on_step = {}, Connection._on_step

        def note(connection, step, details):
            steps[step] = time.perf_counter()
            on_step(connection, step, details)

        with patch.object(Connection, "_on_step", note):
            start = time.perf_counter()
            profile.conversations.save_draft(draft.conversation, text)
            if not outlook_of(profile, draft).leaves:
                return None, None
            finish(profile.chat.send(draft, Event()))
        sent = steps["http11.send_request_headers.complete"]
        return 1000 * (sent - start), 1000 * (time.perf_counter() - start)


def main():
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        actions = {}
        for name, size in (("small", 10_000), ("large", 100_000), ("deleted", 100_000)):
            copy = shutil.copytree(corpus.folder_of(size), scratch / name)
            profile = stack.enter_context(corpus.open_profile(copy))
            if name == "deleted":  # half of them came from the exchanges that are continued below
                ids = [memory.id for memory in profile.safe.memories.all() if memory.batch]
                ids = ids[: DELETED // 2]
                others = (memory.id for memory in profile.safe.memories.all() if not memory.batch)
                profile.intake.trash([*ids, *list(others)[: DELETED - len(ids)]])
            # The corpus numbers its conversations, so these go on with old ones.
            talker = Talker(profile, stack.enter_context(LoopbackProvider()), conversation="")
            actions[name] = talker.whole_turn
        times = side_by_side(corpus.messages()[:140], **actions)
    print(f"a turn at 10,000 memories: {summary(times['small'])}")
    print(f"at 100,000: {summary(times['large'], times['small'])} of that")
    print(f"after {DELETED} deletes: {summary(times['deleted'], times['large'])} of that")


if __name__ == "__main__":
    main()
