"""Wording that the user edited away or deleted reaches no prompt again."""

import pytest

from bicameral.base.progress import finish
from bicameral.memory.archive.turns import Attachment
from bicameral.models.interface import ToolCall
from tests.support.fakes import text_of
from tests.support.talk import say


@pytest.fixture
def told(quick):
    """The name is in a memory, a fact, its own turn, and replies in two conversations."""
    quick.local_model.script.extend(
        [
            "Mina is a lovely name. Tell me more.",
            "Try a book for Mina.",
            "The name of your sister is Mina.",
        ]
    )
    say(quick, "My sister's name is Mina. Suggest a film.", "first")
    say(quick, "Any gift ideas?", "first")
    say(quick, "What is my sister's name?", "second")
    finish(quick.upkeep())
    (memory,) = quick.safe.memories.all()
    quick.local_model.requests.clear()
    return memory


def ask_everywhere(profile, **options):
    for conversation in ("first", "second", "third"):
        say(profile, "What is my sister's name?", conversation, **options)
    return [text_of(request) for request in profile.local_model.requests]


@pytest.mark.parametrize("private", [False, True])
def test_after_an_edit_only_the_new_wording_is_sent(quick, told, private):
    quick.intake.edit(told.id, "My sister's name is Nora.")
    prompts = ask_everywhere(quick, private=private)
    assert all("Nora" in prompt and "Mina" not in prompt for prompt in prompts)
    assert "Suggest a film." in prompts[0]
    assert "Tell me more." not in prompts[0]  # it answered the old wording


def test_after_a_deletion_the_wording_is_not_sent(quick, told):
    quick.intake.trash([told.id])
    assert not any("Mina" in prompt for prompt in ask_everywhere(quick))


@pytest.mark.parametrize("way_back", ["undo", "restore"])
def test_taking_a_deletion_back_restores_the_history(quick, told, way_back):
    batch = quick.intake.trash([told.id])
    quick.intake.undo(batch) if way_back == "undo" else quick.intake.restore([told.id])
    assert "Mina is a lovely name." in ask_everywhere(quick)[0]


def test_the_receipt_tool_and_the_relay_note_follow_the_edit(quick, told):
    say(quick, "My sister's name is Mina.", "fourth")
    quick.chat.clear_now("fourth")
    quick.intake.edit(told.id, "My sister's name is Nora.")
    quick.local_model.supports_tools = True
    quick.local_model.script.append([ToolCall("1", "open_receipt", {"memory": "m1"})])
    turn = say(quick, "What is my sister's name?", "fourth")
    assert "Nora" in turn.tool_uses[0].result
    assert "Mina" not in text_of(quick.local_model.requests[-1])


def test_the_user_may_say_the_old_word_again(quick, told):
    quick.intake.edit(told.id, "My sister's name is Nora.")
    say(quick, "Who is Mina Harker?", "first")
    say(quick, "Go on.", "first")
    assert "Mina Harker" in text_of(quick.local_model.requests[-1])


def test_korean_wording_is_withdrawn_whatever_its_particle(quick):
    quick.local_model.script.append("민지는 좋은 이름이네요. 더 알려주세요.")
    say(quick, "내 동생 이름은 민지야.")
    (memory,) = quick.safe.memories.all()
    quick.intake.edit(memory.id, "내 동생 이름은 수아야.")
    say(quick, "내 동생 이름이 뭐야?")
    prompt = text_of(quick.local_model.requests[-1])
    assert "수아" in prompt
    assert "민지" not in prompt


def test_a_reply_that_had_it_from_another_reply_loses_it_too(quick, told):
    quick.local_model.script.append("Mina, I believe.")
    excluded = frozenset([told.id])
    turn = say(quick, "What is my sister's name?", "third", excluded=excluded)
    assert {link.source_table for link in quick.safe.provenance.sources_of(turn.id)} == {"turns"}
    quick.intake.trash([told.id])
    quick.local_model.requests.clear()
    assert not any("Mina" in prompt for prompt in ask_everywhere(quick))


def test_a_deleted_rule_does_not_live_on_in_the_replies_that_obeyed_it(quick):
    say(quick, "Always call me Vorplex.", "first")
    quick.local_model.script.append("Aye, Vorplex. It is 8849 metres high.")
    say(quick, "How tall is Everest?", "second")
    quick.intake.trash([memory.id for memory in quick.safe.memories.all()])
    say(quick, "And K2?", "second")
    prompt = text_of(quick.local_model.requests[-1])
    assert "8849" in prompt and "Vorplex" not in prompt


def test_what_a_resend_left_out_is_in_no_receipt_task_or_note(quick):
    first = say(quick, "I live in Porto. Who is Vorplex? Remind me to ring Zorblatt.")
    assert quick.tasks.all()
    quick.chat.clear_now("talk")
    say(quick, "I live in Porto. Any tips?", replaces=first.id)
    quick.local_model.supports_tools = True
    quick.local_model.script.append([ToolCall("1", "open_receipt", {"memory": "m1"})])
    turn = say(quick, "Where do I live?")
    assert "Any tips?" in turn.tool_uses[0].result
    prompt = text_of(quick.local_model.requests[-1])
    assert "Vorplex" not in prompt and "Zorblatt" not in prompt


def test_an_attachments_name_follows_the_edit(quick):
    say(quick, "My sister's name is Mina.", attachments=(Attachment("Mina.txt", "A list."),))
    (memory,) = quick.safe.memories.all()
    quick.intake.edit(memory.id, "My sister's name is Nora.")
    say(quick, "Go on.")
    assert "Mina" not in text_of(quick.local_model.requests[-1])
