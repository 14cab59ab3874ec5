"""The router's training lines, as a supply of English and Korean messages."""

from typing import NamedTuple

from bicameral.models.classifier.lines import read_lines


class Example(NamedTuple):
    text: str
    private: bool
    language: str


def load_examples():
    return [
        Example(line.text, line.labels["private"] == "yes", line.language)
        for line in read_lines("routing")
        if "private" in line.labels and line.language != "other" and not line.before
    ]
