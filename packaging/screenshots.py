"""Draws the README's screenshots from the demo, in the real window.

xvfb-run -a -s "-screen 0 1920x1200x24" .venv/bin/python packaging/screenshots.py
It needs the embedder and a chat model in the models folder (`bicameral setup`).
"""

import argparse
import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bicameral import demo
from bicameral.base.resources import resource_path
from bicameral.base.settings import Settings
from bicameral.ui import preferences
from bicameral.ui.window import MainWindow

DRAFT = "When is Mina's birthday, and where does she live?"


def wait_until(condition: Callable[[], object]) -> None:
    for _ in range(4):  # one piece of work often starts the next
        QTest.qWait(300)
        while not condition():
            QTest.qWait(50)


def photograph(window: MainWindow, folder: Path, suffix: str) -> None:
    wait_until(lambda: window.workspace and window.context.runner.idle)
    context, profile = window.context, window.context.profile

    def save(name: str) -> None:
        wait_until(lambda: context.runner.idle)
        window.grab().save(str(folder / f"{name}{suffix}.png"))

    context.show_conversation(profile.conversations.all()[0].id)
    wait_until(lambda: context.runner.idle)
    window.workspace.pane("chat").composer.editor.insertPlainText(DRAFT)
    save("chat")
    context.show_memory(profile.safe_recall.search("I moved to York", 1)[0].memory.id)
    save("memory")
    context.navigate("dreams")
    save("dreams")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=resource_path("docs", "images"))
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    parser.add_argument("--language", choices=["en", "ko"], default="en")
    parser.add_argument("--size", type=int, nargs=2, default=[1360, 820])
    parser.add_argument("--suffix", default="")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    application = QApplication(["bicameral"])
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
