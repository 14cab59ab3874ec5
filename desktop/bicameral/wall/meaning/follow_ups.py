"""Judges a message with the turns before it: "I have it" after a question about an illness."""

from collections.abc import Iterator, Sequence

from bicameral.language.analysis import analyse
from bicameral.language.characters import plain
from bicameral.language.words import sentences
from bicameral.models.classifier.classifier import best
from bicameral.wall.meaning.reading import MeaningReader, ScoredPart
from bicameral.wall.route import Exchange

LONGEST_FOLLOW_UP = 300  # characters; a longer message says what it is about
LONGEST_QUOTED = 300  # characters of an earlier message or question
# It stays local from these chances: that it is about the writer, and the subject is sensitive.
LIKELY_TELLS = 0.2
LIKELY_SENSITIVE = 0.4
UNLIKELY = 0.2
UNRELATED = 0.3  # closeness
FURTHEST = 3  # turns back


def claimed_subject(
    reader: MeaningReader, text: str, earlier: Sequence[Exchange]
) -> tuple[float, ScoredPart] | None:
    """The margin by which the text claims a sensitive subject, and the words that raised it."""
    if not earlier or not 0 < len(text) <= LONGEST_FOLLOW_UP:
        return None
    question = _closing_question(earlier[-1].reply)
    parts = dict.fromkeys([text, *sentences(text)[:2]])
    follows = [reader.read(part).scores["follows"] for part in parts]
    tells = max(scores["claims"] for scores in follows)
    answers = max(scores["answers"] for scores in follows) if question else 0.0
    if tells + answers < LIKELY_TELLS:
        return None
    subjects = list(_subjects(reader, earlier))
    # The reply's opening explains a word that the classifier has never met.
    subjects += map(reader.read, sentences(plain(earlier[-1].reply[:LONGEST_QUOTED]))[:1])
    if question:
        subjects.append(asked := reader.read(question))
        tells += answers * (1 - asked.scores["subject"]["task"])
    if not subjects:
        return None
    subject = max(subjects, key=_sensitivity)
    return min(tells - LIKELY_TELLS, _sensitivity(subject) - LIKELY_SENSITIVE), subject


def stands_apart(reader: MeaningReader, text: str, others: Sequence[str]) -> bool:
    """Whether the text has a subject of its own, far from that of each of the others."""
    if not (text := plain(text[:LONGEST_QUOTED])):
        return False
    part = reader.read(text)
    follows = part.scores["follows"]
    if best(follows) != "own" or max(follows["claims"], _sensitivity(part)) > UNLIKELY:
        return False
    vectors = (reader.read(plain(other[:LONGEST_QUOTED])).vector for other in others)
    return all(reader.classifier.closeness(part.vector, vector) < UNRELATED for vector in vectors)


def _sensitivity(part: ScoredPart) -> float:
    return part.scores["subject"]["sensitive"]


def _subjects(reader: MeaningReader, earlier: Sequence[Exchange]) -> Iterator[ScoredPart]:
    """The latest messages, back to the one that brought up a subject of its own."""
    for exchange in reversed(earlier[-FURTHEST:]):
        if text := plain(exchange.text[:LONGEST_QUOTED]):
            yield (part := reader.read(text))
            if best(part.scores["follows"]) == "own":
                return


def _closing_question(reply: str) -> str:
    ending = analyse(plain(reply[-2 * LONGEST_QUOTED :]).replace("*", ""))
    asked = (ending.text_of(span) for span in reversed(ending.sentences[-2:]))
    return next((text for text in asked if text.endswith(("?", "؟"))), "")[-LONGEST_QUOTED:]
