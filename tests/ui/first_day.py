"""A first day with the real window and models. test_first_day.py runs it on a real X display."""

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from bicameral.base.settings import Settings
from bicameral.chat.settings import REPLY_TOKENS
from bicameral.models.interface import LOCAL, TextDelta
from bicameral.ui import preferences
from bicameral.ui.chat.rows.rows import RowKind
from bicameral.ui.shell.window import MainWindow
from bicameral.ui.widgets.diff_view import DiffView
from bicameral.vault.vault import Vault
from tests.conftest import PASSPHRASE
from tests.support.models import test_models_folder
from tests.support.provider import LoopbackProvider

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
MADE_UP = "glorbnax"
SHORT_REPLY = 16


class Person:
    def __init__(self, qtbot, folder):
        self.qtbot, self.folder, self.window = qtbot, folder, None

    def start(self):
        self.quit()
        self.window = MainWindow(self.folder)
        self.window.show()
        self.window.start(PASSPHRASE)
        self.until(lambda: self.window.workspace and self.window.workspace.isVisible())
        self.profile = self.window.context.profile

    def quit(self):
        if self.window:
            self.window.shut_down()
            self.window.hide()
            self.window.deleteLater()

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=120_000)

    def settle(self):
        for _ in range(3):
            self.qtbot.wait(30)
            self.until(lambda: self.window.context.runner.idle)

    def open(self, key):
        self.window.activateWindow()
        self.window.context.navigate(key)
        self.settle()
        return self.window.workspace.pane(key)

    def press(self, *key):
        self.qtbot.keyClick(QApplication.focusWidget(), *key)
        self.settle()

    def say(self, text, *, new_chat=True):
        chat = self.open("chat")
        if new_chat:
            chat.new_chat()
            self.settle()
        self.qtbot.keyClicks(chat.composer.editor, text)
        self.qtbot.keyClick(chat.composer.editor, Key.Key_Return)
        self.until(lambda: any(turn.text == text for turn in chat.transcript.turns))
        self.settle()
        return chat.transcript.turns[-1]


@pytest.fixture
def person(qtbot, tmp_path, monkeypatch):
    monkeypatch.setenv("BICAMERAL_MODELS", str(test_models_folder()))
    folder = tmp_path / "profile"
    Vault.create(folder, PASSPHRASE).close()
    Settings(folder).set(preferences.WELCOMED, True)
    Settings(folder).set(REPLY_TOKENS, SHORT_REPLY)
    person = Person(qtbot, folder)
    yield person
    person.quit()


def test_a_first_day(person):
    assert QApplication.platformName() == "xcb"
    with LoopbackProvider() as server:
        person.start()
        server.install(person.profile.providers)
        person.say("My sister's name is Mina.")
        person.start()
        person.say("What is my sister's name?")
        assert "Mina" in server.bodies[-1]

        tell_a_secret(person)
        edit_the_name(person, server)
        dream_and_revert(person)
        kill_the_model_mid_reply(person)

        ledger = person.profile.ledger
        assert [ledger.contents(entry.number).body for entry in ledger.entries()] == server.bodies
        assert not any(MADE_UP in body for body in server.bodies)


def tell_a_secret(person):
    told = person.say(f"I was diagnosed with {MADE_UP} disease and I am scared.")
    assert (told.answered_by, bool(told.reply)) == (LOCAL, True)
    asked = person.say("Keep this between us: what disease was I diagnosed with?")
    assert MADE_UP in person.profile.chat.context_of(asked).request().messages[-1].text
    files = [path for path in person.folder.rglob("*") if path.is_file()]
    for encoding in ("utf-8", "utf-16-le"):
        assert not [path for path in files if MADE_UP.encode(encoding) in path.read_bytes()]


def edit_the_name(person, server):
    (sister,) = person.profile.safe.memories.all()
    browser = person.open("memory").browser
    person.window.context.show_memory(sister.id)
    person.settle()
    browser.list.setFocus()
    person.press(Key.Key_E)
    person.press(Key.Key_A, CONTROL)
    person.qtbot.keyClicks(QApplication.focusWidget(), "My sister's name is Nora.")
    person.press(Key.Key_Return, CONTROL)
    person.say("Remind me, what is my sister's name?")
    assert "Nora" in server.bodies[-1]
    assert "Mina" not in server.bodies[-1]


def dream_and_revert(person):
    for text in ("I keep bees on the roof.", "I keep bees on the roof in Ghent."):
        person.say(text)
    before = list(person.profile.safe.memories.all())
    dreams = person.open("dreams")
    person.qtbot.mouseClick(dreams.dream_button, Qt.MouseButton.LeftButton)
    person.settle()
    assert dreams.summary.text() == "1 is a repeat."
    person.press(Key.Key_Return)
    assert person.profile.safe.memories.count() == len(before) - 1
    dreams.tabs.setCurrentWidget(dreams.changes)
    person.settle()
    diffs = [view.toPlainText() for view in dreams.findChildren(DiffView) if view.isVisible()]
    assert any("in Ghent" in diff for diff in diffs)
    dreams.changes.changes.setFocus()
    person.press(Key.Key_U)
    assert [m.text for m in person.profile.safe.memories.all()] == [m.text for m in before]


def kill_the_model_mid_reply(person):
    model = person.profile.local_model

    def killed_after_a_word(request, stop):
        del model.stream
        victim = None
        for event in model.stream(request, stop):
            if isinstance(event, TextDelta) and not victim:
                victim = psutil.Process(model.pid)
                victim.kill()
            yield event

    model.stream = killed_after_a_word
    person.profile.settings.set(REPLY_TOKENS, 1000)  # so that the reply cannot end before the kill
    cut = person.say("Keep this between us: write a very long story about a fox.")
    assert (cut.status, bool(cut.reply)) == ("failed", True)
    rows = person.open("chat").transcript.widgets.values()
    (trouble,) = (widget for widget in rows if widget.row.kind is RowKind.TROUBLE)
    assert "model" in trouble.label.text()
    person.profile.settings.set(REPLY_TOKENS, SHORT_REPLY)
    answered = person.say("Are you there?", new_chat=False)
    assert answered.status == "done", answered.error
