"""The runner: threads, order, cancellation and owners that go away."""

import threading
import weakref

import pytest
import shiboken6
from PySide6.QtCore import QObject

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress
from bicameral.ui.tasks import Runner

WORKING = Phrase("test.working", "Working")
PATIENCE_SECONDS = 60


@pytest.fixture
def runner(qapp):
    runner = Runner()
    yield runner
    runner.stop()
    assert runner.wait()


@pytest.fixture
def drain(qtbot, runner):
    return lambda: qtbot.waitUntil(lambda: runner.idle, timeout=1000 * PATIENCE_SECONDS)


def endless(log):
    try:
        while True:
            yield Progress(WORKING())
    finally:
        log.append("closed")


def test_work_runs_off_the_window_thread_and_reports_on_it(runner, drain):
    seen = []
    runner.run(
        runner, threading.get_ident, lambda worker: seen.extend((worker, threading.get_ident()))
    )
    drain()
    assert seen[0] != seen[1] == threading.get_ident()


def test_every_streamed_piece_arrives_in_order_before_the_result(runner, drain):
    def stream():
        yield from range(500)
        return "result"

    seen = []
    runner.run(runner, stream, seen.append, on_step=seen.append, on_end=lambda: seen.append("end"))
    drain()
    assert seen == [*range(500), "result", "end"]


def test_a_flood_of_progress_is_thinned_but_keeps_its_end(runner, drain):
    seen = []
    steps = (Progress(WORKING(), done, 5000) for done in range(5001))
    runner.run(runner, lambda: steps, on_step=seen.append)
    drain()
    assert len(seen) < 2500
    assert seen[-1].done == 5000


def test_cancel_closes_the_generator_and_withholds_the_result(runner, drain):
    log = []
    task = runner.run(
        runner,
        lambda: endless(log),
        log.append,
        on_step=lambda _: task.cancel(),
        on_end=lambda: log.append("end"),
    )
    drain()
    assert log == ["closed", "end"]


def test_cancel_interrupts_blocked_work(runner, drain):
    stop, seen = threading.Event(), []
    task = runner.run(runner, lambda: seen.append(stop.wait(PATIENCE_SECONDS)), interrupt=stop.set)
    task.cancel()
    drain()
    assert seen == [True]


def test_only_the_latest_search_is_delivered_and_those_between_never_run(runner, drain):
    release, ran, delivered = threading.Event(), [], []

    def search(query):
        release.wait()
        ran.append(query)
        return query

    for query in ("m", "mi", "min", "mina"):
        runner.run(runner, lambda query=query: search(query), delivered.append, latest="search")
    release.set()
    drain()
    assert (ran, delivered) == (["m", "mina"], ["mina"])


def test_a_deleted_owner_hears_nothing_but_its_failure_is_not_lost(runner, drain):
    owner, heard, unhandled = QObject(), [], []
    runner.failed.connect(lambda error: unhandled.append(type(error)))
    runner.run(owner, lambda: 1, heard.append)
    runner.run(owner, lambda: 1 / 0, on_error=heard.append)
    shiboken6.delete(owner)
    drain()
    assert (heard, unhandled) == ([], [ZeroDivisionError])


def test_garbage_made_by_a_task_is_destroyed_on_the_window_thread(runner, qtbot):
    destroyed_on = []

    class Cycle:
        def __del__(self):
            destroyed_on.append(threading.get_ident())

    def litter():
        cycle = Cycle()
        cycle.itself = cycle
        del cycle
        return [[] for _ in range(10_000)]  # Python's own collector would run here

    kept = []
    runner.run(runner, litter, kept.append)
    qtbot.waitUntil(lambda: bool(kept), timeout=1000 * PATIENCE_SECONDS)
    qtbot.waitUntil(lambda: bool(destroyed_on), timeout=1000 * PATIENCE_SECONDS)
    assert destroyed_on == [threading.get_ident()]


def test_a_task_whose_thread_lingers_does_not_free_its_owner_there(runner, drain, monkeypatch):
    release, freed_on, post = threading.Event(), [], runner._post
    monkeypatch.setattr(runner, "_post", lambda *letter: (post(*letter), release.wait()))
    owner = QObject()
    weakref.finalize(owner, lambda: freed_on.append(threading.get_ident()))
    thread = runner.run(owner, lambda: None).thread
    del owner
    drain()
    release.set()
    thread.join()
    runner.run(runner, lambda: None)
    drain()
    assert freed_on == [threading.get_ident()]


def test_stopping_ends_generators_and_finishes_queued_writes_in_order(runner, qtbot):
    release, log, written = threading.Event(), [], []
    runner.run(runner, lambda: endless(log), on_step=log.append)
    qtbot.waitUntil(lambda: bool(log), timeout=1000 * PATIENCE_SECONDS)
    runner.run(runner, release.wait, queue="writes")
    for number in range(3):
        runner.run(runner, lambda number=number: written.append(number), queue="writes")
    runner.stop()
    release.set()
    assert runner.wait()
    assert (log[-1], written) == ("closed", [0, 1, 2])
