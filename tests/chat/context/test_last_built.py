"""Enter sends what typing has prepared, but only while building again would give the same."""

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context import notes
from bicameral.chat.draft import Draft
from bicameral.chat.settings import USE_TOOLS
from bicameral.memory.wall_rules import RuleKind
from tests.support.fakes import text_of
from tests.support.talk import say

ASKED = "which flavour does Orsolya like"
TOLD = "Orsolya likes the pistachio flavour."


@pytest.fixture
def recalls(monkeypatch):
    counted, select = [], notes.select
    monkeypatch.setattr(notes, "select", lambda *given: counted.append(1) or select(*given))
    return counted


@pytest.fixture
def memory(quick):
    return quick.intake.remember(TOLD, hemisphere=Hemisphere.SAFE)


def typed(profile, text=ASKED, **options):
    return profile.chat.preview(Draft(text, "talk", max_tokens=12, **options)).context


def sent(profile, **options):
    say(profile, ASKED, **options)
    return text_of(profile.local_model.requests[-1])


@pytest.mark.parametrize("private", [False, True])
def test_enter_does_not_recall_again_though_the_draft_was_saved(quick, memory, recalls, private):
    shown = typed(quick, private=private)
    quick.conversations.save_draft("talk", ASKED)
    assert TOLD in sent(quick, private=private)
    assert quick.local_model.requests[-1] == shown.request()
    assert len(recalls) == 1
    assert quick.safe.memories.times_recalled(memory.id) == (0 if private else 1)


@pytest.mark.parametrize(
    "change",
    [
        lambda profile, memory: profile.intake.trash([memory.id]),
        lambda profile, memory: profile.held_back.add_entry(RuleKind.WORD, "pistachio"),
        lambda profile, memory: profile.privacy.erase([memory.id]),
    ],
    ids=["deleted", "made private", "erased"],
)
def test_what_was_taken_away_after_typing_is_not_sent(quick, memory, change):
    assert TOLD in text_of(typed(quick).request())
    change(quick, memory)
    assert "pistachio" not in sent(quick)


@pytest.mark.parametrize(
    "change",
    [
        lambda profile: profile.clock.advance(minutes=1),
        lambda profile: profile.settings.set(USE_TOOLS, False),
        lambda profile: typed(profile, ASKED + " best"),
    ],
    ids=["clock", "setting", "draft"],
)
def test_any_other_change_builds_it_again(quick, memory, recalls, change):
    typed(quick)
    change(quick)
    before = len(recalls)
    sent(quick)
    assert len(recalls) == before + 1
