"""Scans the ledger for what is spicy now."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.egress.entries import Entry
from bicameral.egress.ledger import Ledger
from bicameral.egress.matching import Matcher
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import MemoryStatus
from bicameral.memory.store import Store
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.wall_rules import RuleKind, WallRules
from bicameral.privacy.audit.departures import has_left, is_copy
from bicameral.privacy.audit.passages import Passage, PassageFinder, passages_of

READING = Phrase("audit.reading_spicy", "Reading what is spicy…")
SCANNING = Phrase("audit.scanning", "Scanning the ledger…")
WALL_HOLDS = Phrase(
    "audit.wall_holds",
    "Nothing spicy is in the ledger. Spicy items checked: {items}. Requests checked: {requests}.",
)
WALL_FINDINGS = Phrase(
    "audit.wall_findings", "Some things are spicy now but left earlier. Found: {count}."
)

_STEP = 200
_COLUMNS = ("body", "carried")


@dataclass(frozen=True)
class Item:
    kind: Literal["memory", "turn", "task", "word"]
    id: str
    text: str


@dataclass(frozen=True)
class Finding(Item):
    entries: tuple[Entry, ...]  # the requests that held it, oldest first


@dataclass(frozen=True)
class WallCheck:
    findings: tuple[Finding, ...]
    items: int
    requests: int
    numbers: frozenset[int]  # every request that holds spicy text, sent or not

    @property
    def verdict(self) -> Message:
        if self.findings:
            return WALL_FINDINGS(count=len(self.findings))
        return WALL_HOLDS(items=self.items, requests=self.requests)


def check_wall(ledger: Ledger, safe: Store, spicy: Store) -> Work[WallCheck]:
    entries = {entry.number: entry for entry in ledger.entries() if not is_copy(entry)}
    owners: dict[Passage, list[Item]] = defaultdict(list)
    items = 0
    for items, item in enumerate(_items(spicy), 1):
        for passage in {(item.id,), *passages_of(item.text)}:
            owners[passage].append(item)
        if items % _STEP == 0:
            yield Progress(READING())

    pieces = yield from _pieces_holding(ledger, PassageFinder(owners))
    also_safe = yield from _said_in(safe, set(pieces))
    held: dict[Item, set[int]] = defaultdict(set)
    for passage, found in pieces.items():
        for item in owners[passage]:
            # Words that the user also said in safe left rightly, unless they are a whole memory.
            if passage not in also_safe or _is_all_there(item, pieces):
                held[item] |= found

    held |= yield from _private_words_in(ledger, spicy)

    numbers = ledger.requests_by_group(held, _COLUMNS)
    findings = []
    for item, holding in numbers.items():
        sent = [entries[n] for n in sorted(holding) if n in entries and has_left(entries[n])]
        if sent:
            findings.append(Finding(item.kind, item.id, item.text, tuple(sent)))
    findings.sort(key=lambda finding: -finding.entries[-1].number)
    return WallCheck(tuple(findings), items, len(entries), frozenset().union(*numbers.values()))


def _is_all_there(item: Item, found: dict[Passage, set[int]]) -> bool:
    return item.kind == "memory" and passages_of(item.text) <= found.keys()


def _pieces_holding(ledger: Ledger, finder: PassageFinder) -> Work[dict[Passage, set[int]]]:
    total = ledger.pieces.count()
    pieces: dict[Passage, set[int]] = defaultdict(set)
    for done, (piece, text) in enumerate(ledger.pieces.texts()):
        for passage in finder.found_in(text):
            pieces[passage].add(piece)
        if done % _STEP == 0:
            yield Progress(SCANNING(), done, total)
    return dict(pieces)


def _private_words_in(ledger: Ledger, spicy: Store) -> Work[dict[Item, set[int]]]:
    words = {
        Item("word", rule.id, rule.text): Matcher([rule.text])
        for rule in WallRules(spicy).all()
        if rule.kind in (RuleKind.WORD, RuleKind.NAME)
    }
    any_word = Matcher(word.text for word in words)
    pieces: dict[Item, set[int]] = defaultdict(set)
    for done, (piece, text) in enumerate(ledger.pieces.texts() if words else ()):
        for word, matcher in words.items() if any_word.found_in(text) else ():
            if matcher.found_in(text):
                pieces[word].add(piece)
        if done % _STEP == 0:
            yield Progress(SCANNING())
    return pieces


def _said_in(safe: Store, passages: set[Passage]) -> Work[set[Passage]]:
    finder = PassageFinder(passages)
    said: set[Passage] = set()
    for done, item in enumerate(_items(safe, with_replies=True) if passages else ()):
        said |= finder.found_in(item.text)
        if done % _STEP == 0:
            yield Progress(SCANNING())
    return said


def _items(store: Store, *, with_replies: bool = False) -> Iterator[Item]:
    """Spicy replies are left out: they may quote safe memories and the app's own prompt."""
    for status in MemoryStatus:
        for memory in store.memories.all(status):
            yield Item("memory", memory.id, memory.text)
    for turn in _turns(store):
        texts = [turn.text, *(attachment.text for attachment in turn.attachments)]
        yield Item("turn", turn.id, "\n\n".join([*texts, turn.reply] if with_replies else texts))
    for task in store.tasks.with_status(*TaskStatus):
        yield Item("task", task.id, task.text)


def _turns(store: Store) -> Iterator[Turn]:
    last = 0
    while page := store.turns.where("seq > ?", (last,), limit=_STEP):
        yield from page
        last = page[-1].seq
