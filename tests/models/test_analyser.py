"""Kiwi in a process of its own."""

import subprocess
import sys
from contextlib import closing

import psutil

from bicameral.models.analyser import IDLE_SECONDS, KoreanAnalyser

PARENT = """
import sys
from bicameral.models.analyser import KoreanAnalyser
analyser = KoreanAnalyser()
analyser._running()
print(analyser.pid, flush=True)
sys.stdin.read()
"""


def test_a_killed_analyser_is_replaced_and_a_closed_one_is_gone():
    with closing(KoreanAnalyser()) as analyser:
        victim = psutil.Process(analyser._running().pid)
        victim.kill()
        tokens = analyser.tokenize("고양이를 키워요")
        assert [(token.form, token.start) for token in tokens[:2]] == [("고양이", 0), ("를", 3)]
        successor = psutil.Process(analyser.pid)
    assert not victim.is_running() and not successor.is_running()


def test_an_idle_analyser_ends_and_the_next_text_starts_another():
    with closing(KoreanAnalyser()) as analyser:
        first = psutil.Process(analyser._running().pid)
        analyser._close_if_idle()
        assert analyser.pid == first.pid
        analyser._used_at -= IDLE_SECONDS
        analyser._close_if_idle()
        assert not first.is_running()
        assert analyser._running().pid != first.pid


def test_the_analyser_ends_with_a_parent_that_is_killed():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        child = psutil.Process(int(parent.stdout.readline()))
        parent.kill()
    psutil.wait_procs([child], timeout=60)
    assert not child.is_running() or child.status() == psutil.STATUS_ZOMBIE
