import shutil
from datetime import UTC, datetime

import pytest

from bicameral.base.clock import ManualClock
from bicameral.base.errors import UserError
from bicameral.memory.facts.claims import key_of
from bicameral.memory.wall_rules import RuleKind
from bicameral.wall.router import PRIVATE_CONVERSATION
from tests.privacy.scenes import (
    SAFE,
    SENTENCE,
    SPICY,
    WORD,
    assert_sound,
    found_anywhere,
    found_in,
    memory_with,
    opened,
    talk,
    tell_about_the_dog,
    texts,
    vector_bytes,
)


@pytest.fixture
def twin(tmp_path):
    """A second profile, for the history that the first should be indistinguishable from."""
    with opened(tmp_path / "twin", ManualClock(datetime(2026, 3, 10, 12, tzinfo=UTC))) as profile:
        yield profile


def next_requests(profile):
    profile.catch_up()
    for conversation in ("talk", "second", "new"):
        profile.conversations.set_private(conversation, False)
        talk(profile, "Where do I live, and what is my dog called?", conversation=conversation)
    return [request.text for request in profile.server.chats[-3:]]


def transcript(profile, conversation="talk"):
    turns = profile.chat.full_view(conversation).transcript(conversation)
    return [(turn.text, turn.reply, turn.hemisphere) for turn in turns]


def test_safe_keeps_no_trace_and_spicy_has_it_all(quick):
    memory = tell_about_the_dog(quick)
    before, vector = transcript(quick), vector_bytes(quick.safe, memory)

    outcome = quick.privacy.move_to_spicy([memory.id])

    turns = [turn.id for turn in quick.spicy.turns.where("1")]
    assert found_in(quick.safe.db, *WORD, *vector, memory.id, key_of("Zorblatt"), *turns) == []
    assert found_in(quick.safe.db, "third") == []
    moved = quick.spicy.memories.get(memory.id)
    assert moved.text == SENTENCE and vector_bytes(quick.spicy, moved) == vector
    assert any("Zorblatt" in fact.statement() for fact in quick.spicy.facts.all())
    assert [r.action for r in quick.spicy.revisions.of_item(memory.id)] == ["add", "move"]
    assert [turn[:2] for turn in transcript(quick)] == [turn[:2] for turn in before]
    assert [turn[2] for turn in transcript(quick)] == [SAFE, SPICY, SAFE]
    assert outcome.departures.left and not quick.ledger.erased_requests()
    assert [rule.text for rule in quick.router.rules.all(RuleKind.PRIVATE)] == [SENTENCE]
    assert_sound(quick)


@pytest.mark.parametrize("action", ["move_to_spicy", "erase"])
def test_later_requests_are_as_if_it_had_never_been_said(quick, twin, action):
    getattr(quick.privacy, action)([tell_about_the_dog(quick).id])
    talk(twin, "I live in Porto.", "Porto is lovely.")
    talk(twin, "How tall is Everest?", "It is 8849 metres high.")
    for profile in (quick, twin):  # what a provider's token counts taught is not undone
        profile.safe.db.execute("DELETE FROM state")
    assert next_requests(quick) == next_requests(twin)


def test_a_fact_that_it_had_retired_is_current_in_safe_alone(quick):
    quick.intake.remember("I live in Lisbon.")
    quick.clock.advance(days=1)
    outcome = quick.privacy.move_to_spicy([quick.intake.remember("I moved to Tromsø.").id])
    (fact,) = quick.safe.facts.all()
    assert fact.value == "Lisbon" and fact.id in quick.spicy.facts.shadowed()
    assert not outcome.departures.left


def test_a_move_to_safe_is_an_insertion_of_the_approved_text(quick, twin):
    talk(quick, "Keep this secret. My dog is called Rex and he bit Quenbry.")
    memory = memory_with(quick, "Rex")
    quick.spicy.memories.update(memory.id, heading="Lawsuit", origin="court.md", ref="court.md#1")

    moved = quick.privacy.move_to_safe(memory.id, "My dog is called Rex.")

    assert moved.id == memory.id and texts(quick.spicy) == []
    assert found_in(quick.safe.db, "uenbr", "awsuit", "court", "talk", memory.batch) == []
    assert memory.text in quick.spicy.revisions.of_item(memory.id)[-1].before
    twin.intake.remember("My dog is called Rex.", at=memory.at)
    assert next_requests(quick) == next_requests(twin)

    quick.intake.undo(memory.batch, force=True)
    quick.intake.redo(memory.batch, force=True)
    assert texts(quick.spicy) == []
    quick.privacy.erase([memory.id])
    assert found_anywhere(quick, "uenbr") == {}


def test_there_and_back_and_there_again(quick):
    memory = tell_about_the_dog(quick)
    for _ in range(2):
        quick.privacy.move_to_spicy([memory.id])
        quick.privacy.move_to_spicy([memory.id])
        assert quick.intake.find(memory.id).hemisphere is SPICY
        quick.privacy.move_to_safe(memory.id)
        assert quick.intake.find(memory.id).hemisphere is SAFE
    quick.privacy.erase([memory.id])
    assert found_anywhere(quick, *WORD) == {}


