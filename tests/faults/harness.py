"""Kills a process with SIGKILL at a seeded random moment, then checks the profile it left.

The victim is forked from this process, which has everything imported, so a kill is cheap. It runs
the product on real files; only the embedder, the local model and the routes are stand-ins. The
scene "command" has none: its victim becomes the `bicameral` command.
"""

import json
import os
import random
import shutil
import signal
import sys
import time
import traceback
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

import psutil

from bicameral.base.clock import ManualClock
from bicameral.base.progress import finish
from bicameral.doctor.examination import examine
from bicameral.doctor.findings import Area, Status
from tests.faults.scenes import CANARY_TAIL, SCENES, everything, seed
from tests.privacy.scenes import found_in
from tests.support.fakes import QuickProfile
from tests.support.provider import LoopbackProvider

# The span that kills are drawn from follows the length of a run, whatever the machine's load.
SHORTER_AFTER_A_MISS, LONGER_AFTER_A_KILL = 0.9, 1.02


_ITEMS = "(SELECT id FROM memories UNION SELECT id FROM turns UNION SELECT id FROM tasks)"
ORPHANS = {
    "passages": "SELECT 1 FROM passages WHERE turn NOT IN (SELECT seq FROM turns)",
    "withheld": f"SELECT 1 FROM withheld WHERE item NOT IN {_ITEMS}",
    "fact_labels": f"SELECT 1 FROM fact_labels WHERE id NOT IN {_ITEMS}",
    "stand_ins": "SELECT 1 FROM stand_ins WHERE NOT EXISTS"
    " (SELECT 1 FROM turns WHERE instr(text || attachments, value))",
}


@dataclass
class Tally:
    kills: int = 0
    acknowledged: Counter = field(default_factory=Counter)  # kills, by acknowledgements before them
    failures: list = field(default_factory=list)


class Stage:
    """One scene, with the profile that each of its runs starts from."""

    def __init__(self, name, seeded, server, clock):
        self.scene, self.server, self.clock = SCENES[name](), server, clock
        self.start = seeded.with_name(f"start-{name}")
        self.folder = seeded.with_name("victim")
        shutil.copytree(seeded, self.start)
        self.scene.prepare(self.start, clock)
        self._start_afresh()
        with QuickProfile(self.folder, clock) as profile:
            self.before = everything(profile)
            self.requests_before = len(list(profile.ledger.entries()))
        _, acks, self.seconds = self.run(kill_after=None)
        self.check(acks)

    def run(self, kill_after):
        """Returns whether it was killed, what it acknowledged, and how long it lived."""
        self._start_afresh()
        self.server.requests.clear()
        reading, writing = os.pipe()
        if (victim := os.fork()) == 0:
            self._be_the_victim(writing)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            pipe.readline()
            began, children = time.monotonic(), []
            if kill_after is not None:
                time.sleep(kill_after)
                os.kill(victim, signal.SIGSTOP)  # so that it starts no child while they are listed
                children = psutil.Process(victim).children(recursive=True)
                os.kill(victim, signal.SIGKILL)
            acks = [json.loads(line) for line in pipe]
        code = os.waitstatus_to_exitcode(os.waitpid(victim, 0)[1])
        assert code in (0, -signal.SIGKILL), "the victim failed by itself"
        lived = time.monotonic() - began
        assert not psutil.wait_procs(children, 60)[1], "a model process outlived the kill"
        return code != 0, acks, lived

    def _start_afresh(self):
        shutil.rmtree(self.folder, ignore_errors=True)
        shutil.copytree(self.start, self.folder)

    def _be_the_victim(self, pipe):
        code = 1
        try:
            os.dup2(pipe, 1)
            self.scene.run(
                self.folder, self.clock, lambda ack: os.write(1, f"{json.dumps(ack)}\n".encode())
            )
            code = 0
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(code)

    def check(self, acks):
        with self.scene.reopened(self.folder, self.clock) as profile:
            self._check_promises(profile)
            self._check_what_is_derived(profile)
            self.scene.check(profile, acks)

    def _check_promises(self, profile):
        now = everything(profile)
        for id, memory in self.before.items():
            if not any(word in memory.text for word in self.scene.may_go):
                assert id in now and now[id].text == memory.text, "a memory was lost"
        for database in (profile.safe.db, profile.ledger.db):
            assert not found_in(database, CANARY_TAIL), f"private text is in {database.path.name}"
        entries = list(profile.ledger.entries())
        assert len(entries) >= self.requests_before, "the ledger lost requests"
        recorded = [profile.ledger.contents(entry.number).body for entry in entries]
        for sent in self.server.bodies:
            # The kill can cut a request short.
            assert any(body.startswith(sent) for body in recorded), "a request was not recorded"
        for finding in finish(examine(profile)):
            outdated = finding.area is Area.INDEXES and "outdated" in finding.message.code
            assert finding.status is not Status.PROBLEM and not outdated, str(finding.message)

    def _check_what_is_derived(self, profile):
        """Pending work can be finished, and no row speaks of an item that has gone."""
        finish(profile.index_pending())
        for store in profile.stores:
            name = profile.embedder.name
            assert not store.passages.uncut(1) and not store.passage_vectors.pending(name, 1)
            for table, query in ORPHANS.items():
                assert not store.db.query(query), f"{table} has a row of nothing"


def kill_repeatedly(folder, kills, seed_number, names, on_kill=None):
    """The scenes take turns. A run that ends before its kill is checked too, but not counted."""
    chance, clock = random.Random(seed_number), ManualClock(datetime(2026, 3, 10, 12, tzinfo=UTC))
    tallies = {name: Tally() for name in names}
    with LoopbackProvider() as server:
        with QuickProfile(folder / "seeded", clock) as profile:
            server.install(profile.providers)
            seed(profile)
        stages = {name: Stage(name, folder / "seeded", server, clock) for name in names}
        for number in range(kills):
            name = names[number % len(names)]
            _kill_once(stages[name], tallies[name], chance.random())
            if on_kill:
                on_kill(number + 1, tallies)
    return tallies


def _kill_once(stage, tally, fraction):
    killed = False
    while not killed:
        killed, acks, _ = stage.run(fraction * stage.seconds)
        try:
            stage.check(acks)
        except Exception:
            tally.failures.append(f"at {fraction:.3f} of the run: {traceback.format_exc()}")
            print(tally.failures[-1], file=sys.stderr)  # at once, since a full run is long
        stage.seconds *= LONGER_AFTER_A_KILL if killed else SHORTER_AFTER_A_MISS
    tally.kills += 1
    tally.acknowledged[len(acks)] += 1
