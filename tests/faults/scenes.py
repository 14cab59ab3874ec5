"""What a process is killed in the middle of, and what must hold afterwards.

`act` runs in the doomed process and calls `ack` for whatever the user has been told is done.
`check` runs on the reopened profile with those acknowledgements.
"""

import json
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.base.schedule import Schedule
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.memories.table import MemoryStatus
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.memory.wall_rules import RuleKind
from bicameral.profile import Profile
from bicameral.transfer.backup.restore import restore
from bicameral.transfer.backup.shelf import BackupReason
from bicameral.transfer.backup.unlocking import unlock_backup
from bicameral.wall.stand_ins.hiding import as_sent
from tests.conftest import PASSPHRASE
from tests.fixtures.inventory import assert_holds, inventory
from tests.privacy.scenes import found_anywhere, found_in
from tests.support.fakes import QuickProfile
from tests.support.talk import command_environment, say
from tests.transfer.samples import bring_in, chatgpt, write

SAFE, SPICY = Hemisphere.SAFE, Hemisphere.SPICY
# Only private text has this word. Its tail is sought: the keyword index shares beginnings.
CANARY, CANARY_TAIL = "Quillfeather", "uillfeather"
PETS = ("Zorblatt", "Vexmoor", "Plonquist")
ADDRESS = "kit@harbour.example"
NOTES = 30
FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
NEXT_FORMAT = "CREATE TABLE later AS SELECT id, text FROM memories; CREATE INDEX l ON later (id);"


def seed(profile):
    """A small life, with something for each scene to work on."""
    for pet in PETS:
        say(profile, f"I have a pet called {pet}.", pet)
    letter = Attachment("vet.txt", f"{PETS[0]} is due a check. Write to desk@vet.example.")
    say(profile, "What does this say?", "letter", attachments=(letter,))
    add_reminder(profile, f"Brush {PETS[0]}")
    say(profile, f"My secret doctor is {CANARY}.", "private")
    for number in range(6):
        for ending in (".", "!"):  # pairs that a dream merges
            profile.intake.remember(f"I water plant {number} on Sundays{ending}", hemisphere=SAFE)
            profile.intake.remember(f"Secret {number} is with {CANARY}{ending}", hemisphere=SPICY)
    profile.intake.remember("My secret hobby is the oboe.", hemisphere=SPICY)
    profile.catch_up()
    finish(profile.backups.keep_up())


def add_reminder(profile, text):
    task = profile.tasks.add(text)
    profile.tasks.edit(task, text, Schedule.parse("2026-03-11T09:00"))
    return task


def everything(profile):
    """Every memory by id, whatever its status."""
    return {m.id: m for store in profile.stores for m in store.memories.where("1")}


def about(profile, word):
    return [memory for memory in everything(profile).values() if word in memory.text]


class Scene:
    may_go = ()  # words of the seeded memories that this scene may erase

    def prepare(self, folder, clock):
        """Once, on the folder that each run copies."""

    def run(self, folder, clock, ack):
        with QuickProfile(folder, clock) as profile:
            ack("ready")
            self.act(profile, ack)

    @contextmanager
    def reopened(self, folder, clock):
        with QuickProfile(folder, clock) as profile:
            yield profile


class Chat(Scene):
    def act(self, profile, ack):
        for number in range(3):
            for text in (f"I own {number + 2} bikes.", f"My secret {CANARY} owes {number} euros."):
                turn = say(profile, text, f"talk {text}")
                ack([turn.id, turn.hemisphere, turn.text, turn.reply])

    def check(self, profile, acks):
        for id, side, text, reply in acks:
            turn = profile.store(Hemisphere(side)).turns.get(id)
            assert turn and (turn.text, turn.reply) == (text, reply), "a turn was lost"
        assert say(profile, "Are you still there?", "after").reply


class Command(Scene):
    """`bicameral chat -` with the real router and models. Its output lines acknowledge."""

    lines = tuple(
        line
        for number in range(2, 5)
        for line in (
            {"text": f"I own {number} bikes."},
            {"text": f"My friend {CANARY} owes {number} euros.", "private": True},
        )
    )

    def prepare(self, folder, clock):
        self.input = folder.with_name("lines.jsonl")
        self.input.write_text("".join(f"{json.dumps(line)}\n" for line in self.lines), "utf-8")

    def run(self, folder, clock, ack):
        os.dup2(os.open(self.input, os.O_RDONLY), 0)
        command = [sys.executable, "-m", "bicameral", "chat", "-", "--max-tokens", "8"]
        ack("ready")
        os.execve(sys.executable, command, command_environment(folder))

    def check(self, profile, acks):
        for line, ack in zip(self.lines, acks, strict=False):
            turns = profile.store(Hemisphere(ack["hemisphere"])).turns.where("1")
            assert (line["text"], ack["reply"]) in [(t.text, t.reply) for t in turns], "lost a turn"


