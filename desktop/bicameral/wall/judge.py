"""Weighs a text's meaning: the head's margins, the user's topics and their corrections."""

import math

import numpy as np

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.memory.wall_rules import CORRECTIONS, Rule, RuleKind
from bicameral.models.interface import Vector
from bicameral.wall.head import Head
from bicameral.wall.reading import Reading
from bicameral.wall.route import Route
from bicameral.wall.rulebook import Rulebook
from bicameral.wall.topics import topic_reason

LEANINGS = {"relaxed": -0.25, "balanced": 0.0, "strict": 0.2}  # added to every margin
BORDERLINE = 0.3  # a margin from zero up to this stays local, but is worth a question
# Closeness at which a text is about a topic, or like a message marked private.
ON_TOPIC = 0.3
LIKE_PRIVATE = 0.52
# Between these, a "not private" correction goes from no effect to its full effect.
LIKE_ORDINARY = (0.6, 0.85)
_CLOSENESS_TO_MARGIN = 3.0
_CLEARED = 0.15  # how far below zero such a correction puts its own text

ORDINARY = Phrase("wall.ordinary", "Nothing private was noticed.")
PRIVATE_TOPIC = Phrase("wall.private_topic", "It is about “{topic}”, one of your private topics.")
LIKE_CORRECTED = Phrase("wall.like_corrected", "It is like a message that you marked private.")


class Judge:
    """Holds the rules and the strictness as they were when routing began."""

    def __init__(self, head: Head, rulebook: Rulebook, rules: list[Rule], strictness: str) -> None:
        self.head = head
        self._leaning = LEANINGS[strictness]
        rules = [rule for rule in rules if rule.kind in (RuleKind.TOPIC, *CORRECTIONS)]
        self._rules = list(zip(rules, rulebook.vectors(rules), strict=True))

    def route(self, reading: Reading) -> Route:
        margins = reading.margins + self._leaning - self._forgiven(reading.vectors)
        if not np.isfinite(margins).all():
            raise ValueError("the embedder returned a vector that is not a number")
        worst = int(np.argmax(margins))
        topic = self.head.topic_of(reading.texts[worst], reading.vectors[worst])
        findings = [
            (float(margins[worst]), topic_reason(topic)),
            *self._rule_findings(reading.vectors),
        ]
        margin, reason = max(findings, key=lambda finding: finding[0])
        score = round(1 / (1 + math.exp(-4 * margin)), 3)
        if margin < 0:
            return Route(Hemisphere.SAFE, ORDINARY(), score=score)
        return Route(Hemisphere.SPICY, reason, borderline=margin < BORDERLINE, score=score)

    def _rule_findings(self, vectors: Vector) -> list[tuple[float, Message]]:
        findings = []
        for rule, vector in self._rules:
            closeness = float(np.max(self.head.closeness(vectors, vector)))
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
            likeness = np.interp(self.head.closeness(vectors, vector), LIKE_ORDINARY, (0, 1))
            if likeness.any():
                alarm = float(self.head.margins(rule.text, vector[None])[0]) + self._leaning
                # One click on a plainly private text must not open a hole around it.
                allowance = min(alarm, 2 * BORDERLINE) + _CLEARED
                forgiven = np.maximum(forgiven, likeness * allowance, dtype=np.float32)
        return forgiven
