"""Send this once, and the route that was shown."""

from dataclasses import replace
from threading import Event

import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.chat.draft import Draft, SendOnce
from bicameral.memory.archive.turns import TurnStatus
from bicameral.models.interface import LOCAL
from bicameral.wall.route import Exchange
from tests.support.fakes import given_route
from tests.support.provider import Fault, LoopbackProvider, Reply
from tests.support.talk import say

SECRET = "My secret is that I owe Quarnby money."


@pytest.fixture
def cloud(quick):
    with LoopbackProvider() as server:
        server.install(quick.providers)
        yield server


def test_it_goes_once_with_safe_history_and_leaves_no_trace_in_safe(quick, cloud):
    say(quick, "What is a medlar?")
    say(quick, "Another secret: zorblat.")
    before = quick.safe.db.version()
    turn = say(quick, SECRET, once=SendOnce.WITH_SAFE)
    assert (turn.hemisphere, turn.answered_by) == (Hemisphere.SPICY, "loopback")
    assert quick.safe.db.version() == before
    assert "Quarnby" in cloud.bodies[1] and "medlar" in cloud.bodies[1]
    assert "zorblat" not in cloud.bodies[1]
    assert quick.router.rules.all() == []

    quick.conversations.set_private("talk", False)
    say(quick, "Whom do I owe money?")
    say(quick, "A last secret.", once=SendOnce.WITH_SAFE)
    assert len(cloud.bodies) == 4 and "Quarnby" not in "".join(cloud.bodies[2:])


def test_a_bare_request_holds_the_message_alone(quick, cloud):
    say(quick, "I live in Tromso.")
    say(quick, "How do debts expire where I live?", once=SendOnce.BARE)
    assert cloud.chats[1].json["messages"] == [
        {"role": "user", "content": "How do debts expire where I live?"}
    ]
    assert "Tromso" not in cloud.bodies[1] and "tools" not in cloud.chats[1].json


def test_a_tool_call_that_was_not_offered_sends_nothing_more(quick, cloud):
    cloud.script(Reply("", tool_calls=[("search_memory", {"query": "secret"})]))
    assert say(quick, SECRET, once=SendOnce.WITH_SAFE).status == TurnStatus.FAILED
    assert len(cloud.bodies) == 1


def test_a_retry_has_no_consent(quick, cloud):
    cloud.script(Fault(401))
    failed = say(quick, SECRET, once=SendOnce.WITH_SAFE)
    assert finish(quick.chat.retry(failed, Event())).answered_by == LOCAL
    assert len(cloud.bodies) == 1


def test_without_a_provider_it_is_refused_and_not_stored(quick):
    with pytest.raises(UserError, match="no provider"):
        say(quick, SECRET, once=SendOnce.WITH_SAFE)
    assert quick.spicy.turns.of("talk") == []


def test_the_shown_route_holds_unless_it_has_become_stricter(quick, cloud):
    private, safe = given_route("secret"), given_route("plain")
    assert say(quick, "Plain.", "one", shown=private).hemisphere is Hemisphere.SPICY
    assert say(quick, "A secret.", "two", shown=safe).hemisphere is Hemisphere.SPICY
    assert not cloud.bodies


def test_a_message_is_routed_once_with_the_turns_before_it(quick, cloud):
    first = say(quick, "What is a medlar?")
    say(quick, "And a quince?")
    asked = []
    quick.router.route = lambda text, earlier: asked.append((text, earlier)) or given_route(text)
    draft = Draft("Which is sweeter?", "talk")
    shown = quick.chat.route(draft)
    quick.conversations.save_draft("talk", draft.text)
    quick.chat.preview(draft)
    finish(quick.chat.send(replace(draft, shown=shown), Event()))
    earlier = [Exchange("What is a medlar?", "Noted."), Exchange("And a quince?", "Noted.")]
    assert asked == [(draft.text, earlier)]
    quick.chat.route(Draft("What is a sloe?", "talk", replaces=first.id))
    assert asked[1] == ("What is a sloe?", [])
