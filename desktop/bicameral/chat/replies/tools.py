"""Runs a model's tool calls. They see what the turn sees and write only the user's own words."""

from collections.abc import Callable, Collection, Iterator, Sequence

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.chat.context import wording
from bicameral.chat.context.parts import ContextPart, PartKind
from bicameral.chat.context.prompt import Prompt
from bicameral.chat.context.tool_specs import tool_specs
from bicameral.chat.tasks.reminders import finishing
from bicameral.chat.tasks.task_list import add_task, change_task, tasks_from
from bicameral.intake.asking import what_it_asks
from bicameral.intake.facts import knowledge
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.language.dates.due import schedule_in
from bicameral.language.decoding import encodable
from bicameral.language.linter import lint
from bicameral.language.matching import PhraseSearch, says_the_same
from bicameral.language.words import index_terms, sentences
from bicameral.memory.archive.quotations import closing_question
from bicameral.memory.archive.turns import ToolUse, Turn, TurnAct
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import MODEL_PREFIX, RULE, Memory
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.store import Store
from bicameral.memory.tasks import TaskStatus
from bicameral.models.interface import ToolCall

MAX_ARGUMENT_CHARACTERS = 1000
TASK_GROUNDING = 0.75

KEPT = Phrase("tool.kept", "The model kept it from your words.")
CORRECTED = Phrase("tool.corrected", "The model corrected it from your words.")


REWORDED = Phrase("tool.reworded", "The model gave it a wording that stands alone.")


def _readings(sentence: str, before: Turn | None) -> Iterator[list[str]]:
    """The sentence alone, and then with what it may answer or follow."""
    yield [sentence]
    if before:
        question = closing_question(before.reply)
        yield [before.reply[slice(*question)] if question else before.text, sentence]


class _Refusal(Exception):
    """Told to the model as the call's result."""