def test_bad_moves_to_safe_change_nothing(quick):
    memory = quick.intake.remember(SENTENCE, hemisphere=SPICY)
    with pytest.raises(UserError, match="no text"):
        quick.privacy.move_to_safe(memory.id, "  ")
    quick.intake.trash([memory.id])
    with pytest.raises(UserError, match="restore it"):
        quick.privacy.move_to_safe(memory.id)
    assert found_in(quick.safe.db, *WORD) == []


def test_a_private_edit_never_touches_safe_and_can_be_undone(quick):
    memory = quick.intake.remember(SENTENCE)
    batch = quick.privacy.edit_privately(memory.id, "My dog ate my secret frobnicillin.")
    assert found_in(quick.safe.db, *WORD, "obnicill") == []
    assert texts(quick.spicy) == ["My dog ate my secret frobnicillin."]
    quick.intake.undo(batch)
    assert texts(quick.spicy) == [SENTENCE]


def test_a_turn_goes_private_with_its_memories_and_tasks(quick):
    talk(quick, "How tall is Everest?")
    turn = talk(quick, f"{SENTENCE} I need to renew the kennel licence.")
    quick.privacy.move_turns_to_spicy([turn.id])
    assert found_in(quick.safe.db, *WORD, "kennel", turn.id) == []
    assert SENTENCE in texts(quick.spicy)
    assert [task.hemisphere for task in quick.tasks.all()] == [SPICY]
    assert quick.conversations.is_private("talk")


def false_alarm(profile):
    talk(profile, "How tall is Everest?", "Very.")
    alarm = talk(profile, "I bake with a secret ingredient.", "Sounds tasty.")
    follower = talk(profile, "I also grow basil.", "Basil likes sun.")
    profile.spicy.turns.update(follower.id, reason=PRIVATE_CONVERSATION())
    return alarm, follower


def test_a_false_alarm_returns_with_the_turns_that_followed_it(quick):
    alarm, follower = false_alarm(quick)
    found = quick.privacy.false_alarm("talk", alarm.id)
    assert [(f.turn.id, f.reply_is_private) for f in found] == [
        (alarm.id, False),
        (follower.id, False),
    ]
    before = transcript(quick)

    quick.privacy.return_turns_to_safe("talk", [alarm.id, follower.id])

    assert transcript(quick) == [(text, reply, SAFE) for text, reply, _ in before]
    assert texts(quick.spicy) == [] and "I also grow basil." in texts(quick.safe)
    assert not quick.conversations.is_private("talk")
    assert [rule.text for rule in quick.router.rules.all(RuleKind.ORDINARY)] == [alarm.text]
    talk(quick, "Thanks")
    assert "Basil likes sun." in quick.server.chats[-1].text


def test_a_turn_that_is_private_in_itself_ends_the_run(quick):
    alarm, follower = false_alarm(quick)
    quick.spicy.turns.update(follower.id, text="My secret is worse.")
    assert [found.turn.id for found in quick.privacy.false_alarm("talk", alarm.id)] == [alarm.id]
    quick.privacy.return_turns_to_safe("talk", [alarm.id])
    assert [turn[2] for turn in transcript(quick)] == [SAFE, SAFE, SPICY]
    assert quick.conversations.is_private("talk")


@pytest.mark.parametrize("approved", [False, True])
def test_a_reply_that_saw_private_things_goes_only_if_approved(quick, approved):
    quick.intake.remember("I bake to forget my secret, Zorblatt.")
    alarm = talk(quick, "What should I bake with my secret ingredient?", "Bake for Zorblatt.")
    assert quick.privacy.false_alarm("talk", alarm.id)[0].reply_is_private

    quick.privacy.return_turns_to_safe("talk", [alarm.id], [alarm.id] if approved else [])

    assert bool(found_in(quick.safe.db, *WORD)) == approved
    assert found_in(quick.safe.db, "to forget") == []
    replies = [turn.reply for store in quick.stores for turn in store.turns.of("talk")]
    assert replies.count("Bake for Zorblatt.") == 1
    assert [turn[2] for turn in transcript(quick)] == [SAFE]


def test_a_returned_turn_takes_its_old_place(quick):
    alarm, _ = false_alarm(quick)
    quick.conversations.set_private("talk", False)
    talk(quick, "And K2?")
    before = [turn[0] for turn in transcript(quick)]
    quick.privacy.return_turns_to_safe("talk", [alarm.id])
    assert [turn[0] for turn in transcript(quick)] == before


def test_a_restored_copy_redoes_what_was_erased_and_moved_since(tmp_path, clock):
    with opened(tmp_path / "live", clock) as profile:
        dog = tell_about_the_dog(profile)
        moved, back = map(profile.intake.remember, ["I owe Grixby money.", "I play the oboe."])
        talk(profile, "Describe the flimwhistle nebula", conversation="stars")
    shutil.copytree(tmp_path / "live", tmp_path / "old")
    with opened(tmp_path / "live", clock) as profile:
        profile.privacy.erase([dog.id])
        profile.privacy.move_to_spicy([moved.id, back.id])
        profile.privacy.move_to_safe(back.id)
        profile.privacy.erase_conversation("stars")
        log = profile.privacy.log()
    with opened(tmp_path / "old", clock) as restored:
        restored.privacy.reapply(log, current=[])
        assert found_anywhere(restored, *WORD, "imwhistl") == {}
        assert found_in(restored.safe.db, "rixb") == []
        assert texts(restored.safe) == ["I live in Porto.", back.text]
        assert texts(restored.spicy) == [moved.text]
        assert set(log) <= set(restored.privacy.log())
