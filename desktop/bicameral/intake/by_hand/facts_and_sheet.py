"""Makes the user's own changes to facts and to the core sheet."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Message, Phrase
from bicameral.intake.facts import knowledge
from bicameral.intake.facts.reading import LONGEST_VALUE
from bicameral.intake.facts.writing import ClaimWriter
from bicameral.intake.intake import Intake, memory_text
from bicameral.intake.tagging import INSTRUCTIONS
from bicameral.memory.facts.claims import Act, Claim, key_of
from bicameral.memory.facts.fact import Fact, statement_of
from bicameral.memory.facts.relations import THE_USER, holds_one
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import USER, Kind, Memory
from bicameral.memory.sheet import FULL, LinePlace, SheetLine, line_size
from bicameral.memory.store import Store
from bicameral.wall.router import Router

RETIRED = Phrase("facts.retired", "You retired a fact.")
CONFIRMED = Phrase("facts.confirmed", "You said that a fact is still true.")
CORRECTED = Phrase("facts.corrected", "You corrected a fact.")
MERGED = Phrase("facts.merged", "You merged two names.")
SEPARATED = Phrase("facts.separated", "You separated two names.")
KEPT_IN_SAFE = Phrase("facts.kept_in_safe", "You left a fact in Safe as it is.")
SHEET_CHANGED = Phrase("sheet.changed", "You changed the core sheet.")
GONE = Phrase("facts.gone", "That fact is gone, because its memory was changed or deleted.")
VALUE_TOO_LONG = Phrase(
    "facts.value_too_long", "A value holds {limit} characters; shorten it, or add a memory instead."
)
FACT_ADDED = Phrase("facts.added", "You added a fact.")
SAME_SUBJECT = Phrase("facts.same_subject", "It is about them already; give another name.")
SAME_NAME = Phrase("facts.same_name", "Choose two different people; you cannot be one of them.")


class FactEditor:
    """Edits facts and sheet lines by hand. Each method returns a batch that `Intake.undo` takes."""

    def __init__(self, intake: Intake, router: Router) -> None:
        self._intake = intake
        self._router = router

    def retire(self, fact: Fact) -> str:
        """For a shadowed fact this is "Retire in safe too": safe learns nothing of why."""
        return self._mark(fact, Act.END, RETIRED())

    def confirm(self, fact: Fact) -> str:
        """Make a doubted, shadowed or retired fact current again."""
        batch = self._mark(fact, Act.CONFIRM, CONFIRMED())
        with self._change(Hemisphere.SPICY, CONFIRMED(), batch) as spicy:
            for claim in spicy.facts.shadows_of(fact.statement_ids):
                spicy.facts.claims.remove(claim.id)
        return batch

    def keep_in_safe(self, fact: Fact) -> str:
        """Leave the shadow where it is, and stop asking about it."""
        batch = new_id()
        with self._change(Hemisphere.SPICY, KEPT_IN_SAFE(), batch) as spicy:
            spicy.facts.claims.add(_by_hand(spicy, Act.SHADOW_KEPT, value_key=fact.id))
        return batch

    def correct(self, fact: Fact, value: str) -> Memory:
        """Stores the new value as a memory, in spicy if it is private; undo takes its batch."""
        value = _one_line(value)
        text = replace(fact, value=value).statement()
        writer = self._intake.writer(self._route(text, fact.hemisphere))
        said = max(writer.store.clock.now(), fact.at)
        memory = writer.compose(text, at=said, by_hand=True)
        revision = Revision(memory.batch, "add", USER, CORRECTED(), (fact.statement(),), text)
        with writer.store.revisions.record(revision):
            memory = writer.store.memories.add(memory)
            knowledge.correct(writer.store, fact, value, memory, writer.visible_safe)
        writer.embed([memory])
        return memory

    def add(
        self, subject: str, relation: str, value: str, hemisphere: Hemisphere = Hemisphere.SAFE
    ) -> Memory:
        """Stored as a memory, in spicy if it is private. An empty subject is the user."""
        return self._state(subject, relation, _one_line(value), hemisphere, None)

    def change_subject(self, fact: Fact, subject: str) -> Memory:
        """Retires the fact, and states the same of someone else."""
        return self._state(subject, fact.relation, fact.value, fact.hemisphere, fact)

    def _state(
        self, subject: str, relation: str, value: str, wanted: Hemisphere, wrong: Fact | None
    ) -> Memory:
        subject = _one_line(subject) if subject.strip() else THE_USER
        if wrong and key_of(subject) == key_of(wrong.subject):
            raise UserError(SAME_SUBJECT())
        text = statement_of(subject, relation, value)
        writer = self._intake.writer(self._route(text, wanted))
        store, before = writer.store, (wrong.statement(),) if wrong else ()
        said = max(store.clock.now(), wrong.at) if wrong else None
        memory = writer.compose(text, at=said, by_hand=True)
        reason = CORRECTED() if wrong else FACT_ADDED()
        with store.revisions.record(Revision(memory.batch, "add", USER, reason, before, text)):
            memory = store.memories.add(memory)
            claims = ClaimWriter(store, memory, writer.visible_safe, USER)
            claims.state_by_hand(subject, relation, value, wrong)
        writer.embed([memory])
        return memory

    def merge(self, hemisphere: Hemisphere, alias_key: str, into_key: str) -> str:
        """Say that two names are one person."""
        batch = new_id()
        with self._change(hemisphere, MERGED(), batch) as store:
            heads = set(map(store.facts.entities.head, (alias_key, into_key)))
            if len(heads) < 2 or key_of(THE_USER) in heads:
                raise UserError(SAME_NAME())
            claim = _by_hand(store, Act.SAME, subject_key=alias_key, value_key=into_key)
            store.facts.claims.add(claim)
        return batch

    def separate(self, hemisphere: Hemisphere, key: str) -> str:
        """Take apart all the names that were merged with this one."""
        batch = new_id()
        with self._change(hemisphere, SEPARATED(), batch) as store:
            spellings = store.facts.entities.spellings(key)
            for claim in store.facts.claims.of_act(Act.SAME):
                if claim.subject_key in spellings:
                    store.facts.claims.remove(claim.id)
        return batch

    def add_rule(self, text: str, hemisphere: Hemisphere) -> Memory:
        """On the chosen sheet, or on spicy's if it is private; undo takes the memory's batch."""
        text = " ".join(memory_text(text).split())
        writer = self._intake.writer(self._route(text, hemisphere))
        _require_room(writer.store, line_size(text))
        memory = writer.compose(text, by_hand=True, kind=Kind.PROCEDURAL, category=INSTRUCTIONS)
        memory = writer.add(memory, SHEET_CHANGED())
        writer.embed([memory])
        return memory

    def edit_rule(self, hemisphere: Hemisphere, line: SheetLine, text: str) -> str:
        """Edits the memory that the rule came from. Raises SensitiveEdit as any edit does."""
        text, memory = " ".join(memory_text(text).split()), self._intake.find(line.memory)
        if line.place == LinePlace.SHEET:
            _require_room(self._store(hemisphere), line_size(text) - line.size)
        batch = self._intake.edit(memory.id, " ".join(memory.text.split()).replace(line.text, text))
        with self._change(hemisphere, SHEET_CHANGED(), batch) as store:
            store.sheet.add_rule(text, memory, line.place)
            for rewritten in store.sheet.for_memory(memory.id):
                if line.place == LinePlace.ARCHIVE and rewritten.text in text:
                    store.sheet.move(rewritten.id, LinePlace.ARCHIVE)
        return batch

    def point_at(self, fact: Fact) -> str:
        batch = new_id()
        with self._change(fact.hemisphere, SHEET_CHANGED(), batch) as store:
            store.sheet.add_pointer(fact)
        return batch

    def move_line(self, hemisphere: Hemisphere, line_id: str, place: LinePlace) -> str:
        batch = new_id()
        with self._change(hemisphere, SHEET_CHANGED(), batch) as store:
            store.sheet.move(line_id, place)
        return batch

    def remove_line(self, hemisphere: Hemisphere, line_id: str) -> str:
        batch = new_id()
        with self._change(hemisphere, SHEET_CHANGED(), batch) as store:
            store.sheet.remove(line_id)
        return batch

    def _mark(self, fact: Fact, act: Act, reason: Message) -> str:
        batch = new_id()
        with self._change(fact.hemisphere, reason, batch) as store:
            fresh = store.facts.get(fact.id)
            if fresh is None:
                raise UserError(GONE())
            subject, relation, value = fresh.key
            claim = _by_hand(
                store,
                act,
                fresh.last_rank,
                subject_key=subject,
                relation_key=relation,
                value_key=value,
            )
            # Bringing back an old home retires the one that replaced it.
            revives = act == Act.CONFIRM and fresh.retired_by is not None
            store.facts.claims.add(replace(claim, exclusive=revives and holds_one(fresh.relation)))
        return batch

    @contextmanager
    def _change(self, hemisphere: Hemisphere, reason: Message, batch: str) -> Iterator[Store]:
        """The revision holds no wording, so erasing a memory need not find it."""
        store = self._store(hemisphere)
        with store.revisions.record(Revision(batch, "curate", USER, reason)):
            yield store

    def _route(self, text: str, wanted: Hemisphere) -> Hemisphere:
        return wanted if wanted == Hemisphere.SPICY else self._router.route(text).hemisphere

    def _store(self, hemisphere: Hemisphere) -> Store:
        return self._intake.writer(hemisphere).store


def _one_line(words: str) -> str:
    words = " ".join(memory_text(words).split())
    if len(words) > LONGEST_VALUE:
        raise UserError(VALUE_TOO_LONG(limit=LONGEST_VALUE))
    return words


def _by_hand(store: Store, act: Act, after: str = "", **keys: Any) -> Claim:
    return Claim("", act, store.facts.claims.rank_now(after), store.clock.stamp(), USER, **keys)


def _require_room(store: Store, size: int) -> None:
    over = store.sheet.used() + size - store.sheet.cap
    if over > 0:
        raise UserError(FULL(over=over))
