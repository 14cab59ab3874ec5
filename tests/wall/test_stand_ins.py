"""Contact details leave as placeholders, by every road, and come back as themselves."""

import json
from contextlib import closing

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.draft import Draft, SendOnce
from bicameral.egress.settings import SERVE_MCP
from bicameral.language.personal.contacts import ContactKind
from bicameral.mcp.server import service_of
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.stand_ins import StandInNumbers
from bicameral.wall.settings import STAND_INS
from bicameral.wall.stand_ins.hiding import StandIn, as_sent
from bicameral.wall.stand_ins.restoring import StandInRestorer
from tests.support import talk
from tests.support.fakes import QuickProfile
from tests.support.provider import LoopbackProvider, Reply

MAIL, PHONE = "ines@example.org", "(212) 555-0188"


@pytest.fixture
def profile(tmp_path, clock):
    with closing(QuickProfile(tmp_path / "profile", clock)) as profile:
        yield profile


def say(profile, text, conversation="talk", **options):
    return talk.say(profile, text, conversation, max_tokens=300, **options)


def last_message(provider):
    return provider.chats[-1].json["messages"][-1]["content"]


def test_a_value_keeps_its_placeholder_and_the_ledger_has_what_was_sent(profile, provider):
    provider.script("Write to [EMAIL_1] or ring [PHONE_2].", "Done.")
    first = say(profile, f"My e-mail is {MAIL} and my phone is {PHONE}.")
    assert first.reply == f"Write to {MAIL} or ring {PHONE}."
    say(profile, "Sign it with +1 212 555 0188, and copy roy@example.org.")
    messages = [message["content"] for message in provider.chats[-1].json["messages"]]
    assert messages[1:3] == [
        "My e-mail is [EMAIL_1] and my phone is [PHONE_2].",
        "Write to [EMAIL_1] or ring [PHONE_2].",
    ]
    assert messages[3].endswith("Sign it with [PHONE_2], and copy [EMAIL_3].")
    recorded = [profile.ledger.contents(entry.number).body for entry in profile.ledger.entries()]
    assert sorted(recorded) == sorted(provider.bodies)
    assert not any("example.org" in body or "555" in body for body in provider.bodies)
    assert as_sent(profile.safe, f"It is {MAIL}.") == "It is [EMAIL_1]."


def test_memories_and_attachments_are_covered(profile, provider):
    profile.intake.remember("My dentist is at 88 Larch Street.", hemisphere=Hemisphere.SAFE)
    card = Attachment("card.txt", "Ines Varga\nDOB: 2 May 1991")
    say(profile, "Where is my dentist?", attachments=(card,))
    assert "My dentist is at [ADDRESS_1]" in provider.bodies[-1]
    assert "DOB: [BIRTH_DATE_2]" in provider.bodies[-1]


def test_a_birth_date_stays_hidden_without_its_label(profile, provider):
    provider.script("When were you born?", "So [BIRTH_DATE_1] it is.")
    say(profile, "Help me with a form.")
    assert say(profile, "2 may 1991").reply == "So 2 may 1991 it is."
    say(profile, "What weekday was 1991-05-02, and 1991-05-03?", "another")
    assert last_message(provider).endswith("What weekday was [BIRTH_DATE_1], and 1991-05-03?")
    assert "may 1991" not in "".join(provider.bodies)


@pytest.mark.parametrize("protocol", ["openai", "anthropic"])
def test_a_tool_gets_the_real_value_and_its_result_leaves_without_it(profile, protocol):
    with LoopbackProvider() as provider:
        provider.install(profile.providers, protocol)
        provider.script(Reply("", tool_calls=[("add_task", {"text": "Write to [EMAIL_1]"})]))
        turn = say(profile, f"Add a task: write to {MAIL}")
    assert turn.tool_uses[0].arguments == {"text": f"Write to {MAIL}"}
    assert MAIL in turn.tool_uses[0].result
    assert len(provider.bodies) == 2
    assert MAIL not in provider.bodies[1]


def test_the_real_value_goes_once(profile, provider):
    draft = Draft(f"Is {PHONE} a New York number? Tell {MAIL}.", "talk")
    phone, mail = profile.chat.preview(draft).stand_ins
    assert (phone.value, mail.placeholder) == (PHONE, "[EMAIL_2]")
    assert StandInNumbers(profile.safe.db).all() == {}
    say(profile, draft.text, real_values=frozenset([phone.key]))
    assert last_message(provider).endswith(f"Is {PHONE} a New York number? Tell [EMAIL_2].")
    say(profile, "Thanks. And the area code for Boston?")
    assert "555" not in provider.bodies[-1]


def test_a_message_sent_once_leaves_no_number_in_safe(profile, provider):
    provider.script("Sent to [EMAIL_1].")
    assert say(profile, f"Tell {MAIL} the news.", once=SendOnce.BARE).reply == f"Sent to {MAIL}."
    assert MAIL not in provider.bodies[0]
    assert StandInNumbers(profile.safe.db).last() == 0


def test_a_placeholder_that_the_user_typed_is_not_taken(profile, provider):
    provider.script("[EMAIL_1] becomes [EMAIL_2].")
    assert say(profile, f"Put {MAIL} where [EMAIL_1] is.").reply == f"[EMAIL_1] becomes {MAIL}."


def test_a_value_cut_off_by_shortening_is_still_hidden(profile, provider):
    say(profile, "I live at 88 Larch Street.")
    assert as_sent(profile.safe, "I live at 88 Larch […]") == "I live at [ADDRESS_1] […]"


@pytest.mark.parametrize("erasing", [True, False])
def test_erasing_or_moving_a_value_takes_it_out_of_safe(profile, provider, erasing):
    turn = say(profile, f"Draft a note to {MAIL}.")
    if erasing:
        profile.privacy.erase_conversation("talk")
    else:
        profile.privacy.move_turns_to_spicy([turn.id])
    assert StandInNumbers(profile.safe.db).all() == {}


def test_another_assistant_gets_placeholders_unless_they_are_off(profile):
    profile.settings.set(SERVE_MCP, True)
    profile.intake.remember(f"My e-mail is {MAIL}.", hemisphere=Hemisphere.SAFE)

    def served():
        return json.loads(service_of(profile).recall("client", "my e-mail"))["memories"][0]["text"]

    assert served() == "My e-mail is [EMAIL_1]."
    profile.settings.set(STAND_INS, False)
    assert served() == f"My e-mail is {MAIL}."


def test_with_the_setting_off_the_provider_gets_the_value(profile, provider):
    profile.settings.set(STAND_INS, False)
    say(profile, f"Draft a note to {MAIL}.")
    assert MAIL in last_message(provider)


@pytest.mark.parametrize("size", [1, 2, 5, 500])
def test_a_reply_is_restored_however_it_is_split(size):
    used = {"[EMAIL_1]": StandIn(ContactKind.EMAIL, "", MAIL, "[EMAIL_1]")}
    reply = (
        r"[EMAIL_1], \[EMAIL\_1\], [email 1], [EMAIL_1](mailto:[EMAIL_1]), a[0], [EMAIL_12],"
        " MY_EMAIL_1, EMAIL_1"
    )
    restorer = StandInRestorer(used)
    pieces = [restorer.feed(reply[at : at + size]) for at in range(0, len(reply), size)]
    assert "".join(pieces) + restorer.flush() == (
        f"{MAIL}, {MAIL}, {MAIL}, [{MAIL}](mailto:{MAIL}), a[0], [EMAIL_12], MY_EMAIL_1, {MAIL}"
    )
