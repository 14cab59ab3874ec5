"""Describes what a request tells its destination about the user. It is recorded, never sent."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from bicameral.language.phrase_set import ERASED, has_words


class CarriedKind(StrEnum):
    """Where the same words went as several of these, the audit names the first."""

    ABOUT_YOU = "about_you"
    MEMORY = "memory"
    FACT = "fact"
    TASK = "task"
    MESSAGE = "message"
    DOCUMENT = "document"
    IMAGE = "image"  # its words are its label in egress.images
    EXCHANGE = "exchange"  # quoted from an earlier turn

    @property
    def is_of_a_turn(self) -> bool:
        return not self.is_of_memories and self is not CarriedKind.TASK

    @property
    def is_of_memories(self) -> bool:
        return self in (CarriedKind.ABOUT_YOU, CarriedKind.MEMORY, CarriedKind.FACT)


@dataclass(frozen=True, slots=True)
class Carried:
    kind: CarriedKind
    ids: tuple[str, ...]  # the memories, the task or the turn that the words come from
    words: str  # as they are in the request: shortened, and with stand-ins in place
    category: str = ""
    once: bool = False  # a private message that the user chose to send this once
    history: bool = False  # the next request repeats it in the same place; not recorded

    def without(self, blank: Callable[[str], str], ids: Collection[str]) -> "Carried":
        """The category goes too: that something about health was sent is a trace of it."""
        left = tuple(ERASED if id in ids else id for id in self.ids)
        if self.kind is CarriedKind.IMAGE:
            return self if left == self.ids else replace(self, ids=left, words=ERASED)
        words = blank(self.words)
        is_gone = left != self.ids or (words != self.words and not has_words(words))
        return replace(self, ids=left, words=words, category="" if is_gone else self.category)

    def to_text(self) -> str:
        fields = {"kind": self.kind, "ids": self.ids, "words": self.words}
        fields |= {name: value for name in ("category", "once") if (value := getattr(self, name))}
        return json.dumps(fields, ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> "Carried | None":
        """None for any other piece, and for a damaged one, which Verify reports."""
        if not text.startswith('{"kind":'):
            return None
        try:
            fields = json.loads(text)
            kind, ids, words = CarriedKind(fields["kind"]), tuple(fields["ids"]), fields["words"]
            return cls(kind, ids, words, fields.get("category", ""), fields.get("once", False))
        except (ValueError, KeyError, TypeError):
            return None


def memory_ids(carried: Iterable[Carried]) -> list[str]:
    return list(
        dict.fromkeys(id for item in carried if item.kind.is_of_memories for id in item.ids)
    )