class Extras(Scene):
    """Attachments, stand-ins, reminders, and the marks that hold an item back."""

    def act(self, profile, ack):
        for name, text in (
            ("lease", "Rent is due monthly."),
            ("will", f"A secret of {CANARY}."),
        ):
            files = (Attachment(f"{name}.txt", text),)
            turn = say(profile, "Read this.", name, attachments=files, private=CANARY in text)
            ack(["attached", turn.id, text])
        say(profile, f"My e-mail address is {ADDRESS}.", "address")
        ack(["stand-in"])
        ack(["reminder", add_reminder(profile, "Renew the permit").id])
        profile.held_back.add_entry(RuleKind.WORD, PETS[1])
        ack(["held", PETS[1]])
        profile.privacy.stop_sending([about(profile, PETS[2])[0].id])
        ack(["held", PETS[2]])
        profile.privacy.delete_turn(profile.safe.turns.last("letter").id)
        ack(["deleted"])
        finish(profile.index_pending())

    def check(self, profile, acks):
        sent = "".join(profile.ledger.contents(e.number).body for e in profile.ledger.entries())
        assert ADDRESS not in sent, "a contact detail left as it is"
        held = {rule.text for rule in profile.router.rules.all()}  # even if not acknowledged
        for kind, *fields in acks:
            if kind == "attached":
                (turn,) = [turn for store in profile.stores for turn in store.turns.by_ids(fields)]
                assert turn.attachments[0].text == fields[1], "an attachment was lost"
            elif kind == "stand-in":
                assert as_sent(profile.safe, ADDRESS) in sent, "a stand-in lost its number"
            elif kind == "reminder":
                assert profile.safe.tasks.get(fields[0]).schedule, "a reminder was lost"
            elif kind == "held":
                held.add(fields[0])
            else:
                assert not profile.safe.turns.last("letter"), "a deleted turn came back"
        say(profile, "What are my pets called?", "after")
        request = profile.ledger.contents(list(profile.ledger.entries())[-1].number).body
        assert PETS[0] in request and not [pet for pet in held if pet in request], "it was sent"


class Move(Scene):
    def act(self, profile, ack):
        profile.privacy.move_to_safe(about(profile, "oboe")[0].id)
        ack("oboe")
        for pet in PETS[:2]:
            profile.privacy.move_to_spicy([about(profile, pet)[0].id])
            ack(pet)

    def check(self, profile, acks):
        for word in ("oboe", *PETS):
            (memory,) = about(profile, word)
            if word in acks:
                assert memory.hemisphere is (SAFE if word == "oboe" else SPICY), "a move was lost"
            if memory.hemisphere is SPICY:
                assert not found_in(profile.safe.db, word[1:] if word in PETS else "the oboe")
        assert all(sum(len(s.turns.of(pet)) for s in profile.stores) == 1 for pet in PETS)


class Erase(Scene):
    may_go = PETS[:2]

    def act(self, profile, ack):
        for pet in self.may_go:
            profile.privacy.erase([about(profile, pet)[0].id])
            ack(pet)

    def check(self, profile, acks):
        gone = [pet for pet in self.may_go if not about(profile, pet)]
        assert set(acks) <= set(gone), "an erase was lost"
        assert not found_anywhere(profile, *(pet[1:] for pet in gone)), (
            "an erase was left half done"
        )
        (backup,) = profile.backups.all()
        elsewhere = profile.folder.with_name("from-backup")
        restore_into(elsewhere, backup.path, profile.clock)
        with QuickProfile(elsewhere, profile.clock) as restored:
            assert not found_anywhere(restored, *(pet[1:] for pet in gone)), "a backup holds it"


class Dream(Scene):
    def act(self, profile, ack):
        finish(profile.dreams.run())
        ack(len(profile.dreams.log()))

    def check(self, profile, acks):
        assert all(len(profile.dreams.log()) == count for count in acks), "a dream was lost"
        finish(profile.dreams.run())
        assert profile.dreams.log(), "the dream had nothing to do"
        for dream in profile.dreams.all():
            profile.dreams.revert(dream.id)
        assert all(m.status == MemoryStatus.ACTIVE for m in about(profile, "Sundays"))
        assert len(about(profile, "Sundays")) >= 12


class Import(Scene):
    def prepare(self, folder, clock):
        self.notebook = folder.with_name("notes.md")
        lines = [
            f"- Note {n} is a secret of {CANARY}." if n % 3 == 0 else f"- Note {n} is on sailing."
            for n in range(NOTES)
        ]
        self.notebook.write_text("\n".join(lines), "utf-8")

    def act(self, profile, ack):
        report = finish(profile.importer.run(self.notebook))
        ack("read")
        for batch in report.to_review:
            finish(profile.importer.release(batch))
        ack("released")

    def check(self, profile, acks):
        def in_safe():
            return sum(memory.hemisphere is SAFE for memory in about(profile, "Note "))

        if "read" in acks:
            assert len(about(profile, "Note ")) == NOTES, "an import was lost"
        if "released" in acks:
            assert in_safe() == NOTES * 2 // 3, "a release was lost"
        self.act(profile, lambda _: None)
        assert len(about(profile, "Note ")) == NOTES, "importing again did not complete it"
        assert in_safe() == NOTES * 2 // 3


