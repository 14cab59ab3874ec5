"""The model-written, model-labelled lines in resources/routing that the head learns from."""

import hashlib
from dataclasses import dataclass

from bicameral.base.resources import resource_lines, resource_path
from bicameral.wall.plain import plain

LANGUAGES = ("en", "ko")


@dataclass(frozen=True)
class Example:
    text: str
    private: bool
    topic: str
    language: str


def load_examples() -> list[Example]:
    """A file's name is its label and its topic: private-health.txt, ordinary-chat.txt."""
    examples = {}
    for language in LANGUAGES:
        for path in sorted(resource_path("routing", language).glob("*-*.txt")):
            label, topic = path.stem.split("-", 1)
            for line in map(plain, resource_lines("routing", language, path.name)):
                examples[line] = Example(line, label == "private", topic, language)
    return list(examples.values())


def digest_of(examples: list[Example]) -> str:
    """Names a training set, so that weights fitted to an older one can be noticed."""
    lines = "\n".join(f"{example.private} {example.topic} {example.text}" for example in examples)
    return hashlib.sha256(lines.encode()).hexdigest()[:16]
