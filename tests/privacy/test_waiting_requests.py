"""A request that waits, for a retry or a review, is not sent once its contents are taken back."""

import pytest

from bicameral.egress.settings import REVIEW_REQUESTS
from bicameral.models.interface import Waiting
from tests.privacy.scenes import SENTENCE, WORD, found_anywhere, talk
from tests.support.provider import Fault

ACTIONS = {
    "move": lambda profile, id: profile.privacy.move_to_spicy([id]),
    "erase": lambda profile, id: profile.privacy.erase([id]),
    "stop": lambda profile, id: profile.privacy.stop_sending([id]),
    "delete": lambda profile, id: profile.intake.trash([id]),
}


def ask_and_act_while_waiting(profile, act):
    profile.server.script(Fault(429))
    return talk(
        profile,
        "What is my dog called?",
        on_event=lambda event: isinstance(event, Waiting) and act(),
    )


@pytest.mark.parametrize("action", ACTIONS)
def test_a_retry_is_dropped(quick, action):
    memory = quick.intake.remember(SENTENCE)
    ask_and_act_while_waiting(quick, lambda: ACTIONS[action](quick, memory.id))
    assert len(quick.server.chats) == len(list(quick.ledger.entries())) == 1
    if action == "erase":
        assert found_anywhere(quick, *WORD) == {}


def test_an_unrelated_erase_lets_the_retry_through(quick):
    quick.intake.remember(SENTENCE)
    other = quick.intake.remember("My secret hobby is falconry.")
    turn = ask_and_act_while_waiting(quick, lambda: quick.privacy.erase([other.id]))
    assert turn.reply == "Noted." and len(quick.server.chats) == 2


def test_a_request_under_review_is_dropped(quick):
    memory = quick.intake.remember(SENTENCE)
    quick.settings.set(REVIEW_REQUESTS, True)
    quick.gate.reviewer = lambda _: bool(quick.intake.trash([memory.id]))
    turn = talk(quick, "What is my dog called?")
    assert turn.error.code == "egress.withdrawn" and not quick.server.chats
