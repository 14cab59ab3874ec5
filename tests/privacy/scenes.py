"""Histories to move and erase from, and ways to look for what is left."""

import json
from contextlib import contextmanager

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import MODEL_PREFIX, MemoryStatus
from tests.support.fakes import QuickProfile
from tests.support.pages import every_page
from tests.support.provider import LoopbackProvider
from tests.support.talk import say

SAFE, SPICY = Hemisphere.SAFE, Hemisphere.SPICY
SENTENCE = "My dog is called Zorblatt."
# The tail too, since the keyword index shares the beginnings of neighbouring terms.
WORD = ("orblatt",)
DREAMT = Phrase("test.dreamt", "A test wrote it.")


@contextmanager
def opened(folder, clock):
    """A profile with real files, and a loopback provider as its `server`."""
    with QuickProfile(folder, clock) as profile, LoopbackProvider() as server:
        if profile.providers.all():
            profile.providers.remove("loopback")
        server.install(profile.providers)
        profile.server = server
        yield profile


def talk(profile, text, reply="Noted.", conversation="talk", **options):
    profile.server.default.text = profile.local_model.default = reply
    profile.clock.advance(seconds=1)
    return say(profile, text, conversation, **options)


def memory_with(profile, words):
    (memory,) = [m for store in profile.stores for m in store.memories.all() if words in m.text]
    return memory


def texts(store):
    return [memory.text for memory in store.memories.all()]


def tell_about_the_dog(profile):
    """It is said, given to a later reply and repeated, among things that are unrelated."""
    talk(profile, "I live in Porto.", "Porto is lovely.")
    talk(profile, SENTENCE, "Zorblatt is a fine name for a dog.")
    talk(profile, "How tall is Everest?", "It is 8849 metres high.")
    talk(profile, "What is my dog called?", "Your dog is called Zorblatt.", "second")
    talk(profile, "Write a rhyme for ZORBLATT please", "It rhymes with cat.", "third")
    profile.conversations.save_draft("talk", "About zorblatt again")
    profile.catch_up()
    return memory_with(profile, "Zorblatt")


def dream_up(store, writer, text, sources, merge=False):
    """An insight, or with `merge` one memory in place of its sources."""
    memory = writer.compose(text, author=MODEL_PREFIX + "test")
    revision = Revision(
        new_id(), "dream", memory.author, DREAMT(), (*(s.text for s in sources),), text
    )
    with store.revisions.record(revision):
        store.memories.add(memory)
        for source in sources:
            store.provenance.link("memories", memory.id, "memories", source.id)
            if merge:
                store.memories.update(source.id, status=MemoryStatus.MERGED)
    return memory


def found_in(database, *needles):
    """Those that are in any decrypted page of the file or its log, in any case."""
    pages = b"".join(every_page(database)).lower()
    return [n for n in needles if (n.encode() if isinstance(n, str) else n).lower() in pages]


def found_anywhere(profile, *needles):
    parts = {"safe": profile.safe, "spicy": profile.spicy, "ledger": profile.ledger}
    return {name: found for name, part in parts.items() if (found := found_in(part.db, *needles))}


def vector_bytes(store, memory):
    """The sign bits and the start of the floats."""
    sql = "SELECT signs, substr(vector, 1, 48) FROM memory_vectors WHERE item = ?"
    ((signs, floats),) = store.db.query(sql, (memory.seq,))
    assert signs and floats
    return signs, floats


def assert_sound(profile):
    for store in profile.stores:
        assert store.db.check_integrity() == []
        for turn in store.turns.where("1"):
            if context := profile.chat.context_of(turn):
                assert context.request().messages
        for revision in store.revisions.where("1"):
            assert revision.id
    assert profile.ledger.verify().intact
    for entry in profile.ledger.entries():
        if not entry.is_local:
            json.loads(profile.ledger.contents(entry.number).body)
