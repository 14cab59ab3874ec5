"""The real window's longest stall as it opens panes, streams, scrolls, imports and dreams.

python -m tests.benchmarks.window_stalls [--memories 100000] [--requests 1000] [GROUP...]

A stall is the gap between two ticks of a 5 ms timer on the window's thread, and shows from about
50 ms. A busy machine lengthens the gaps, so the most CPU time in one is shown too: that of the
window's thread, and that of all threads, any of which may have held Python's lock.

The files, the embedder and the provider's protocol are real. The provider is a loopback server that
sends about 2,000 words a second. The memories are generated, with mixtures of real vectors. The
profile is prepared in another process, so that the window starts as cold as a user's.
"""

import argparse
import gc
import multiprocessing
import os
import tempfile
import time
from pathlib import Path

from bicameral.base.progress import finish
from bicameral.profile import Profile
from bicameral.ui.preferences import WELCOMED
from bicameral.ui.shell.window import MainWindow
from bicameral.ui.startup.app import create_application
from bicameral.vault.vault import Vault
from tests.benchmarks import ledger_growth, window_scenes
from tests.benchmarks.stalls import NOTICED_MILLISECONDS, play, print_heading, require_display
from tests.conftest import PASSPHRASE
from tests.support.many_memories import fill
from tests.support.models import test_models_folder
from tests.support.provider import LoopbackProvider

PRIVATE_SHARE = 0.15
BUILDING_SECONDS = 5  # by then the idle steps have built the other panes


def prepare(folder, memories, requests):
    with Profile(Vault.create(folder, PASSPHRASE), models=test_models_folder()) as profile:
        profile.settings.set(WELCOMED, True)
        private = round(PRIVATE_SHARE * memories)
        fill(profile.safe, memories - private, profile.embedder)
        fill(profile.spicy, private, profile.embedder, seed=1)
        window_scenes.add_conversations(profile)
        with LoopbackProvider() as server:
            server.install(profile.providers)
        for _ in range(requests // ledger_growth.TURNS_PER_CONVERSATION):
            with profile.ledger.db.transaction():
                list(ledger_growth.converse(profile, ledger_growth.TURNS_PER_CONVERSATION))
        profile.providers.remove(profile.providers.model().name)
        window_scenes.add_undreamt_memories(profile)
        finish(profile.upkeep())


def measure(window, server, folder, groups):
    """Yields each scene's longest stall, and its name."""
    window.show()
    window.activateWindow()
    window.start(PASSPHRASE)
    name = "first chat, from unlocking"
    yield play(name, [], lambda: window.workspace and window.workspace.stack.currentIndex()), name
    settled, runner = time.monotonic() + BUILDING_SECONDS, window.context.runner
    name = "first seconds, building the rest"
    yield play(name, [], lambda: time.monotonic() > settled and runner.idle), name
    server.install(window.context.profile.providers)
    for group in groups:
        for name, *scene in window_scenes.GROUPS[group](window.workspace, server, folder):
            yield play(name, *scene), name
    # The window does this at most once a minute, and only while another program has the focus.
    yield play("collect all garbage", [gc.collect], lambda: True), "collect"


def report(folder, groups):
    application = create_application()
    window_scenes.pace_the_provider()
    window, errors = MainWindow(folder / "profile"), []
    window.errors.show = errors.append
    print(f"On Qt's {application.platformName()} platform, in milliseconds")
    print_heading()
    try:
        with LoopbackProvider() as server:
            stalls = [*measure(window, server, folder, groups or window_scenes.GROUPS)]
    finally:
        window.shut_down()
        if errors:
            raise errors[0]

    def longest(names):
        return max((stall for stall, name in stalls if name.startswith(names)), default=0)

    print(f"longest stall on first opening anything: {longest(window_scenes.FIRST):.0f} ms")
    print(
        "longest stall while streaming, scrolling, importing or dreaming: "
        f"{longest(window_scenes.ONGOING_WORK):.0f} ms "
        f"(noticed from {NOTICED_MILLISECONDS})"
    )
    print(f"longest stall of all: {max(stalls)[0]:.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", help=", ".join(window_scenes.GROUPS))
    parser.add_argument("--memories", type=int, default=100_000)
    parser.add_argument("--requests", type=int, default=1000)
    options = parser.parse_args()
    require_display()
    os.environ["BICAMERAL_MODELS"] = str(test_models_folder())
    print(f"Preparing {options.memories:,} memories and {options.requests:,} requests", flush=True)
    with tempfile.TemporaryDirectory() as name:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            pool.apply(prepare, (Path(name, "profile"), options.memories, options.requests))
        report(Path(name), options.groups)


if __name__ == "__main__":
    main()