class Toolbox:
    """Runs a model's tool calls for one turn. Each tool is the method of its name."""

    def __init__(
        self, prompt: Prompt, turn: Turn, earlier: Sequence[Turn], hidden: Collection[str]
    ) -> None:
        self._view = prompt.view
        self._notes = prompt.notes
        self._turn = turn
        self._hidden = hidden
        self._author = MODEL_PREFIX + prompt.model.model
        # The only evidence for a write: not attachments, not recalled text, not replies.
        self._evidence = [turn, *map(self._notes.redactor.turn, reversed(earlier))]
        self.shown: list[ContextPart] = []  # what the results have revealed

    def run(self, call: ToolCall) -> ToolUse:
        try:
            arguments = self._arguments(call)
            handler: Callable[..., str] = getattr(self, f"_{call.name}")
            result = handler(*arguments)
            forget = self._memory(arguments[0]).id if call.name == "forget" else ""
        except (_Refusal, UserError) as refusal:
            result, forget = f"Refused: {refusal}", ""
        return ToolUse(call.name, call.arguments, result, forget)

    def _arguments(self, call: ToolCall) -> list[str]:
        # Nobody is watching a resume, so it may only read.
        may_write = self._view.writer is not None and not self._turn.resumes
        spec = next((s for s in tool_specs(may_write=may_write) if s.name == call.name), None)
        if spec is None:
            raise _Refusal("that tool is not available.")
        arguments = []
        for name in spec.parameters["required"]:
            value = call.arguments.get(name)
            if not isinstance(value, str) or not 0 < len(value.strip()) <= MAX_ARGUMENT_CHARACTERS:
                raise _Refusal(f"{name} must be text of 1 to {MAX_ARGUMENT_CHARACTERS} characters.")
            arguments.append(encodable(value).strip())
        return arguments

    def _search_memory(self, query: str) -> str:
        asks = what_it_asks(self._view.classifiers, query)
        asks["life"] += asks.pop("general") + asks.pop("tell")  # the model wants to know
        in_view = {turn.id for turn in self._evidence}
        parts = self._notes.recalled(Inquiry(query, asks, unseen=self._hidden, in_view=in_view))
        return self._listing(parts) or "Nothing matches."

    def _open_receipt(self, handle: str) -> str:
        memory = self._memory(handle)
        day = self._view.home.clock.local(memory.at).date()
        receipt = wording.as_data(self._notes.redactor.receipt(memory))
        self.shown.append(ContextPart(PartKind.MEMORY, receipt, item=memory.id))  # for the ledger
        return f"({day}) {receipt}"

    def _list_tasks(self) -> str:
        return self._listing(self._notes.tasks(self._turn.conversation)) or "There are no tasks."

    def _remember(self, text: str) -> str:
        """A wording of the model's is kept only if the exchange says the same."""
        for turn, before in zip(self._evidence, [*self._evidence[1:], None], strict=True):
            for sentence in sentences(turn.text) if turn.act != TurnAct.UNKEPT else ():
                if says_the_same(text, sentence):
                    self._keep(sentence, turn)
                    return f"Remembered, in the user's words: {wording.one_line(sentence)}"
                if any(lint(sources, text).accepted for sources in _readings(sentence, before)):
                    revision = Revision(self._turn.id, "reword", self._author, REWORDED())
                    self._writer.reword(self._keep(sentence, turn), text, revision)
                    return f"Remembered, marked as your wording: {wording.one_line(text)}"
        raise _Refusal("the user did not say that. Use their own words.")

    def _correct_fact(self, handle: str, wrong: str, value: str) -> str:
        known = self._memory(handle)
        facts = self._view.store_of(known.hemisphere).facts.for_memories([known.id])
        fact = next((fact for fact in facts if PhraseSearch(wrong).found_in(fact.value)), None)
        said = [s for s in sentences(self._turn.text) if PhraseSearch(value).found_in(s)]
        if fact is None:
            raise _Refusal("that memory has no such value. The later statement holds anyway.")
        if not said:
            raise _Refusal("that value is not in the user's message.")
        memory, writer = self._keep(said[0], self._turn), self._writer
        before = (fact.statement(),)
        revision = Revision(self._turn.id, "correct", self._author, CORRECTED(), before, value)
        with writer.store.revisions.record(revision):
            knowledge.correct(writer.store, fact, value, memory, writer.visible_safe)
        return "Corrected."

    def _add_task(self, text: str) -> str:
        terms = set(index_terms(text))
        for turn in self._evidence:
            invented = terms.difference(index_terms(turn.text))
            is_close = len(invented) <= (1 - TASK_GROUNDING) * len(terms)
            if terms and is_close and not any(term.isdigit() for term in invented):
                home = self._view.home
                schedule = schedule_in(turn.text, home.clock.now())
                for read in tasks_from(home, [turn]):  # the same reminder, in other words
                    if read.due and terms & {*index_terms(read.text)}:
                        text, schedule = read.text, read.schedule
                task = add_task(
                    home, text, self._author, TaskStatus.OPEN, turn=turn, schedule=schedule
                )
                return "Added:\n" + self._listing([self._notes.task(task)])
        raise _Refusal("the user did not ask for that. Use their own words.")

    def _finish_task(self, handle: str) -> str:
        part = self._part(handle, PartKind.TASK)
        task = self._store(part).tasks.get(part.item)
        if task is None or task.hemisphere is not self._view.hemisphere:
            raise _Refusal("a private turn cannot change that task. The user can, in the list.")
        change_task(self._view.home, task, self._author, **finishing(task, self._view.home.clock))
        return "Finished."

    def _forget(self, handle: str) -> str:
        return "Nothing is forgotten yet. The user has been shown a button to confirm it."

    def _keep(self, sentence: str, turn: Turn) -> Memory:
        """The memory of the user's own sentence, made if there is none."""
        writer = self._writer
        made = (link.item for link in writer.store.provenance.derived_from(turn.id))
        for memory in writer.store.memories.by_ids(made):
            is_it = sentence in memory.excerpt or memory.excerpt in sentence
            if memory.status == "active" and is_it:
                return memory
        memory = writer.compose(
            sentence, at=turn.at, author=RULE, thread=turn.conversation, batch=self._turn.id
        )
        return writer.add(memory, KEPT(), turn)

    @property
    def _writer(self) -> MemoryWriter:
        if self._view.writer is None:
            raise _Refusal("nothing is kept off the record.")
        return self._view.writer

    def _listing(self, parts: list[ContextPart]) -> str:
        self.shown += parts
        return "\n".join(part.text for part in parts)

    def _part(self, handle: str, kind: str) -> ContextPart:
        part = self._notes.named(handle.strip("[]"))
        if part is None or part.kind != kind:
            raise _Refusal(f"no {kind} in this context has that handle.")
        return part

    def _store(self, part: ContextPart) -> Store:
        return self._view.store_of(Hemisphere(part.hemisphere))

    def _memory(self, handle: str) -> Memory:
        part = self._part(handle, PartKind.MEMORY)
        memory = self._store(part).memories.get(part.item)
        if memory is None or memory.status != "active":
            raise _Refusal("that memory is gone.")
        return memory
