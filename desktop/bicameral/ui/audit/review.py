"""Shows exactly what would go to a provider, and asks whether to send it."""

import threading
from concurrent.futures import Future

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from bicameral.egress.carried import memory_ids
from bicameral.egress.gate import Gate
from bicameral.egress.images import images_in
from bicameral.egress.request import PreparedRequest
from bicameral.privacy.audit.readable import sections_of
from bicameral.ui import theme
from bicameral.ui.audit.body_view import BodyView
from bicameral.ui.translate import format_size
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.dialogs import Dialog
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.pictures import PictureStrip


class ReviewDialog(Dialog):
    """Enter and Escape both decline, so that the key that sent the message cannot approve it."""

    def __init__(self, parent: QWidget | None, request: PreparedRequest, note: str = "") -> None:
        super().__init__(parent)
        title = self.tr("Send this to {destination}?").format(destination=request.destination)
        self.setWindowTitle(title)
        explanation = note or self.tr(
            "This is everything that would leave. Once sent, it cannot be taken back."
        )
        facts = self.tr("{size} · Memories: {count}").format(
            size=format_size(len(request.body)), count=len(memory_ids(request.carried))
        )
        self.pictures = PictureStrip()
        self.body = BodyView()
        headers = (f"{name}: {value}" for name, value in request.masked_headers.items())
        head = "\n".join([f"{request.method} {request.masked_url}", *headers])
        self.body.show_request(head, request.text, sections_of(request.text))
        self.decline_button = Button(self.tr("Don't send"), self.reject)
        self.send_button = Button(self.tr("Send"), self.accept, kind="primary", icon="send")
        self.setLayout(
            column(
                PlainLabel(title, "heading", wrap=True),
                PlainLabel(explanation, "muted", wrap=True),
                self.pictures,
                self.body,
                row(PlainLabel(facts, "caption"), STRETCH, self.decline_button, self.send_button),
                spacing=theme.PAD,
                margin=theme.SECTION,
            )
        )
        self.pictures.show_images(images_in(request.text))
        self.decline_button.setDefault(True)
        self.decline_button.setFocus()
        self.size_for_text(760, 600)


def ask_to_send(parent: QWidget | None, request: PreparedRequest, note: str = "") -> bool:
    """On the window's thread: wait for the answer."""
    dialog = ReviewDialog(parent, request, note)
    accepted = dialog.exec() == QDialog.DialogCode.Accepted
    dialog.deleteLater()
    return accepted


class Reviewer(QObject):
    """Becomes the gate's reviewer: holds the sending thread while the window asks."""

    _asked = Signal(object, object)

    def __init__(self, window: QWidget, gate: Gate) -> None:
        super().__init__(window)
        self._window = window
        self._gone = gone = threading.Event()
        self._asked.connect(self._show, Qt.ConnectionType.QueuedConnection)
        self.destroyed.connect(lambda: gone.set())
        gate.reviewer = self.ask

    def ask(self, request: PreparedRequest) -> bool:
        if self._gone.is_set():
            return False
        if threading.current_thread() is threading.main_thread():
            return ask_to_send(self._window, request)
        answer: Future[bool] = Future()
        self._asked.emit(request, answer)
        while not self._gone.is_set():
            try:
                return answer.result(timeout=0.1)
            except TimeoutError:
                continue
        return False

    def _show(self, request: PreparedRequest, answer: "Future[bool]") -> None:
        def settle(send: bool) -> None:
            if not answer.done():
                answer.set_result(send)

        dialog = ReviewDialog(QApplication.activeModalWidget() or self._window, request)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(lambda code: settle(code == QDialog.DialogCode.Accepted))
        dialog.destroyed.connect(lambda: settle(False))  # with the dialog that it opened over
        dialog.open()
