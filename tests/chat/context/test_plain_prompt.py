"""What a small model is given, and the check on its answers about the user's life."""

import re

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context.parts import Context, PartKind
from bicameral.chat.draft import Draft
from bicameral.chat.replies.checked_answer import DONT_KNOW
from bicameral.memory.archive.turns import Attachment
from bicameral.models.interface import TextDelta
from tests.support.fakes import text_of
from tests.support.talk import say

DOSE = "I take 20mg of lisinopril."
ASK = "how much lisinopril do i take"


@pytest.fixture
def small(quick):
    quick.local_model.small = True
    quick.intake.remember(DOSE, hemisphere=Hemisphere.SPICY)
    return quick


def reply_to(profile, question, written):
    profile.local_model.script.append([TextDelta(word) for word in re.findall(r"\s*\S+", written)])
    return say(profile, question, private=True).reply


def test_notes_are_plain_sentences_in_the_order_said_before_the_question(small, clock):
    clock.advance(days=9)
    small.intake.remember("I take lisinopril at night.", hemisphere=Hemisphere.SPICY)
    turn = say(small, ASK, private=True)
    *notes, _, question = small.local_model.requests[-1].messages[-1].text.splitlines()
    assert notes[0] == f'Earlier I said: "{DOSE}"'
    assert notes[-1] == 'Later I said: "I take lisinopril at night."'
    assert question.endswith(ASK)
    assert small.chat.context_of(turn).of_kind(PartKind.MEMORY)[0].quoted() == [("user", DOSE)]


def test_nothing_in_it_is_tagged_and_its_start_stays_the_same(small, clock):
    say(small, "I live in Ghent. I need to ring the clinic.", private=True)
    say(small, "Read this.", private=True, attachments=(Attachment("labs.txt", "Sodium 140"),))
    clock.advance(hours=1)
    say(small, "when did i start lisinopril", private=True)
    *_, before, last = small.local_model.requests
    assert not re.search(r"[<\[]|^- ", text_of(last), re.MULTILINE)
    assert "Ghent" in last.system and last.system == before.system
    assert f'On 10 March 2026 I said: "{DOSE}"' in last.messages[-1].text


def test_notes_and_history_are_sized_to_the_reading_speed(quick):
    for number in range(9):
        text = f"My medlar tree number {number} " + f"has {number} pale leaves, " * 12
        quick.intake.remember(text, hemisphere=Hemisphere.SPICY)
    draft = Draft("list all my medlar trees", "talk", private=True)
    fast = quick.chat.preview(draft).context
    quick.local_model.reading_speed = 20
    slow = quick.chat.preview(draft).context
    notes = [sum(part.tokens for part in each.parts if part.section) for each in (fast, slow)]
    assert notes[0] > 400 >= notes[1] > 200
    assert fast.relay_at > slow.relay_at == 1200


@pytest.mark.parametrize(
    ("question", "written", "shown"),
    [
        (ASK, "You take 20 mg of lisinopril. That is all.", None),
        ("do i take lisinopril?", "Yes, you take lisinopril.", None),
        (ASK, "You take 20mg. Dr Hale prescribed it. Ask him.", "You take 20mg."),
        (
            ASK,
            "You take 10mg of lisinopril.",
            f'I don\'t know. The closest thing you told me is: "{DOSE}"',
        ),
        ("who is my dentist", "Your dentist is Dr Hale.", DONT_KNOW),
        ("what is my thyroid level", "Your thyroid is being monitored.", DONT_KNOW),
        ("what is the usual dose of lisinopril", "Most people start on 10mg.", None),
    ],
)
def test_only_what_the_user_said_is_told_of_their_life(small, question, written, shown):
    assert reply_to(small, question, written) == (shown or written)


def test_a_follow_up_is_checked_too_and_a_model_with_tools_is_not(small):
    reply_to(small, ASK, "You take 20mg.")
    assert reply_to(small, "who prescribed it?", "Dr Hale did.") == DONT_KNOW
    small.local_model.supports_tools = True
    assert reply_to(small, "who is my dentist", "Dr Hale is.") == "Dr Hale is."


def test_a_context_saved_by_an_earlier_version_opens():
    saved = Context(Hemisphere.SPICY, 512, 16, 100).to_json() | {"for_a_toy": True}
    assert Context.from_json(saved).window == 512
