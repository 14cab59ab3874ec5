"""How dreams and their changes are named."""

from PySide6.QtCore import QObject

from bicameral.dream.changes import DREAM, PLANNED, Action, Dream, DreamChange
from bicameral.dream.groups import ProposalGroup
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
    Action.JUNK: "broom",
    Action.OVER: "calendar-check-outline",
    Action.MISSED: "tray-arrow-up",
    Action.ABOUT: "account-outline",
    Action.REWORD: "auto-fix",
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
            Action.JUNK: self.tr("Looks like junk"),
            Action.OVER: self.tr("Seems over"),
            Action.MISSED: self.tr("Missed"),
            Action.ABOUT: self.tr("About you"),
            Action.REWORD: self.tr("Rewording"),
        }
        return names.get(action) or self.tr("Your edit")

    def group(self, group: ProposalGroup) -> tuple[str, str]:
        """Its name, and what accepting it does."""
        return {
            ProposalGroup.JUNK: (
                self.tr("Looks like junk"),
                self.tr(
                    "Requests, small talk and pasted text go back to the archive, where recall "
                    "still finds them. What you untick teaches what is worth keeping."
                ),
            ),
            ProposalGroup.REPEATS: (
                self.tr("The same thing, said again"),
                self.tr("The fullest wording stays, with the others as its sources."),
            ),
            ProposalGroup.OVER: (
                self.tr("Seems over"),
                self.tr("Plans and passing states whose time has gone go back to the archive."),
            ),
            ProposalGroup.CONFLICTS: (
                self.tr("In conflict"),
                self.tr("Ticked, only the later statement is true now. Unticked, both stay."),
            ),
            ProposalGroup.MISSED: (
                self.tr("Missed"),
                self.tr("These words keep being recalled from the archive, and become memories."),
            ),
            ProposalGroup.ABOUT_YOU: (
                self.tr("About you"),
                self.tr("Lines to add, change or drop. The memories themselves stay."),
            ),
            ProposalGroup.REWRITES: (
                self.tr("A model's wording"),
                self.tr("The linter passed these, but it can miss a change of meaning. Read them."),
            ),
        }[group]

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
            (
                self.tr("{count} refined"),
                dream.applied[Action.REFINE] + dream.applied[Action.REWORD],
            ),
            (self.tr("{count} abstracted"), dream.applied[Action.INSIGHT]),
            (self.tr("{count} pruned"), dream.applied[Action.PRUNE]),
            (self.tr("{count} archived"), dream.applied[Action.JUNK] + dream.applied[Action.OVER]),
            (self.tr("{count} remembered"), dream.applied[Action.MISSED]),
            (self.tr("{count} for About you"), dream.applied[Action.ABOUT]),
            (self.tr("{count} reconciled"), dream.applied[Action.RECONCILE]),
            (self.tr("{count} rehearsed"), dream.applied[Action.REHEARSE]),
            (self.tr("{count} linked"), dream.applied[Action.LINK]),
            (self.tr("{count} rejected"), dream.statuses[RevisionStatus.REJECTED]),
            (self.tr("{count} reverted"), dream.statuses[RevisionStatus.REVERTED]),
        ]
        parts = [words.format(count=count) for words, count in counts if count]
        return ", ".join(parts) or self.tr("Your edit")
