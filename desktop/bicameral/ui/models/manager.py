"""The model manager, which the wizard and Settings both show."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFileDialog, QWidget

from bicameral.base.errors import UserError
from bicameral.base.progress import Progress
from bicameral.models.computer.machine import RamFit, size_text
from bicameral.models.files.catalog import CATALOG
from bicameral.models.status import ChatStatus, EmbedderStatus, chat_statuses, embedder_status
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.models.cards import ChatCard, EmbedderCard, ModelCard
from bicameral.ui.models.downloads import EMBEDDER, Downloads
from bicameral.ui.models.embedder_dialog import EmbedderDialog
from bicameral.ui.translate import say
from bicameral.ui.widgets.banner import Banner
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import confirm
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row


class BackendLabel(PlainLabel):
    """Says what the chat model really runs on."""

    def __init__(self, context: WindowContext) -> None:
        super().__init__(role="muted", wrap=True, selectable=True)
        self._context = context
        context.settings_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._context.runner.run(
            self,
            self._context.profile.local_model.describe_backend,
            lambda message: self.setText(say(message)),
            on_error=self._fail,
            latest="backend",
        )

    def _fail(self, error: Exception) -> None:
        if isinstance(error, UserError):
            self.setText(say(error.message))
        else:
            self._context.report(error)


class ModelManager(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self._downloads = Downloads.of(context)
        self._embedder: EmbedderStatus | None = None
        self._statuses: dict[str, ChatStatus] = {}
        self.cards: dict[str, ChatCard] = {}
        self.embedder_card = EmbedderCard(self._downloads.fetch_embedder, self._change_embedder)
        self.embedder_card.progress.cancelled.connect(lambda: self._downloads.cancel(EMBEDDER))
        self.add_button = Button(
            self.tr("Add a GGUF file…"), self._choose_file, kind="quiet", icon="plus"
        )
        self.file_failure = Banner(tone="danger", closable=True)
        self._card_column = column()
        self.setLayout(
            column(
                PlainLabel(self.tr("Embedder"), "heading"),
                self.embedder_card,
                row(PlainLabel(self.tr("Local chat model"), "heading"), STRETCH, self.add_button),
                self.file_failure,
                self._card_column,
                STRETCH,
                spacing=theme.GAP,
            )
        )
        self._downloads.changed.connect(self._show_jobs)
        self._downloads.progressed.connect(self._show_progress)
        context.settings_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        library, language = self._context.profile.library, _users_language()
        self._context.runner.run(
            self,
            lambda: (embedder_status(library), chat_statuses(library, language)),
            self._show,
            latest="status",
        )

    def use(self, choice: str) -> None:
        """Fetch and select a chat model; and the embedder too, since recall needs it."""
        if self._embedder and not self._embedder.ready and choice in self._statuses:
            self._downloads.fetch_embedder()
        self._downloads.fetch_chat_model(choice)

    def showEvent(self, event: QShowEvent) -> None:
        self._downloads.in_view = True

    def hideEvent(self, event: QHideEvent) -> None:
        self._downloads.in_view = False

    def _show(self, status: tuple[EmbedderStatus, list[ChatStatus]]) -> None:
        self._embedder, chats = status
        self._statuses = {chat.choice: chat for chat in chats}
        self.embedder_card.show_status(self._embedder)
        for gone in self.cards.keys() - self._statuses.keys():
            self.cards.pop(gone).deleteLater()
        fitting = [chat for chat in chats if chat.fit is not RamFit.TOO_LARGE]
        undecided = not any(chat.in_use for chat in chats)
        for chat in chats:
            card = self.cards.get(chat.choice) or self._add_card(chat.choice)
            card.show_status(chat, suggested=undecided and [chat] == fitting[:1])
        self._show_jobs()

    def _add_card(self, choice: str) -> ChatCard:
        card = ChatCard(choice, self.use, lambda: self._remove(choice))
        card.progress.cancelled.connect(lambda: self._downloads.cancel(choice))
        if choice in CATALOG:
            card.failure.add_action(self.tr("Choose a file…"), self._choose_file)
        self.cards[choice] = card
        self._card_column.addWidget(card)
        return card

    def _job_cards(self) -> dict[str, ModelCard]:
        return {EMBEDDER: self.embedder_card, **self.cards}

    def _show_jobs(self) -> None:
        cards, failures = self._job_cards(), self._downloads.failures
        for job, card in cards.items():
            card.show_job(job in self._downloads.running, failures.get(job))
        refused_files = [say(failure) for job, failure in failures.items() if job not in cards]
        self.file_failure.show_message(" ".join(refused_files))

    def _show_progress(self, job: str, progress: Progress) -> None:
        if card := self._job_cards().get(job):
            card.progress.show_progress(progress)

    def _choose_file(self) -> None:
        path, _ = QFileDialog.getOpenFileName(
            self, self.tr("Choose a chat model"), "", self.tr("GGUF models (*.gguf)")
        )
        if path:
            self.use(path)

    def _change_embedder(self) -> None:
        dialog = EmbedderDialog(self, self._embedder.source if self._embedder else "")
        if dialog.ask():
            self._downloads.fetch_embedder(dialog.field.text())

    def _remove(self, choice: str) -> None:
        status, profile = self._statuses[choice], self._context.profile
        if choice in CATALOG:
            size = size_text(status.size if status.installed else status.downloaded)
            text = self.tr("This frees {size}, for every profile. You can download it again.")
            text = text.format(size=size)
        else:
            text = self.tr("It leaves this list; the file itself stays where it is.")
        title = self.tr("Remove {name}?").format(name=status.title)
        if not confirm(self, title, text, self.tr("Remove"), danger=True):
            return

        def remove() -> None:
            if status.in_use:
                profile.local_model.close()  # Windows cannot delete a file that is mapped
            profile.library.remove(choice)

        self._context.write(self._context, remove, on_end=self._context.notify_settings_changed)


def _users_language() -> str:
    """Korean if either the window or the system is."""
    korean = QLocale.Language.Korean in (QLocale().language(), QLocale.system().language())
    return "ko" if korean else "en"
