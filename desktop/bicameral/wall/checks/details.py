"""Marks the names, numbers and rare words that could tie a text to its writer."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bicameral.language.analysis import analyse
from bicameral.language.matching import PhraseSearch
from bicameral.language.personal.contacts import find_contacts
from bicameral.language.personal.names import rare_words
from bicameral.language.protocol import Span
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import RuleKind, WallRules

MEMORIES_PER_WORD = 3
# A whole token with a digit in it, such as $2,300, 50mg or a key, and groups of digits that follow.
_NUMBERED = re.compile(
    r"(?<![!-~])[(\"'\[]?(?P<token>[$€£₩]?[!-~]*?\d(?:[!-~]*[A-Za-z\d%=])?(?: \d{2,}\b)*)"
)
_ADDRESSED = re.compile(r"(?:https?://|www\.|(?<![\w.])@)[!-~]*[\w/]", re.ASCII)


class DetailKind(StrEnum):
    """In the order in which overlapping marks are named."""

    CONTACT = "contact"
    NAME = "name"
    NUMBER = "number"
    WORD = "detail"  # rare, or one of the user's always-private words


@dataclass(frozen=True)
class Detail:
    kind: DetailKind
    start: int
    end: int
    text: str

    @property
    def key(self) -> str:
        return self.text.casefold()


def find_details(text: str, safe: Store, spicy: Store) -> list[Detail]:
    """In order and apart. It errs toward marking: the user can keep what the question needs."""
    details: list[Detail] = []
    for (start, end), kind in sorted(_marks(text, (safe, spicy)), key=lambda mark: mark[0]):
        if details and start < details[-1].end:
            last = details.pop()
            start, end = last.start, max(end, last.end)
            kind = min(kind, last.kind, key=list(DetailKind).index)
        details.append(Detail(kind, start, end, text[start:end]))
    return details


def without_details(text: str, details: Sequence[Detail], kept: Collection[str] = ()) -> str:
    """Each becomes a label such as [name 2], the same wherever it recurs. `kept` holds keys."""
    labels: dict[str, str] = {}
    counts: Counter[DetailKind] = Counter()
    pieces, at = [], 0
    for detail in details:
        if detail.key in kept:
            continue
        if detail.key not in labels:
            counts[detail.kind] += 1
            labels[detail.key] = f"[{detail.kind} {counts[detail.kind]}]"
        pieces += [text[at : detail.start], labels[detail.key]]
        at = detail.end
    return "".join([*pieces, text[at:]])


def _marks(text: str, stores: tuple[Store, Store]) -> Iterator[tuple[Span, DetailKind]]:
    for contact in find_contacts(text):
        yield (contact.start, contact.end), DetailKind.CONTACT
    for match in _ADDRESSED.finditer(text):
        yield match.span(), DetailKind.CONTACT
    for match in _NUMBERED.finditer(text):
        if len(match["token"]) > 1:
            yield match.span("token"), DetailKind.NUMBER
    phrases = dict.fromkeys(rare_words(text), DetailKind.WORD)
    names = [*analyse(text).names, *_remembered_names(text, stores)]
    for phrase, kind in (phrases | dict.fromkeys(names, DetailKind.NAME)).items():
        yield from ((span, kind) for span in PhraseSearch(phrase).spans(text))
    for rule in WallRules(stores[1]).all():
        if rule.kind in (RuleKind.NAME, RuleKind.WORD):
            kind = DetailKind.NAME if rule.kind is RuleKind.NAME else DetailKind.WORD
            search = PhraseSearch(rule.text, loose=True)
            yield from ((span, kind) for span in (*search.spans(text), *search.near_spans(text)))


def _remembered_names(text: str, stores: Sequence[Store]) -> Iterator[str]:
    """Typed in lower case, "mark" looks like any word; the memories know it for a name."""
    for store in stores:
        seqs = {
            seq
            for term in set(analyse(text).terms)
            for seq in store.memory_words.holding_all([term], limit=MEMORIES_PER_WORD)
        }
        for memory in store.memories.by_seqs(sorted(seqs)):
            for name in analyse(memory.text).names:
                yield name
                yield from filter(str.istitle, name.split())
