"""The Korean catalogue against the source, and the real window in Korean.

When a catalogue test fails, run `packaging/translations.py`.
"""

import ast
import re
from collections import Counter
from datetime import datetime
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QLabel

import bicameral
from bicameral.base.resources import resource_path
from bicameral.base.settings import Settings
from bicameral.privacy.audit.departures import LEFT_OFTEN
from bicameral.transfer.backup.restore import RESTORED
from bicameral.ui import preferences
from bicameral.ui.chat.composer.route_line import RouteLine
from bicameral.ui.settings.dialog import SettingsDialog
from bicameral.ui.settings.pages import PAGES
from bicameral.ui.shell.window import MainWindow
from bicameral.ui.startup.unlock import UnlockScreen
from bicameral.ui.translate import format_date, format_recent, install_language, say
from bicameral.vault.vault import Vault
from tests.support.models import test_models_folder

PASSPHRASE = "tide lantern 사과 orchard"
FOLDER = resource_path("translations")
HANGUL = re.compile("[가-힣]")
# Which of each pair is right depends on how the inserted word ends.
CHANGING_PARTICLE = re.compile(r"\}[”’\"]*(?:[은는이가을를과와]|으?로|이?라고|이?나)(?![가-힣])")
KEPT_AS_WRITTEN = re.compile(r"`[^`]+`|--[a-z-]+|\*\.\w+|;;|\b[A-Z]+_[A-Z_]+\b")


@pytest.fixture(scope="module")
def catalogue():
    """(context, English) → Korean, which is empty while unfinished."""
    return {
        (context.findtext("name"), message.findtext("source")): (
            "" if message.find("translation").get("type") else message.findtext("translation")
        )
        for context in ElementTree.parse(FOLDER / "bicameral_ko.ts").iter("context")
        for message in context.iter("message")
    }


@pytest.fixture
def finished(catalogue):
    return [(english, korean) for (_, english), korean in catalogue.items() if korean]


def requested_in(node, owner=""):
    """What the code will ask for, read without lupdate, which passes over some calls silently."""
    if isinstance(node, ast.ClassDef):
        owner = node.name
    if isinstance(node, ast.Call):
        name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
        literals = [getattr(argument, "value", None) for argument in node.args]
        if name == "tr":
            yield owner, literals[0]
        elif name in ("Phrase", "translate") and [type(x) for x in literals[:2]] == [str, str]:
            yield literals[0], literals[1]
    for child in ast.iter_child_nodes(node):
        yield from requested_in(child, owner)


def placeholders(text):
    return Counter(part[1:] for part in Formatter().parse(text) if part[1] is not None)


def test_every_string_in_the_source_is_translated_and_no_other(catalogue):
    requested = {
        key
        for path in Path(bicameral.__file__).parent.rglob("*.py")
        for key in requested_in(ast.parse(path.read_text(encoding="utf-8")))
    }
    assert {key for key in requested if not catalogue.get(key)} == set()
    assert catalogue.keys() - requested == set()


def test_translations_keep_placeholders_commands_and_mnemonics(finished):
    for english, korean in finished:
        assert placeholders(korean) == placeholders(english), korean
        assert all(kept in korean for kept in KEPT_AS_WRITTEN.findall(english)), korean
        assert re.findall(r"\(&(\w)\)", korean) == re.findall(r"&(\w)", english), korean


def test_no_particle_depends_on_an_inserted_word(finished):
    assert CHANGING_PARTICLE.search("“{name}”을 지웠습니다.")
    assert [korean for _, korean in finished if CHANGING_PARTICLE.search(korean)] == []


def test_the_compiled_file_says_what_the_catalogue_says(qapp, catalogue):
    compiled = QTranslator()
    assert compiled.load("bicameral_ko", str(FOLDER))
    assert {key: compiled.translate(*key) for key in catalogue} == catalogue


def test_dates_and_qts_own_buttons_are_korean(qtbot):
    install_language("ko")
    now = datetime(2026, 3, 10, 12)
    assert format_date(now) == "2026년 3월 10일"
    assert format_recent(datetime(2026, 1, 4), now) == "1월 4일"
    verdict = LEFT_OFTEN(count=2, first="2026-01-04", last="2026-03-10", destinations="2026-02-02")
    assert all(day in say(verdict) for day in ("2026년 1월 4일", "2026년 3월 10일", "2026-02-02"))
    assert "2026년 3월 10일 · 오후 2:05" in say(RESTORED(date="2026-03-10 14:05", memories=1))
    assert "2026-13-40" in say(RESTORED(date="2026-13-40", memories=1))
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
    qtbot.addWidget(buttons)
    assert buttons.buttons()[0].text().startswith("취소")


@pytest.fixture
def window(qapp, tmp_path, monkeypatch):
    monkeypatch.setenv("BICAMERAL_MODELS", str(test_models_folder()))
    folder = tmp_path / "profile"
    Vault.create(folder, PASSPHRASE).close()
    Settings(folder).set(preferences.WELCOMED, True)
    Settings(folder).set(preferences.LANGUAGE, "ko")
    window = MainWindow(folder)
    window.show()
    yield window
    window.shut_down()
    window.deleteLater()
    install_language("en")


def texts_in(widget):
    return {part.text() for kind in (QLabel, QAbstractButton) for part in widget.findChildren(kind)}


def test_the_window_speaks_korean_from_unlocking_to_routing(window, until, catalogue):
    window.start("not the passphrase")
    screen = window.findChild(UnlockScreen)
    refusal = "이 프로필의 암호나 복구 코드가 아닙니다. 확인하고 다시 시도하세요."
    until(lambda: refusal in texts_in(screen) and screen.isEnabled())
    screen.field.setText(PASSPHRASE)
    screen.button.click()
    until(lambda: window.workspace)
    assert window.menuBar().actions()[0].text() == "파일(&F)"

    chat = window.workspace.pane("chat")
    chat.composer.editor.insertPlainText("어제 당뇨 진단을 받아서 인슐린 주사를 맞기 시작했어.")
    route = chat.findChild(RouteLine)
    until(lambda: route.reason.text() == "건강에 관한 내용으로 보입니다.")
    assert "여기에만 보관" in texts_in(route)

    for spec in window.workspace.specs:
        window.context.navigate(spec.key)
    settings = SettingsDialog(window, window.context)
    for page in PAGES:
        settings.show_page(page.key)
    until(lambda: window.context.runner.idle)
    shown = texts_in(window)
    assert len([text for text in shown if HANGUL.search(text)]) > 100
    assert (
        shown & {english for (_, english), korean in catalogue.items() if korean != english}
        == set()
    )
