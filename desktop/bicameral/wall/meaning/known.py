"""Notices a text that is about a name or a subject known only in spicy memory."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, lru_cache
from typing import TypeAlias

import numpy as np

from bicameral.base.resources import resource_lines
from bicameral.language.languages import own_scripts_in
from bicameral.language.matching import PhraseSearch
from bicameral.language.note_words import names_a_person
from bicameral.language.personal.names import is_common_word, other_spellings
from bicameral.language.words import index_terms, proper_names, sentences, stem
from bicameral.memory.imports import bare_private_pieces, has_notes
from bicameral.memory.memories.table import Memory
from bicameral.memory.store import Store
from bicameral.models.classifier.classifier import Classifier
from bicameral.models.interface import Embedder, Vector
from bicameral.wall.route import is_inherited

MEMORIES_A_TERM = 6  # the newest; this bound keeps the cost flat as the stores grow
MEMORIES_A_NAME_IN_IMPORT = 40  # from each end: the import itself fills the newest places
UNEMBEDDED_MEMORIES = 8
TURNS_A_MEMORY = 3
TURNS_A_NAME = 20
RARE = 10.0  # rarity; such a word is in three of the training lines at most
# How close in meaning a text must be to a spicy memory with which it shares spicy-only words.
CLOSE_WITH_RARE_WORD = 0.45
CLOSE_WITH_TWO_WORDS = 0.58
CLOSE_WITH_RARE_AND_ANOTHER = 0.28

Unrouted: TypeAlias = Callable[[str], bool]

_WORD = re.compile(r"[A-Za-z\u00c0-\u052f]+(?:-[a-z]{1,5}\b)?")  # Latin, Greek and Cyrillic
_OTHER_SCRIPT = re.compile(r"[^\W\x00-\u052f]{2,}")


class _Naming(IntEnum):
    """How surely a text writes a word as a name."""

    NONE = 0
    OPENS_SENTENCE = 1
    SURE = 2


@dataclass
class Overlap:
    """What a text shares with spicy memories and with no safe one."""

    name: str | None = None
    terms: dict[Memory, set[str]] = field(default_factory=dict)


class SpicyKnowledge:
    """Finds the names and subjects that a text shares with spicy memories and with no safe one.

    Only a memory that is private on its own merits counts, so one alarm starts no chain.
    """

    def __init__(
        self, embedder: Embedder, safe: Store, spicy: Store, is_private: Callable[[str], bool]
    ) -> None:
        self._is_private = is_private
        self._embedder = embedder
        self._safe = safe
        self._spicy = spicy

    def overlap(self, text: str, unrouted: Unrouted | None = None) -> Overlap:
        """Memories that `unrouted` accepts are only waiting in spicy, and prove nothing."""
        overlap = self._with_memories(text, unrouted)
        if not (overlap.name or unrouted):  # an import compares its own pieces
            overlap.name = self._named_in_a_private_note(text)
        return overlap

    def _named_in_a_private_note(self, text: str) -> str | None:
        """A person whom an imported note names in a private piece that gave no memory."""
        if not has_notes(self._spicy):
            return None
        naming = _naming(text)
        for word in dict.fromkeys(_words(text)):
            term = stem(word.lower())
            could_be_name = naming[term] or _is_listed_name(word.lower())
            if not could_be_name or self._safe.memory_words.holding_all([term], limit=1):
                continue
            seqs = self._spicy.turn_words.holding_all([term], limit=TURNS_A_NAME)
            for piece in bare_private_pieces(self._spicy, seqs):
                people = " ".join(filter(names_a_person, proper_names(piece.words)))
                there = _naming(piece.words)[term]
                is_named = term in index_terms(people) and term not in _public_terms()
                if is_named and _is_name(word, naming[term], there, False):
                    if not self._said_in_safe(word, in_notes=True):
                        return word
                    break
        return None

    def _with_memories(self, text: str, unrouted: Unrouted | None) -> Overlap:
        if not self._spicy.memories.where("+status = 'active'", limit=1):
            return Overlap()
        written = {stem(word.lower()): word for word in _words(text)}
        naming = _naming(text)
        shared: dict[int, list[tuple[str, str]]] = defaultdict(list)
        for term in dict.fromkeys([*index_terms(text), *written]):
            spellings = _spellings(term, written.get(term, term), naming)
            for seq, spelling in self._only_in_spicy(spellings, bool(unrouted and naming[term])):
                shared[seq].append((term, spelling))

        overlap = Overlap()
        for memory in self._spicy.memories.by_seqs(shared):
            if unrouted and unrouted(memory.text):
                continue
            naming_there = _naming(memory.text)
            for term, spelling in shared[memory.seq]:
                word = written.get(term, term)
                here, there = naming[term], naming_there[spelling]
                # A memory with capitals elsewhere would have given a name one too.
                denied = there is _Naming.NONE and memory.text != memory.text.lower()
                public = term in _public_terms() or (denied and not _is_listed_name(term))
                if not public and _is_name(word, here, there, term != spelling):
                    if self._counts(memory) and not self._said_in_safe(word):
                        return Overlap(name=word)
                    continue
                if term == spelling:
                    overlap.terms.setdefault(memory, set()).add(term)
        return overlap

    def same_subject(self, overlap: Overlap, head: Classifier, vectors: Sequence[Vector]) -> bool:
        """Whether the shared words and the meaning both point at one spicy memory."""
        needed = {
            memory: closeness
            for memory, terms in overlap.terms.items()
            if vectors and (closeness := _closeness_needed(terms, head)) is not None
        }
        stored = self._spicy.memory_vectors.get((m.seq for m in needed), head.embedder)
        pending = sorted((m for m in needed if m.seq not in stored), key=needed.__getitem__)
        for memory in pending[:UNEMBEDDED_MEMORIES]:
            stored[memory.seq] = self._embedder.embed_one(memory.text)
        return any(
            np.max(head.closeness(np.array(vectors), stored[memory.seq])) >= closeness
            and self._counts(memory)
            for memory, closeness in needed.items()
            if memory.seq in stored
        )

    def _counts(self, memory: Memory) -> bool:
        sources = (link.source for link in self._spicy.provenance.sources_of(memory.id))
        turns = self._spicy.turns.by_ids(sources)
        if not turns or not all(is_inherited(turn.reason) for turn in turns):
            return True
        return any(self._is_private(turn.text) for turn in turns[-TURNS_A_MEMORY:])

    def _said_in_safe(self, name: str, *, in_notes: bool = False) -> bool:
        """Whether the user wrote it in a safe message, even one that gave no memory."""
        seqs = self._safe.turn_words.holding_all(index_terms(name), limit=TURNS_A_NAME)
        search = PhraseSearch(name, inflected=True)
        turns = self._safe.turns.by_seqs(seqs)
        return any(search.found_in(turn.words if in_notes else turn.text) for turn in turns)

    def _only_in_spicy(self, spellings: list[str], widely: bool) -> list[tuple[int, str]]:
        in_safe = self._safe.memory_words
        if in_safe.holding_all(spellings[:1], limit=1):
            return []
        found = [
            (seq, spelling) for spelling in spellings for seq in self._holding(spelling, widely)
        ]
        if found and any(in_safe.holding_all([other], limit=1) for other in spellings[1:]):
            return []
        return found

    def _holding(self, term: str, widely: bool) -> list[int]:
        if not widely:
            return self._spicy.memory_words.holding_all([term], limit=MEMORIES_A_TERM)
        seqs = self._spicy.memory_words.holding_all([term])
        return sorted({*seqs[:MEMORIES_A_NAME_IN_IMPORT], *seqs[-MEMORIES_A_NAME_IN_IMPORT:]})


def _words(text: str) -> list[str]:
    """Possible names that search terms may miss: Min-ji as Minji, or a name before a particle."""
    words = (word.replace("-", "") for word in _WORD.findall(text))
    latin = [word for word in words if len(word) > 1 and index_terms(word)]
    starts = (run[:size] for run in _OTHER_SCRIPT.findall(text) for size in (2, 3, 4))
    return latin + [start for start in starts if _is_listed_name(start)]


@lru_cache(maxsize=256)  # an import meets the same memories for text after text
def _naming(text: str) -> dict[str, _Naming]:
    naming: dict[str, _Naming] = defaultdict(lambda: _Naming.NONE)
    for sentence in sentences(text):
        if sentence.isascii() and sentence.isupper():
            continue
        for name in proper_names(sentence):
            opens = name.isascii() and sentence.lstrip("\"'(").startswith(name)
            level = _Naming.OPENS_SENTENCE if opens and name.isalpha() else _Naming.SURE
            for term in index_terms(name.replace("-", "")) + index_terms(name):
                naming[term] = max(naming[term], level)
    return naming


def _spellings(term: str, word: str, naming: dict[str, _Naming]) -> list[str]:
    """The term, then its spellings in the other script if it could be a name."""
    could_be_name = (
        naming[term] or _is_listed_name(word) or not (own_scripts_in(term) or is_common_word(word))
    )
    others = other_spellings(word) if could_be_name else ()
    return [term, *sorted({stem(other) for other in others if not is_common_word(other)})]


def _is_name(word: str, here: _Naming, there: _Naming, across_scripts: bool) -> bool:
    if len(word) < 2 or word.isdigit():
        return False
    if across_scripts:
        return there is not _Naming.NONE
    if _is_listed_name(word.lower()) and word.isascii():
        return True
    if is_common_word(word):
        return min(here, there) is not _Naming.NONE
    return here + there >= _Naming.SURE


def _is_listed_name(word: str) -> bool:
    return word == word.lower() and bool(other_spellings(word, listed_only=True))


def _closeness_needed(terms: set[str], head: Classifier) -> float | None:
    words = {term for term in terms if len(term) > 1 and not term.isdigit()}
    rare = any(head.rarity_of(term) >= RARE for term in words)
    if rare:
        return CLOSE_WITH_RARE_AND_ANOTHER if len(words) > 1 else CLOSE_WITH_RARE_WORD
    return CLOSE_WITH_TWO_WORDS if len(words) > 1 else None


@cache
def _public_terms() -> frozenset[str]:
    words = " ".join(resource_lines("routing", "public-names.txt")).replace("-", "").split()
    return frozenset(stem(word.lower()) for word in words)
