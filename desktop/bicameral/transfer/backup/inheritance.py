"""Carries erasures, rules and the ledger into a restored profile, so that privacy is not undone."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bicameral.base.paths import write_atomically
from bicameral.base.settings import Settings
from bicameral.egress.entries import LedgerEntry
from bicameral.egress.ledger import Ledger
from bicameral.egress.settings import LOCAL_ONLY, SERVE_MCP
from bicameral.language.phrase_set import ERASED
from bicameral.memory.imports import Imports, ImportState
from bicameral.memory.memories.table import MemoryStatus
from bicameral.memory.removal.erased_cells import in_place_of_markers
from bicameral.memory.removal.erased_marks import Mark, add_marks, erased_marks
from bicameral.memory.removal.intents import Intents, LogEntry, RemovalAction
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import Rule, RuleKind, WallRules
from bicameral.transfer.backup.copies import WorkingCopy
from bicameral.transfer.backup.settings import (
    FOLDER,
    FOLDERS_UNREACHED,
    FOLDERS_USED,
    RESTORED_BLIND,
)

# Who may be given the user's words, and where backups go, stay as the user last set them.
_SETTINGS_THAT_STAY = ("egress.", "providers.", "wall.", "dream.safe_in_cloud", "backup.")


@dataclass(frozen=True)
class PrivacyRecord:
    log: list[LogEntry]
    rules: list[tuple[Rule, list[tuple[str, str]]]]  # each with its sources
    private_conversations: list[str]
    import_marks: list[Mark]
    approved: dict[str, str]  # by id, the wording of each memory that was moved to safe

    @classmethod
    def of(cls, spicy: Store, safe: Store | None = None) -> "PrivacyRecord":
        rules = [
            (rule, [(s.source_table, s.source) for s in spicy.provenance.sources_of(rule.id)])
            for rule in WallRules(spicy).all()
            if rule.kind is not RuleKind.ORDINARY
        ]
        private = [row.id for row in spicy.conversations.all() if row.private]
        log = Intents(spicy.db).log()
        moved = safe.memories.by_ids(_items(log, RemovalAction.TO_SAFE)) if safe else []
        approved = {m.id: m.text for m in moved if m.status == MemoryStatus.ACTIVE}
        return cls(log, rules, private, erased_marks(spicy), approved)

    def apply_to(self, copy: WorkingCopy, current: Sequence[Store], words: Sequence[str]) -> None:
        """`current` holds those of the replaced profile's hemispheres that can be read.

        `words` are those that its ledger has lost since the backup.
        """
        in_backup = copy.privacy.log()
        copy.privacy.reapply(_binding(self.log, in_backup), current, lost=words)
        self._return_to_safe(copy, set(in_backup))
        add_marks(copy.spicy, self.import_marks)
        stored = WallRules(copy.spicy)
        present = {(rule.kind, rule.text): rule.id for rule in stored.all()}
        for rule, sources in self.rules:
            if (rule.kind, rule.text) not in present:
                opposite = present.get((RuleKind.ORDINARY, rule.text))
                replacing = [opposite] if opposite else []
                stored.add(rule.kind, rule.text, sources=sources, replacing=replacing)
        for id in self.private_conversations:
            if any(store.rows.get("conversations", id) for store in (copy.safe, copy.spicy)):
                copy.spicy.conversations.set(id, private=True)

    def _return_to_safe(self, copy: WorkingCopy, in_backup: set[LogEntry]) -> None:
        """Only the very words that were approved, and never against a move made elsewhere."""
        later = _items(set(self.log) - in_backup, RemovalAction.TO_SAFE)
        disputed = _items(in_backup - set(self.log), RemovalAction.TO_SPICY)
        imports = Imports(copy.spicy)
        for memory in copy.spicy.memories.by_ids(later - disputed):
            same = self.approved.get(memory.id) == memory.text
            awaits_review = imports.state_of(memory.id) not in (
                None,
                ImportState.PRIVATE,
                ImportState.SETTLED,
            )
            if same and memory.status == MemoryStatus.ACTIVE and not awaits_review:
                copy.privacy.move_to_safe(memory.id)


def _items(log: Iterable[LogEntry], action: RemovalAction) -> set[str]:
    return {entry.item for entry in log if entry.action == action}


def _binding(log: Sequence[LogEntry], in_backup: Sequence[LogEntry]) -> list[LogEntry]:
    """A later return to safe approved a later wording, not the one that the backup holds."""
    hidden = _items(set(log) - set(in_backup), RemovalAction.TO_SPICY)
    return [e for e in log if not (e.action == RemovalAction.TO_SAFE and e.item in hidden)]


def adopt_requests(ledger: Ledger, other: Ledger) -> None:
    """Append, with their own dates, the requests that only the other ledger has."""
    unmatched = Counter(map(_identity, ledger.entries()))
    for entry in other.entries():
        unmatched[_identity(entry)] -= 1
        if unmatched[_identity(entry)] < 0:
            ledger.adopt(entry, other)


def words_erased_since(ledger: Ledger, earlier: Ledger) -> list[str]:
    """Going by an earlier copy of it. If their conversation was deleted, only this shows them."""
    now = ledger.pieces.by_ids(ledger.pieces.erased())
    return [
        word
        for piece, text in earlier.pieces.by_ids(now).items()
        if ERASED in now[piece]
        for word in in_place_of_markers(text, now[piece])
    ]


def _identity(entry: LedgerEntry) -> tuple[str, ...]:
    return entry.at, entry.method, entry.url, entry.purpose


def inherit_settings(restored: Path, replaced: Path | None) -> bool:
    """Says whether there were any to inherit. Damaged settings in the backup are reset."""
    values = _read_settings(restored) or {}
    current = _read_settings(replaced) if replaced else None
    if current is not None:
        values = {key: v for key, v in values.items() if not key.startswith(_SETTINGS_THAT_STAY)}
        values |= {key: v for key, v in current.items() if key.startswith(_SETTINGS_THAT_STAY)}
    else:
        _forget_missing_folders(values)
    write_atomically(Settings(restored).path, json.dumps(values, indent=2).encode())
    return current is not None


def _forget_missing_folders(values: dict[str, Any]) -> None:
    """They are another machine's: here each backup and erase would wait for them for ever."""
    if not _is_here(values.get(FOLDER.key)):
        values.pop(FOLDER.key, None)
    for setting in (FOLDERS_USED, FOLDERS_UNREACHED):
        if isinstance(folders := values.pop(setting.key, None), list):
            values[setting.key] = list(filter(_is_here, folders))


def _is_here(folder: object) -> bool:
    with suppress(OSError):
        return isinstance(folder, str) and Path(folder).is_dir()
    return False


def close_the_door(settings: Settings) -> None:
    settings.set(LOCAL_ONLY, True)
    settings.set(SERVE_MCP, False)
    settings.set(RESTORED_BLIND, True)


def awaits_a_look(settings: Settings) -> bool:
    """Whether a restore closed the door, and the user has not looked through safe since."""
    return settings.get(RESTORED_BLIND) and settings.get(LOCAL_ONLY)


def _read_settings(folder: Path) -> dict[str, Any] | None:
    path = Settings(folder).path
    if not path.exists():
        return {}
    with suppress(OSError, ValueError):
        values = json.loads(path.read_bytes())
        return values if isinstance(values, dict) else None
    return None
