"""Reads the conversations into list entries. Runs off the window's thread."""

from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.conversations import Conversation, ConversationList
from bicameral.ui.chat.long_reads import one_at_a_time
from bicameral.ui.translate import format_recent
from bicameral.ui.widgets.two_line import Entry

if TYPE_CHECKING:
    from bicameral.profile import Profile


@dataclass(frozen=True)
class ConversationListing:
    known: dict[str, Conversation] = field(default_factory=dict)  # also those a search leaves out
    entries: list[Entry] = field(default_factory=list)


@one_at_a_time()
def read_listing(
    profile: "Profile", words: str, curtain: bool, earlier: ConversationListing
) -> ConversationListing:
    """Entries that have not changed are the earlier ones, which the window compares at once."""
    # Behind the curtain spicy is not read at all, or a search would give its words away.
    source = ConversationList(profile.safe, profile.safe) if curtain else profile.conversations
    every, now = source.all(), profile.clock.now()
    before = {entry.key: entry for entry in earlier.entries}
    days: dict[date, str] = {}
    entries = []
    for conversation in source.all(words) if words.strip() else every:
        if at := conversation.last_at:
            when = days[at.date()] = days.get(at.date()) or format_recent(at, now)
        else:
            when = QCoreApplication.translate("Sidebar", "Draft")
        entry = _entry(conversation, when, curtain)
        entries.append(before[entry.key] if before.get(entry.key) == entry else entry)
    return ConversationListing({conversation.id: conversation for conversation in every}, entries)


def _entry(conversation: Conversation, when: str, curtain: bool) -> Entry:
    private = conversation.private or (conversation.has_private_turns and not curtain)
    is_plain_draft = not conversation.last_at and not conversation.private
    hemisphere = Hemisphere.SPICY if private else Hemisphere.SAFE
    return Entry(
        conversation.id,
        conversation.title or QCoreApplication.translate("Sidebar", "Untitled"),
        hemisphere=None if is_plain_draft else hemisphere,
        trailing=when,
        icon="pin" if conversation.pinned else None,
        tone="accent",
    )
