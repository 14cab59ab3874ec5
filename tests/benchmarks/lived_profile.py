"""A profile after years of daily chat, with all that a real one collects, kept in the test cache.

A year is 3,000 exchanges in conversations of ten, of which 15% are private; 1,000 memories with
their revisions, a tenth of them with facts; 30 documents of ten passages; each reply's stored
context, with eight recalled memories; and a ledger request for every safe exchange. The sentences
and their vectors come from `corpus`.
"""

import random
import shutil
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from itertools import islice
from unittest.mock import patch

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context.parts import Context, ContextPart, PartKind
from bicameral.chat.replies.reply import record_given
from bicameral.egress import schema
from bicameral.egress.carried import Carried, CarriedKind
from bicameral.egress.entries import RequestOutcome
from bicameral.intake.memory_writer import SAID
from bicameral.memory.archive import turns
from bicameral.memory.archive.passages import FIRST_ATTACHMENT, MESSAGE, REPLY
from bicameral.memory.archive.turns import Attachment, Turn, TurnStatus
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories import table
from bicameral.memory.memories.table import RULE, Lifetime, Memory
from bicameral.memory.migrations import hemisphere_migrations
from bicameral.memory.removal.sweep import tables
from bicameral.vault.vault import Vault
from tests.benchmarks import corpus
from tests.conftest import PASSPHRASE

EXCHANGES_A_YEAR, EXCHANGES_A_CONVERSATION = 3000, 10
RECALLED = 8
SYSTEM = "You are an assistant who remembers what the user has told you. " * 10


def folder_of(years, *, format_1=False):
    """Open a copy to write."""
    stamp = corpus.digest(*hemisphere_migrations(), *corpus.lines().texts)
    name = f"lived-{years}-format-{1 if format_1 else 2}"
    if not (folder := corpus.cache_folder() / f"{name}-{stamp}").exists():
        for outdated in corpus.cache_folder().glob(f"{name}-*"):
            shutil.rmtree(outdated)
        partial = folder.with_suffix(".partial")
        if format_1:
            _copy_as_format_1(folder_of(years), partial)
        else:
            with corpus.open_profile(partial) as profile:
                _Life(profile, years).live()
        partial.rename(folder)
    return folder


