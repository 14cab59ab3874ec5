"""Has the local model read the prompt while the user types, so that Enter has little left to do."""

from threading import Event

from PySide6.QtCore import QObject, QTimer

from bicameral.chat.chat import Preview
from bicameral.chat.context.parts import PartKind
from bicameral.chat.context.wording import RESUME
from bicameral.models.interface import ChatRequest
from bicameral.models.local import LocalModel
from bicameral.ui.context import WindowContext

PAUSE_MILLISECONDS = 600  # until then the recalled notes change with every word


class ReadAhead(QObject):
    """The fixed part and the history at once; the notes and the draft when typing pauses."""

    def __init__(self, parent: QObject, context: WindowContext) -> None:
        super().__init__(parent)
        self._context = context
        self._whole: ChatRequest | None = None
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(lambda: self._read(self._whole, whole=True))

    def follow(self, preview: Preview | None) -> None:
        self._pause.stop()
        self._whole = None
        if not (preview and preview.context and isinstance(preview.model, LocalModel)):
            return
        request = preview.context.request()
        if preview.context.of_kind(PartKind.MESSAGE)[0].text != RESUME:
            self._whole = request
            self._pause.start()
        elif not preview.model.loaded:
            return  # looking at a conversation is no reason to take gigabytes of RAM
        self._read(request, whole=False)

    def _read(self, request: ChatRequest | None, *, whole: bool) -> None:
        model, stop = self._context.profile.local_model, Event()
        if request:
            self._context.runner.run(
                self,
                lambda: model.read_ahead(request, stop, whole=whole),
                interrupt=stop.set,
                latest="read",
            )
