from threading import Event

import pytest

from bicameral.base.progress import finish
from bicameral.chat.events import ContextCleared
from bicameral.chat.settings import RELAY_TOKENS
from bicameral.chat.tasks.commitments import is_local_and_reversible, users_commitments
from bicameral.memory.tasks import TaskStatus
from tests.support.fakes import QuickProfile, ScriptedModel, text_of
from tests.support.provider import LoopbackProvider
from tests.support.talk import say

NOTE = "Relay note:"
TASK = "Draft the toast for the harbour festival"


def resume(profile):
    return finish(profile.chat.resume("talk", Event()))


def cleared_with_task(profile, task=TASK):
    say(profile, "Let us begin.")
    profile.tasks.add(task, "talk")
    return profile.chat.clear_now("talk")


def test_300_turns_on_a_small_window(tmp_path, clock):
    model = ScriptedModel()
    model.context_tokens = 1536
    model.default = "Here is a fairly long answer that takes up room in the window. " * 2
    profile = QuickProfile(tmp_path / "long", clock, model)
    restarted = False
    for number in range(1, 301):
        events = []
        text = "My canoe is called Driftwood." if number == 3 else f"What is {number} squared?"
        say(profile, text, on_event=events.append, max_tokens=None)
        if number == 1:
            profile.tasks.add(TASK, "talk")
        if any(isinstance(event, ContextCleared) for event in events):
            if number > 150 and not restarted:  # between the clear and its resume
                profile.close()
                profile, restarted = QuickProfile(tmp_path / "long", clock, model), True
            assert resume(profile)
        assert resume(profile) is None
    say(profile, "What is my canoe called?")
    with profile:
        clears = [relay for relay in profile.safe.relays.of("talk") if relay.consumed_by]
    assert restarted
    assert len(clears) > 30
    assert sum(NOTE in text_of(request) for request in model.requests) == len(clears)
    for request in model.requests:
        size = model.count_tokens(text_of(request)) + 8 * len(request.messages)
        assert size + request.max_tokens <= model.context_tokens
    assert TASK in text_of(model.requests[-1])
    assert "Driftwood" in text_of(model.requests[-1])


def test_a_resume_never_triggers_a_clear(quick):
    """It must stay: otherwise a long resume clears, which resumes, and so on for ever."""
    quick.settings.set(RELAY_TOKENS, 200)
    cleared_with_task(quick)
    quick.local_model.script.append("A toast far longer than the cap. " * 60)
    assert resume(quick).resumes
    assert resume(quick) is None
    say(quick, "Thanks.")
    assert "A toast far longer" in quick.local_model.requests[-1].messages[1].text


def test_a_crash_while_storing_a_resume_leaves_its_note_unconsumed(quick, monkeypatch):
    cleared_with_task(quick)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(quick.safe.contexts, "save", lambda *_: 1 / 0)
        resume(quick)
    assert resume(quick)
    assert sum(bool(turn.resumes) for turn in quick.safe.turns.of("talk")) == 1


def test_a_resume_cut_off_after_it_was_stored_is_not_repeated(quick):
    cleared_with_task(quick)
    running = quick.chat.resume("talk", Event())
    next(running)
    running.close()
    assert resume(quick) is None


def test_shorten_that_works_straight_after_a_clear_and_the_note_comes_once(quick):
    quick.local_model.script.extend(["An old answer.", "Roses climb the harbour wall."])
    say(quick, "Who wrote Emma?")
    say(quick, "Write a poem.")
    quick.chat.clear_now("talk")
    say(quick, "Shorten that.")
    say(quick, "Thanks.")
    after, later = map(text_of, quick.local_model.requests[-2:])
    assert NOTE in after
    assert "Roses climb the harbour wall." in after
    assert "An old answer." not in after
    assert NOTE not in later


def test_on_the_cloud_route_the_note_rides_with_the_next_message(quick):
    with LoopbackProvider() as server:
        server.install(quick.providers)
        cleared_with_task(quick)
        assert resume(quick) is None
        assert len(server.chats) == 1
        say(quick, "Go on.")
    assert NOTE in server.bodies[-1]
    assert TASK in server.bodies[-1]


def test_an_outbound_task_waits(quick):
    cleared_with_task(quick, "Draft and send the invitation")
    assert resume(quick) is None


def test_a_private_clear_leaves_the_safe_context_alone(quick):
    say(quick, "Who wrote Emma?")
    say(quick, "Here is a secret.")
    assert quick.chat.clear_now("talk")
    quick.conversations.set_private("talk", False)
    say(quick, "Go on.")
    assert quick.safe.relays.of("talk") == []
    assert quick.local_model.requests[-1].messages[0].text == "Who wrote Emma?"


def test_commitments_become_proposed_tasks_in_their_own_hemisphere(quick):
    say(quick, "I need to renew my library card.", "one")
    say(quick, "Remind me to hide the secret diary.", "two")
    assert [(task.text, task.hemisphere, task.status) for task in quick.tasks.all()] == [
        ("Renew my library card", "safe", TaskStatus.PROPOSED),
        ("Hide the secret diary", "spicy", TaskStatus.PROPOSED),
    ]


@pytest.mark.parametrize(
    ("message", "found"),
    [
        ("I'll send the slides by Friday.", ["Send the slides by Friday"]),
        ("내일까지 보고서 써야 해.", ["내일까지 보고서 써야 해"]),
        ("Do I need to bring a coat?", []),
        ("I have to say it was fun.", []),
    ],
)
def test_what_counts_as_a_commitment(message, found, clock):
    assert [task.text for task in users_commitments(message, clock.now())] == found


def test_only_plain_writing_may_go_on_unattended():
    assert is_local_and_reversible("보고서 초안 작성")
    assert not is_local_and_reversible("보고서 초안 작성해서 보내기")
    assert not is_local_and_reversible("Water the ferns")
