"""How dreams and their changes are named."""

from PySide6.QtCore import QObject

from bicameral.dream.changes import DREAM, PLANNED, Action, Dream, DreamChange
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import CLIENT_PREFIX, IMPORT, MODEL_PREFIX, RULE, USER

ACTION_ICONS: dict[str, str] = {
    Action.REHEARSE: "trending-up",
    Action.MERGE: "call-merge",
    Action.RECONCILE: "scale-balance",
    Action.LINK: "link-variant",
    Action.REFINE: "auto-fix",
    Action.INSIGHT: "lightbulb-on-outline",
    Action.PRUNE: "content-cut",
}
STATUS_TONES: dict[str, str] = {
    RevisionStatus.APPLIED: "success",
    RevisionStatus.PROPOSED: "warning",
    RevisionStatus.REJECTED: "danger",
    PLANNED: "accent",
}


class Wording(QObject):
    def action(self, action: str) -> str:
        names: dict[str, str] = {
            Action.REHEARSE: self.tr("Rehearsal"),
            Action.MERGE: self.tr("Merge"),
            Action.RECONCILE: self.tr("Fact retired"),
            Action.LINK: self.tr("Link"),
            Action.REFINE: self.tr("Refinement"),
            Action.INSIGHT: self.tr("Insight"),
            Action.PRUNE: self.tr("Pruning"),
        }
        return names.get(action) or self.tr("Your edit")

    def status(self, change: DreamChange) -> str:
        if change.verdict and not change.verdict.accepted:
            return self.tr("Rejected by the linter")
        names: dict[str, str] = {
            RevisionStatus.APPLIED: self.tr("Applied"),
            RevisionStatus.PROPOSED: self.tr("Waits for you"),
            RevisionStatus.REJECTED: self.tr("Rejected"),
            RevisionStatus.REVERTED: self.tr("Reverted"),
            PLANNED: self.tr("Dry run"),
        }
        return names[change.status]

    def author(self, author: str) -> str:
        if author.startswith(MODEL_PREFIX):
            return self.tr("The model {name}").format(name=author.removeprefix(MODEL_PREFIX))
        if author.startswith(CLIENT_PREFIX):
            return self.tr("The assistant {name}").format(name=author.removeprefix(CLIENT_PREFIX))
        names = {
            USER: self.tr("You"),
            RULE: self.tr("You"),
            IMPORT: self.tr("Your imports"),
            DREAM: self.tr("A fixed rule, with no model"),
        }
        return names.get(author, author)

    def summary(self, dream: Dream) -> str:
        counts = [
            (self.tr("{count} waiting"), dream.statuses[RevisionStatus.PROPOSED]),
            (self.tr("{count} merged"), dream.applied[Action.MERGE]),
            (self.tr("{count} refined"), dream.applied[Action.REFINE]),
            (self.tr("{count} abstracted"), dream.applied[Action.INSIGHT]),
            (self.tr("{count} pruned"), dream.applied[Action.PRUNE]),
            (self.tr("{count} reconciled"), dream.applied[Action.RECONCILE]),
            (self.tr("{count} rehearsed"), dream.applied[Action.REHEARSE]),
            (self.tr("{count} linked"), dream.applied[Action.LINK]),
            (self.tr("{count} rejected"), dream.statuses[RevisionStatus.REJECTED]),
            (self.tr("{count} reverted"), dream.statuses[RevisionStatus.REVERTED]),
        ]
        parts = [words.format(count=count) for words, count in counts if count]
        return ", ".join(parts) or self.tr("Your edit")
