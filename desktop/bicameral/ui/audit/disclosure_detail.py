"""One thing that a destination was told, and what the user can do about it."""

import textwrap

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.table import Memory
from bicameral.privacy.audit.disclosures import Disclosure, Whereabouts
from bicameral.privacy.audit.wording import KIND_NAMES, WITHHELD_NAMES
from bicameral.privacy.planning.typed_phrases import LONGEST_PHRASE
from bicameral.ui.audit import wording
from bicameral.ui.audit.body_view import TextPage
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy import dialogs
from bicameral.ui.translate import say
from bicameral.ui.widgets.badge import Badge
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import ElidedLabel, PlainLabel
from bicameral.ui.widgets.layouts import column, row


class DisclosureDetail(QWidget):
    requests_wanted = Signal(object)  # a Disclosure

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._row: Disclosure | None = None
        self.title = ElidedLabel(role="heading")
        self.standing = Badge()
        self.text = TextPage(self.tr("The words, as they were sent"))
        self.facts = PlainLabel(role="caption", wrap=True)
        self.withheld = Banner(tone="success")
        self.requests_button = Button(
            self.tr("Show its requests"), self.show_requests, icon="format-list-bulleted"
        )
        self.stop_button = Button("", self._stop_or_resume, icon="cloud-off-outline")
        self.move_button = Button(self.tr("Move to Spicy…"), self._move, icon="lock")
        self.erase_button = Button(self.tr("Erase…"), self._erase, kind="danger", icon="eraser")
        heading = row(self.title, self.standing)
        heading.setStretchFactor(self.title, 1)
        layout = column(
            *(heading, self.facts, self.withheld, self.text),
            row(self.requests_button, self.stop_button),
            row(self.move_button, self.erase_button),
        )
        layout.setStretchFactor(self.text, 1)
        self.setLayout(layout)

    def show_row(self, shown: Disclosure | None, phrase: str = "") -> None:
        self._row = shown
        self.text.set_parts([(shown.text, False)] if shown else [], phrase)
        if shown is None:
            return
        self.title.setText(say(KIND_NAMES[shown.kind]()))
        self.standing.set(*wording.standing_of(shown.standing))
        facts = self.tr("Requests to {name}: {count}. First sent {first}, last sent {last}.")
        first, last = wording.day_of(shown.first), wording.day_of(shown.last)
        self.facts.setText(
            facts.format(name=shown.destination, count=shown.times, first=first, last=last)
        )
        kinds = ", ".join(say(WITHHELD_NAMES[kind]()) for kind in shown.withheld)
        withheld = self.tr("Withheld: {kinds}. A stand-in went in its place.")
        self.withheld.show_message(withheld.format(kinds=kinds) if kinds else "")
        stopped = shown.standing is Whereabouts.STOPPED
        in_safe = shown.standing not in (Whereabouts.SPICY, Whereabouts.GONE)
        self.stop_button.setText(self.tr("Send again") if stopped else self.tr("Stop sending"))
        self.stop_button.setEnabled(in_safe)
        self.move_button.setEnabled(in_safe and bool(shown.memories or shown.turns))

    def show_requests(self) -> None:
        if self._row:
            self.requests_wanted.emit(self._row)

    def _stop_or_resume(self) -> None:
        if self._row is None:
            return
        context, privacy = self._context, self._context.profile.privacy
        ids = [*self._row.memories, *self._row.turns, *self._row.tasks]

        def resume() -> None:
            done = self.tr("It may be sent again.")
            context.write(self, lambda: privacy.resume_sending(ids), lambda _: context.toast(done))

        if self._row.standing is Whereabouts.STOPPED:
            resume()
        else:
            stopped = self.tr("No provider is sent it any more.")
            context.write(
                self,
                lambda: privacy.stop_sending(ids),
                lambda _: context.toast(stopped, resume),
                queue="privacy",
            )

    def _move(self) -> None:
        def move(found: tuple[list[Memory], list[Turn]]) -> None:
            if found[0]:
                dialogs.move_memories(self._context, self, found[0], Hemisphere.SPICY)
            elif found[1]:
                dialogs.make_turns_private(self._context, self, found[1])

        if shown := self._row:
            safe = self._context.profile.safe
            self._context.read(
                self,
                lambda: (safe.memories.by_ids(shown.memories), safe.turns.by_ids(shown.turns)),
                move,
            )

    def _erase(self) -> None:
        shown = self._row
        if shown and (shown.memories or shown.turns):
            turns = () if shown.memories else shown.turns  # a memory takes its words out of them
            dialogs.erase_items(self._context, self, shown.text, shown.memories, turns)
        elif shown:
            pieces = textwrap.wrap(shown.text, LONGEST_PHRASE)
            dialogs.erase_phrases(self._context, self, pieces)
