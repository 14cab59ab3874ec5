"""Routes the labels that travel with a memory: its speaker, its ref and its thread."""

import re

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.characters import plain
from bicameral.wall.checks.literal import literal_reason
from bicameral.wall.route import Route
from bicameral.wall.router import Router

_WORD = re.compile(r"(?<![^\W_])(?:[^\W\d_]{3,}|[^\W\d_\x00-\u052f]{2,})(?![^\W_])")
_HEXADECIMAL = re.compile(r"[a-f]+")


def private_label(router: Router, *labels: str) -> Route | None:
    """The route of the first that is private. Words in a file name count; ids mean nothing."""
    for label in filter(None, labels):
        if reason := literal_reason(plain(label), router.rules.all()):
            return Route(Hemisphere.SPICY, reason)
        words = [word for word in _WORD.findall(label) if not _HEXADECIMAL.fullmatch(word)]
        if words and (route := router.route(" ".join(words))).private:
            return route
    return None
