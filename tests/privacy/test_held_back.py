"""What holds a new always-private entry stops leaving at once, by every road."""

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.dream.settings import SAFE_IN_CLOUD
from bicameral.egress.settings import SERVE_MCP
from bicameral.mcp.server import service_of
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.wall_rules import RuleKind
from bicameral.memory.withheld import WithheldFor
from tests.support import talk
from tests.support.fakes import QuickProfile
from tests.support.provider import Fault, Reply

SAFE = Hemisphere.SAFE
ASK = "When is the launch of the project?"


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


def say(profile, text, conversation="talk", **options):
    return talk.say(profile, text, conversation, max_tokens=300, **options)


def leaves(profile, provider, conversation="talk"):
    """All that a question gets sent, with each tool that reads."""
    sent = len(provider.bodies)
    calls = [("search_memory", {"query": "project launch"}), ("list_tasks", {})]
    provider.script(Reply("", tool_calls=[*calls, ("open_receipt", {"memory": "m1"})]))
    assert say(profile, ASK, conversation).error is None
    return "".join(provider.bodies[sent:]).lower()


def in_a_message(profile, provider):
    say(profile, "I work on the launch of project Velmoor. The launch is in May.")


def in_a_reply(profile, provider):
    provider.script("The launch of the project, Velmoor, is in May.")
    say(profile, "Name the project for the launch.")


def in_an_attachment(profile, provider):
    say(profile, "Read the launch plan.", attachments=(Attachment("#VelmoorPlan.txt", "May."),))


def in_a_relay_note(profile, provider):
    in_a_message(profile, provider)
    profile.chat.clear_now("talk")


def in_a_task(profile, provider):
    profile.tasks.add("Plan the Velmoor launch")
    assert profile.safe.tasks.with_status(TaskStatus.OPEN)


def in_a_rule(profile, provider):
    memory = profile.intake.remember("Keep the codename.", hemisphere=SAFE)
    profile.safe.sheet.add_rule("Always call the project Velmoor.", memory)


def in_about_you(profile, provider):
    profile.intake.remember("I work at Velmoor.", hemisphere=SAFE)


def in_a_speaker(profile, provider):
    profile.intake.remember("The project launch is in May.", hemisphere=SAFE, speaker="Velmoor")


@pytest.mark.parametrize(
    "put",
    [
        *(in_a_message, in_a_reply, in_an_attachment, in_a_relay_note),
        *(in_a_task, in_a_rule, in_about_you, in_a_speaker),
    ],
)
def test_an_entry_stops_what_holds_it(profile, provider, put):
    put(profile, provider)
    draft = talk.Draft(ASK, "talk")
    assert "velmoor" in str(profile.chat.preview(draft).context.request()).lower()
    entry = profile.held_back.add_entry(RuleKind.WORD, "velmoor")
    assert profile.held_back.matching(entry)
    assert "velmoor" not in leaves(profile, provider) + leaves(profile, provider, "another")


def test_other_assistants_and_cloud_dreams_get_none_of_it(profile, provider, clock):
    for setting in (SERVE_MCP, SAFE_IN_CLOUD):
        profile.settings.set(setting, True)
    for time in ("today", "this morning", "at noon"):
        profile.intake.remember(f"I had lunch with Velmoor in Porto {time}.", hemisphere=SAFE)
        clock.advance(days=1)
    assert "Velmoor" in service_of(profile).recall("client", "lunch in Porto")
    profile.router.rules.add(RuleKind.NAME, "Velmoor")  # as if it had crashed before marking
    finish(profile.dreams.run([SAFE]))
    assert "Velmoor" not in "".join(provider.bodies)
    assert "Velmoor" not in service_of(profile).recall("client", "lunch in Porto")
    assert len(profile.held_back.items()) == len(list(profile.safe.memories.all())) == 3


