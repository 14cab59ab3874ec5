"""One card a model: what it is, what to know about it, and what can be done next."""

from collections.abc import Callable
from pathlib import Path

from bicameral.base.messages import Message
from bicameral.models.computer.machine import RamFit, size_text
from bicameral.models.files.catalog import EMBEDDER_DOWNLOAD_BYTES
from bicameral.models.settings import DEFAULT_EMBEDDER
from bicameral.models.status import ChatStatus, EmbedderStatus
from bicameral.ui import theme
from bicameral.ui.translate import say
from bicameral.ui.widgets.badge import Badge
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.labels import PlainLabel, plain_tooltip, shortened
from bicameral.ui.widgets.layouts import STRETCH, Card, column, row
from bicameral.ui.widgets.progress_row import ProgressRow

LONGEST_TITLE = 44


class ModelCard(Card):
    def __init__(self, on_action: Callable[[], object]) -> None:
        super().__init__()
        self.title = PlainLabel(role="strong")
        self.label = Badge()
        self.state = Badge()
        self.details = PlainLabel(role="muted", wrap=True)
        self.warning = PlainLabel(tone="warning", wrap=True)
        self.button = Button("", on_action)
        self.progress = ProgressRow()
        self.failure = Banner(tone="danger")
        words = column(row(self.title, self.label, STRETCH), self.details, self.warning, spacing=2)
        self.head = row(words, self.state, self.button)
        self.head.setStretch(0, 1)
        self.body.addLayout(self.head)
        self.body.addWidget(self.progress)
        self.body.addWidget(self.failure)
        self.body.setContentsMargins(theme.PAD, theme.GAP, theme.PAD, theme.GAP)
        for widget in (self.label, self.state, self.warning, self.button):
            widget.hide()

    def show_job(self, running: bool, failure: Message | None) -> None:
        if not running:
            self.progress.finish()
        elif self.progress.isHidden():
            self.progress.start()
            if self.button.hasFocus():
                self.progress.cancel_button.setFocus()
        self.button.setEnabled(not running)
        self.failure.show_message(say(failure) if failure else "")

    def _set_title(self, title: str) -> None:
        self.title.setText(shortened(title, LONGEST_TITLE))
        self.setAccessibleName(title)

    def _set_action(self, text: str, *, primary: bool = False) -> None:
        self.button.setText(text)
        self.button.setAccessibleName(f"{text}: {self.accessibleName()}")
        self.button.setVisible(bool(text))
        theme.style(self.button, kind="primary" if primary else "normal")

    def _set_warnings(self, warnings: list[str]) -> None:
        self.warning.setText(" ".join(warnings))
        self.warning.setVisible(bool(warnings))


class EmbedderCard(ModelCard):
    def __init__(self, on_fetch: Callable[[], object], on_change: Callable[[], object]) -> None:
        super().__init__(on_fetch)
        self.change_button = IconButton(
            "swap-horizontal", self.tr("Change the embedder…"), on_change
        )
        self.head.addWidget(self.change_button)
        self.state.set(self.tr("Ready"), "success", "check")

    def show_status(self, status: EmbedderStatus) -> None:
        if status.source == DEFAULT_EMBEDDER:
            self._set_title(self.tr("Multilingual MiniLM"))
            text = self.tr("Finds memories by meaning, and tells private messages from safe ones.")
            if not status.ready:
                size = size_text(EMBEDDER_DOWNLOAD_BYTES)
                text += "\n" + self.tr("{size} download").format(size=size)
        else:
            self._set_title(Path(status.source).name)
            text = self.tr("Your own choice of embedder.")
        self.details.setText(text)
        self.title.setToolTip(plain_tooltip(status.source))
        self.state.setVisible(status.ready)
        fetch = self.tr("Resume") if status.begun else self.tr("Download")
        self._set_action("" if status.ready else fetch)
        slow = self.tr("It runs on sentence-transformers, which starts slowly and takes more RAM.")
        self._set_warnings([slow] if status.ready and not status.converted else [])

    def show_job(self, running: bool, failure: Message | None) -> None:
        super().show_job(running, failure)
        self.change_button.setEnabled(not running)


class ChatCard(ModelCard):
    def __init__(
        self, choice: str, on_use: Callable[[str], object], on_remove: Callable[[], object]
    ) -> None:
        super().__init__(lambda: on_use(choice))
        self.remove_button = IconButton("trash-can-outline", self.tr("Remove"), on_remove)
        policy = self.remove_button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that the buttons line up from card to card
        self.remove_button.setSizePolicy(policy)
        self.head.addWidget(self.remove_button)
        self.state.set(self.tr("In use"), "success", "check")
        self._alternative = ""
        self.offer_button = self.failure.add_action("", lambda: on_use(self._alternative))

    def show_status(self, status: ChatStatus, *, suggested: bool) -> None:
        self._set_title(status.title)
        self.title.setToolTip("" if status.summary else plain_tooltip(status.choice))
        if status.toy:
            self.label.set(self.tr("Toy"), "warning")
        else:
            self.label.set(self.tr("Recommended"), "accent")
        self.label.setVisible(status.toy or status.choice == "recommended")
        summary = self._summary(status)
        self.details.setText(summary + ("" if status.problem else "\n" + self._sizes(status)))
        self.state.setVisible(status.in_use)
        self._set_action(self._action(status), primary=suggested)
        self._set_warnings(self._warnings(status))
        self.offer_button.setVisible(status.alternative is not None)
        if other := status.alternative:
            self._alternative = other.choice
            self.offer_button.setText(self.tr("Get {name}").format(name=other.title))
        present = status.installed or status.downloaded > 0 or bool(status.problem)
        ours = status.summary is not None and present and not status.bundled
        self.remove_button.setVisible(ours or status.added)
        self.remove_button.setAccessibleName(self.tr("Remove {name}").format(name=status.title))

    def show_job(self, running: bool, failure: Message | None) -> None:
        super().show_job(running, failure)
        self.remove_button.setEnabled(not running)

    def _summary(self, status: ChatStatus) -> str:
        if status.found_in:
            return self.tr("Found in {app}, and used where it lies.").format(app=status.found_in)
        return say(status.summary) if status.summary else self.tr("A file that you added.")

    def _sizes(self, status: ChatStatus) -> str:
        if status.installed:
            text = self.tr("{size} on disk · needs about {ram} of RAM")
        elif status.downloaded:
            text = self.tr("{done} of {size} downloaded · needs about {ram} of RAM")
        else:
            text = self.tr("{size} download · needs about {ram} of RAM")
        return text.format(
            size=size_text(status.size),
            done=size_text(status.downloaded),
            ram=size_text(status.ram),
        )

    def _action(self, status: ChatStatus) -> str:
        if status.in_use or status.fit is RamFit.TOO_LARGE:
            return ""
        if status.installed:
            return self.tr("Use")
        if status.summary is None:
            return ""
        return self.tr("Resume") if status.downloaded else self.tr("Download")

    def _warnings(self, status: ChatStatus) -> list[str]:
        warnings = [say(status.problem)] if status.problem else []
        if status.fit is RamFit.TOO_LARGE:
            warnings.append(self.tr("That is more RAM than this computer can spare."))
        elif (
            status.fit is RamFit.TIGHT and not status.in_use
        ):  # in use, it may hold that RAM itself
            warnings.append(self.tr("That much RAM is not free now; close other programs first."))
        if status.lacks_language:
            warnings.append(self.tr("It does not speak your language."))
        if not status.has_template:
            warnings.append(
                self.tr("It has no chat template, so it gets a plain transcript and may ramble.")
            )
        return warnings
