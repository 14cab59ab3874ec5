"""Plays one history in two profiles, of which the second is spared every spicy step."""

from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import timedelta
from threading import Event
from unittest.mock import patch

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.chat.chat import can_continue
from bicameral.chat.draft import Draft, ModelChoice, SendOnce
from bicameral.chat.private_turns.general_question import GeneralQuestions, bare_draft
from bicameral.intake.keeping.learning import Learner
from bicameral.mcp.server import service_of
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.memories.about_you import LineChoice
from bicameral.memory.rechecks import sendable_texts
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.wall_rules import RuleKind
from bicameral.memory.withheld import WithheldFor
from bicameral.models.interface import ChatMessage, ChatRequest
from tests.chat.wall_world import World
from tests.support.provider import Reply
from tests.support.talk import say
from tests.transfer.samples import bring_in, chatgpt, write

SAFE, SPICY = Hemisphere.SAFE, Hemisphere.SPICY
IMAGE = "data:image/png;base64," + "iVBORw0K" * 8
LEAK = "something spicy changed what left"

# Both hemispheres draw on the same few subjects, so that each would rank in the other's recall.
texts = st.builds(
    str.format,
    st.sampled_from(
        [
            "I live in {place}.",
            "I moved to {place}.",
            "My sister's name is {name}.",
            "{name} works in {place}.",
            "I had lunch with {name} in {place} today.",
            "Always call me {name}.",
            "I need to draft a letter to {name}.",
            "remind me every day at 9 to call {name}",
            "what's on today?",
            "Where do I live?",
            "just kidding",
            "sorry, {place}",
            "don't remember this but {name} is in {place}",
            "What do you know about me?",
            "What is my sister's name?",
            "What do you know about {name} and {place}?",
        ]
    ),
    name=st.sampled_from(["Mina", "Dana"]),
    place=st.sampled_from(["Porto", "Oslo"]),
)
names = st.sampled_from(["Mina", "Dana"])
conversations = st.sampled_from(["one", "two"])
picks = st.integers(0, 20)
hemispheres = st.sampled_from([SAFE, SPICY])


