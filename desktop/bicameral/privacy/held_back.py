"""Stops safe items from being sent when an always-private entry or a newer router objects."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from bicameral.base.errors import UserError
from bicameral.base.progress import Work
from bicameral.memory import rechecks
from bicameral.memory.recall.search import Recall
from bicameral.memory.store import Store
from bicameral.memory.wall_rules import Rule, RuleKind
from bicameral.memory.withheld import WithheldFor
from bicameral.privacy.upgrade_review import UpgradeReview
from bicameral.wall.checks.entries import ENTRY_KINDS, EntrySearch
from bicameral.wall.meaning.judge import PRIVATE_TOPIC
from bicameral.wall.router import Router

MOST_TURNS_ON_TOPIC = 60
_APPLIED = "wall.entries_applied"  # in spicy: the entries that safe's marks already follow


@dataclass(frozen=True)
class HeldItem:
    id: str
    kind: Literal["memory", "turn", "task"]
    text: str
    reason: WithheldFor


class HeldBack:
    """Marks the safe items that must not be sent, and lists them for the user's review.

    It reads spicy and writes only ids to safe, so building a safe request needs no spicy.
    """

    def __init__(self, router: Router, safe_recall: Recall, spicy: Store) -> None:
        self._router = router
        self._recall = safe_recall
        (self._safe,) = safe_recall.stores
        self._spicy = spicy
        self._review = UpgradeReview(router, safe_recall, spicy)

    def add_entry(self, kind: RuleKind, text: str) -> Rule:
        """Whatever holds it in safe is no longer sent, once this returns."""
        entry = self._router.rules.add(kind, text)
        self.follow_entries()
        return entry

    def matching(self, entry: Rule) -> list[HeldItem]:
        held = self._safe.withheld.items(WithheldFor.PRIVATE_ENTRY)
        return self._described(self._holding([entry], held), WithheldFor.PRIVATE_ENTRY)

    def remove_entry(self, id: str) -> None:
        """What only this entry held back is sent again."""
        self._router.rules.remove(id)
        self.follow_entries()

    def items(self, reason: WithheldFor | None = None) -> list[HeldItem]:
        """What waits to be moved or released, for one reason or for either."""
        self.follow_entries()
        by_entry = set(self._safe.withheld.items(WithheldFor.PRIVATE_ENTRY))
        for_review = set(self._safe.withheld.items(WithheldFor.REVIEW)) - by_entry
        groups = {WithheldFor.PRIVATE_ENTRY: by_entry, WithheldFor.REVIEW: for_review}
        wanted = [reason] if reason else groups
        return [item for why in wanted for item in self._described(groups[why], why)]

    def release(self, ids: Collection[str]) -> None:
        """The user says that these, which the router doubted, are not private."""
        made = [link.item for link in self._safe.provenance.derived_from_any(ids)]
        self._safe.withheld.remove([*ids, *made], WithheldFor.REVIEW)

    def before_sending(self, text: str = "", conversation: str = "") -> None:
        """Call before building a safe request. Three quick reads, unless something has changed."""
        self.follow_entries()
        self._review.check_what_bears_on(text, conversation)

    def check_old(self, most: int | None = None) -> Work[None]:
        self.follow_entries()
        return self._review.check_pending(most)

    def follow_entries(self) -> None:
        """Make safe's marks agree with the entries. A crash only leaves it for the next call."""
        safe, entries = self._safe, self._router.rules.all(*ENTRY_KINDS)
        applied, edited = set(self._spicy.state.get(_APPLIED, [])), rechecks.reworded(safe)
        ids = {entry.id for entry in entries}
        if ids == applied and not edited:
            return
        held = set(safe.withheld.items(WithheldFor.PRIVATE_ENTRY))
        in_doubt = {*edited, *(held if applied - ids else ())}
        holding = self._holding(entries, in_doubt)
        holding |= self._holding([entry for entry in entries if entry.id not in applied], None)
        with safe.db.transaction():
            safe.withheld.add(holding - held, WithheldFor.PRIVATE_ENTRY)
            safe.withheld.remove((in_doubt & held) - holding, WithheldFor.PRIVATE_ENTRY)
            rechecks.forget_reworded(safe, edited)
        if not self._router.ready:  # a topic is not yet known by its meaning
            ids -= {entry.id for entry in entries if entry.kind is RuleKind.TOPIC} - applied
        if ids != applied:
            self._spicy.state.set(_APPLIED, sorted(ids))

    def _holding(self, entries: list[Rule], among: Collection[str] | None) -> set[str]:
        if not entries or (among is not None and not among):
            return set()
        search = EntrySearch(entries)
        texts = rechecks.sendable_texts(self._safe, among)
        found = {id for id, text in texts if search.first_in(text)}
        for topic in (entry for entry in entries if entry.kind is RuleKind.TOPIC):
            with suppress(UserError):
                found.update(self._on_topic(topic))
        return found if among is None else found.intersection(among)

    def _on_topic(self, topic: Rule) -> list[str]:
        """By meaning. Of the turns, the nearest are routed again."""
        hits = self._recall.passages(self._recall.question(topic.text), MOST_TURNS_ON_TOPIC)
        turns = {hit.turn.id: hit.turn.text for hit in hits}
        reason = PRIVATE_TOPIC(topic=topic.text)
        said = [id for id, text in turns.items() if self._router.route(text).reason == reason]
        return [*said, *(memory.id for memory in self._router.on_topic_in_safe(topic))]

    def _described(self, ids: Collection[str], reason: WithheldFor) -> list[HeldItem]:
        safe = self._safe
        tasks = sorted(filter(None, map(safe.tasks.get, ids)), key=lambda task: task.seq)
        return [
            *(HeldItem(m.id, "memory", m.text, reason) for m in safe.memories.by_ids(ids)),
            *(
                HeldItem(t.id, "turn", t.text or " ".join(a.name for a in t.attachments), reason)
                for t in safe.turns.by_ids(ids)
            ),
            *(HeldItem(task.id, "task", task.text, reason) for task in tasks),
        ]
