"""Draws the README's screenshots from the demo, in the real window.

xvfb-run -a -s "-screen 0 1920x1200x24" .venv/bin/python packaging/screenshots.py
It needs the embedder and a chat model in the models folder (`bicameral setup`).
The demo sends nothing, so for Audit the script chats with the tests' loopback server.
"""

import argparse
import secrets
import sys
import tempfile
from collections.abc import Callable
from datetime import timedelta
from pathlib import Path
from threading import Event

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QFont, QImage

from bicameral import demo
from bicameral.base.ids import new_id
from bicameral.base.progress import finish
from bicameral.base.resources import resource_path
from bicameral.base.settings import Settings
from bicameral.chat.draft import Draft
from bicameral.profile import Profile
from bicameral.ui import preferences
from bicameral.ui.shell.window import MainWindow
from bicameral.ui.startup.app import create_application

sys.path.append(str(Path(__file__).resolve().parent.parent))
from tests.support.provider import LoopbackProvider, Reply

DRAFT = "When is Mina's birthday, and how much do I still owe Teodor?"
QUESTIONS = (  # how many days ago, and what was asked
    (26, "How do I fold a folding bike?"),
    (21, "Which paper suits a sketchbook?"),
    (21, "What is a French link stitch?"),
    (17, "How should I warm up on the cello?"),
    (12, "What can I cook with spring onion?"),
    (12, "How long does wheat paste keep?"),
    (12, "Which museums are there in York?"),
    (8, "What does a cat like to play with?"),
    (5, "How do Korean verbs show the past?"),
    (5, "Who first played the Elgar concerto?"),
    (2, "How long is the train from Seoul to Busan?"),
    (0, "What should I see in Busan when I visit Mina?"),
)


def pause(milliseconds: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition: Callable[[], object]) -> None:
    for _ in range(4):  # one piece of work often starts the next
        pause(300)
        while not condition():
            pause(50)


def in_256_colours(image: QImage) -> QImage:
    """They make a much smaller file."""
    image = image.convertToFormat(QImage.Format.Format_ARGB32)
    colours, counts = np.unique(np.frombuffer(image.constBits(), np.uint32), return_counts=True)
    ranked = colours[np.argsort(-counts)].tolist()
    shades: dict[int, int] = {}
    for colour in ranked:  # one of each shade, or the greys of smoothed text crowd out the hues
        shades.setdefault(colour & 0xF0F0F0, colour)
    table = list(dict.fromkeys([*ranked[:32], *shades.values()]))[:256]
    return image.convertToFormat(QImage.Format.Format_Indexed8, table)


def make_requests(profile: Profile) -> None:
    """Real requests through the gate, with the clock set back so that the chart has days."""
    now = profile.clock.now()
    with LoopbackProvider() as server:
        server.install(profile.providers)
        server.default = Reply("This server stands in for a cloud model, and always says this.")
        for days_ago, text in QUESTIONS:
            with profile.clock.standing_at(now - timedelta(days_ago)):
                finish(profile.chat.send(Draft(text, new_id()), Event()))


def photograph(window: MainWindow, folder: Path, suffix: str) -> None:
    wait_until(lambda: window.workspace and window.context.runner.idle)
    context, profile = window.context, window.context.profile

    window.workspace.notices.demo.hide()

    def save(name: str) -> None:
        wait_until(lambda: context.runner.idle)
        in_256_colours(window.grab().toImage()).save(str(folder / f"{name}{suffix}.png"))

    context.show_conversation(profile.conversations.all()[0].id)
    wait_until(lambda: context.runner.idle)
    window.workspace.pane("chat").composer.editor.insertPlainText(DRAFT)
    save("chat")
    context.show_memory(profile.safe_recall.search("I moved to York", 1)[0].memory.id)
    save("memory")
    context.navigate("dreams")
    save("dreams")
    make_requests(profile)
    context.notify_changed()
    context.navigate("audit")
    save("audit")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=resource_path("docs", "images"))
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--language", choices=["en", "ko"], default="en")
    parser.add_argument("--size", type=int, nargs=2, default=[1360, 820])
    parser.add_argument("--suffix", default="")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    application = create_application()
    font = application.font()
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)  # fringes show when scaled
    application.setFont(font)
    with tempfile.TemporaryDirectory() as name:
        settings = Settings(Path(name))
        settings.set(preferences.APPEARANCE, options.theme)
        settings.set(preferences.LANGUAGE, options.language)
        window = MainWindow(Path(name), demo=True)
        window.resize(*options.size)
        window.show()
        window.start(secrets.token_hex(), demo.live)
        try:
            photograph(window, options.into, options.suffix)
        finally:
            window.shut_down()
    application.quit()


if __name__ == "__main__":
    main()
