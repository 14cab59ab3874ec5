"""One made-up word goes through every part of the app, and is then erased or made private."""

import re

import pytest

from bicameral.base.progress import finish
from bicameral.dream.settings import SAFE_IN_CLOUD
from bicameral.egress.settings import SERVE_MCP
from bicameral.mcp.server import service_of
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.tasks import TaskStatus
from bicameral.transfer.backup import archive
from tests.privacy.scenes import (
    SAFE,
    SENTENCE,
    SPICY,
    WORD,
    assert_sound,
    found_anywhere,
    found_in,
    memory_with,
    talk,
    texts,
)
from tests.support.pages import decrypted_pages, raw_bytes
from tests.support.provider import Reply
from tests.transfer.samples import bring_in, chatgpt, write

UNRELATED = ["I live in Porto.", "I keep bees.", "I like figs.", "My secret is that I snore."]


def spread(profile, folder):
    """Returns the memory that first held the word."""
    for setting in (SAFE_IN_CLOUD, SERVE_MCP):
        profile.settings.set(setting, True)
    talk(profile, UNRELATED[0], "Porto is lovely.", "other")
    talk(profile, UNRELATED[3], conversation="hushed")
    talk(profile, SENTENCE, "Zorblatt is a fine name. I'll draft a poem about Zorblatt.")
    memory = memory_with(profile, "Zorblatt")
    profile.chat.clear_now("talk")
    calls = [("search_memory", {"query": "Zorblatt"}), ("open_receipt", {"memory": "m1"})]
    calls += [("add_task", {"text": "Find a rhyme for Zorblatt"})]
    profile.server.script(Reply("", tool_calls=calls))
    talk(profile, "Can you find a rhyme for Zorblatt, my dog?", "Cat.")
    profile.tasks.add("Walk Zorblatt", "talk")
    attached = (Attachment("zorblatt.txt", "Patient: ZORBLATT. Weight: 12 kg."),)
    talk(profile, "Summarise this.", "A healthy dog.", "vet", attachments=attached)
    talk(profile, "Does Zorblatt know my secret?", "Zorblatt does not.", "hushed")
    talk(profile, "Is Zorblatt a real name?", conversation="named", override=SAFE)
    profile.conversations.rename("named", "All about Zorblatt")
    profile.conversations.save_draft("new", "And zorblatt?")
    profile.conversations.save_draft_attachments("new", attached)
    with profile.safe.db.transaction():
        profile.safe.sheet.add_pointer(profile.safe.facts.for_memories([memory.id])[0])
    profile.intake.undo(profile.intake.edit(memory.id, "My dog is called Sir Zorblatt."))

    notes = f"# Home\n- {UNRELATED[1]}\n- {SENTENCE}\n"
    bring_in(profile, write(folder / "notes.md", notes))
    talks = [chatgpt("a", "How do I train Zorblatt?", "Gently.", UNRELATED[2], title="Zorblatt")]
    bring_in(profile, write(folder / "chats.json", talks))
    bring_in(profile, write(folder / "later.md", "- my dog is called Zorblatt!"), release=False)
    service = service_of(profile)
    service.remember("client", SENTENCE)
    assert "Zorblatt" in service.recall("client", "What is my dog called?")

    for day in ("today", "this morning", "after lunch"):
        profile.clock.advance(days=1)
        profile.intake.remember(f"I walked my dog Zorblatt in the park {day}.", hemisphere=SAFE)
    profile.server.default.text = "Zorblatt won 3 medals in Paris."
    finish(profile.upkeep())
    assert "rejected" in {change.status for change in finish(profile.dreams.run()).changes}
    finish(profile.backups.keep_up())
    return memory


def with_every_mention(profile, memory, *, moving):
    listed = profile.privacy.dependents([memory.id], moving=moving)
    return [d.id for d in listed if not d.ticked and "orblatt" in d.preview.lower()]


def sent_from_now_on(profile):
    start = len(profile.server.chats)
    calls = [("search_memory", {"query": "dog name"}), ("list_tasks", {})]
    for conversation in [c.id for c in profile.conversations.all()]:
        profile.conversations.set_private(conversation, False)
        profile.server.script(Reply("", tool_calls=calls))
        talk(profile, "What is my dog called, and what did I walk?", conversation=conversation)
    finish(profile.dreams.run())
    answer = service_of(profile).recall("client", "What is my dog called?")
    return "\n".join([answer, *(chat.text for chat in profile.server.chats[start:])]).lower()


def backed_up_pages(profile, folder):
    (backup,) = profile.backups.all()
    header = archive.read_header(backup.path)
    finish(archive.unpack(header, profile.vault.open_backup_keys(header.keys.to_bytes()), folder))
    databases = (profile.safe.db, profile.spicy.db, profile.ledger.db)
    return b"".join(b"".join(decrypted_pages(folder / db.path.name, db.key)) for db in databases)


