"""Weighs a text's meaning: its margins, the turns before it, the user's topics and corrections."""

import math
from collections.abc import Sequence

import numpy as np

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.memory.wall_rules import CORRECTIONS, Rule, RuleKind
from bicameral.models.classifier.classifier import best
from bicameral.models.interface import Vector
from bicameral.wall.meaning.follow_ups import claimed_subject
from bicameral.wall.meaning.reading import MeaningReader, ScoredPart
from bicameral.wall.meaning.terms import topics_named
from bicameral.wall.meaning.topics import IN_CONTEXT, SENSITIVE, topic_name
from bicameral.wall.route import Exchange, Route
from bicameral.wall.rulebook import Rulebook

LEANINGS = {"relaxed": -0.25, "balanced": 0.0, "strict": 0.2}  # added to every margin
BORDERLINE = 0.3  # a margin from zero up to this stays local, but is worth a question
# Closeness at which a text is about a topic, or like a message marked private.
ON_TOPIC = 0.3
LIKE_PRIVATE = 0.52
# Between these, a "not private" correction goes from no effect to its full effect.
LIKE_ORDINARY = (0.6, 0.85)
_CLOSENESS_TO_MARGIN = 3.0
_NAMED_TOPIC_BONUS = 0.3
_CLEARED = 0.15  # how far below zero such a correction puts its own text

ORDINARY = Phrase("wall.ordinary", "Nothing private was noticed.")
PRIVATE_TOPIC = Phrase("wall.private_topic", "It is about “{topic}”, one of your private topics.")
LIKE_CORRECTED = Phrase("wall.like_corrected", "It is like a message that you marked private.")


class MeaningJudge:
    """Judges texts by meaning, with the rules and strictness as they were when routing began."""

    def __init__(
        self, reader: MeaningReader, rulebook: Rulebook, rules: list[Rule], strictness: str
    ) -> None:
        self._reader = reader
        self._closeness = reader.classifier.closeness
        self._leaning = LEANINGS[strictness]
        rules = [rule for rule in rules if rule.kind in (RuleKind.TOPIC, *CORRECTIONS)]
        self._rules = list(zip(rules, rulebook.vectors(rules), strict=True))

    def route(self, parts: Sequence[ScoredPart]) -> Route:
        vectors = np.array([part.vector for part in parts])
        margins = [part.margin + self._leaning for part in parts] - self._forgiven(vectors)
        worst = int(np.argmax(margins))
        findings = [
            (float(margins[worst]), SENSITIVE(topic=_topic_of(parts[worst]))),
            *self._rule_findings(vectors),
        ]
        return _route(*max(findings, key=lambda finding: finding[0]))

    def follow_up(self, text: str, earlier: Sequence[Exchange]) -> Route | None:
        """The route of a text that is private because of what came before it."""
        margin, subject = claimed_subject(self._reader, text, earlier) or (-1.0, None)
        margin += self._leaning / 2
        if subject is None or margin < 0:
            return None
        return _route(margin, IN_CONTEXT(topic=_topic_of(subject)))

    def _rule_findings(self, vectors: Vector) -> list[tuple[float, Message]]:
        findings = []
        for rule, vector in self._rules:
            closeness = float(np.max(self._closeness(vectors, vector)))
            if rule.kind is RuleKind.TOPIC:
                margin = (closeness - ON_TOPIC) * _CLOSENESS_TO_MARGIN
                findings.append((margin, PRIVATE_TOPIC(topic=rule.text)))
            elif rule.kind is RuleKind.PRIVATE:
                margin = (closeness - LIKE_PRIVATE) * _CLOSENESS_TO_MARGIN
                findings.append((margin, LIKE_CORRECTED()))
        return findings

    def _forgiven(self, vectors: Vector) -> Vector:
        """A correction takes off only its own false alarm, so a graver text still stays local."""
        forgiven = np.zeros(len(vectors), np.float32)
        for rule, vector in self._rules:
            if rule.kind is not RuleKind.ORDINARY:
                continue
            likeness = np.interp(self._closeness(vectors, vector), LIKE_ORDINARY, (0, 1))
            if likeness.any():
                likeness *= self._reader.on_its_subject(rule.text, vectors)
                alarm = self._reader.read(rule.text, vector).margin + self._leaning
                # One click on a plainly private text must not open a hole around it.
                allowance = min(alarm, 2 * BORDERLINE) + _CLEARED
                forgiven = np.maximum(forgiven, likeness * allowance, dtype=np.float32)
        return forgiven


def _route(margin: float, reason: Message) -> Route:
    score = round(1 / (1 + math.exp(-4 * margin)), 3)
    if margin < 0:
        return Route(Hemisphere.SAFE, ORDINARY(), score=score)
    return Route(Hemisphere.SPICY, reason, borderline=margin < BORDERLINE, score=score)


def _topic_of(part: ScoredPart) -> Message:
    named = topics_named(part.text)
    chances = part.scores["topic"].items()
    return topic_name(best({t: p + _NAMED_TOPIC_BONUS * (t in named) for t, p in chances}))
