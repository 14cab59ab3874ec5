"""The ledger's codes in the user's words."""

from datetime import datetime

from bicameral.base.messages import Phrase
from bicameral.egress.carried import CarriedKind
from bicameral.egress.entries import LedgerEntry, RequestOutcome
from bicameral.privacy.audit.disclosures import Whereabouts
from bicameral.privacy.audit.timeline import ON_THIS_MACHINE, RequestKind, kind_of
from bicameral.privacy.audit.wording import CATEGORY_NAMES
from bicameral.ui.memory import wording as memory_wording
from bicameral.ui.translate import format_date, format_moment, format_recent, format_time, say

THIS_MACHINE = Phrase("audit.this_machine", "Files and programs")
KIND_NAMES = {
    RequestKind.ALL: Phrase("audit.kind.all", "Everything"),
    RequestKind.CHATS: Phrase("audit.kind.chats", "Chats"),
    RequestKind.DOWNLOADS: Phrase("audit.kind.downloads", "Downloads"),
    RequestKind.CHECKS: Phrase("audit.kind.checks", "Key tests and model lists"),
    RequestKind.COPIES: Phrase("audit.kind.copies", "Exports and backups"),
    RequestKind.PROGRAMS: Phrase("audit.kind.programs", "Other programs"),
    RequestKind.FAILED: Phrase("audit.kind.failed", "Failed"),
    RequestKind.ERASED: Phrase("audit.kind.erased", "Partly erased"),
}
_ICONS = {
    RequestKind.CHATS: "chat-outline",
    RequestKind.DOWNLOADS: "download-outline",
    RequestKind.CHECKS: "key-outline",
    RequestKind.COPIES: "file-export-outline",
    RequestKind.PROGRAMS: "connection",
}
_PURPOSES = {
    "chat": Phrase("audit.purpose.chat", "Chat"),
    "dream": Phrase("audit.purpose.dream", "Dream"),
    "key test": Phrase("audit.purpose.key_test", "Key test"),
    "model list": Phrase("audit.purpose.model_list", "Model list"),
    "download": Phrase("audit.purpose.model_download", "Model download"),
    "export": Phrase("audit.purpose.export", "Export"),
    "backup": Phrase("audit.purpose.backup", "Backup"),
    "audit report": Phrase("audit.purpose.report", "Audit report"),
    "mcp": Phrase("audit.purpose.mcp", "Answer to another program"),
}
_OUTCOMES = {
    RequestOutcome.UNKNOWN: (Phrase("audit.outcome.unknown", "No outcome recorded"), "warning"),
    RequestOutcome.DONE: (Phrase("audit.outcome.done", "Done"), "success"),
    RequestOutcome.REDIRECTED: (Phrase("audit.outcome.redirected", "Redirected"), ""),
    RequestOutcome.REJECTED: (Phrase("audit.outcome.rejected", "Sent, refused"), "danger"),
    RequestOutcome.FAILED: (Phrase("audit.outcome.failed", "Sent, reply failed"), "danger"),
    RequestOutcome.STOPPED: (Phrase("audit.outcome.stopped", "Sent, stopped"), ""),
    RequestOutcome.UNREACHED: (Phrase("audit.outcome.unreached", "Not sent"), ""),
}
TOLD_ICONS = {
    CarriedKind.ABOUT_YOU: "account-outline",
    CarriedKind.MEMORY: "brain",
    CarriedKind.FACT: "graph-outline",
    CarriedKind.TASK: "checkbox-marked-circle-outline",
    CarriedKind.MESSAGE: "chat-outline",
    CarriedKind.DOCUMENT: "file-document-outline",
    CarriedKind.IMAGE: "image-outline",
    CarriedKind.EXCHANGE: "format-quote-close",
}
_STANDINGS = {
    Whereabouts.SAFE: (Phrase("audit.standing.safe", "Safe"), "safe", "cloud-check-outline"),
    Whereabouts.STOPPED: (
        Phrase("audit.standing.stopped", "No longer sent"),
        "warning",
        "cloud-off-outline",
    ),
    Whereabouts.HELD: (Phrase("audit.standing.held", "Held back"), "warning", "cloud-off-outline"),
    Whereabouts.SPICY: (Phrase("audit.standing.spicy", "Spicy now"), "spicy", "lock"),
    Whereabouts.GONE: (Phrase("audit.standing.gone", "Only in the ledger"), "", "history"),
}


def standing_of(standing: Whereabouts) -> tuple[str, str, str]:
    """Its words, its tone and its icon."""
    phrase, tone, icon = _STANDINGS[standing]
    return say(phrase()), tone, icon


def category_name(category: str) -> str:
    own = CATEGORY_NAMES.get(category)
    return say(own()) if own else memory_wording.category_name(category)


def day_of(at: str, now: datetime | None = None) -> str:
    """Given `now`, as short as is clear."""
    try:
        moment = datetime.fromisoformat(at)
        return format_recent(moment, now) if now else format_date(moment)
    except ValueError:  # a tampered row must still be shown
        return at


def place_name(place: str) -> str:
    return say(THIS_MACHINE()) if place == ON_THIS_MACHINE else place


def title_of(entry: LedgerEntry) -> str:
    known = _PURPOSES.get(entry.purpose)
    purpose = say(known()) if known else entry.purpose[:1].upper() + entry.purpose[1:]
    return f"{purpose} · {entry.recipient or entry.destination}"


def icon_of(entry: LedgerEntry) -> str:
    return _ICONS[kind_of(entry)]


def outcome_of(entry: LedgerEntry) -> tuple[str, str]:
    """Its words and its tone."""
    phrase, tone = _OUTCOMES[entry.outcome]
    return say(phrase()), tone


def moment_of(entry: LedgerEntry, now: datetime | None = None) -> str:
    """Shorter, if told when it is now."""
    try:
        at = datetime.fromisoformat(entry.at)
    except ValueError:  # a tampered row must still be shown
        return entry.at
    return f"{format_recent(at, now)} · {format_time(at)}" if now else format_moment(at)