def test_an_erase_reaches_every_part_and_nothing_else(quick, tmp_path, caplog):
    caplog.set_level("DEBUG", "bicameral")
    memory = spread(quick, tmp_path)
    assert b"orblatt" in backed_up_pages(quick, tmp_path / "before")

    quick.privacy.erase([memory.id], also=with_every_mention(quick, memory, moving=False))

    assert found_anywhere(quick, *WORD) == {}
    assert b"orblatt" not in backed_up_pages(quick, tmp_path / "after").lower()
    files = [path for path in quick.folder.rglob("*") if path.is_file()]
    assert [path for path in files if b"orblatt" in raw_bytes(path).lower()] == []
    assert "orblatt" not in caplog.text.lower()
    assert sorted(texts(quick.safe) + texts(quick.spicy)) == sorted(UNRELATED)
    assert quick.safe.turns.of("other")[0].reply == "Porto is lovely."
    assert "orblatt" not in sent_from_now_on(quick)
    for record in quick.importer.all():
        finish(quick.importer.release(record.id))
    assert_sound(quick)


def test_a_move_takes_every_part_out_of_safe_and_loses_nothing(quick, tmp_path):
    memory = spread(quick, tmp_path)

    def everything():
        turns = [turn for store in quick.stores for turn in store.turns.where("1")]
        tasks = [task for store in quick.stores for task in store.tasks.with_status(*TaskStatus)]
        memories = [m for store in quick.stores for m in store.memories.where("1")]
        return (
            {turn.id: (turn.text, turn.reply, turn.attachments) for turn in turns},
            {task.id: task.text for task in tasks},
            {m.id: (m.text, m.heading, m.excerpt, m.status) for m in memories},
        )

    before = everything()
    also = with_every_mention(quick, memory, moving=True)
    quick.privacy.move_to_spicy([memory.id], also=also)

    assert found_in(quick.safe.db, *WORD) == []
    assert everything() == before
    sent = sent_from_now_on(quick)
    assert "orblatt" not in sent and "erased" not in sent
    assert_sound(quick)


@pytest.mark.parametrize("action", ["erase", "move_to_spicy"])
def test_a_heading_stays_with_the_notes_under_it(quick, tmp_path, action):
    notes = (
        "# Nextcloud\n- Nextcloud restarts failed uploads.\n- Drain the queue before an upgrade.\n"
    )
    bring_in(quick, write(tmp_path / "nextcloud.md", notes))
    other = memory_with(quick, "Drain")
    outcome = getattr(quick.privacy, action)([memory_with(quick, "restarts").id])
    assert list(quick.safe.memories.all()) == [other]
    assert [d.id for d in outcome.dependents if not d.ticked] == [other.id]


@pytest.mark.parametrize("hemisphere", [SAFE, SPICY])
def test_an_uncommon_word_that_was_in_use_before_stays_unless_ticked(quick, hemisphere):
    earlier = talk(quick, "Who invented the theremin?", "Lev made the theremin.", "history")
    ticked = talk(quick, "Hello. Is a theremin loud?", "Yes.", "noise")
    quick.clock.advance(days=1)
    memory = quick.intake.remember("I play the theremin.", hemisphere=hemisphere)
    listed = quick.privacy.dependents([memory.id])
    assert {d.id for d in listed if not d.ticked} == {earlier.id, ticked.id}

    quick.privacy.erase([memory.id], also=[ticked.id])

    assert quick.safe.turns.get(earlier.id) == earlier
    assert quick.ledger.contents(1).body == quick.server.chats[0].text
    assert found_anywhere(quick, "play the ther", "theremin loud") == {}


def test_another_conversations_memory_with_an_uncommon_word_stays(quick):
    talk(quick, "I play the theremin.")
    talk(quick, "My neighbour sells theremin kits.", conversation="later")
    quick.privacy.erase([memory_with(quick, "I play").id])
    assert texts(quick.safe) == ["My neighbour sells theremin kits."]


def test_a_subject_of_many_conversations_stays_in_the_ledger(quick):
    for number in range(6):
        talk(quick, f"What is new in Nextcloud 1.{number}?", conversation=f"talk {number}")
    quick.privacy.erase([quick.intake.remember("I administer Nextcloud.").id])
    assert not quick.ledger.erased_requests()


def test_the_apps_own_wording_is_never_hunted(quick):
    talk(quick, "How tall is Everest?")
    request = quick.server.chats[0].json
    own = " ".join(sorted(filter(str.isalpha, re.split("[ ',]", str(request)))))
    quick.privacy.erase([quick.intake.remember(own.replace("Everest", "")).id])
    assert not quick.ledger.erased_requests()


def test_an_ordinary_word_is_not_hunted_in_other_conversations(quick):
    memory = quick.intake.remember("I prefer a minimal dashboard.")
    later = talk(quick, "Is a minimal example enough?", "Yes.", excluded=frozenset([memory.id]))
    quick.privacy.erase([memory.id])
    assert quick.safe.turns.get(later.id) == later


@pytest.mark.parametrize("action", ["erase", "move_to_spicy"])
@pytest.mark.parametrize(
    ("word", "said", "echo"),
    [
        ("diabetes", "I have diabetes.", "Water is good for diabetes."),
        ("우울증", "나는 우울증이 있어.", "산책은 우울증에 좋아요."),
    ],
    ids=["en", "ko"],
)
def test_a_sensitive_everyday_word_leaves_its_conversation(quick, action, word, said, echo):
    other = talk(quick, f"What does {word} mean?", "A condition.", "elsewhere")
    talk(quick, said)
    talk(quick, "And to drink?", echo)
    getattr(quick.privacy, action)([memory_with(quick, word).id])
    assert word not in repr(quick.safe.turns.of("talk"))
    assert quick.safe.turns.get(other.id) == other