class Reimport(Scene):
    """An edited note replaces its released version, and a chat comes with it."""

    may_go = ("Line 0", "Line 1")

    def prepare(self, folder, clock):
        self.files = folder.with_name("files")
        lines = [f"- Line {n} says that I like sailing." for n in range(8)]
        write(self.files / "diary.md", "\n".join(lines))
        with QuickProfile(folder, clock) as profile:
            bring_in(profile, self.files)
        edits = ["- Line 8 says that I like rowing.", f"- My secret boat is called {CANARY}."]
        write(self.files / "diary.md", "\n".join([*lines[2:], *edits]))
        talks = [chatgpt("a", "I live in Oslo.", "Nice.", f"My secret is {CANARY}.", "I see.")]
        write(self.files / "conversations.json", talks)

    def act(self, profile, ack):
        bring_in(profile, self.files)
        ack("released")

    def check(self, profile, acks):
        if not acks:
            self.act(profile, lambda _: None)
        lines = sorted(m.text[:6] for m in profile.safe.memories.all() if "Line" in m.text)
        assert lines == [f"Line {n}" for n in range(2, 9)], "the note's versions are mixed"
        chats = [[t.text for t in s.turns.where("answered_by = 'ChatGPT'")] for s in profile.stores]
        assert chats == [["I live in Oslo."], [f"My secret is {CANARY}."]], "a chat is not whole"


class Upgrade(Scene):
    """The profile that the first release wrote: its migration, and the indexing that follows."""

    def prepare(self, folder, clock):
        shutil.rmtree(folder)
        shutil.copytree(FORMAT_1 / "profile", folder)

    def run(self, folder, clock, ack):
        ack("ready")
        with QuickProfile(folder, clock) as profile:
            ack("migrated")
            finish(profile.upkeep())
            ack("indexed")

    def check(self, profile, acks):
        expected = json.loads((FORMAT_1 / "expected.json").read_text("utf-8"))["holds"]
        assert_holds(profile, expected)
        assert profile.safe.passage_words.holding_all(["lisbon"]), "a turn cannot be found"
        saved = [each for each in profile.backups.all() if each.reason is BackupReason.MIGRATION]
        elsewhere = profile.folder.with_name("from-backup")
        restore_into(elsewhere, saved[0].path, profile.clock)
        with QuickProfile(elsewhere, profile.clock) as restored:
            assert inventory(restored)["safe"] == expected["safe"], "its backup is not whole"


class Migration(Scene):
    """From today's format to a later one."""

    def next_version(self):
        migrations = (*hemisphere_migrations(), NEXT_FORMAT)
        return mock.patch("bicameral.profile.hemisphere_migrations", lambda: migrations)

    def run(self, folder, clock, ack):
        ack("ready")
        with self.next_version(), QuickProfile(folder, clock):
            ack("migrated")

    @contextmanager
    def reopened(self, folder, clock):
        with self.next_version(), QuickProfile(folder, clock) as profile:
            yield profile

    def check(self, profile, acks):
        for store in profile.stores:
            assert store.db.scalar("SELECT count(*) FROM later") == store.memories.count()
        assert any(backup.reason is BackupReason.MIGRATION for backup in profile.backups.all())


class Restore(Scene):
    """After the backup one pet is erased, one made private, and a memory added."""

    may_go = ("kayak",)

    def prepare(self, folder, clock):
        self.backup = folder.with_name("old.bicameral")
        with QuickProfile(folder, clock) as profile:
            finish(profile.backups.write(self.backup))
            profile.privacy.erase([about(profile, PETS[0])[0].id])
            profile.privacy.move_to_spicy([about(profile, PETS[1])[0].id])
            say(profile, "I bought a kayak.", "later")

    def run(self, folder, clock, ack):
        ack("ready")
        restore_into(folder, self.backup, clock)
        ack("restored")

    def check(self, profile, acks):
        assert not found_anywhere(profile, PETS[0][1:]), "an erase was undone"
        assert not found_in(profile.safe.db, PETS[1][1:]), "a move was undone"
        if about(profile, "kayak"):
            assert not acks, "a restore was lost"
            return
        (saved,) = [
            backup for backup in profile.backups.all() if backup.reason is BackupReason.RESTORE
        ]
        elsewhere = profile.folder.with_name("from-backup")
        restore_into(elsewhere, saved.path, profile.clock)
        with QuickProfile(elsewhere, profile.clock) as restored:
            assert about(restored, "kayak"), "the replaced profile was lost"


def restore_into(folder, backup, clock):
    if folder.name == "from-backup":
        shutil.rmtree(folder, ignore_errors=True)
    return finish(restore(unlock_backup(backup, folder, [PASSPHRASE]), Profile.of_copy, clock))


SCENES = {kind.__name__.lower(): kind for kind in Scene.__subclasses__()}
QUICK_SCENES = tuple(name for name in SCENES if name != "command")