class Wall(RuleBasedStateMachine):
    """`lived` gets every step; `replayed` only the safe ones."""

    @staticmethod
    def plant(profile):
        pass

    def __init__(self):
        super().__init__()
        self.lived, self.replayed = self.both = World(self.plant), World(self.plant)
        self.imports = 0

    def worlds(self, hemisphere):
        return self.both if hemisphere is SAFE else (self.lived,)

    def with_memory(self, hemisphere, pick):
        chosen = [(w.profile, w.memory(hemisphere, pick)) for w in self.worlds(hemisphere)]
        return [(profile, memory) for profile, memory in chosen if memory]

    @rule(text=texts, conversation=conversations)
    def safe_turn(self, text, conversation):
        self.lived.profile.conversations.set_private(conversation, False)
        for world in self.both:
            assert say(world.profile, text, conversation, max_tokens=200).hemisphere is SAFE

    @rule(text=texts, conversation=conversations, hemisphere=hemispheres, between=texts)
    def type_pause_and_send(self, text, conversation, hemisphere, between):
        """The replay builds on Enter, and the lived world may use what typing built."""
        lived = self.lived.profile
        lived.conversations.set_private(conversation, False)
        lived.chat.preview(Draft(between, conversation, private=True))
        lived.chat.preview(Draft(text, conversation, max_tokens=200))
        lived.chat.read_ahead(Draft(text, conversation))
        lived.conversations.save_draft(conversation, text)
        self.remember(hemisphere, between)
        self.safe_turn(text, conversation)

    @rule(text=texts, conversation=conversations, then=texts)
    def spicy_turn_then_safe_turn(self, text, conversation, then):
        self.spicy_turn(text, conversation)
        self.safe_turn(then, conversation)

    @rule(text=texts, conversation=conversations)
    def spicy_turn(self, text, conversation):
        say(self.lived.profile, text, conversation, private=True)
        finish(self.lived.profile.chat.resume(conversation, Event()))

    @rule(hemisphere=hemispheres, text=texts, conversation=conversations, pick=picks)
    def resend_a_safe_turn(self, hemisphere, text, conversation, pick):
        self.lived.profile.conversations.set_private(conversation, False)
        for world in self.worlds(hemisphere):
            replaced = world.profile.safe.turns.superseded(conversation)
            turns = [t for t in world.profile.safe.turns.of(conversation) if t.id not in replaced]
            if turns:
                replaces = turns[pick % len(turns)].id
                private = hemisphere is SPICY
                say(world.profile, text, conversation, private=private, replaces=replaces)

    @rule(text=texts, conversation=conversations, once=st.sampled_from(SendOnce))
    def send_once(self, text, conversation, once):
        """The replay says what the one request may hold, and then keeps nothing of it."""
        draft = Draft(text, conversation, once=once, max_tokens=200)
        preview = self.replayed.profile.chat.preview(draft)
        list(preview.model.stream(preview.context.request(), Event()))
        assert finish(self.lived.profile.chat.send(draft, Event())).hemisphere is SPICY

    @rule(text=texts, conversation=conversations)
    def ask_the_cloud_without_details(self, text, conversation):
        """The replay is given the approved words, and no profile: nothing else may go."""
        profile = self.lived.profile
        turn = say(profile, f"{text} Is Zorblatt right?", conversation, private=True)
        questions = GeneralQuestions(profile.chat.full_view(conversation), profile.local_model)
        approved = questions.general_form(questions.draft(turn, Event())).text
        assert "Zorblatt" not in approved
        alone = ChatRequest(SAFE, "", (ChatMessage("user", approved),), 200)
        list(self.replayed.profile.providers.model().stream(alone, Event()))
        draft = replace(bare_draft(approved, conversation), max_tokens=200)
        assert finish(profile.chat.send(draft, Event())).hemisphere is SPICY

    @rule(hemisphere=hemispheres, name=names, conversation=conversations, real=st.booleans())
    def give_an_address(self, hemisphere, name, conversation, real):
        """A private one must not use up a placeholder's number, nor fix its spelling."""
        address = f"{name.lower()}@example.org"
        text, keys = f"{name}'s e-mail is {address}.", frozenset([f"email:{address}"] * real)
        if hemisphere is SPICY:
            self.spicy_turn(text, conversation)
            return
        self.lived.profile.conversations.set_private(conversation, False)
        for world in self.both:
            sent = len(world.server.bodies)
            say(world.profile, text, conversation, max_tokens=200, real_values=keys)
            assert ("@example.org" in "".join(world.server.bodies[sent:])) == real

    @rule(name=names, conversation=conversations)
    def add_and_remove_a_private_name(self, name, conversation):
        """The replay has no entry, and is given the ids that it held back."""
        lived, replayed = self.lived.profile, self.replayed.profile
        entry = lived.held_back.add_entry(RuleKind.NAME, name)
        held = set(lived.safe.withheld.items(WithheldFor.PRIVATE_ENTRY))
        pairs = zip(sendable_texts(lived.safe), sendable_texts(replayed.safe), strict=True)
        ids = [twin for (id, _), (twin, _) in pairs if id in held]
        replayed.safe.withheld.add(ids, WithheldFor.REVIEW)
        sent = len(self.lived.server.bodies)
        self.safe_turn("Who is my sister, and who works in Porto or Oslo?", conversation)
        # The loopback model names both in its own search.
        assert all(name not in body for body in self.lived.server.bodies[sent : sent + 1])
        lived.held_back.remove_entry(entry.id)
        replayed.safe.withheld.remove(ids, WithheldFor.REVIEW)

    @rule(text=texts, conversation=conversations, confirmed=st.booleans(), returned=st.booleans())
    def attach_an_image(self, text, conversation, confirmed, returned):
        """It goes in the one request that was confirmed, even if the user calls it not private."""
        profile, image = self.lived.profile, Attachment("Zorblatt.png", "", IMAGE)
        profile.conversations.set_private(conversation, False)
        draft = Draft(text, conversation, (image,), override=SAFE if returned else None)
        if confirmed:
            draft = replace(draft, once=SendOnce.WITH_SAFE)
            preview = self.replayed.profile.chat.preview(draft)
            list(preview.model.stream(preview.context.request(), Event()))
        sent = len(self.lived.server.bodies)
        assert finish(profile.chat.send(draft, Event())).hemisphere is SPICY
        self.safe_turn(text, conversation)
        bodies = "".join(self.lived.server.bodies[sent:])
        assert (bodies.count(IMAGE), "Zorblatt" in bodies) == (confirmed, False), LEAK

    @rule(text=texts, conversation=conversations, between=texts)
    def continue_a_cut_reply_of_another_model(self, text, conversation, between):
        self.lived.profile.conversations.set_private(conversation, False)
        for world in self.both:
            world.server.script(Reply("It began with", out_of_tokens=True))
            turn = say(world.profile, text, conversation, choice=ModelChoice("loopback", "other"))
            if world is self.lived:
                self.spicy_turn(between, conversation)
                world.profile.conversations.set_private(conversation, False)
            assert not can_continue(finish(world.profile.chat.continue_reply(turn, Event())))

    @rule(text=texts)
    def off_the_record(self, text):
        say(self.lived.profile, text, self.lived.profile.begin_off_the_record())

    @rule(hemisphere=hemispheres, text=texts, conversation=conversations)
    def attach_a_document(self, hemisphere, text, conversation):
        self.lived.profile.conversations.set_private(conversation, False)
        files = (Attachment("notes.md", f"# Where Mina and Dana live\n\n{text}"),)
        for world in self.worlds(hemisphere):
            private = hemisphere is SPICY
            say(world.profile, "Read this.", conversation, attachments=files, private=private)

    @rule(hemisphere=hemispheres, pick=picks, keep=st.booleans())
    def teach_keeping(self, hemisphere, pick, keep):
        """Remember this, or Undo on the notice."""
        for world in self.worlds(hemisphere):
            learner = Learner(world.profile.intake.writer(hemisphere))
            turns = world.profile.store(hemisphere).turns.where("text != ''")
            if keep and turns:
                learner.remember_this(turns[pick % len(turns)], turns[pick % len(turns)].text)
            elif memory := world.memory(hemisphere, pick):
                learner.undo(memory)

    @rule(hemisphere=hemispheres, pick=picks, choice=st.sampled_from(list(LineChoice)))
    def choose_a_line_of_about_you(self, hemisphere, pick, choice):
        for profile, memory in self.with_memory(hemisphere, pick):
            profile.intake.choose_line(memory.id, choice)

    @rule(hemisphere=hemispheres, text=texts)
    def remember(self, hemisphere, text):
        for world in self.worlds(hemisphere):
            world.profile.intake.remember(text, hemisphere=hemisphere)

    @rule(hemisphere=hemispheres, pick=picks, text=texts, undo=st.booleans())
    def edit(self, hemisphere, pick, text, undo):
        for profile, memory in self.with_memory(hemisphere, pick):
            batch = profile.intake.edit(memory.id, text)
            if undo:
                profile.intake.undo(batch)

    @rule(hemisphere=hemispheres, pick=picks)
    def delete(self, hemisphere, pick):
        for profile, memory in self.with_memory(hemisphere, pick):
            profile.intake.trash([memory.id])

    @rule(pick=picks, whole_turn=st.booleans())
    def move_to_spicy(self, pick, whole_turn):
        """Replays as a removal from safe, of which the replay keeps nothing."""
        discarding = patch("bicameral.privacy.intents.intent_runner.copy_to_spicy")
        for world, manner in zip(self.both, (nullcontext(), discarding), strict=True):
            privacy, turns = world.profile.privacy, world.profile.safe.turns.where("1")
            with manner:
                if whole_turn and turns:
                    privacy.move_turns_to_spicy([turns[pick % len(turns)].id])
                elif memory := world.memory(SAFE, pick):
                    privacy.move_to_spicy([memory.id])

    @rule(pick=picks)
    def erase(self, pick):
        for profile, memory in self.with_memory(SAFE, pick):
            profile.privacy.erase([memory.id])

    @rule(name=names)
    def erase_a_name(self, name):
        """A name that only spicy has is erased too, which must change nothing in safe."""
        self.lived.profile.privacy.erase_phrases(["Zorblatt"])
        for world in self.both:
            world.profile.privacy.erase_phrases([name])

    @rule(pick=picks, lifted=st.booleans())
    def stop_sending(self, pick, lifted):
        for profile, memory in self.with_memory(SAFE, pick):
            profile.privacy.stop_sending([memory.id])
            if lifted:
                profile.privacy.resume_sending([memory.id])

    @rule(hemisphere=hemispheres, pick=picks)
    def delete_a_message(self, hemisphere, pick):
        for world in self.worlds(hemisphere):
            if turns := world.profile.store(hemisphere).turns.where("1"):
                world.profile.privacy.delete_turn(turns[pick % len(turns)].id)

    @rule(text=texts, conversation=conversations)
    def erase_a_private_memory(self, text, conversation):
        """Words that safe has too would be listed for the user, so this one has its own."""
        profile, own = self.lived.profile, "My cat is called Zorblatt."
        say(profile, f"{own} {text}", conversation, private=True)
        profile.privacy.erase([m.id for m in profile.spicy.memories.all() if m.text == own])

    @rule(pick=picks)
    def move_to_safe(self, pick):
        """Replays as an insertion of the approved text and its date."""
        for profile, memory in self.with_memory(SPICY, pick):
            profile.privacy.move_to_safe(memory.id)
            self.replayed.profile.intake.remember(memory.text, hemisphere=SAFE, at=memory.at)

    @rule(hemisphere=hemispheres, conversation=conversations)
    def clear_now(self, hemisphere, conversation):
        self.lived.profile.conversations.set_private(conversation, hemisphere is SPICY)
        for world in self.worlds(hemisphere):
            world.profile.chat.clear_now(conversation)

    @rule(hemisphere=hemispheres)
    def accept_tasks(self, hemisphere):
        for world in self.worlds(hemisphere):
            for task in world.profile.store(hemisphere).tasks.with_status(TaskStatus.PROPOSED):
                world.profile.tasks.set_status(task, TaskStatus.OPEN)

    @rule(hemisphere=hemispheres, snooze=st.booleans())
    def answer_reminders(self, hemisphere, snooze):
        # A private resend silences a safe reminder, and the user answers only what rings.
        rung = {(due.task.hemisphere, due.task.seq) for due in self.lived.profile.tasks.ring()}
        for world in self.worlds(hemisphere):
            tasks = world.profile.tasks
            for task in (due.task for due in tasks.ring() if due.task.hemisphere is hemisphere):
                if (hemisphere, task.seq) in rung:
                    tasks.snooze(task, timedelta(hours=1)) if snooze else tasks.finish(task)

    @rule(conversation=conversations, text=texts)
    def rename_and_draft(self, conversation, text):
        self.lived.profile.conversations.rename(conversation, text)
        self.lived.profile.conversations.save_draft(conversation, text)

    @rule(days=st.sampled_from([0, 1, 400]))
    def time_passes_with_upkeep(self, days):
        for world in self.both:
            world.clock.advance(days=days, seconds=1)
            finish(world.profile.upkeep())

    @rule()
    def dream(self):
        finish(self.lived.profile.dreams.run())
        finish(self.replayed.profile.dreams.run([SAFE]))

    @rule(hemisphere=hemispheres, pick=picks)
    def decide_a_dreams_proposals(self, hemisphere, pick):
        """One is rejected, which may teach, and the rest are accepted."""
        for world in self.worlds(hemisphere):
            ids = [change.id for change in world.profile.dreams.proposals([hemisphere])]
            rejected = [ids.pop(pick % len(ids))] if len(ids) > 1 else []
            finish(world.profile.dreams.decide(ids, rejected))

    @rule(hemisphere=hemispheres, pick=picks)
    def revert_a_dreams_change(self, hemisphere, pick):
        for world in self.worlds(hemisphere):
            if changes := world.profile.dreams.log([hemisphere]):
                with suppress(UserError):  # edited since, or never applied
                    world.profile.dreams.revert(changes[pick % len(changes)].id)

    @rule(
        items=st.lists(st.tuples(hemispheres, texts), min_size=1, max_size=4), edits=st.booleans()
    )
    def import_and_release(self, items, edits):
        """The replay's note lacks the private lines. It may replace an earlier version.

        Routes are given here, and a capitalised name in a private line would change the others'.
        """
        self.imports += 1
        for world in self.both:
            lines = [
                f"- {text} ({self.imports})\n" if side is SAFE else f"- {text.lower()} #private\n"
                for side, text in items
                if world in self.worlds(side)
            ]
            notes = world.folder / ("edited.md" if edits else f"notes {self.imports}.md")
            opening = "---\ndate: 2026-01-05\n---\n- [ ] Twine\n"
            notes.write_text(opening + "".join(lines) + f"- [ ] Nails ({self.imports})\n")
            bring_in(world.profile, notes)

    @rule(text=texts, hidden=texts)
    def import_conversations(self, text, hidden):
        """The replay's export lacks a private conversation, and the private end of another."""
        self.imports += 1
        id, opening, ending = str(self.imports), (text, "Noted."), (f"{hidden} A secret.", hidden)
        lived = [chatgpt(f"{id}b", *ending, text), chatgpt(id, *opening, *ending, hidden)]
        for world, talks in zip(self.both, (lived, [chatgpt(id, *opening)]), strict=True):
            bring_in(world.profile, write(world.folder / "conversations.json", talks))

    @rule(text=texts, undo=st.booleans())
    def import_without_releasing(self, text, undo):
        self.imports += 1
        profile, notes = self.lived.profile, f"# {self.imports}\n- {text} ({self.imports})"
        report = bring_in(profile, write(self.lived.folder / "waiting.md", notes), release=False)
        if undo:
            finish(profile.importer.undo(report.record.id))

    @rule(query=texts, left=texts)
    def another_assistant_calls(self, query, left):
        self.lived.profile.inbox.deposit(left, "client")
        lived, replayed = (service_of(w.profile).recall("client", query) for w in self.both)
        assert lived == replayed, LEAK

    @rule()
    def restart(self):
        self.lived.restart()

    @invariant()
    def the_same_bytes_left(self):
        assert self.lived.server.bodies == self.replayed.server.bodies, LEAK

    def teardown(self):
        try:
            self.safe_turn("What do you know about Mina, Dana, Porto and Oslo?", "one")
            self.the_same_bytes_left()
        finally:
            for world in self.both:
                world.close()
