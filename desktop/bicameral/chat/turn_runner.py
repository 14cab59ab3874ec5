"""Runs turns inside one view. The safe side is never handed the spicy store."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.base.progress import finish
from bicameral.base.settings import Settings
from bicameral.chat.context import relay
from bicameral.chat.context.last_built import BuiltPrompt, LastBuilt
from bicameral.chat.context.parts import Context
from bicameral.chat.context.prompt import Prompt
from bicameral.chat.draft import Draft, SendOnce
from bicameral.chat.events import ContextCleared, MessageStored, RunningTurn, TurnEvent
from bicameral.chat.replies.continuation import context_to_continue, whole_words
from bicameral.chat.replies.reply import Reply, record_given
from bicameral.chat.replies.tools import Toolbox
from bicameral.chat.tasks.commitments import assistants_commitments
from bicameral.chat.tasks.task_list import add_task, provisional_tasks, take_tasks
from bicameral.chat.view import History, View
from bicameral.intake.archiving import cut_pending
from bicameral.intake.keeping.learning import Learner, Learning
from bicameral.memory.archive.conversations import title_from
from bicameral.memory.archive.turns import Turn, TurnAct, TurnStatus
from bicameral.memory.memories.table import MODEL_PREFIX, RULE, Memory
from bicameral.memory.tasks import TaskStatus
from bicameral.models.interface import ChatModel, TextDelta

TURNS_AT_ONCE = 4

WAITS = Phrase(
    "chat.waits",
    "The message is saved and waits for a local model; see Settings, or run `bicameral setup`.",
)
WITHHELD = Phrase(
    "chat.withheld_turn", "This message is no longer given to models, so its reply cannot go on."
)
RESUMED = Phrase("chat.resumed", "It went on with a task after the context was cleared.")


class TurnRunner:
    """The steps of a turn in one view, which `Chat.send` takes in order.

    There is one for each hemisphere, and the safe one is never handed the spicy store. The message
    is committed before a model sees it, so a crash or a failed request loses no words.
    """

    def __init__(self, view: View, settings: Settings) -> None:
        self.view = view
        self._home = view.home
        self._settings = settings
        self.last_built = LastBuilt(view, settings)

    def preview(self, draft: Draft, model: ChatModel) -> Context:
        """What `build` would give the model. Changes nothing."""
        prompt = Prompt(self.view, model, self._settings, draft.max_tokens)
        history = self.view.history(draft.conversation, draft.replaces)
        if not draft.replaces and relay.is_due(prompt, history):
            history = History([], relay.planned(self.view, history), history.turns[-1])
            return self._built(prompt, draft, history).context
        return self.last_built.keep(draft, model, lambda: self._built(prompt, draft, history))

    def build(self, draft: Draft, model: ChatModel) -> Generator[TurnEvent, None, BuiltPrompt]:
        """Recalls, and fits the messages array to the model, unless the preview just did."""
        if built := self.last_built.take(draft, model):
            return built
        prompt = Prompt(self.view, model, self._settings, draft.max_tokens)
        prompt.check_fits(draft)
        history = self.view.history(draft.conversation, draft.replaces)
        # Usually done after the last reply; not if that crashed, or this model is smaller.
        if not draft.replaces and (cleared := relay.clear_if_full(prompt, history)):
            yield ContextCleared(cleared)
            history = self.view.history(draft.conversation)
        return self._built(prompt, draft, history)

    def read(self, draft: Draft, turn: Turn) -> Learning:
        """What is worth keeping of it. It may wait for the embedder, so it precedes `store`."""
        if self.view.writer is None:
            return Learning()
        if draft.once is SendOnce.BARE:  # reworded so as not to be about the user
            return Learning(TurnAct.MADE_UP)
        history = self.view.history(draft.conversation, draft.replaces)
        before = history.turns[-1] if history.turns else history.cleared
        return Learner(self.view.writer).read(turn, before)

    def store(
        self, draft: Draft, turn: Turn, learning: Learning, built: BuiltPrompt | None
    ) -> MessageStored:
        """Commits the turn, its memories, its tasks and what it will be given, all together."""
        with self._home.db.transaction():
            turn = _being_answered(turn, built.prompt.model) if built else turn
            turn, learned = self._store(draft, turn, learning)
            if built:
                self._note_given(turn, built.context)
        return MessageStored(turn, tuple(learned))

    def answer(
        self, turn: Turn, built: BuiltPrompt, draft: Draft, stop: Event
    ) -> Generator[TurnEvent, None, None]:
        """Streams the reply into the stored turn, and notes what the assistant undertook."""
        prompt, context, history = built
        hidden = {*draft.excluded, *self._replaced_items(draft)}
        toolbox = Toolbox(prompt, turn, history.turns, hidden)
        yield from Reply(prompt, turn, context, toolbox).stream(stop)
        answered = self._home.turns.get(turn.id)
        if answered is None or answered.status != TurnStatus.DONE or turn.resumes:
            return
        if self.view.writer:
            for text in assistants_commitments(answered.reply):
                add_task(
                    self._home, text, MODEL_PREFIX + turn.model, TaskStatus.PROPOSED, turn=turn
                )
        with suppress(UserError):  # the next turn checks again
            if cleared := relay.clear_if_full(prompt, self.view.history(turn.conversation)):
                yield ContextCleared(cleared)

    def answer_once(
        self, turn: Turn, built: BuiltPrompt, stop: Event
    ) -> Generator[TurnEvent, None, None]:
        """Makes the one request that was built over another view, and writes only here."""
        toolbox = Toolbox(built.prompt, turn, (), ())
        return Reply(built.prompt, turn, built.context, toolbox, once_in=self._home).stream(stop)

    def index(self, learned: Sequence[Memory]) -> None:
        """So that the next turn finds this one. A long document's vectors are left to upkeep."""
        if writer := self.view.writer:
            writer.embed(learned)
            with suppress(UserError):
                finish(cut_pending(self._home, writer.visible_safe, most=TURNS_AT_ONCE))

    def answer_late(self, turn: Turn, draft: Draft, model: ChatModel, stop: Event) -> RunningTurn:
        """Answer a stored turn that has no reply yet."""
        try:
            built = yield from self.build(draft, model)
        except UserError as failure:
            self._home.turns.update(turn.id, status=TurnStatus.FAILED, error=failure.message)
        else:
            turn = self._begin(turn, built.prompt, built.context)
            yield MessageStored(turn)
            yield from self.answer(turn, built, draft, stop)
        return self._home.turns.get(turn.id) or turn

    def continue_reply(
        self, turn: Turn, model: ChatModel, excluded: frozenset[str], stop: Event
    ) -> RunningTurn:
        """Add to a stored turn's reply."""
        prompt = Prompt(self.view, model, self._settings)
        if prompt.notes.redactor.withholds(turn.id):
            raise UserError(WITHHELD())
        context = context_to_continue(prompt, turn, excluded)
        turn = self._begin(turn, prompt, context)
        yield MessageStored(turn)
        yield TextDelta(whole_words(turn.reply))
        toolbox = Toolbox(prompt, turn, (), ())
        yield from Reply(prompt, turn, context, toolbox, continues=True).stream(stop)
        return self._home.turns.get(turn.id) or turn

    def resume(
        self, blank: Turn, model: ChatModel, stop: Event
    ) -> Generator[TurnEvent, None, Turn | None]:
        """Go on with the task that a relay's note points at, if there is one."""
        history = self.view.history(blank.conversation)
        if history.relay is None or not relay.task_to_resume(self.view, history):
            return None
        draft, prompt = Draft("", blank.conversation), Prompt(self.view, model, self._settings)
        context = prompt.build(draft, history)
        # This must stay one transaction. Were the note consumed apart from storing its resume, a
        # crash between the two would resume twice or never.
        with self._home.db.transaction():
            if not self._home.relays.consume(history.relay.id, blank.id):
                return None
            turn = self._home.turns.add(replace(blank, resumes=history.relay.id, reason=RESUMED()))
            turn = self._begin(turn, prompt, context)
        yield MessageStored(turn)
        yield from self.answer(turn, BuiltPrompt(prompt, context, history), draft, stop)
        return self._home.turns.get(turn.id)

    def _built(self, prompt: Prompt, draft: Draft, history: History) -> BuiltPrompt:
        context = prompt.build(draft, history, self._replaced_items(draft))
        return BuiltPrompt(prompt, context, history)

    def _store(self, draft: Draft, turn: Turn, learning: Learning) -> tuple[Turn, list[Memory]]:
        home, writer = self._home, self.view.writer
        replaced = self.replaced_turns(draft)
        turn = home.turns.add(replace(turn, act=learning.act))
        home.turns.supersede(replaced, turn.id)
        if pending := home.relays.latest(turn.conversation):
            home.relays.consume(pending.id, turn.id)
        if writer is None:
            return turn, []
        if not home.conversations.get(turn.conversation).title:
            title = title_from(turn.text or turn.attachments[0].name)
            home.conversations.set(turn.conversation, title=title)
            home.provenance.link("conversations", turn.conversation, "turns", turn.id)
        if turn.hemisphere is Hemisphere.SPICY:
            home.conversations.set(turn.conversation, private=True)
        for memory in self._edited_away(replaced[:1], turn):
            writer.trash(memory, turn.id)
        take_tasks(home, turn, replaced)
        return turn, Learner(writer).store(turn, learning)

    def _begin(self, turn: Turn, prompt: Prompt, context: Context) -> Turn:
        """For a turn that is stored already."""
        turn = _being_answered(turn, prompt.model)
        with self._home.db.transaction():
            self._home.turns.update(
                turn.id,
                status=turn.status,
                answered_by=turn.answered_by,
                model=turn.model,
                error=None,
            )
            self._note_given(turn, context)
        return turn

    def _note_given(self, turn: Turn, context: Context) -> None:
        self._home.contexts.save(turn.conversation, turn.id, context.to_json())
        record_given(self._home, turn, context.parts)

    def replaced_turns(self, draft: Draft) -> list[Turn]:
        turns = self.view.transcript(draft.conversation) if draft.replaces else []
        ids = [turn.id for turn in turns]
        return turns[ids.index(draft.replaces) :] if draft.replaces in ids else []

    def _replaced_items(self, draft: Draft) -> set[str]:
        """The turns that a resend replaces, their proposals, and the reworded one's memories."""
        turns = self.replaced_turns(draft)
        made = (
            link.item
            for store in self.view.stores
            for turn in turns[:1]
            for link in store.provenance.derived_from(turn.id)
            if link.item_table == "memories"
        )
        tasks = provisional_tasks(self._home, turns)
        proposals = (task.id for task in tasks if task.status == TaskStatus.PROPOSED)
        return {*made, *(turn.id for turn in turns), *proposals}

    def _edited_away(self, replaced: Sequence[Turn], resend: Turn) -> list[Memory]:
        """Memories that only the reworded turn gave, and that the resend no longer says."""
        provenance = self._home.provenance
        made = (link.item for turn in replaced for link in provenance.derived_from(turn.id))
        return [
            memory
            for memory in self._home.memories.by_ids(made)
            if memory.author == RULE
            and not memory.pinned
            and memory.text not in resend.text
            and len(provenance.sources_of(memory.id)) == 1
        ]


def _being_answered(turn: Turn, model: ChatModel) -> Turn:
    return replace(
        turn, status=TurnStatus.STREAMING, answered_by=model.name, model=model.model, error=None
    )
