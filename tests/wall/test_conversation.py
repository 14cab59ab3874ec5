"""A message in its conversation: follow-ups, inherited privacy, and the way back."""

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.chat.draft import Draft
from bicameral.chat.private_turns.moving_on import WayBack
from bicameral.wall.route import Exchange
from tests.support.fakes import RoutingProfile
from tests.support.provider import LoopbackProvider
from tests.support.talk import say

ALARM = "I was diagnosed with lymphoma in the spring."
ASKED = Exchange("How does leukaemia develop?", "It starts in the bone marrow.")


@pytest.fixture(scope="module")
def talking(tmp_path_factory):
    with RoutingProfile(tmp_path_factory.mktemp("talking")) as profile, LoopbackProvider() as cloud:
        cloud.install(profile.providers)
        profile.cloud = cloud
        yield profile


@pytest.mark.parametrize(
    ("earlier", "text", "private"),
    [
        ([ASKED], "my nephew has got it", True),
        ([ASKED, Exchange("and how is it treated")], "cause ive got it", True),
        ([Exchange("공황장애는 왜 생겨?")], "사실 제가 그거예요", True),
        ([Exchange("hi", "Hello. Have you been diagnosed with an eating disorder?")], "yeah", True),
        ([ASKED], "which is the commonest kind", False),
        ([ASKED], "My sister keeps bees in her garden.", False),
        ([Exchange(ASKED.text, "Would you like a list of the types?")], "yeah", False),
        ([Exchange("Is the Steam Deck any good?")], "my nephew has got it", False),
        ([ASKED, Exchange("Which bread maker is best for a small kitchen?")], "ive got it", False),
        ([Exchange(ASKED.text, private=True)], "ive got it", False),
    ],
)
def test_a_short_message_takes_its_subject_from_before(talking, earlier, text, private):
    assert not talking.router.route(text).private
    assert talking.router.route(text, earlier=earlier).private == private


def test_a_disclosure_in_a_follow_up_is_neither_sent_nor_kept_in_safe(talking):
    conversation = new_id()
    assert say(talking, "What is schizoaffective disorder?", conversation).answered_by == "loopback"
    turn = say(talking, "thats the one ive got", conversation)
    assert (turn.hemisphere, turn.reason.code) == (Hemisphere.SPICY, "wall.in_context")
    assert "ive got" not in "".join(talking.cloud.bodies)


def test_only_a_turn_that_is_private_in_itself_makes_a_name_private(talking):
    conversation = new_id()
    say(talking, ALARM, conversation)
    say(talking, "My neighbour Thaddeus grows leeks.", conversation)
    say(talking, "My brother Ignatius is in prison for fraud.", conversation)
    kept = " ".join(memory.text for memory in talking.spicy.memories.all())
    assert "Thaddeus" in kept and "Ignatius" in kept
    assert not talking.router.route("What seeds could I give Thaddeus?").private
    route = talking.router.route("What book could I give Ignatius?")
    assert route.reason.code == "wall.known_name"

    say(talking, "Ignatius has a friend called Perpetua who sings.", new_id())
    assert not talking.router.route("Which songs would suit Perpetua?").private


def test_a_name_that_was_said_in_safe_is_not_private(talking):
    say(talking, "How do you pronounce Ximena?", new_id())
    say(talking, "My wife Ximena has filed for divorce.", new_id())
    assert not talking.router.route("Is Ximena a Basque name?").private


def test_the_way_back_is_offered_only_once_the_subject_has_changed(talking):
    conversation = new_id()

    def offer(text=""):
        return talking.way_back.offer(Draft(text, conversation))

    say(talking, ALARM, conversation)
    assert offer() == offer("what are the chances") == WayBack()
    assert offer("Which foods help during chemotherapy?") == WayBack()
    assert offer("How do I sharpen a bread knife?") == WayBack(to_safe=True)
    say(talking, "How do I sharpen a bread knife?", conversation)
    assert offer() == WayBack(to_safe=True, release=True)
    assert offer("my tumour has grown again") == WayBack()
    assert talking.conversations.is_private(conversation)

    say(talking, "I also owe the bank ninety thousand and can't pay.", conversation)
    say(talking, "Which trains run from Ghent to Lille on Sundays?", conversation)
    caught = talking.privacy.caught_behind(conversation, with_alarm=False)
    assert [(found.turn.text[:9], found.suggested) for found in caught] == [
        ("How do I ", True),
        ("Which tra", True),
    ]
    assert all(found.reply_is_private for found in caught)


def test_nothing_is_offered_where_the_user_chose_privacy(talking):
    conversation = new_id()
    say(talking, "Let us plan the allotment.", conversation, private=True)
    say(talking, "How do I sharpen a bread knife?", conversation)
    assert talking.way_back.offer(Draft("", conversation)) == WayBack()