class _Life:
    def __init__(self, profile, years):
        self.profile, self.years, self.pick = profile, years, random.Random(0)
        self.count, self.embedder = years * EXCHANGES_A_YEAR, profile.embedder.name
        self.terms, self.memories = {}, {store.hemisphere: [] for store in profile.stores}
        self.pools = {False: [], True: []}  # sentences, by whether they are private
        self.entries = corpus.entries(100 * self.count)
        profile.providers.add("unused", "openai", "https://provider.invalid", "model")
        self.model = profile.providers.model()

    def live(self):
        profile = self.profile
        with (
            profile.spicy.db.transaction(),
            profile.safe.db.transaction(),
            profile.ledger.db.transaction(),
            patch.object(table, "joined_terms", self.terms.get),
            patch.object(turns, "joined_terms", self.terms.get),
            patch("bicameral.egress.chain.Chain.advance_head"),
        ):
            for first in range(0, self.count, EXCHANGES_A_CONVERSATION):
                self.converse(first, profile.stores[self.pick.random() < 0.15])
            for store in profile.stores:  # as once upkeep is done
                store.db.execute("DELETE FROM fact_labels")
        profile.ledger.record_local("export", "notes.md")
        for database in (profile.safe.db, profile.spicy.db, profile.ledger.db):
            database.truncate_log()

    def sentences(self, store, count):
        pool = self.pools[store.hemisphere is Hemisphere.SPICY]
        while len(pool) < count:
            for private, sentence, reply, document in islice(self.entries, 50):
                self.pools[private] += [sentence, *reply, *document]
        return [pool.pop() for _ in range(count)]

    def converse(self, first, store):
        history, told = [], []
        for number in range(first, first + EXCHANGES_A_CONVERSATION):
            days = 365 * self.years * (1 - number / self.count)
            at = self.profile.clock.now() - timedelta(days=days)
            said, *reply = self.sentences(store, 4)
            answer = corpus.joined(reply)
            self.terms.update((text, terms) for text, terms, _ in (said, answer))
            turn = Turn(f"talk {first}", store.hemisphere, at, said.text, reply=answer.text)
            turn = replace(turn, status=TurnStatus.DONE)
            spans = [(MESSAGE, 0, said), (REPLY, 0, answer)]
            corpus.archive(store, self.embedder, turn, spans, said.terms)
            self.ask(store, turn, history, told)
            if number % 3 == 0:
                self.remember(store, turn, said, with_facts=number % 10 == 0)
            if number % 100 == 0:
                self.file(store, at, self.sentences(store, 10))
            self.terms.clear()

    def ask(self, store, turn, history, told):
        known = self.memories[store.hemisphere]
        recalled = self.pick.sample(known, min(RECALLED, len(known)))
        notes = [
            ContextPart(PartKind.MEMORY, m.text, 30, m.id, m.hemisphere, section="memories")
            for m in recalled
        ]
        ends = ContextPart(PartKind.SYSTEM, SYSTEM), ContextPart(PartKind.MESSAGE, turn.text)
        context = Context(store.hemisphere, 8192, 1024, 4096, [ends[0], *history, *notes, ends[1]])
        store.contexts.save(turn.conversation, turn.id, context.to_json())
        record_given(store, turn, notes)
        message = Carried(CarriedKind.MESSAGE, (turn.id,), turn.text)
        if store.hemisphere is Hemisphere.SAFE:
            carried = (*told, *(memory.as_carried() for memory in recalled), message)
            number = self.profile.ledger.record(self.model.prepare(context.request(carried)))
            self.profile.ledger.record_outcome(number, RequestOutcome.DONE, 200)
        told.append(replace(message, history=True))
        history.append(ContextPart(PartKind.USER, turn.text, 30, turn.id))
        history.append(ContextPart(PartKind.ASSISTANT, turn.reply, 90, turn.id))

    def remember(self, store, turn, said, with_facts):
        memory = Memory(
            said.text, store.hemisphere, turn.at, turn.at, RULE, thread=turn.conversation,
            excerpt=said.text, batch=turn.id, consolidated=True, mined=True, time=Lifetime.LASTING,
        )  # fmt: skip
        with store.revisions.record(Revision(turn.id, "add", RULE, SAID(), after=memory.text)):
            memory = store.memories.add(memory)
            store.provenance.link("memories", memory.id, "turns", turn.id)
            if with_facts:
                self.profile.intake.writer(store.hemisphere).absorb(memory)
        store.memory_vectors.put(memory.seq, self.embedder, said.vector)
        self.memories[store.hemisphere].append(memory)

    def file(self, store, at, passages):
        whole = corpus.joined(passages)
        self.terms[whole.text] = whole.terms
        turn = Turn(f"note {at}", store.hemisphere, at, "", (Attachment("note", whole.text),))
        spans = [(FIRST_ATTACHMENT, whole.text.index(each.text), each) for each in passages]
        turn = replace(turn, status=TurnStatus.DONE, document=True)
        corpus.archive(store, self.embedder, turn, spans, "note")


def _copy_as_format_1(source, folder):
    """Its rows in the first format's tables. The ledger's seals no longer fit."""
    with corpus.open_profile(source) as new, closing(Vault.create(folder, PASSPHRASE)) as vault:
        files = [(s.hemisphere, s.db, hemisphere_migrations()) for s in new.stores]
        for name, rows_from, migrations in [*files, ("ledger", new.ledger.db, schema.MIGRATIONS)]:
            old, kept = vault.open(name, migrations[:1]), {each.name for each in tables(rows_from)}
            names = kept.intersection(each.name for each in tables(old))
            for each in sorted(names - {"vector_generations"}):
                columns = [
                    c for (c,) in old.query("SELECT name FROM pragma_table_info(?)", (each,))
                ]
                listed, marks = ", ".join(f'"{c}"' for c in columns), ", ".join("?" * len(columns))
                rows = rows_from.query(f"SELECT {listed} FROM {each}")
                old.execute_many(f"INSERT OR REPLACE INTO {each} ({listed}) VALUES ({marks})", rows)
            if name != "ledger":
                old.execute("UPDATE turn_vectors SET embedder = 'old', vector = randomblob(1536)")
            old.truncate_log()
