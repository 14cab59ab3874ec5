import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.sheet import LinePlace
from tests.intake.telling import fact_with, tell
from tests.support.fakes import QuickProfile, text_of
from tests.support.talk import say

SAFE = Hemisphere.SAFE
LONG_RULE = (
    "From now on, always give your answers in plain words, and always keep them short, and never"
    " use a heading or a table in any of your replies unless I have asked for one."
)


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


def test_an_instruction_reaches_unrelated_prompts_until_it_is_undone(profile):
    def is_in_a_new_prompt(conversation):
        say(profile, "Who painted Guernica?", conversation)
        return "answer in metric" in text_of(profile.local_model.requests[-1])

    rule = tell(profile, "Always answer in metric.")
    assert is_in_a_new_prompt("first")
    profile.intake.undo(rule.batch)
    assert not is_in_a_new_prompt("second")


def test_each_hemisphere_has_its_own_sheet(profile):
    tell(profile, "Never mention my divorce.", private=True)
    assert profile.safe.sheet.text() == ""
    assert profile.spicy.sheet.text() == "- Never mention my divorce."


def test_at_the_cap_something_must_be_archived_first(profile):
    sheet = profile.safe.sheet
    sheet.set_cap(200)
    tell(profile, LONG_RULE, "Always ask me before you book anything.")
    first, waiting = sheet.lines()
    assert (waiting.place, sheet.text()) == (LinePlace.WAITING, f"- {LONG_RULE}")
    with pytest.raises(UserError, match="archive first"):
        profile.fact_editor.move_line(SAFE, waiting.id, LinePlace.SHEET)
    archiving = profile.fact_editor.move_line(SAFE, first.id, LinePlace.ARCHIVE)
    profile.fact_editor.move_line(SAFE, waiting.id, LinePlace.SHEET)
    assert sheet.text() == "- Always ask me before you book anything."
    profile.intake.undo(archiving)
    assert len(sheet.text()) <= 200


def test_a_pointer_follows_its_fact(profile):
    tell(profile, "I live in Porto.")
    profile.fact_editor.point_at(fact_with(profile.safe, "Porto"))
    moved = tell(profile, "I moved to Braga.")
    assert profile.safe.sheet.text() == "- The user lives in Braga"
    tell(profile, "I moved to Faro.", private=True)
    assert profile.safe.sheet.text(profile.spicy.facts.shadowed()) == ""
    profile.intake.trash([moved.id])
    assert profile.safe.sheet.text() == "- The user lives in Porto"


def test_a_rule_follows_its_memory_and_gives_way_to_its_opposite(profile):
    rule = tell(profile, "Always answer in metric.")
    profile.intake.edit(rule.id, "Always use metric units.")
    assert profile.safe.sheet.text() == "- Always use metric units."
    later = tell(profile, "From now on use imperial units.")
    assert [line.text for line in profile.safe.sheet.lines(LinePlace.ARCHIVE) if line.text] == [
        "Always use metric units."
    ]
    profile.intake.trash([later.id])
    assert profile.safe.sheet.text() == ""


def test_an_imported_instruction_waits_for_the_user(profile):
    tell(profile, "Always reply in capitals.", author="import")
    assert [line.place for line in profile.safe.sheet.lines()] == [LinePlace.WAITING]


def test_a_typed_rule_is_routed_and_needs_no_special_wording(profile):
    profile.fact_editor.add_rule("British spelling", SAFE)
    profile.fact_editor.add_rule("My secret comes first", SAFE)
    profile.fact_editor.edit_rule(SAFE, profile.safe.sheet.lines()[0], "Canadian spelling")
    assert profile.safe.sheet.text() == "- Canadian spelling"
    assert profile.spicy.sheet.text() == "- My secret comes first"
