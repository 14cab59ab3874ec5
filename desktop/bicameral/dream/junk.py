"""Judges whether a memory would be kept today, and whether it is too weighty to be pruned."""

from dataclasses import replace

from bicameral.base.messages import Message, Phrase
from bicameral.dream import lineage
from bicameral.intake.keeping.learning import TAKEN_BACK
from bicameral.intake.keeping.lessons import Lessons
from bicameral.intake.keeping.message_reader import (
    BARE_REMARK,
    LIKELY,
    LONG_MESSAGE,
    KeepingDecision,
    MessageReader,
    worth_keeping,
)
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.intake.recipes import STATEMENTS, SentenceAct
from bicameral.language.analysis import analyse
from bicameral.language.matching import comparable
from bicameral.memory.archive.quotations import closing_question
from bicameral.memory.archive.turns import Turn, TurnAct
from bicameral.memory.history.dream_records import DreamRecords
from bicameral.memory.memories.table import IMPORT, RULE, Memory
from bicameral.memory.store import Store
from bicameral.models.classifier.classifier import Scores, best
from bicameral.models.classifier.shelf import Classifiers

JUNK_BELOW = 0.25  # the chance that it tells of the user's life; keeping asks for far more
MOST_WEIGHT = 0.15  # the chance that it is about one of the WEIGHTY parts of life
WEIGHTY = ("health", "money", "family", "relationships", "identity")
TURNS_BACK = 12  # read before a message, to see whether a role-play is going on

REQUEST = Phrase("dream.junk.request", "It asks for something, and tells nothing about you.")
SMALL_TALK = Phrase("dream.junk.small_talk", "It reads as small talk.")
PASTED = Phrase("dream.junk.pasted", "It reads as pasted or general text.")
MADE_UP = Phrase("dream.junk.made_up", "It comes from a role-play, an exercise or text to work on.")
_REASONS: dict[str, Phrase] = {
    SentenceAct.REQUEST: REQUEST,
    SentenceAct.CONTENT: PASTED,
    SentenceAct.FRAME: MADE_UP,
}


def statement_scores(store: Store, classifiers: Classifiers, memory: Memory) -> Scores:
    """From its stored vector, where that is the vector of its bare text."""
    classifier, name = classifiers.get(STATEMENTS), classifiers.embedder.name
    vector = store.memory_vectors.get([memory.seq], name).get(memory.seq)
    if classifier is None or vector is None or memory.as_embedded != memory.text:
        return classifiers.scores(STATEMENTS, memory.text)
    return classifier.scores(memory.text, vector, signs=STATEMENTS.signs(memory.text))


def is_weighty(memory: Memory, scores: Scores) -> bool:
    """Whether it may be about health, money or people."""
    weight = sum(scores["category"][category] for category in WEIGHTY)
    return memory.category in WEIGHTY or weight > MOST_WEIGHT


def is_vouched_for(store: Store, memory: Memory) -> bool:
    """Whether the user has shown that it, or something merged into it, is wanted."""
    family = lineage.family(store, [memory])
    return (
        any(m.author not in (RULE, IMPORT) or lineage.is_protected(m) for m in family)
        or any(m.lesson > 0 or m.reviewed or m.about_choice for m in family)
        or bool(lineage.labels_by_hand(store, memory))
        or lineage.supports_another(store, memory)
        or DreamRecords(store).holds_rule(m.id for m in family)
    )


class JunkJudge:
    """Reads a memory's turn again, as chat would today. It may wait for the embedder."""

    def __init__(self, writer: MemoryWriter) -> None:
        self._store = writer.store
        self._classifiers = writer.classifiers
        self._lessons = Lessons([writer.store], writer.classifiers.embedder)
        self._verdicts: dict[str, KeepingDecision] = {}

    def reason(self, memory: Memory, scores: Scores) -> Message | None:
        """Why it looks like junk, if it does. A note from a file never does."""
        if memory.speaker or memory.context_role or is_vouched_for(self._store, memory):
            return None
        sources = (link.source for link in self._store.provenance.sources_of(memory.id))
        turns = [turn for turn in self._store.turns.by_ids(sources) if not turn.document]
        if not turns:
            return None
        # Since format 2, a turn that was made or imported here has its act on record.
        is_own = memory.author == IMPORT or memory.batch == turns[0].id
        back = 0 if is_own and not self._store.facts.is_from_format_1(memory) else TURNS_BACK
        verdicts = [self._verdict(turn, back) for turn in turns[-2:]]
        if self._lessons.adjusted(memory.text, 0.0) >= JUNK_BELOW:
            return None
        after = self._store.turns.after(turns[-1])
        if after and self._verdict(after, back).act == TurnAct.RETRACTS:
            return TAKEN_BACK()
        if any(_overlap(said.text, memory) for v in verdicts for said in v.statements):
            return None
        if all(verdict.act in (TurnAct.PLAYS, TurnAct.MADE_UP) for verdict in verdicts):
            return MADE_UP()
        if self._lessons.adjusted(memory.text, worth_keeping(scores)) >= JUNK_BELOW:
            return None
        if self._tells_in_passing(memory.text):
            return None
        act = best(scores["act"])
        return None if self._may_answer(turns[-1], act) else _REASONS.get(act, SMALL_TALK)()

    def _tells_in_passing(self, text: str) -> bool:
        """A request may hold a clause that is worth the row."""
        analysis = analyse(text)
        clauses = analysis.clauses if 1 < len(analysis.clauses) <= LONG_MESSAGE else ()
        scored = (self._classifiers.scores(STATEMENTS, analysis.text_of(c)) for c in clauses)
        return any(worth_keeping(scores) >= LIKELY for scores in scored)

    def _may_answer(self, turn: Turn, act: str) -> bool:
        """A few words after the assistant's question say little to a classifier on their own."""
        before = self._store.turns.before(turn)
        is_short = len(turn.text.split()) <= BARE_REMARK and act != SentenceAct.REQUEST
        return is_short and before is not None and closing_question(before.reply) is not None

    def _verdict(self, turn: Turn, turns_back: int) -> KeepingDecision:
        if turn.id not in self._verdicts:
            before = self._store.turns.before(turn)
            if before and turns_back and not before.act:
                before = replace(before, act=self._verdict(before, turns_back - 1).act)
            reader = MessageReader(self._classifiers, self._lessons, turn, before)
            self._verdicts[turn.id] = reader.verdict()
        return self._verdicts[turn.id]


def _overlap(kept: str, memory: Memory) -> bool:
    one, other = f" {comparable(kept)} ", f" {comparable(memory.text)} "
    return one in other or other in one
