"""The Chat pane's longest stalls, with 2,000 messages and a streamed reply of 20,000 words.

Run as `python -m tests.benchmarks.chat_pane`, on a display or under `xvfb-run`. A stall is the gap
between two ticks of a 2 ms timer on the window's thread; "own" is that thread's CPU time in a gap,
which other programs on the machine do not inflate. The embedder and the provider's protocol are
real; the provider is a loopback server that sends about 2,000 words a second.
"""

import gc
import random
import sys
import tempfile
import time
import traceback
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.turns import Turn, TurnStatus
from bicameral.profile import Profile
from bicameral.ui import theme
from bicameral.ui.app import THREAD_SWITCH_SECONDS
from bicameral.ui.chat.pane import ChatPane
from bicameral.ui.context import WindowContext
from bicameral.vault.vault import Vault
from tests.support import provider
from tests.support.models import test_models_folder

TURNS, REPLY_WORDS = 1000, 20_000
WORDS = "the river garden morning **quiet** train `window` letter 오늘 바다 story paper".split()  # noqa: SIM905
CODE = "```python\n" + "total = sum(len(word) for word in words if word != 'a')\n" * 12 + "```"
TABLE = "| Name | Size | Note |\n|---|---|---|\n" + "| quince | 12 | sharp and sweet |\n" * 6


def markdown(chance, words):
    blocks = []
    while words > 0:
        prose = " ".join(chance.choices(WORDS, k=chance.randint(20, 120)))
        listed = "\n".join(f"- {' '.join(chance.choices(WORDS, k=8))}" for _ in range(5))
        blocks.append(chance.choice([prose, prose, prose, listed, CODE, TABLE]))
        words -= len(blocks[-1].split())
    return "\n\n".join(blocks)


def pace_the_provider():
    write = provider._Handler._write

    def slowly(handler, events):
        events = list(events)
        for start in range(0, len(events), 20):
            write(handler, events[start : start + 20])
            time.sleep(0.01)

    provider._Handler._write = slowly


def watch(name, step):
    """Run the event loop, calling `step` every 16 ms until it returns true."""
    gaps, loop = [], QEventLoop()
    started = time.perf_counter()
    last = [started, time.thread_time()]

    def tick():
        now = [time.perf_counter(), time.thread_time()]
        gaps.append((now[0] - last[0], now[1] - last[1]))
        last[:] = now

    timers = [
        QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer, timeout=tick),
        QTimer(interval=16, timeout=lambda: step() and loop.quit()),
    ]
    for timer in timers:
        timer.start()
    loop.exec()
    tick()
    for timer in timers:
        timer.stop()
    walls, owns = (sorted(1000 * gap for gap in column) for column in zip(*gaps, strict=True))
    print(
        f"{name:<28} longest {walls[-1]:4.0f} ms (own {owns[-1]:3.0f}),"
        f" 99th percentile {walls[len(walls) * 99 // 100]:3.0f} ms,"
        f" took {time.perf_counter() - started:.2f} s"
    )


def play(name, actions, until):
    """One action a frame, then wait."""
    remaining = iter(actions)

    def step():
        action = next(remaining, None)
        if action is None:
            return until()
        action()
        return False

    watch(name, step)


def measure(pane, server, chance):
    bar, editor = pane.transcript.verticalScrollBar(), pane.composer.editor

    def idle():
        return pane.context.runner.idle and pane.transcript.is_drawn

    def arrived():
        return pane.session.answering and "THE-END" in "".join(pane.session.arriving.text[-3:])

    play("first showing", [], idle)
    gc.freeze()  # as the main window does once it has settled
    play("opening 2,000 messages", [lambda: pane.open("long")], idle)
    play("scrolling", [lambda: bar.setValue(bar.value() - 90)] * 300, idle)
    play("dragging the bar", [lambda: bar.setValue(chance.randint(0, bar.maximum()))] * 100, idle)
    typing = [lambda key=key: editor.insertPlainText(key) for key in "Write a long story. " * 8]
    play("typing", typing, idle)
    server.script(provider.Reply(markdown(chance, REPLY_WORDS) + "\n\nTHE-END", fault="hang"))
    play("streaming 20,000 words", [pane.composer.submit], arrived)
    play("Stop", [pane.composer.stop_button.click], lambda: not pane.session.busy)


def main():
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    QApplication([])
    chance = random.Random(1)
    theme.current().apply("light")
    pace_the_provider()
    with (
        tempfile.TemporaryDirectory() as folder,
        provider.LoopbackProvider() as server,
        Profile(Vault.create(Path(folder), "a benchmark"), None, test_models_folder()) as profile,
    ):
        server.install(profile.providers)
        with profile.safe.db.transaction():
            for number in range(TURNS):
                reply, now = markdown(chance, chance.randint(10, 300)), profile.clock.now()
                turn = Turn("long", Hemisphere.SAFE, now, f"Question {number}?", (), reply)
                profile.safe.turns.add(replace(turn, status=TurnStatus.DONE, model="earlier"))
        profile.chat.clear_now("long")
        context = WindowContext(profile)
        context.error_reported.connect(traceback.print_exception)
        context.start_watching()
        pane = ChatPane(context)
        pane.resize(1170, 780)
        pane.show()
        measure(pane, server, chance)
        context.close()


if __name__ == "__main__":
    main()
