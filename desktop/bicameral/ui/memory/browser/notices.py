"""What the browser says about the view it shows: banners, the count and the empty state."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bicameral.memory.memories.browse import Listing, Overview
from bicameral.ui.memory import wording
from bicameral.ui.memory.browser.filters import Filters, MemoryView
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import column


class Notices(QWidget):
    """Only the banner is inside it; the browser places `count` and `empty`."""

    def __init__(
        self,
        filters: Filters,
        show_view: Callable[[MemoryView], object],
        add: Callable[[], object],
        empty_trash: Callable[[], object],
    ) -> None:
        super().__init__()
        self._filters = filters
        self.banner = Banner()
        self.inbox_button = self.banner.add_action(
            self.tr("Show"), lambda: show_view(MemoryView.INBOX)
        )
        self.done_button = self.banner.add_action(
            self.tr("Finish"), lambda: show_view(MemoryView.ALL)
        )
        self.erase_button = self.banner.add_action(self.tr("Erase these…"), empty_trash)
        self.count = PlainLabel(role="caption")
        self.empty = EmptyState("brain", "")
        self.add_button = self.empty.add_action(self.tr("Add a memory"), add)
        self.clear_button = self.empty.add_action(self.tr("Clear filters"), filters.clear)
        self.setLayout(column(self.banner))
        self.hide()

    def describe(self, listing: Listing, overview: Overview) -> None:
        view, narrowed, size = self._filters.view.value(), self._filters.narrowed, len(listing)
        text = self._banner_text(view, listing, overview)
        self.banner.show_message(text)
        self.setVisible(bool(text))
        self.inbox_button.setVisible(view is MemoryView.ALL and not listing.without_meaning)
        self.done_button.setVisible(view is MemoryView.UNREVIEWED)
        self.erase_button.setVisible(view is MemoryView.TRASH)
        counted = self.tr("1 memory") if size == 1 else self.tr("{count} memories")
        self.count.setText(counted.format(count=wording.number(size)))
        self.empty.set(*self._emptiness(view, narrowed))
        self.add_button.setVisible(view is MemoryView.ALL and not narrowed)
        self.clear_button.setVisible(narrowed)

    def _banner_text(self, view: MemoryView, listing: Listing, overview: Overview) -> str:
        if listing.without_meaning:
            return self.tr("The embedder is not ready, so this search is by words only.")
        if view is MemoryView.ALL and overview.inbox:
            waiting = self.tr("Waiting in the inbox, from other assistants: {count}")
            return waiting.format(count=wording.number(overview.inbox))
        texts = {
            MemoryView.UNREVIEWED: self.tr(
                "Enter keeps a memory and shows the next. E edits it, P pins it, Delete trashes it."
            ),
            MemoryView.JUNK: self.tr("J sends a memory back to the archive, and R keeps it."),
            MemoryView.ALIKE: self.tr(
                "Alike memories are listed together. Select them, and M merges."
            ),
            MemoryView.INBOX: self.tr(
                "Other assistants stored these. None is used until you accept it."
            ),
            MemoryView.TRASH: self.tr(
                "No model is given these. They are kept until you erase them."
            ),
        }
        return texts.get(view, "") if len(listing) else ""

    def _emptiness(self, view: MemoryView, narrowed: bool) -> tuple[str, str, str]:
        if narrowed:
            return (
                "magnify",
                self.tr("Nothing matches"),
                self.tr("Try other words or fewer filters."),
            )
        after_a_dream = self.tr("What a dream finds is listed here. Choose Tools, then Dream now.")
        return {
            MemoryView.ALL: (
                "brain",
                self.tr("No memories yet"),
                self.tr("What you say about yourself in a chat is kept here, for you to correct."),
            ),
            MemoryView.PINNED: (
                "pin-outline",
                self.tr("Nothing is pinned"),
                self.tr("Pin a memory to find it here, and to keep dreams from changing it."),
            ),
            MemoryView.UNREVIEWED: (
                "check-all",
                self.tr("All reviewed"),
                self.tr("New memories will wait here for you."),
            ),
            MemoryView.JUNK: ("broom", self.tr("Nothing looks like junk"), after_a_dream),
            MemoryView.ALIKE: ("call-merge", self.tr("Nothing looks alike"), after_a_dream),
            MemoryView.INBOX: (
                "inbox-outline",
                self.tr("The inbox is empty"),
                self.tr("What another assistant asks to store waits here until you accept it."),
            ),
            MemoryView.TRASH: (
                "trash-can-outline",
                self.tr("The trash is empty"),
                self.tr("Deleted memories stay here until you restore or erase them."),
            ),
        }[view]
