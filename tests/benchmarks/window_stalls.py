"""The real window's longest stall while it streams, scrolls, searches, imports and dreams.

python -m tests.benchmarks.window_stalls [--memories 100000] [--requests 3000] [GROUP...]

Run it on a display or under `xvfb-run`. A stall is the gap between two ticks of a 5 ms timer on the
window's thread; the target is under 50 ms. On a busy machine, "unqueued" leaves out that thread's
waits for a core, and "own CPU" is its own work alone.

The files, the embedder and the provider's protocol are real. The provider is a loopback server that
sends about 2,000 words a second. The memories are those of `corpus`, which takes minutes the first
time. The profile is prepared in another process, so that the window starts as cold as a user's.
"""

import argparse
import multiprocessing
import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from bicameral.profile import Profile
from bicameral.ui.app import THREAD_SWITCH_SECONDS
from bicameral.ui.preferences import WELCOMED
from bicameral.ui.window import SETTLED_MILLISECONDS, MainWindow
from bicameral.vault.vault import Vault
from tests.benchmarks import corpus, ledger_growth, window_scenes
from tests.benchmarks.stalls import TARGET_MILLISECONDS, play, print_heading
from tests.conftest import PASSPHRASE
from tests.support.models import test_models_folder
from tests.support.provider import LoopbackProvider


def prepare(folder, memories, requests):
    shutil.copytree(corpus.folder_of(memories), folder)
    with Profile(Vault.unlock(folder, PASSPHRASE), models=test_models_folder()) as profile:
        profile.settings.set(WELCOMED, True)
        window_scenes.add_long_conversation(profile)
        with LoopbackProvider() as server:
            server.install(profile.providers)
        for _ in range(requests // ledger_growth.TURNS_PER_CONVERSATION):
            list(ledger_growth.converse(profile, ledger_growth.TURNS_PER_CONVERSATION))
        profile.providers.remove(profile.providers.model().name)
        # Its vectors are not what is measured, and would keep the window busy for minutes.
        vector, name = profile.embedder.embed_one("A question"), profile.embedder.name
        with profile.safe.db.transaction():
            for turn in profile.safe.turns.of("long"):
                profile.safe.turn_vectors.put(turn.seq, name, vector)


def measure(window, server, folder, groups):
    window.show()
    window.start(PASSPHRASE)
    play("(unlock, and build the first pane)", [], lambda: window.workspace)
    server.install(window.context.profile.providers)
    settled = time.monotonic() + SETTLED_MILLISECONDS / 1000
    yield play(
        "build the other panes",
        [],
        lambda: time.monotonic() > settled and window.context.runner.idle,
    )
    for group in groups:
        for scene in window_scenes.GROUPS[group](window.workspace, server, folder):
            yield play(*scene)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=", ".join(window_scenes.GROUPS))
    parser.add_argument("--memories", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=3000)
    options = parser.parse_args()
    os.environ["BICAMERAL_MODELS"] = str(test_models_folder())
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(prepare, (folder / "profile", options.memories, options.requests))
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        application = QApplication(["bicameral"])
        window_scenes.pace_the_provider()
        window, errors = MainWindow(folder / "profile"), []
        window.errors.show = errors.append
        print(f"{options.memories:,} memories, on Qt's {application.platformName()} platform; ms")
        print_heading()
        try:
            with LoopbackProvider() as server:
                stalls = [*measure(window, server, folder, options.groups or window_scenes.GROUPS)]
        finally:
            window.shut_down()
            if errors:
                raise errors[0]
    print(f"longest stall {max(stalls):.0f} ms (target: under {TARGET_MILLISECONDS})")


if __name__ == "__main__":
    main()
