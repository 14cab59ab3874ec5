import json

import pytest

from bicameral.base.progress import finish
from bicameral.intake.facts.mining import mine_pending
from bicameral.intake.memory_writer import ADDED
from tests.intake.telling import fact_with, statuses, tell
from tests.support.fakes import QuickProfile


@pytest.fixture
def quick(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


def mine(profile, value, relation="lives in", subject="user", ended=False):
    """Have a model give this answer about the newest memory."""
    entry = {"subject": subject, "relation": relation, "value": value, "ended": ended}
    profile.local_model.script.append(json.dumps({"facts": [entry]}))
    profile.clock.advance(minutes=5)
    return finish(mine_pending(profile.safe, profile.local_model))


def test_a_model_adds_and_doubts_but_never_retires(quick):
    tell(quick, "I live in Porto.", "Braga has had me as a citizen since May.")
    assert mine(quick, "Braga") == 2
    assert statuses(quick.safe) == {"Porto": "doubted", "Braga": "current"}
    assert fact_with(quick.safe, "Braga").author == "model:scripted"
    tell(quick, "Braga and its rain are somebody else's problem.")
    assert mine(quick, "Braga", ended=True) == 1
    assert statuses(quick.safe) == {"Porto": "doubted", "Braga": "doubted"}


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("The north suits me.", {"value": "Braga"}),
        ("Braga suits me.", {"value": "Braga", "subject": "Mina"}),
        ("Braga suits me.", {"value": "Braga", "relation": "made up"}),
        ("Braga would suit me.", {"value": "Braga"}),
        ("My brother moved to Braga.", {"value": "Braga"}),
    ],
)
def test_a_wrong_answer_adds_nothing(quick, text, answer):
    tell(quick, text)
    before = statuses(quick.safe), len(list(quick.safe.facts.all()))
    assert mine(quick, **answer) == 1
    assert (statuses(quick.safe), len(list(quick.safe.facts.all()))) == before


def test_it_waits_for_a_pause_and_drops_what_was_edited_meanwhile(quick):
    memory = tell(quick, "Braga suits me.")
    assert finish(mine_pending(quick.safe, quick.local_model)) == 0

    def edit_then_answer(request):
        quick.intake.edit(memory.id, "Faro suits me.")
        return json.dumps({"facts": [{"subject": "user", "relation": "likes", "value": "Braga"}]})

    quick.local_model.script.append(edit_then_answer)
    quick.clock.advance(minutes=5)
    finish(mine_pending(quick.safe, quick.local_model))
    assert statuses(quick.safe) == {}


def test_even_the_starter_model_cannot_make_a_fact_wrong(profile, monkeypatch):
    monkeypatch.setattr("bicameral.intake.facts.mining.REPLY_TOKENS", 48)
    writer = profile.intake.writer(profile.safe.hemisphere)
    writer.add(writer.compose("I live in Porto."), ADDED())
    profile.clock.advance(minutes=5)
    assert finish(mine_pending(profile.safe, profile.local_model)) == 1
    assert fact_with(profile.safe, "Porto").status == "current"
    assert profile.safe.facts.next_unmined() is None
