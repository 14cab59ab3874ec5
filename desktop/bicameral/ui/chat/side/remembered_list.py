"""What a reply was given from memory, in the words that were said and without figures."""

from datetime import datetime

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context.parts import ContextPart, PartKind
from bicameral.ui.chat.side.given import Given
from bicameral.ui.chat.side.part_tree import PartDescription
from bicameral.ui.translate import format_date
from bicameral.ui.widgets.two_line import Entry, EntryList

# In the order they are listed: what bears on the message comes before what is always there.
ICONS: dict[str, str] = {
    PartKind.MEMORY: "brain",
    PartKind.REPLY: "message-text-outline",
    PartKind.DOCUMENT: "file-document-outline",
    PartKind.ABOUT: "account-outline",
}


class RememberedList(EntryList):
    def show_given(self, given: Given | None) -> None:
        parts = [part for kind in ICONS for part in given.context.of_kind(kind)] if given else []
        entries: dict[object, Entry] = {}
        for entry in (self._entry(part, n, given) for n, part in enumerate(parts) if given):
            entries.setdefault(entry.key, entry)  # a line of About you may be recalled too
        self.set_entries(list(entries.values()))

    def _entry(self, part: ContextPart, number: int, given: Given) -> Entry:
        memory, quotes = given.memories.get(part.item), part.quoted()
        speakers = {"user": self.tr("You"), "assistant": self.tr("Assistant")}
        said = [f"{speakers[who]}: {words}" if who in speakers else words for who, words in quotes]
        own = [words for who, words in quotes if who == "user"] or [words for _, words in quotes]
        unquoted = memory.text if memory else part.text.removeprefix("- ")
        title = memory.text if memory and memory.text in part.text else " ".join(own) or unquoted
        sources: dict[str, str] = {
            PartKind.MEMORY: self.tr("Memory"),
            PartKind.REPLY: self.tr("Earlier chat"),
            PartKind.DOCUMENT: self.tr("Document"),
            PartKind.ABOUT: self.tr("About you"),
        }
        day = format_date(datetime.fromisoformat(part.at)) if part.at else ""
        note = " · ".join(filter(None, (sources[part.kind], day)))
        return Entry(
            part.item if memory else f"{part.item}/{number}",
            " ".join(title[:300].split()),
            note,
            Hemisphere(part.hemisphere) if part.hemisphere else None,
            icon=ICONS[part.kind],
            value=PartDescription("\n".join(said) or unquoted, note, memory),
        )
