"""Stops a move or an erase before each of its durable steps in turn."""

import shutil
from contextlib import contextmanager
from itertools import count

import pytest

from bicameral.vault.database import Database
from tests.privacy.scenes import (
    SENTENCE,
    SPICY,
    WORD,
    assert_sound,
    found_anywhere,
    found_in,
    opened,
    talk,
    tell_about_the_dog,
    texts,
)
from tests.support.fakes import QuickProfile

STEPS = ("COMMIT", "VACUUM", "PRAGMA wal_checkpoint")
WRITES = ("INSERT", "UPDATE", "DELETE")


class Crash(BaseException):
    pass


@contextmanager
def crashing_at(step):
    query, steps = Database.query, count()

    def failing(self, sql, parameters=()):
        is_step = sql.startswith(STEPS) or (sql.startswith(WRITES) and not self._depth)
        if is_step and next(steps) >= step:
            raise Crash
        return query(self, sql, parameters)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Database, "query", failing)
        yield


def after_each_crash(folder, clock, act):
    """The profile, reopened after a crash at each step, and last after none."""
    for step in count():
        copy = shutil.copytree(folder, folder.with_name(f"crash-{step}"))
        crashed = False
        with QuickProfile(copy, clock) as profile, crashing_at(step):
            try:
                act(profile.privacy)
            except Crash:
                crashed = True
        with QuickProfile(copy, clock) as profile:
            yield profile
            assert profile.spicy.db.scalar("SELECT count(*) FROM intents") == 0
        if not crashed:
            assert step > 3
            return


@pytest.fixture
def dog(tmp_path, clock):
    with opened(tmp_path / "start", clock) as profile:
        return tell_about_the_dog(profile)


def test_an_erase_happens_wholly_or_not_at_all(tmp_path, clock, dog):
    runs = after_each_crash(tmp_path / "start", clock, lambda privacy: privacy.erase([dog.id]))
    assert SENTENCE in texts(next(runs).safe)
    for profile in runs:
        assert found_anywhere(profile, *WORD) == {}
        assert texts(profile.safe) == ["I live in Porto."]
        assert_sound(profile)


def test_a_move_to_spicy_loses_nothing_and_leaves_nothing(tmp_path, clock, dog):
    runs = after_each_crash(tmp_path / "start", clock, lambda p: p.move_to_spicy([dog.id]))
    assert texts(next(runs).spicy) == []
    for profile in runs:
        assert found_in(profile.safe.db, *WORD) == []
        assert texts(profile.spicy) == [SENTENCE] and len(list(profile.spicy.facts.all())) == 1
        assert sum(len(store.turns.where("1")) for store in profile.stores) == 5


@pytest.mark.parametrize("whole_turn", [False, True])
def test_a_move_to_safe_fails_toward_spicy(tmp_path, clock, whole_turn):
    with opened(tmp_path / "start", clock) as profile:
        turn = talk(profile, SENTENCE, private=True)
        (memory,) = profile.spicy.memories.all()

    def act(privacy):
        if whole_turn:
            return privacy.return_turns_to_safe("talk", [turn.id])
        return privacy.move_to_safe(memory.id)

    sides = []
    for profile in after_each_crash(tmp_path / "start", clock, act):
        assert texts(profile.safe) + texts(profile.spicy) == [SENTENCE]
        assert sum(len(store.turns.of("talk")) for store in profile.stores) == 1
        sides.append(profile.intake.find(memory.id).hemisphere)
    assert sides[:2] == [SPICY, SPICY] and SPICY not in sides[2:]


def test_a_process_that_is_already_open_finishes_the_move_before_it_sends(tmp_path, clock, dog):
    with opened(tmp_path / "start", clock) as window:
        command = QuickProfile(tmp_path / "start", clock)
        with command, crashing_at(1), pytest.raises(Crash):
            command.privacy.move_to_spicy([dog.id])
        assert SENTENCE in texts(window.safe)
        talk(window, "What is my dog called?", conversation="new")
        assert "orblatt" not in window.server.chats[-1].text.lower()
