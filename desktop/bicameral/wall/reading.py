"""Scores a text whole, window by window, and sentence by sentence."""

import math
import re
from dataclasses import dataclass

import numpy as np

from bicameral.language.words import has_hangul, sentences
from bicameral.models.interface import Embedder, Vector
from bicameral.wall.head import Head
from bicameral.wall.terms import is_personal, topics_named

# The more parts a text has, the likelier one scores high by chance, so each must score higher.
SENTENCE_HANDICAP = 0.25
HANDICAP_GROWTH = 0.07
IMPERSONAL_HANDICAP = 0.25  # for a sentence with no I, he or she, and no sensitive term
# Out of context, "It has been five months" sounds grave. A text of one window was read in context.
OUT_OF_CONTEXT_HANDICAP = 0.3  # for its sentences that have no sensitive term
ALWAYS_READ = 12  # sentences; of the rest, those that could be about the writer or someone close
LONGEST_SENTENCE = 32  # words

# A disclosure is often given as the reason for an everyday request. Korean puts the reason first.
_REASON = re.compile(
    r"(?<=\w)[ ,]+(?:because|since|now that|after) ((?:i|my|we|our|he|she|they)\b.{12,})"
    r"|^(.{4,}?(?:[해돼져라어아]서|이라|때문에|는데)) (?=.{8})",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Reading:
    """One row for each part of the text. A margin of zero or more is private."""

    texts: list[str]  # the whole text, for a window
    vectors: Vector
    margins: Vector


def read_whole(head: Head, text: str, windows: Vector) -> Reading:
    handicap = HANDICAP_GROWTH * math.log(len(windows))
    return Reading(
        [text] * len(windows), windows, head.margins(text, windows) - np.float32(handicap)
    )


def read_sentences(head: Head, embedder: Embedder, text: str, whole: Reading) -> Reading:
    """Adds the sentences, because one private sentence is lost in an average of ordinary ones."""
    parts = _parts(text)
    if len(parts) < 2:
        return whole
    handicap = SENTENCE_HANDICAP + HANDICAP_GROWTH * math.log(len(parts))
    chosen = _worth_embedding(head, parts)
    if not chosen:
        return whole
    if len(chosen) <= ALWAYS_READ:
        # The embedder remembers these, so typing on, and Enter, pay only for what is new.
        vectors = np.array([embedder.embed_one(part) for part in chosen])
    else:
        vectors = embedder.embed(chosen)
    one_window = len(whole.vectors) == 1
    wording = [
        head.wording(part) - head.threshold(part) - _vagueness(part, one_window) for part in chosen
    ]
    margins = head.meaning(vectors) + np.array(wording, np.float32) - np.float32(handicap)
    return Reading(
        whole.texts + chosen,
        np.vstack([whole.vectors, vectors]),
        np.concatenate([whole.margins, margins]),
    )


def _vagueness(part: str, read_in_context: bool) -> float:
    if topics_named(part):
        return 0.0
    # Korean leaves out the subject, so a missing "I" says nothing there.
    impersonal = not (has_hangul(part) or is_personal(part))
    return IMPERSONAL_HANDICAP * impersonal + OUT_OF_CONTEXT_HANDICAP * read_in_context


def _parts(text: str) -> list[str]:
    """The distinct sentences and their reasons; one that runs on is cut into overlapping pieces."""
    parts, found = [], sentences(text)
    for sentence in found:
        words = sentence.split()
        if len(words) <= LONGEST_SENTENCE:
            parts.append(sentence)
            reason = _REASON.search(sentence)
            if reason and (len(found) == 1 or topics_named(sentence)):
                parts.append(reason[1] or reason[2])
            continue
        size, step = LONGEST_SENTENCE * 2 // 3, LONGEST_SENTENCE // 3
        parts += [" ".join(words[at : at + size]) for at in range(0, len(words) - step, step)]
    return list(dict.fromkeys(parts))


def _worth_embedding(head: Head, parts: list[str]) -> list[str]:
    parts = [part for part in parts if " " in part]
    if len(parts) <= ALWAYS_READ:
        return parts
    ranked = sorted(parts, key=head.wording, reverse=True)
    suspicious = max(ALWAYS_READ, len(parts) // 8)
    rest = [part for part in ranked[suspicious:] if is_personal(part) or topics_named(part)]
    return ranked[:suspicious] + rest
