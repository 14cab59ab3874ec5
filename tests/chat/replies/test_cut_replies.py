"""The reply's cap follows the model, and a cut reply can be continued."""

from threading import Event

import pytest

from bicameral.base.progress import finish
from bicameral.chat.chat import can_continue
from bicameral.chat.draft import ModelChoice
from bicameral.chat.replies.continuation import joined
from bicameral.chat.settings import REPLY_TOKENS
from bicameral.models.interface import LOCAL
from bicameral.models.providers.config import ModelInfo
from tests.support.fakes import QuickProfile
from tests.support.provider import Fault, Reply
from tests.support.talk import say


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


def go_on(profile, turn):
    return finish(profile.chat.continue_reply(turn, Event()))


def test_the_cap_follows_the_model_unless_it_is_set(profile, provider):
    def cap(model=""):
        say(profile, "Hello", choice=ModelChoice("loopback", model), max_tokens=None)
        return provider.chats[-1].json["max_tokens"]

    provider.install(profile.providers, context_tokens=400_000)
    for listed in (("big", None, 128_000), ("old", None, 8192), ("tiny", 8000)):
        profile.providers.add_model("loopback", ModelInfo(*listed))
    assert [cap(model) for model in ("", "big", "old", "tiny")] == [32_000, 64_000, 8192, 2000]
    profile.settings.set(REPLY_TOKENS, 9000)
    assert (cap(), cap("old")) == (9000, 8192)


def test_a_cut_reply_goes_on_in_its_turn_even_after_a_relay_and_a_failure(profile, provider):
    provider.install(profile.providers, context_tokens=4096)
    begun = "Once more. " * 1500 + "Then the fox wen"
    provider.script(Reply(begun, out_of_tokens=True), Fault(400), "went home.")
    turn = say(profile, "Tell a long story", choice=ModelChoice("loopback", "other"))
    assert (turn.error.code, len(profile.safe.relays.of("talk"))) == ("chat.cut_short", 1)
    assert go_on(profile, turn).reply == begun
    done = go_on(profile, turn)
    assert (done.id, done.reply, can_continue(done)) == (turn.id, begun + "t home.", False)
    sent = provider.chats[-1].json
    asked, written, _ = (message["content"] for message in sent["messages"][-3:])
    assert (asked, sent["model"], "tools" in sent) == ("Tell a long story", "other", False)
    assert written.endswith("Then the fox ") and len(written) < 4096 * 3.5


def test_a_model_that_only_thought_is_given_twice_the_room(profile, provider):
    provider.script(Reply("", thinking="Hm, hm", out_of_tokens=True), "Forty-two.")
    turn = say(profile, "A hard one", max_tokens=None)
    assert (turn.error.code, go_on(profile, turn).reply) == ("chat.only_thought", "Forty-two.")
    assert [chat.json["max_tokens"] for chat in provider.chats] == [8192, 16_384]


def test_nothing_more_leaves_once_the_conversation_is_private(profile, provider):
    provider.script(Reply("It began with", out_of_tokens=True))
    turn = say(profile, "Tell a story")
    profile.conversations.set_private("talk", True)
    assert (go_on(profile, turn).answered_by, len(provider.chats)) == (LOCAL, 1)


def test_a_removed_provider_is_not_replaced_by_the_default(profile, provider):
    turn = say(profile, "Hello", choice=ModelChoice("removed", "m"))
    assert (turn.answered_by, provider.chats) == (LOCAL, [])


@pytest.mark.parametrize(
    ("reply", "rest", "whole"),
    [
        ("def f():\n    retu", "return 1", "def f():\n    return 1"),
        ("So the old fox went ho", " the old fox went home.", "So the old fox went home."),
        ("狐狸回到了", "家里。", "狐狸回到了家里。"),
    ],
)
def test_the_two_parts_join_without_a_seam(reply, rest, whole):
    assert joined(reply, rest) == whole
