"""Reads a memory's text in whichever language each sentence is in."""

from functools import lru_cache

from bicameral.intake.extraction.english import EnglishReader
from bicameral.intake.extraction.korean import KoreanReader
from bicameral.intake.extraction.reading import Reading
from bicameral.intake.instructions import is_standing_instruction
from bicameral.intake.pasted import own_lines
from bicameral.text.words import language_of, normalize, sentences

LONGEST_SENTENCE = 600  # characters; a longer one is not a remark about one's life
MOST_SENTENCES = 60


@lru_cache(maxsize=64)
def read(text: str, speaker: str) -> tuple[Reading, ...]:
    readers = {"en": EnglishReader(speaker), "ko": KoreanReader(speaker)}
    own = [s for start, end in own_lines(text) for s in sentences(normalize(text[start:end]))]
    return tuple(
        reading
        for sentence in own[:MOST_SENTENCES]
        if len(sentence) <= LONGEST_SENTENCE and not is_standing_instruction(sentence)
        for reading in readers[language_of(sentence)].read(sentence)
    )
