"""The wall, the lock, resuming, and the gentle worker."""

import json

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.dream import worker
from bicameral.dream.settings import SAFE_IN_CLOUD, WHEN_IDLE
from bicameral.dream.worker import GentleRun
from bicameral.egress.settings import LOCAL_ONLY
from bicameral.models.interface import Finished
from tests.dream.scenes import BOTH, HOME, WORK, dream, said, texts, with_model
from tests.support.fakes import QuickProfile, text_of
from tests.support.provider import Fault, LoopbackProvider, Reply
from tests.support.talk import say

PRIVATE = ["My secret diary names Quillon on page one.", "My secret diary names Quillon in red."]
AN_HOUR = 3600


class Machine:
    def __init__(self, battery=False, cpu=2):
        self.on_battery = lambda: battery
        self.cpu_percent = lambda: cpu


@pytest.fixture
def server(quick):
    with LoopbackProvider() as server:
        server.install(quick.providers)
        server.default = Reply(BOTH)
        yield server


def test_nothing_is_sent_unless_the_user_opts_in(quick, server):
    said(quick, HOME, WORK)
    dream(quick)
    quick.settings.set(SAFE_IN_CLOUD, True)
    dream(quick, dry_run=True)
    quick.settings.set(LOCAL_ONLY, True)
    dream(quick)
    assert server.requests == []


def test_safe_dreams_the_same_whatever_spicy_holds(tmp_path, clock):
    seen = []
    for name, private in (("with", PRIVATE + PRIVATE), ("without", [])):
        with QuickProfile(tmp_path / name, clock) as profile, LoopbackProvider() as server:
            server.install(profile.providers)
            server.default = Reply(BOTH)
            profile.settings.set(SAFE_IN_CLOUD, True)
            with_model(profile, "NONE")
            said(profile, *private, HOME, WORK, WORK)
            dream(profile)
            state = profile.safe.db.query("SELECT * FROM state WHERE key LIKE 'dream%'")
            log = [
                (c.action, c.revision.seq, c.revision.before) for c in profile.dreams.log(["safe"])
            ]
            seen.append((server.bodies, state, log, profile.safe.db.query("SELECT at FROM dreams")))
            assert bool(private) == any(
                "Quillon" in text_of(r) for r in profile.local_model.requests
            )
    assert seen[0] == seen[1]
    assert "old harbour" in json.loads(seen[0][0][0])["messages"][-1]["content"]


def test_a_failing_model_stops_only_its_own_part(quick, server):
    quick.settings.set(SAFE_IN_CLOUD, True)
    server.script(Fault(401))
    said(quick, HOME, WORK, "My secret is 4.", "my secret is 4")
    outcome = finish(quick.dreams.run())
    assert len(outcome.problems) == 1
    assert len(texts(quick.spicy)) == 1
    assert len(dream(quick, "refine")) == 1


def test_a_pause_does_not_make_the_cloud_answer_twice(quick, server):
    quick.settings.set(SAFE_IN_CLOUD, True)
    said(quick, HOME, WORK)
    run = GentleRun(quick.dreams, quick.settings)
    server.script(lambda _: run.pause() or BOTH)
    assert finish(run.now()).stopped
    dream(quick)
    assert len(server.chats) == len(quick.dreams.waiting()) == 1


def test_one_dream_at_a_time(quick):
    said(quick, HOME)
    first = quick.dreams.run()
    next(first)
    with pytest.raises(UserError, match="dreaming already"):
        dream(quick)
    first.close()
    assert finish(quick.dreams.run()).examined == 1


def test_a_cancelled_dream_goes_on_under_its_own_id(quick):
    said(quick, "I own a kayak.", "I own a kayak", "I like green tea.", "I like green tea")
    work = quick.dreams.run()
    while not quick.dreams.log():
        next(work)
    work.close()
    assert len(texts(quick.safe)) == 3
    dream(quick)
    (only,) = quick.dreams.all()
    assert only.applied["merge"] == 2


@pytest.mark.parametrize(
    ("machine", "idle", "reason"),
    [
        (Machine(), 30, worker.NOT_IDLE),
        (Machine(battery=True), AN_HOUR, worker.ON_BATTERY),
        (Machine(cpu=80), AN_HOUR, worker.CPU_BUSY),
    ],
)
def test_the_worker_waits_for_a_quiet_moment(quick, machine, idle, reason):
    said(quick, HOME, HOME)
    assert finish(GentleRun(quick.dreams, quick.settings, machine).if_idle(idle)) == reason()
    assert len(texts(quick.safe)) == 2


def test_the_worker_dreams_once_and_can_be_turned_off(quick, clock):
    def tick():
        return finish(GentleRun(quick.dreams, quick.settings, Machine()).if_idle(AN_HOUR))

    said(quick, HOME, HOME)
    assert len(tick().changes) == 1
    assert tick() == worker.NOTHING_NEW()
    said(quick, *PRIVATE)
    clock.advance(hours=2)
    assert quick.dreams.due() == ["spicy"]
    quick.settings.set(WHEN_IDLE, False)
    assert tick() == worker.TURNED_OFF()


def test_a_turn_on_another_connection_stops_the_model(quick, clock):
    def stream_until_stopped(request, stop):
        with QuickProfile(quick.folder, clock) as other:
            say(other, "Hello there")
        assert stop.wait(20)
        yield Finished("stopped")

    with_model(quick, BOTH)
    said(quick, HOME, WORK)
    quick.local_model.stream = stream_until_stopped
    assert finish(GentleRun(quick.dreams, quick.settings, Machine()).if_idle(AN_HOUR)).stopped
    del quick.local_model.stream
    assert len(dream(quick, "refine")) == 1


def test_health_finds_a_memory_that_matches_everything(quick):
    general, kayak = said(quick, "Things matter to me.", "I own a kayak.")
    topics = ["volcano", "mortgage", "sourdough", "violin", "marathon", "chess", "tulip"]
    quick.local_model.default = "Yes."
    for topic in topics:
        for memory, question in ((general, f"{topic}?"), (kayak, "kayak paddle?")):
            turn = say(quick, question, conversation=f"{memory.id} {topic}")
            quick.safe.provenance.link("turns", turn.id, "memories", memory.id, "given")
            quick.safe.memories.note_recalled([memory.id])
    quick.catch_up()
    health = quick.dreams.health()
    assert [entry.memory.id for entry in health.too_general] == [general.id]
    assert health.authors == {"user": 2}
