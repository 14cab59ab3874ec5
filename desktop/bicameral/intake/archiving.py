"""Cuts turns into passages, each indexed with the turn before it and its conversation's subject."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.intake.recipes import STATEMENTS
from bicameral.language.analysis import analyse
from bicameral.language.words import index_terms
from bicameral.memory.archive.cutting import heading_above, passage_spans
from bicameral.memory.archive.passages import FIRST_ATTACHMENT, MESSAGE, REPLY, Passage, part_text
from bicameral.memory.archive.quotations import closing_question
from bicameral.memory.archive.turns import Turn, TurnAct
from bicameral.memory.store import Store
from bicameral.models.classifier.shelf import wording_scores
from bicameral.models.interface import Embedder, Vector

BATCH = 32
LENT_CHARACTERS = 160  # of each neighbouring text
LEAST_REPLY_TERMS = 3
SHORT_WORDS = 8  # a message of so few says little without its surroundings
HEAVIEST_PREFIX = 0.5  # beside the text's weight of one

INDEXING = Phrase("upkeep.indexing_turns", "Indexing conversations")


@dataclass(frozen=True)
class _EarlierTurns:
    before: Turn | None
    opener: Turn | None

    def lent_to(self, turn: Turn, part: int, start: int) -> list[str]:
        """The words that say what a passage is about, the nearest last."""
        if part >= FIRST_ATTACHMENT:
            document = turn.attachments[part - FIRST_ATTACHMENT]
            lent = [turn.text, document.name, heading_above(document.text, start)]
        elif part == REPLY:
            lent = [self.opener.text if self.opener else "", turn.text]
        elif start:
            lent = [turn.text, heading_above(turn.text, start)]
        else:
            lent = [earlier.text for earlier in (self.opener, self.before) if earlier]
            if self.before and (question := closing_question(self.before.reply)):
                lent.append(self.before.reply[slice(*question)])
        return list(dict.fromkeys(text[:LENT_CHARACTERS] for text in lent if text))


def cut_pending(store: Store, visible_safe: Store | None = None, most: int = -1) -> Work[None]:
    """Needs no model, and from then on the turns are found by their words."""
    pending = store.passages.uncut(most)
    for start in range(0, len(pending), BATCH):
        yield Progress(INDEXING(), start, len(pending))
        marks = dict(pending[start : start + BATCH])
        turns = store.turns.by_seqs(marks)
        around = [_surroundings(store, visible_safe, turn) for turn in turns]
        passages = [list(_passages(*pair)) for pair in zip(turns, around, strict=True)]
        with store.db.transaction():
            for turn, was, cut in zip(turns, around, passages, strict=True):
                if _surroundings(store, visible_safe, turn) == was:  # none was erased meanwhile
                    store.passages.fill(marks[turn.seq], cut)


def embed_passages(
    store: Store, embedder: Embedder, visible_safe: Store | None = None, most: int = -1
) -> Work[None]:
    name = embedder.name
    pending = store.passage_vectors.pending(name, most)
    for start in range(0, len(pending), BATCH):
        yield Progress(INDEXING(), start, len(pending))
        passages = store.passages.by_seqs(pending[start : start + BATCH])
        turns = {turn.seq: turn for turn in store.turns.by_seqs(p.turn for p in passages)}
        passages = store.passages.by_seqs(passage.seq for passage in passages)  # still current
        around = {seq: _surroundings(store, visible_safe, turn) for seq, turn in turns.items()}
        parts = [_as_embedded(p, turns[p.turn], around[p.turn]) for p in passages]
        if texts := [text for words, lent in parts for text in (words, *lent)]:
            embedder.expect(texts)  # so that what is lent to the next batch too is remembered
            vectors = dict(zip(texts, embedder.embed(texts), strict=True))
            with store.db.transaction():  # a passage that was dropped meanwhile takes no vector
                for passage, (words, lent) in zip(passages, parts, strict=True):
                    vector = blend(words, vectors[words], {text: vectors[text] for text in lent})
                    store.passage_vectors.put(passage.seq, name, vector)


def blend(text: str, vector: Vector, prefixes: dict[str, Vector]) -> Vector:
    """Near the vector of the text behind these prefixes, without embedding it again."""
    for prefix, other in prefixes.items():
        vector = vector + min(HEAVIEST_PREFIX, len(prefix) / len(text)) * other
    return (vector / np.linalg.norm(vector)).astype(np.float32)


def _surroundings(store: Store, visible_safe: Store | None, turn: Turn) -> _EarlierTurns:
    if turn.document:  # its name says what it is about
        return _EarlierTurns(None, None)
    before = store.turns.before(turn, visible_safe.turns if visible_safe else None)
    opener = store.turns.opener(turn)
    lending = (t if t and t.act != TurnAct.UNKEPT else None for t in (before, opener))
    return _EarlierTurns(*lending)


def _passages(turn: Turn, around: _EarlierTurns) -> Iterator[Passage]:
    before, opener = (other.id if other else "" for other in (around.before, around.opener))
    parts = FIRST_ATTACHMENT + len(turn.attachments)
    for part in range(0 if turn.act == TurnAct.UNKEPT else parts):
        text = part_text(turn, part)
        if part == REPLY and _is_bare_reply(text):
            continue
        for start, stop in passage_spans(text):
            words = text[start:stop]
            terms = index_terms(words)
            near = set(index_terms("\n".join(around.lent_to(turn, part, start)))).difference(terms)
            tells = _tells(words) if part == MESSAGE else 0.0
            indexed = " ".join(terms), " ".join(sorted(near))
            yield Passage(turn.seq, part, start, stop, tells, before, opener, *indexed)


def _is_bare_reply(reply: str) -> bool:
    """It only acknowledges or asks; its question is indexed with the answer that follows."""
    told = reply[: question[0]] if (question := closing_question(reply)) else reply
    return len(index_terms(told[:LENT_CHARACTERS])) < LEAST_REPLY_TERMS


def _tells(words: str) -> float:
    clauses = [words[start:stop] for start, stop in analyse(words).clauses] or [words]
    return round(max(wording_scores(STATEMENTS, text)["keep"]["yes"] for text in clauses), 2)


def _as_embedded(passage: Passage, turn: Turn, around: _EarlierTurns) -> tuple[str, list[str]]:
    """The text to embed, and those to blend into it.

    A message that stands alone is embedded alone, since a change of subject would blur it. A scrap
    has a meaning only when it is read behind its question.
    """
    words, lent = passage.text_in(turn), around.lent_to(turn, passage.part, passage.start)[-2:]
    if passage.part != MESSAGE:
        return words, lent
    is_scrap = len(words.split()) <= SHORT_WORDS or analyse(words).leans
    return "\n".join([*lent, words]) if is_scrap else words, []
