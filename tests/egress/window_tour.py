"""Runs the real window through every pane and settings page, with a safe and a private turn."""

import sys
from pathlib import Path
from threading import Event

from PySide6.QtCore import QTimer

from bicameral.chat.draft import Draft
from bicameral.ui.settings.pages import PAGES
from bicameral.ui.startup import app
from bicameral.ui.widgets.dialogs import dismiss_all


class Toured(app.MainWindow):
    def start(self, *arguments):
        super().start(*arguments)
        self.steps = self.tour()
        self.timer = QTimer(self, interval=50, timeout=lambda: next(self.steps, None))
        self.timer.start()

    def tour(self):
        while not self.workspace:
            yield
        context = self.context
        for text, private in (("Suggest a pasta dish.", False), ("The word is glorbnax.", True)):
            draft = Draft(text, "tour", private=private, max_tokens=3)
            task = context.write(self, lambda d=draft: context.profile.chat.send(d, Event()))
            while not task.finished:
                yield
        for spec in self.workspace.specs:
            context.navigate(spec.key)
            if spec.key == "chat":
                context.show_conversation("tour")
            yield from range(4)
        for page in PAGES:
            context.show_settings(page.key)
            yield
        dismiss_all()
        print("toured", flush=True)
        self.quit()


if __name__ == "__main__":
    app.MainWindow = Toured
    sys.exit(app.run(Path(sys.argv[1])))
