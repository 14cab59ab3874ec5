"""Finds what left in nearly the words that were searched for, by spelling or by meaning."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from bicameral.base.errors import UserError
from bicameral.language.characters import folded
from bicameral.language.phrase_set import PhraseSet
from bicameral.language.words import index_terms
from bicameral.memory.recall.focus import focused
from bicameral.memory.store import Store
from bicameral.models.interface import Embedder
from bicameral.privacy.audit.disclosures import DisclosureLabels
from bicameral.privacy.audit.told_index import ToldThing
from bicameral.privacy.words.spellings import SpellingFinder
from bicameral.privacy.words.telling_words import telling_words

MOST_BY_MEANING = 5
_LEAST_SIMILARITY = 0.5
_NEAREST = 50
_SHORTEST_PART = 4  # letters of a word that the user has not finished typing


@dataclass(frozen=True)
class NearHit:
    by: Literal["spelling", "meaning"]
    text: str  # the other spelling, or the thing that means much the same
    places: frozenset[int]  # the things that have it


def by_spelling(phrase: str, things: dict[int, ToldThing]) -> list[NearHit]:
    finder = SpellingFinder(thing.text for thing in things.values())
    spellings = finder.near(phrase)
    if len(phrase) >= _SHORTEST_PART and " " not in phrase:
        spellings += [word for word in finder.holding(folded(phrase)) if word not in spellings]
    search = PhraseSet(spellings)
    found = {place: search.phrases_in(thing.text) for place, thing in things.items() if spellings}
    return [
        NearHit("spelling", text, places)
        for text in spellings
        if (places := frozenset(place for place, held in found.items() if text in held))
    ]


def by_meaning(
    phrase: str,
    things: dict[int, ToldThing],
    labels: DisclosureLabels,
    stores: Sequence[Store],
    embedder: Embedder,
) -> list[NearHit]:
    """Things with all of its words in any order, then those whose vector is close to its own."""
    terms = set(index_terms(phrase))
    words = [PhraseSet([word]) for word in phrase.split() if index_terms(word)]
    scores = {
        place: 1.0
        for place, thing in things.items()
        if len(words) > 1 and all(word.found_in(thing.text) for word in words)
    }
    telling = telling_words(phrase)
    # To the embedder every unknown name is much like every other.
    if terms - set(index_terms(" ".join(telling.distinctive | telling.names))):
        similar = dict(_similar_items(phrase, stores, embedder))
        for place, thing in things.items() if similar else ():
            if score := max((similar.get(id, 0.0) for id in labels.ids_of(thing)), default=0.0):
                scores.setdefault(place, score)
    best = sorted(scores, key=lambda place: -scores[place])[:MOST_BY_MEANING]
    return [NearHit("meaning", things[place].text, frozenset([place])) for place in best]


def _similar_items(
    phrase: str, stores: Sequence[Store], embedder: Embedder
) -> Iterable[tuple[str, float]]:
    with suppress(UserError):  # without the embedder there are still the spellings
        vector = focused(embedder, phrase, embedder.name)
        for store in stores:
            near = dict(store.memory_vectors.nearest(vector, embedder.name, _NEAREST))
            close = (seq for seq in near if near[seq] >= _LEAST_SIMILARITY)
            yield from ((memory.id, near[memory.seq]) for memory in store.memories.by_seqs(close))
            for seq, cosine in store.passage_vectors.nearest(vector, embedder.name, _NEAREST)[::-1]:
                passages = store.passages.by_seqs([seq] if cosine >= _LEAST_SIMILARITY else [])
                turns = store.turns.by_seqs(passage.turn for passage in passages)
                yield from ((turn.id, cosine) for turn in turns)
