"""The import and export dialogs. Routing real imports is tested in tests/transfer."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui.transfer.commands import TransferCommands
from bicameral.ui.transfer.export_dialog import ExportDialog
from bicameral.ui.transfer.import_dialog import ImportDialog
from bicameral.ui.transfer.note_dialog import NoteDialog, opened_as_note
from tests.support.fakes import QuickProfile
from tests.transfer.samples import bring_in, chatgpt, texts, write

NOTES = "- I like sourdough.\n- I play chess on Sundays.\n- I keep a secret diary.\n"


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "quick", clock) as profile:
        yield profile


@pytest.fixture
def dialog(qtbot, context):
    qtbot.addWidget(dialog := ImportDialog(None, context))
    dialog.show()
    return dialog


def untick(model, row=None):
    """An item of the first group, or all of that group."""
    index = model.index(0, 0) if row is None else model.index(row, 0, model.index(0, 0))
    model.setData(index, Qt.CheckState.Unchecked, Qt.ItemDataRole.CheckStateRole)


def test_drop_review_release_and_undo(qtbot, context, settle, on_dialog, tmp_path):
    qtbot.addWidget(window := QWidget())
    TransferCommands(window, context)
    window.show()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(write(tmp_path / "about_me.md", NOTES))])
    for kind in (QDragEnterEvent, QDropEvent):
        held = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        QApplication.sendEvent(window, kind(QPointF(5, 5), Qt.DropAction.CopyAction, data, *held))
    settle()
    dialog = window.findChild(ImportDialog)
    assert dialog.isVisible() and not dialog.isModal()
    untick(dialog.detail.review.model, 1)
    assert dialog.detail.release_button.text() == "Release 1 to Safe"
    dialog.detail.release_button.click()
    settle()
    assert texts(context.profile.safe) == ["I like sourdough."]

    on_dialog(lambda box: box.accept())
    dialog.detail.undo_button.click()
    settle()
    assert not dialog.imports.entries
    assert [texts(store) for store in context.profile.stores] == [[], []]


def test_unticking_a_turn_keeps_the_rest_and_the_curtain_hides_all(
    dialog, context, settle, tmp_path
):
    talk = chatgpt("a", "How do I boil an egg?", "Ten minutes.", "And rice?", "Twelve.", "Thanks!")
    dialog.bring_in([write(tmp_path / "conversations.json", [talk])])
    settle()
    model = dialog.detail.review.model
    untick(model, 1)
    assert (model.rowCount(model.index(0, 0)), model.ticked()) == (3, 1)
    context.set_curtain(True)
    assert (model.rowCount(), dialog.imports.entries) == (0, [])


def test_the_review_is_searched_and_ticked_by_group(
    dialog, context, settle, qtmodeltester, tmp_path
):
    write(tmp_path / "all/Food.md", NOTES)
    talk = chatgpt("a", "How do I boil an egg?", "Ten minutes in a saucepan.", title="Eggs")
    dialog.bring_in([write(tmp_path / "all/chats.json", [talk]).parent])
    settle()
    review = dialog.detail.review
    qtmodeltester.check(model := review.model)
    assert [model.index(0, column).data() for column in (0, 1)] == [
        "Food (2)",
        "Other parts of it stay private.",
    ]
    review.search.searched.emit("saucep")
    settle()
    assert [group.title for group in model.shown] == ["Eggs"]
    untick(model)
    dialog.detail.release_button.click()
    settle()
    assert not context.profile.safe.turns.where("NOT document")
    assert len(texts(context.profile.safe)) == 2
    assert any("Kept private: 2" in label.text() for label in dialog.findChildren(QLabel))


def test_the_dialog_asks_once_which_speaker_is_the_user(dialog, context, settle, tmp_path):
    talk = "14/03/2025, 18:02 - Wies: Hello\n14/03/2025, 18:05 - Abel: I live in Gouda.\n"
    dialog.bring_in([write(tmp_path / "chat.txt", talk)])
    settle()
    assert dialog.detail.question.isVisible() and not dialog.detail.me_button.isEnabled()
    dialog.detail.speakers.set_value("Abel")
    dialog.detail.me_button.click()
    settle()
    assert not dialog.detail.question.isVisible()
    assert [memory.speaker for memory in context.profile.spicy.memories.all()] == [""]


def test_paste(dialog, context, settle, on_dialog):
    on_dialog(lambda box: (box.answer.setPlainText("- Plays <b>chess</b>"), box.accept()))
    dialog.paste_button.click()
    settle()
    assert texts(context.profile.spicy) == ["Plays chess"]
    assert dialog.detail.title.text() == "Pasted text"


def test_a_note_opens_whole_but_behind_the_curtain_only_its_safe_part(
    qtbot, context, settle, tmp_path
):
    bring_in(context.profile, write(tmp_path / "Food.md", NOTES))
    qtbot.addWidget(window := QWidget())
    turn = context.profile.safe.turns.where("1")[-1]
    for curtain in (False, True):
        context.set_curtain(curtain)
        assert opened_as_note(window, context, "conversation", turn.conversation)
        assert opened_as_note(window, context, "turn", turn.id)
        settle()
        shown = window.findChildren(NoteDialog)[-1].text
        assert shown.textCursor().selectedText() == "- I play chess on Sundays."
        assert ("diary" in shown.toPlainText()) != curtain


def test_an_ambiguous_date_is_asked_about(dialog, context, settle, tmp_path):
    dialog.bring_in([write(tmp_path / "a.csv", "text,date\nI like figs.,01/02/2024\nBad,soon\n")])
    settle()
    assert "day first or month first" in dialog.banner.text()
    dialog.order_buttons[0].click()
    settle()
    assert [memory.at.month for memory in context.profile.spicy.memories.all()] == [2]
    assert "a.csv, line 3" in dialog.detail.skipped.toPlainText()


def test_a_cancelled_import_can_be_resumed(dialog, context, settle, tmp_path):
    work = context.profile.importer.run(write(tmp_path / "about_me.md", NOTES))
    next(step for step in work if step.message.code == "import.routing")
    work.close()
    context.notify_changed()
    settle()
    assert dialog.detail.resume_button.isVisible()
    dialog.detail.resume_button.click()
    settle()
    assert dialog.detail.review.model.ticked() == 2


def test_export_warns_and_leaves_spicy_out_unless_asked(qapp, context, settle, tmp_path):
    context.profile.intake.remember("I smoke.", hemisphere=Hemisphere.SPICY)
    for spicy in (False, True):
        box = ExportDialog(None, context)
        box.open()
        box.include_spicy.setChecked(spicy)
        assert "plaintext" in box.warning.text()
        assert ("private" in box.warning.text()) == spicy
        box.export_to(tmp_path / "out.jsonl")
        settle()
        assert ("smoke" in (tmp_path / "out.jsonl").read_text()) == spicy
