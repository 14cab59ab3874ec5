"""Finds the turns and tasks of one hemisphere that carry what is to go."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime

from bicameral.language.matching import PhraseSearch
from bicameral.language.phrase_set import PhraseSet
from bicameral.language.words import index_terms, sentences
from bicameral.memory.archive.turns import Turn, TurnStatus
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import MODEL_PREFIX
from bicameral.memory.removal.sweep import scan
from bicameral.memory.removal.transcript import contexts_naming, streaming_with
from bicameral.memory.store import Store
from bicameral.memory.tasks import TaskStatus
from bicameral.privacy.dependents import DependentKind, Ticks
from bicameral.privacy.planning.related_memories import MOST_CANDIDATES, RelatedMemories
from bicameral.privacy.words.statements import TELLING_TERMS

# A rare word that comes up in more unrelated conversations is a subject of its own.
MOST_OTHER_CONVERSATIONS = 5

_TEXTS = ("text", "attachments", "reply", "thinking", "tool_uses")


class RelatedTurns:
    """The turns and tasks that carry what is to go.

    `since` holds, for each conversation that met the memories, when it first did.
    """

    def __init__(
        self, store: Store, related: RelatedMemories, ticks: Ticks, since: dict[str, float]
    ) -> None:
        self._store = store
        self._related = related
        self._ticks = ticks
        self._since = since
        self.turns: dict[str, Turn] = {}
        self.cuts: dict[str, list[str]] = {}  # for each turn, the sentences of its message that go
        self.tasks: list[str] = []
        self.echoes: set[str] = set()  # sentences that give it away in other words
        self.spared: set[str] = set()  # rare words that have a life of their own here
        self._older: set[str] = set()  # those of them that were in use before the memories
        statements = list(related.statements)
        self.phrases = self._unneeded(p for s in statements for p in (s.text, *s.words.codes))
        self._rare = self._unneeded(word for s in statements for word in s.words.rare)
        self._rare |= related.spellings
        self._familiar = self._unneeded(word for s in statements for word in s.words.familiar)

    def find(self, roots: Collection[Turn], claims: Collection[str]) -> None:
        """`roots` go in any case, and `claims` are the ids of the facts that go."""
        self.turns.update((turn.id, turn) for turn in roots)
        kinds = self._linked(claims)
        for turn in (*roots, *self._store.turns.by_ids(kinds)):
            first = self._since.get(turn.conversation, float("inf"))
            self._since[turn.conversation] = min(first, turn.at.timestamp())
        candidates = {*kinds, *self._holding_the_words(), *self._holding_the_terms()}
        turns = {turn.id: turn for turn in self._store.turns.by_ids(candidates)}
        for conversation in self._since:
            turns.update((turn.id, turn) for turn in self._store.turns.of(conversation))
        self._anywhere, self._in_context = PhraseSet(self.phrases), PhraseSet(self._familiar)
        self._optional = PhraseSet(self._older)
        for turn in sorted(turns.values(), key=lambda turn: turn.seq):
            if turn.id not in self.turns:
                self._consider(turn, kinds.get(turn.id))
        self._find_tasks({turn.id for turn in roots})

    def _unneeded(self, phrases: Iterable[str]) -> set[str]:
        return {p for p in set(phrases) if not self._related.is_needed(p, self._store.hemisphere)}

    def _linked(self, claims: Collection[str]) -> dict[str, DependentKind]:
        provenance, kinds = self._store.provenance, {}
        for id in (*self._related.memories, *claims, *self.turns):
            for link in provenance.derived_from(id):
                if link.relation == Relation.GIVEN:
                    kinds[link.item] = DependentKind.GIVEN_REPLY
        for id in self._related.memories:
            for link in provenance.sources_of(id):
                if link.source_table == "turns":
                    kinds[link.source] = DependentKind.SOURCE_TURN
        wordings = PhraseSet(self._related.wordings)
        sources = {id for id, kind in kinds.items() if kind is DependentKind.SOURCE_TURN}
        quoting = {
            link.item
            for link in provenance.derived_from_any(sources)
            if link.relation == Relation.GIVEN
        }
        for id in sorted(quoting - kinds.keys()):
            parts = (self._store.contexts.load(id) or {}).get("parts", ())
            quoted = (p for p in parts if sources & {p["item"], *p.get("quoted_turns", ())})
            if any(wordings.found_in(part["text"]) for part in quoted):
                kinds[id] = DependentKind.GIVEN_REPLY
        for id in (*self._answered_from_about_you(), *streaming_with(self._store, wordings)):
            kinds.setdefault(id, DependentKind.GIVEN_REPLY)
        return kinds

    def _answered_from_about_you(self) -> list[str]:
        """Every reply is given About you, so only those whose message bears on the memory count."""
        store, memories = self._store, self._related.memories
        terms = {term for memory in memories.values() for term in index_terms(memory.text)}
        turns = store.turns.by_ids(contexts_naming(store, set(memories)) if memories else ())
        return [
            turn.id
            for turn in turns
            if not terms.isdisjoint(index_terms(turn.text))
            and any(
                part["kind"] == "about" and part["item"] in memories
                for part in (store.contexts.load(turn.id) or {}).get("parts", ())
            )
        ]

    def _holding_the_words(self) -> list[str]:
        """Also settles which rare words are searched for everywhere."""
        search, ids = PhraseSet(self.phrases | self._rare), []
        elsewhere: dict[str, set[str]] = defaultdict(set)
        plain, memories = self._related.plain_words & self._rare, self._related.memories.values()
        first_said = min((memory.at for memory in memories), default=None)
        columns = ("id", "conversation", "at", *_TEXTS)
        for _, (id, conversation, at, *texts) in scan(self._store.db, "turns", columns):
            if found := search.phrases_in("\n".join(texts)):
                ids.append(id)
            for phrase in found if conversation not in self._since else ():
                elsewhere[phrase].add(conversation)
                if phrase in plain and first_said and datetime.fromisoformat(at) < first_said:
                    self._older.add(phrase)
        widespread = {w for w in self._rare if len(elsewhere[w]) > MOST_OTHER_CONVERSATIONS}
        self._older -= widespread
        self.spared = widespread | self._older
        self._familiar |= self.spared
        self.phrases |= self._rare - self.spared
        return ids

    def _holding_the_terms(self) -> list[str]:
        index = self._store.turn_words
        seqs = {
            seq
            for statement in self._related.statements
            if len(statement.terms) >= TELLING_TERMS
            for seq in index.holding_all(sorted(statement.terms), limit=MOST_CANDIDATES)
        }
        return [turn.id for turn in self._store.turns.by_seqs(seqs)]

    def _consider(self, turn: Turn, kind: DependentKind | None) -> None:
        in_view = turn.at.timestamp() >= self._since.get(turn.conversation, float("inf"))
        message = "\n".join([turn.text, *(f"{a.name}\n{a.text}" for a in turn.attachments)])
        tools = [f"{use.arguments}\n{use.result}" for use in turn.tool_uses]
        answer = "\n".join([turn.reply, turn.thinking, *tools])
        said = self._telling(message, in_view)
        echoed = self._telling(answer, in_view, is_reply=True)
        in_message = bool(said) or self._anywhere.found_in(message)
        in_answer = bool(echoed) or self._anywhere.found_in(answer)
        is_streaming = turn.status == TurnStatus.STREAMING
        if kind is None and (in_message or (in_answer and not in_view)):
            kind = DependentKind.REPEAT_IN_TURN
        elif kind is None and in_view and (turn.reply or is_streaming):
            kind = DependentKind.LATER_REPLY
        # A reply that merely came later stays, unless it is still being written.
        default = kind != DependentKind.LATER_REPLY or in_answer or is_streaming
        if kind is None and self._optional.found_in(f"{message}\n{answer}"):
            kind, default, in_message = DependentKind.REPEAT_IN_TURN, False, True
            said, echoed = self._telling(message, in_view=True), self._telling(answer, in_view=True)
        if kind is None:
            return
        shows_message = kind == DependentKind.SOURCE_TURN or in_message or not turn.reply
        preview = message if shows_message else turn.reply
        if self._ticks.offer(kind, turn.id, turn.hemisphere, preview, default):
            own = (
                self._related.wordings
                if kind in (DependentKind.SOURCE_TURN, DependentKind.GIVEN_REPLY)
                else ()
            )
            self.turns[turn.id] = turn
            self.cuts[turn.id] = [*said, *(wording for wording in own if wording in message)]
            self.echoes.update(said, echoed)

    def _telling(self, text: str, in_view: bool, *, is_reply: bool = False) -> list[str]:
        """The sentences that would still give it away with the rare words blanked."""
        found = []
        for sentence in sentences(text):
            rest = self._anywhere.blank(sentence)
            terms = frozenset(index_terms(rest))
            if (
                (in_view and self._in_context.found_in(rest))
                or any(
                    statement.is_told_by(terms)
                    or (is_reply and in_view and statement.is_echoed_by(terms))
                    for statement in self._related.statements.sharing(terms)
                )
            ) and not self._related.is_said_by_another(sentence, self._store):
                found.append(sentence)
        return found

    def _find_tasks(self, roots: Collection[str]) -> None:
        for task in self._store.tasks.with_status(*TaskStatus):
            sources = {link.source for link in self._store.provenance.sources_of(task.id)}
            wording = PhraseSearch(task.text)
            by_model = task.author.startswith(MODEL_PREFIX)
            cut = (part for source in sources for part in self.cuts.get(source, ()))
            goes = (
                not sources.isdisjoint(self.turns if by_model else roots)
                or self._anywhere.found_in(task.text)
                or self._telling(task.text, task.conversation in self._since)
                or any(map(wording.found_in, cut))
                or any(
                    wording.found_in(memory.text)
                    for memory in (
                        self._related.memories.values() if sources & self.turns.keys() else ()
                    )
                )
            )
            if goes and self._ticks.offer(DependentKind.TASK, task.id, task.hemisphere, task.text):
                self.tasks.append(task.id)
                self.echoes.add(task.text)
