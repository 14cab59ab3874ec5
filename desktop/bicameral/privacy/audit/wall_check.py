"""Scans the ledger for what is spicy now."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.egress.carried import Carried
from bicameral.egress.entries import LedgerEntry
from bicameral.egress.ledger import Ledger
from bicameral.language.matching import PhraseSearch
from bicameral.language.phrase_set import ERASED, PhraseSet
from bicameral.language.words import sentences
from bicameral.memory.memories.table import MemoryStatus
from bicameral.memory.removal.sweep import said_texts
from bicameral.memory.store import Store
from bicameral.memory.tasks import TaskStatus
from bicameral.memory.wall_rules import RuleKind, WallRules
from bicameral.privacy.audit.departures import has_left, is_copy
from bicameral.privacy.audit.lookup import source_turns

READING = Phrase("audit.reading_spicy", "Reading what is spicy…")
SCANNING = Phrase("audit.scanning", "Scanning the ledger…")
WALL_HOLDS = Phrase(
    "audit.wall_holds",
    "Nothing spicy is in the ledger. Spicy items checked: {items}. Requests checked: {requests}.",
)
ONLY_WITH_CONSENT = Phrase(
    "audit.only_with_consent",
    "Nothing spicy is in the ledger, but for what you chose to send once. Such requests: "
    "{consented}. Spicy items checked: {items}. Requests checked: {requests}.",
)
WALL_FINDINGS = Phrase(
    "audit.wall_findings", "Some things are spicy now but left earlier. Found: {count}."
)

_STEP = 200
_COLUMNS = ("body", "carried", "told")
_LONGEST_PASSAGE = 8  # words: a longer sentence is split, so that a part of it is found too
_FEWEST_LETTERS = 12  # shorter ones ("thank you", "I see") are in every conversation
_FEWEST_LETTERS_ALONE = 8  # for a text that is nothing but this passage


@dataclass(frozen=True)
class SpicyItem:
    kind: Literal["memory", "turn", "task", "word"]
    id: str
    text: str


@dataclass(frozen=True)
class WallFinding(SpicyItem):
    entries: tuple[LedgerEntry, ...]  # the requests that held it, oldest first


@dataclass(frozen=True)
class WallCheck:
    findings: tuple[WallFinding, ...]
    items: int
    requests: int
    numbers: frozenset[int]  # every request that holds spicy text, sent or not
    consented: int = 0  # requests that the user approved with Send this once

    @property
    def verdict(self) -> Message:
        if self.findings:
            return WALL_FINDINGS(count=len(self.findings))
        if self.consented:
            counts = {"items": self.items, "requests": self.requests}
            return ONLY_WITH_CONSENT(consented=self.consented, **counts)
        return WALL_HOLDS(items=self.items, requests=self.requests)


def check_wall(ledger: Ledger, safe: Store, spicy: Store) -> Work[WallCheck]:
    entries = {entry.number: entry for entry in ledger.entries() if not is_copy(entry)}
    passages: dict[SpicyItem, set[str]] = {}
    for done, item in enumerate(_items(spicy)):
        passages[item] = _passages_of(item.text)
        if done % _STEP == 0:
            yield Progress(READING())
    facts = _facts_by_memory(spicy)
    search = PhraseSet(text for texts in (*passages.values(), *facts.values()) for text in texts)
    rules = (r for r in WallRules(spicy).all() if r.kind in (RuleKind.WORD, RuleKind.NAME))
    words = {SpicyItem("word", r.id, r.text): PhraseSearch(r.text, inflected=True) for r in rules}

    pieces: dict[str, set[int]] = defaultdict(set)
    held: dict[SpicyItem, set[int]] = defaultdict(set)
    total = ledger.pieces.count()
    for done, (piece, text) in enumerate(ledger.strings() if passages or words else ()):
        for passage in search.phrases_in(text):
            pieces[passage].add(piece)
        for word in (word for word, finder in words.items() if finder.found_in(text)):
            held[word].add(piece)
        if done % _STEP == 0:
            yield Progress(SCANNING(), min(piece, total), total)

    once = {p: c for p, text in ledger.pieces.texts() if (c := Carried.from_text(text)) and c.once}
    allowed = yield from _said_in(set(pieces), said_texts(safe), (c.words for c in once.values()))
    allowed.update(fact.statement() for fact in (safe.facts.all() if facts and pieces else ()))
    ids = {item.id: {item.id} for item in passages}
    for id, turn in source_turns(spicy, {i.id for i in passages if i.kind != "turn"}):
        ids[id].add(turn)
    named = ledger.pieces_naming(set().union(*ids.values()))
    for item, own in passages.items():
        # Words that the user also said in safe left rightly, unless they are a whole memory.
        is_whole = item.kind == "memory" and own <= pieces.keys()
        found = (own if is_whole else own - allowed) | (facts.get(item.id, set()) - allowed)
        held[item].update(*(pieces.get(text, ()) for text in found))
        held[item].update(*(named.get(id, ()) for id in ids[item.id]))

    numbers = ledger.requests_by_group({k: v for k, v in held.items() if v}, _COLUMNS)
    consents = ledger.requests_by_group({piece: {piece} for piece in once}, _COLUMNS)
    findings = []
    for item, holding in numbers.items():
        approved = [
            consents[piece]
            for piece, sent in once.items()
            if not ids.get(item.id, set()).isdisjoint(sent.ids)
            or (item in words and words[item].found_in(sent.words))
        ]
        unasked = (entries[n] for n in sorted(holding.difference(*approved)) if n in entries)
        if left := tuple(filter(has_left, unasked)):
            findings.append(WallFinding(item.kind, item.id, item.text, left))
    findings.sort(key=lambda finding: -finding.entries[-1].number)
    spicy_numbers, consented = frozenset().union(*numbers.values()), set().union(*consents.values())
    return WallCheck(tuple(findings), len(passages), len(entries), spicy_numbers, len(consented))


def _passages_of(text: str) -> set[str]:
    """The parts of a text that are long enough to be recognised elsewhere."""
    found = set()
    if len(text.split()) <= _LONGEST_PASSAGE and _letters(text) >= _FEWEST_LETTERS_ALONE:
        found.add(text)
    for words in map(str.split, sentences(text)):
        last = max(0, len(words) - _LONGEST_PASSAGE)
        for start in (*range(0, last, _LONGEST_PASSAGE // 2), last):
            run = " ".join(words[start : start + _LONGEST_PASSAGE])
            if _letters(run) >= _FEWEST_LETTERS:
                found.add(run)
    return found


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text.replace(ERASED, "")))


def _facts_by_memory(spicy: Store) -> dict[str, set[str]]:
    """The requests of format 1 did not record which memory a fact came from."""
    statements: dict[str, set[str]] = defaultdict(set)
    for fact in spicy.facts.all():
        for source in fact.sources:
            statements[source].add(fact.statement())
    return dict(statements)


def _said_in(passages: set[str], *texts: Iterable[str]) -> Work[set[str]]:
    search, said = PhraseSet(passages), set()
    for done, text in enumerate(text for part in texts if passages for text in part):
        said |= search.phrases_in(text)
        if done % _STEP == 0:
            yield Progress(SCANNING())
    return said


def _items(spicy: Store) -> Iterator[SpicyItem]:
    """Replies are left out: they may quote safe memories and the app's own prompt."""
    for status in MemoryStatus:
        for memory in spicy.memories.all(status):
            yield SpicyItem("memory", memory.id, memory.text)
    last = 0
    while page := spicy.turns.where("seq > ?", (last,), limit=_STEP):
        for turn in page:
            texts = [turn.text, *(attachment.text for attachment in turn.attachments)]
            yield SpicyItem("turn", turn.id, "\n\n".join(texts))
        last = page[-1].seq
    for task in spicy.tasks.with_status(*TaskStatus):
        yield SpicyItem("task", task.id, task.text)