def test_only_what_no_other_entry_holds_is_sent_again(profile):
    one, both = (
        profile.intake.remember(text, hemisphere=SAFE)
        for text in ("Velmoor starts in May.", "Ilvane leads Velmoor.")
    )
    entry = profile.held_back.add_entry(RuleKind.WORD, "Velmoor")
    profile.held_back.add_entry(RuleKind.NAME, "Ilvane")
    assert [item.id for item in profile.held_back.items()] == [one.id, both.id]
    profile.held_back.remove_entry(entry.id)
    assert profile.safe.withheld.items(WithheldFor.PRIVATE_ENTRY) == [both.id]


def test_an_edit_frees_a_memory_and_its_undo_holds_it_again(profile):
    memory = profile.intake.remember("Velmoor starts in May.", hemisphere=SAFE)
    profile.held_back.add_entry(RuleKind.WORD, "Velmoor")
    batch = profile.intake.edit(memory.id, "The project starts in May.")
    assert profile.held_back.items() == []
    profile.intake.undo(batch)
    assert [item.id for item in profile.held_back.items()] == [memory.id]


def test_what_is_held_back_moves_together(profile, provider):
    in_a_message(profile, provider)
    profile.held_back.add_entry(RuleKind.WORD, "Velmoor")
    held = profile.held_back.items()
    memories, turns = ([i.id for i in held if i.kind == kind] for kind in ("memory", "turn"))
    profile.privacy.move_held_back(memories, turns)
    assert profile.held_back.items() == []
    assert [turn.id for turn in profile.spicy.turns.of("talk")] == turns


def test_an_upgrade_sends_nothing_unchecked_and_offers_what_looks_private(
    tmp_path, clock, provider, profile
):
    texts = ["The project launch is in May.", "The project launch is a secret from Roy."]
    texts += [f"Shelf {n} holds jam." for n in range(70)]
    ordinary, private, *_ = (profile.intake.remember(text, hemisphere=SAFE) for text in texts)
    profile.safe.state.set("upgraded", True)
    with QuickProfile(tmp_path / "profile", clock) as upgraded:
        sent = leaves(upgraded, provider)
        assert "is in may" in sent
        assert "roy" not in sent
        assert upgraded.safe.withheld.items(WithheldFor.UNCHECKED)
        finish(upgraded.upkeep())
        assert upgraded.safe.withheld.items(WithheldFor.UNCHECKED) == []
        assert [item.id for item in upgraded.held_back.items()] == [private.id]
        assert upgraded.safe.memories.by_ids([ordinary.id, private.id])[1].text == texts[1]
        upgraded.held_back.release([private.id])
        assert "roy" in leaves(upgraded, provider, "another")


@pytest.mark.parametrize("label", ["speaker", "ref", "thread"])
def test_a_private_label_keeps_a_memory_in_spicy(profile, label):
    memory = profile.intake.remember("The meeting is at ten.", **{label: "SSN 536-22-8714"})
    assert memory.hemisphere is Hemisphere.SPICY


@pytest.mark.parametrize(
    ("speaker", "text", "arrived"),
    [
        ("Roy", None, ("Roy", "walks.txt")),
        ("Roy", "Walk daily.", ("", "")),
        ("my secret doctor", None, ("someone else", "walks.txt")),
    ],
)
def test_a_move_to_safe_takes_no_label_that_was_not_routed(profile, speaker, text, arrived):
    labels = {"speaker": speaker, "ref": "walks.txt", "thread": "clinic"}
    memory = profile.intake.remember("Walk every day.", hemisphere=Hemisphere.SPICY, **labels)
    moved = profile.privacy.move_to_safe(memory.id, text)
    assert (moved.speaker, moved.ref, moved.thread) == (*arrived, "")


def test_a_retry_does_not_send_what_an_entry_has_just_stopped(profile, provider):
    in_about_you(profile, provider)

    def busy(_):
        profile.held_back.add_entry(RuleKind.WORD, "Velmoor")
        return Fault(429)

    provider.script(busy)
    say(profile, "Where do I work?")
    assert "Velmoor" in provider.bodies[0]
    assert "Velmoor" not in "".join(provider.bodies[1:])
