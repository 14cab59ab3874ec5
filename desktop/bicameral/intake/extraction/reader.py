"""Reads a memory's text in whichever language each sentence is in."""

import re
from functools import lru_cache

from bicameral.intake.extraction.reading import Move, Reading, in_own_words
from bicameral.intake.instructions import is_standing_instruction
from bicameral.intake.pasted import own_lines
from bicameral.language.words import language_of, normalize, sentences
from bicameral.memory.facts.fact import OTHER_VERBS, is_verb
from bicameral.memory.facts.relations import catalog

LONGEST_SENTENCE = 600  # characters; a longer one is not a remark about one's life
MOST_SENTENCES = 60


def read(text: str, speaker: str) -> tuple[Reading, ...]:
    return tuple(r for r in read_with_unread(text, speaker) if r.move != Move.UNREAD)


@lru_cache(maxsize=64)
def read_with_unread(text: str, speaker: str) -> tuple[Reading, ...]:
    # The rules take a while to compile, which start-up should not wait for.
    from bicameral.intake.extraction.english import EnglishReader
    from bicameral.intake.extraction.korean import KoreanReader

    if statement := _as_statement(text):
        return (statement,)
    english, korean = EnglishReader(speaker), KoreanReader(speaker)
    own = [s for start, end in own_lines(text) for s in sentences(normalize(text[start:end]))]
    return tuple(
        reading
        for sentence in own[:MOST_SENTENCES]
        if len(sentence) <= LONGEST_SENTENCE and not is_standing_instruction(sentence)
        for reading in (korean if language_of(sentence) == "ko" else english).read(sentence)
    )


def is_asserted(value: str, text: str) -> bool:
    """Whether the value stands in a clause that is no wish, question, quote or denial."""
    from bicameral.intake.extraction.english_clauses import clauses
    from bicameral.intake.extraction.korean_clauses import korean_clauses

    for sentence in sentences(normalize(text))[:MOST_SENTENCES]:
        split = korean_clauses if language_of(sentence) == "ko" else clauses
        for clause in split(sentence):
            if clause.real and not clause.negated and in_own_words(value, clause.text):
                return True
    return False


def _as_statement(text: str) -> Reading | None:
    """Reads back `Fact.statement`, the form in which a fact edited by hand is remembered."""
    verbs = sorted({*filter(is_verb, catalog()), *OTHER_VERBS.values()}, key=lambda v: -len(v))
    with_noun = r"(?:The (?=user)|(?=[^\s']+'s))(.+)'s ([^:.]{1,40}): (.+)"
    with_verb = rf"The (user(?:'s [\w -]+?)?) ({'|'.join(verbs)}) (.+)"
    found = re.fullmatch(with_noun, text[:LONGEST_SENTENCE]) or re.fullmatch(with_verb, text)
    return Reading(Move.STATE, found[1], found[2], found[3]) if found else None
