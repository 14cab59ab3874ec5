"""Keeps facts and the core sheet in step with memories. Call these inside a revision."""

import re

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.extraction.reader import read
from bicameral.intake.extraction.reading import LONGEST_VALUE, in_own_words
from bicameral.intake.facts.following import follow_safe
from bicameral.intake.facts.matching import RECENT_MEMORIES
from bicameral.intake.facts.writing import ClaimWriter, speaker_of
from bicameral.intake.instructions import is_standing_instruction
from bicameral.intake.tagging import INSTRUCTIONS
from bicameral.language.words import sentences
from bicameral.memory import sheet
from bicameral.memory.facts import claims
from bicameral.memory.facts.claims import Act, rank_of
from bicameral.memory.facts.fact import Fact
from bicameral.memory.memories.table import RULE, USER, Memory
from bicameral.memory.sheet import Place
from bicameral.memory.store import Store

LATER_CHANGES = 8  # how many are read again, for each term of an older statement
NOT_THE_USER = ("assistant", "system", "tool")

NOT_OWN_WORDS = Phrase(
    "facts.not_own_words",
    "A fact's value must be at most {limit} characters of the user's own words; quote them.",
)

# Two rules on one of these subjects contradict each other, so the older goes to the archive.
_RULE_SUBJECTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\b(?:metric|imperial)\b|미터법|야드파운드",
        r"\b(?:celsius|fahrenheit)\b|섭씨|화씨",
        r"(?:answer|reply|respond|speak)(?: to me)? in (?-i:[A-Z])|[가-힣]어로 (?:대답|답|말)",
        r"(?<!not )(?<!n't )(?<!never )\b(?:call me|address me as)\b|라고 불러",
        r"\bemojis?\b|이모지|이모티콘",
        r"존댓말|반말",
        r"\bbullet",
    )
]


def absorb(store: Store, memory: Memory, visible_safe: Store | None = None) -> None:
    """Draw facts, doubts, shadows and standing instructions from a memory."""
    if not is_first_hand(memory):
        return
    if visible_safe:
        follow_safe(store, visible_safe)
    writer = ClaimWriter(store, memory, visible_safe, RULE, _times_said_before(store, memory))
    writer.write(read(memory.text, speaker_of(memory)))
    if writer.terms:
        _reread_later_changes(store, memory, writer.terms, visible_safe)
    if not memory.speaker:
        _absorb_instructions(store, memory)


def withdraw(store: Store, memory: Memory) -> None:
    """Remove all that came from a memory, or from those merged into it."""
    for _, member in store.facts.claims.with_merged_sources([memory.id]):
        for derivation in store.provenance.derived_from(member):
            if derivation.item_table == claims.TABLE:
                store.facts.claims.remove(derivation.item)
            elif derivation.item_table == sheet.TABLE:
                store.sheet.remove(derivation.item)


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
    ClaimWriter(store, memory, visible_safe, author).replace_value(fact, value)


def is_first_hand(memory: Memory) -> bool:
    """What a model summarised or an assistant said is no evidence about the user."""
    return not memory.by_model and memory.speaker.lower() not in NOT_THE_USER


def _times_said_before(store: Store, memory: Memory) -> int:
    if not store.facts.claims.of_memories([memory.id]):
        return 0
    turns = [
        link for link in store.provenance.sources_of(memory.id) if link.source_table == "turns"
    ]
    return max(0, len(turns) - 1)


def _reread_later_changes(
    store: Store, memory: Memory, terms: set[str], visible_safe: Store | None
) -> None:
    """An imported "I drive a Jazz" must meet the later "I sold the car" that is already here."""
    own, after = store.facts.claims, rank_of(memory)
    later = [c for t in sorted(terms) for c in own.with_term(t, Act.CHANGE, LATER_CHANGES, after)]
    following = store.memories.by_seqs(range(memory.seq + 1, memory.seq + 1 + RECENT_MEMORIES))
    later += [c for c in own.of_memories(m.id for m in following) if c.act == Act.CHANGE]
    ids = {claim.memory for claim in later} - {memory.id}
    for changing in sorted(store.memories.by_ids(ids), key=rank_of):
        writer = ClaimWriter(store, changing, visible_safe, RULE)
        writer.write_again(read(changing.text, speaker_of(changing)))


def _absorb_instructions(store: Store, memory: Memory) -> None:
    # A file or another assistant must not steer every prompt unless the user agrees.
    place = Place.SHEET if memory.author in (USER, RULE) else Place.WAITING
    typed_as_rule = memory.by_hand and memory.category == INSTRUCTIONS
    rules = (
        [memory.text] if typed_as_rule else filter(is_standing_instruction, sentences(memory.text))
    )
    for rule in rules:
        subjects = [subject for subject in _RULE_SUBJECTS if subject.search(rule)]
        for line in store.sheet.lines(Place.SHEET) if place == Place.SHEET else ():
            contradicts = any(subject.search(line.text) for subject in subjects)
            if contradicts and line.memory not in ("", memory.id) and line.at <= memory.at:
                store.sheet.move(line.id, Place.ARCHIVE)
        store.sheet.add_rule(rule, memory, place)
