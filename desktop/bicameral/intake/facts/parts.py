"""Finds the words of a remark that are a fact's value, its subject or its relation."""

from functools import lru_cache
from itertools import dropwhile, groupby
from typing import NamedTuple

from bicameral.intake.facts.recipes import PARTS, FactPart, cues_of
from bicameral.language.languages import patterns_for
from bicameral.language.protocol import Span
from bicameral.language.values.told import ARTICLE
from bicameral.language.words import index_terms
from bicameral.models.classifier.shelf import wording_scores

LIKELY = 0.5
POSSIBLE = 0.25
LEAST = 0.12  # when no word is even possible, the best run is taken if it reaches this


class MarkedWords(NamedTuple):
    words: str
    certainty: float
    span: Span


def marked(text: str, part: FactPart) -> list[MarkedWords]:
    """The runs of words that may play this part, in the order in which they stand."""
    tokens, scores = patterns_for(text).tokens(text), [s[part] for s in _scores(text)]
    floor = max(LEAST, min(POSSIBLE, max(scores, default=0) / 2))
    runs = []
    for is_in, group in groupby(zip(tokens, scores, strict=True), lambda pair: pair[1] >= floor):
        run = list(group)
        peak = max(score for _, score in run)
        kept = [token for token, score in run if score >= peak / 2]
        kept = list(dropwhile(lambda token: token.kind == ARTICLE, kept))
        if is_in and kept:
            span = kept[0].start, kept[-1].end
            words = text[slice(*span)].strip(" ,.;:!?。，")
            runs += [MarkedWords(words, peak, span)] if index_terms(words) else []
    return runs


def likeliest(text: str, part: FactPart) -> MarkedWords | None:
    return max(marked(text, part), key=lambda run: run.certainty, default=None)


def listed_values(text: str, values: list[MarkedWords]) -> list[MarkedWords]:
    """The first, which is the verb's object, and the rest of the list that it opens."""
    least = max((value.certainty for value in values), default=0) / 2
    values = [value for value in values if value.certainty >= least]
    found = values[:1]
    for value in values[1:]:
        between = text[found[-1].span[1] : value.span[0]]
        if value.certainty >= LIKELY and patterns_for(text).joins_list(between):
            found.append(value)
    return found


@lru_cache(maxsize=16)
def _scores(text: str) -> list[dict[str, float]]:
    cues = cues_of(patterns_for(text).tokens(text))
    return [wording_scores(PARTS, "", cues=own)["part"] for own in cues]
