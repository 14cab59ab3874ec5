"""Keeps facts in step with memories. Call these inside a transaction."""

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.facts.following import follow_safe
from bicameral.intake.facts.matching import RECENT_MEMORIES
from bicameral.intake.facts.reading import (
    LONGEST_VALUE,
    FactReading,
    Scorer,
    by_wording,
    in_own_words,
    read,
)
from bicameral.intake.facts.writing import ClaimWriter
from bicameral.language.values.told import Person
from bicameral.memory import sheet
from bicameral.memory.facts import claims
from bicameral.memory.facts.claims import Act, rank_at
from bicameral.memory.facts.fact import Fact
from bicameral.memory.facts.relations import DETAIL, holds_one, role_among
from bicameral.memory.memories.about_you import ABOUT_OTHERS
from bicameral.memory.memories.table import RULE, USER, Lifetime, Memory
from bicameral.memory.store import Store

LATER_CHANGES = 8  # how many are read again, for each term of an older statement
LONGEST_ANSWER = 3  # words
NOT_THE_USER = ("assistant", "system", "tool")

NOT_OWN_WORDS = Phrase(
    "facts.not_own_words",
    "A fact's value must be at most {limit} characters of the user's own words; quote them.",
)

# The relation that a short answer gives, by the line of About you that its question was about.
_ANSWERED = {"home": "lives in", "name": "name"}


def absorb(store: Store, memory: Memory, visible_safe: Store | None = None) -> None:
    """Draw facts, doubts and shadows from a memory's wording, until it is read by meaning."""
    if not is_first_hand(memory):
        return
    if visible_safe:  # first, since within one second nothing else tells which came later
        follow_safe(store, visible_safe, readings_of)
    saying, readings = _times_said_before(store, memory), readings_of(memory)
    if saying:
        readings = _as_first_read(store, memory) + [r for r in readings if not r.value]
    writer = ClaimWriter(store, memory, visible_safe, RULE, saying)
    writer.write(readings)
    stored = store.memories.get(memory.id)
    if not saying and stored and stored.text == memory.text:
        store.facts.mark_unlabelled(memory)
    if writer.terms:
        _reread_later_changes(store, memory, writer.terms, visible_safe)


def absorb_later(store: Store, memory: Memory) -> None:
    """It gives no facts until it is read by meaning."""
    if is_first_hand(memory):
        store.facts.mark_unlabelled(memory)


def withdraw(store: Store, memory: Memory) -> None:
    """Remove all that came from a memory, or from those merged into it."""
    for _, member in store.facts.claims.with_merged_sources([memory.id]):
        for derivation in store.provenance.derived_from(member):
            if derivation.item_table == claims.TABLE:
                store.facts.claims.remove(derivation.item)
            elif derivation.item_table == sheet.TABLE:
                store.sheet.remove(derivation.item)
        store.facts.forget_labelling(member)


def correct(
    store: Store, fact: Fact, value: str, memory: Memory, visible_safe: Store | None = None
) -> None:
    """Give a fact the value that `memory` says. A safe fact corrected in spicy is shadowed."""
    if fact.hemisphere != store.hemisphere and visible_safe is None:
        raise ValueError("a spicy fact was handed to the safe store")
    value = " ".join(value.split())
    if not in_own_words(value, memory.text):
        raise UserError(NOT_OWN_WORDS(limit=LONGEST_VALUE))
    author = USER if memory.author == RULE else memory.author
    store.facts.discard_reading(memory)  # the correction outranks it
    ClaimWriter(store, memory, visible_safe, author).replace_value(fact, value)


def rewrite_claims(
    store: Store,
    memory: Memory,
    readings: list[FactReading],
    visible_safe: Store | None,
    embedder: str,
) -> None:
    """Put a better reading of a memory in the place of the first."""
    is_first = not store.facts.claims.of_memories([memory.id])
    store.facts.discard_reading(memory)
    if readings:
        writer = ClaimWriter(store, memory, visible_safe, RULE, embedder=embedder)
        writer.write(readings)
        if is_first and writer.terms:
            _reread_later_changes(store, memory, writer.terms, visible_safe)


def read_again(store: Store, memory: Memory, visible_safe: Store | None) -> None:
    """Add what a memory says of facts that have arrived since it was first read."""
    if is_first_hand(memory):
        ClaimWriter(store, memory, visible_safe, RULE).write(readings_of(memory))
        store.facts.mark_unlabelled(memory, if_labelled=True)


def readings_of(memory: Memory, scorer: Scorer = by_wording) -> list[FactReading]:
    """An answer of a word or two, such as "Leeds", is the value of what it was asked."""
    answer = memory.text.strip(" .!")
    is_short = memory.context_turn and len(answer.split()) <= LONGEST_ANSWER
    readings = read(memory.text, scorer)
    if memory.time == Lifetime.PLAN:  # "barber at 5" is no new job
        readings = [r for r in readings if r.exact or r.change or not holds_one(r.relation)]
    if is_short and (relation := _ANSWERED.get(memory.about)):
        return [r for r in readings if r.relation == relation] or [
            FactReading(memory.text, relation=relation, value=answer)
        ]
    if memory.category in ("family", "relationships") and role_among(memory.text):  # their name
        readings = [r for r in readings if r.exact or r.relation != "name"]
    if memory.context_role and memory.about in ABOUT_OTHERS:
        return [r for r in readings if r.relation not in ("name", DETAIL)]
    # A bare "Leeds" may answer "Where does she live?", and a bare name may be anybody's.
    is_of_another = is_short and memory.whose == "other"
    return [r for r in readings if r.value != answer or not (is_of_another or r.relation == "name")]


def is_first_hand(memory: Memory) -> bool:
    """What a model summarised or an assistant said is no evidence about the user."""
    is_second_hand = memory.by_model or memory.is_unclaimed
    return not is_second_hand and memory.speaker.lower() not in NOT_THE_USER


def _times_said_before(store: Store, memory: Memory) -> int:
    if not store.facts.claims.of_memories([memory.id]):
        return 0
    turns = [
        link for link in store.provenance.sources_of(memory.id) if link.source_table == "turns"
    ]
    return max(0, len(turns) - 1)


def _as_first_read(store: Store, memory: Memory) -> list[FactReading]:
    """The same words again state the same facts, however those were labelled."""
    return [
        FactReading(memory.text, Person(name=c.subject), c.relation, c.value, bool(c.exclusive))
        for c in store.facts.claims.of_memories([memory.id])
        if c.act == Act.STATE and not c.saying
    ]


def _reread_later_changes(
    store: Store, memory: Memory, terms: set[str], visible_safe: Store | None
) -> None:
    """An imported "I drive a Jazz" must meet the later "I sold the car" that is already here."""
    own = store.facts.claims
    safe_claims = visible_safe.facts.claims if visible_safe else None
    after = rank_at(own.moment_of(memory, safe_claims), memory.seq)
    later = [c for t in sorted(terms) for c in own.with_term(t, Act.CHANGE, LATER_CHANGES, after)]
    following = store.memories.by_seqs(range(memory.seq + 1, memory.seq + 1 + RECENT_MEMORIES))
    later += [c for c in own.of_memories(m.id for m in following) if c.act == Act.CHANGE]
    ids = {claim.memory for claim in later} - {memory.id}
    for changing in sorted(store.memories.by_ids(ids), key=lambda m: (m.at, m.seq)):
        read_again(store, changing, visible_safe)
