"""Choosing a conversation's model, Continue, and images, in the real pane."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from bicameral.egress.images import images_in
from bicameral.models.interface import LOCAL
from bicameral.ui.chat.model_picker import ModelPicker
from bicameral.ui.chat.rows.rows import RowKind
from tests.support.pictures import photo
from tests.support.provider import MODEL, Reply


def choose(chat, text):
    chat.context.notify_settings_changed()
    chat.settle()
    menu = chat.pane.view.header.chooser.menu()
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().startswith(text)).trigger()


def test_choosing_the_local_model_holds_from_the_next_enter(provider, chat, profile):
    choose(chat, "The local model")
    chat.say("What is a quince?")
    assert (provider.chats, chat.transcript.turns[0].answered_by) == ([], LOCAL)
    choose(chat, "Make this the default")
    chat.settle()
    assert profile.providers.default() is None


def test_each_conversation_keeps_its_model_and_regenerates_with_another(provider, chat, profile):
    choose(chat, "Another model of")
    chat.settle()
    picker = chat.pane.findChild(ModelPicker)
    picker.search.setText("LARGE")
    chat.click(picker.action_button)
    chat.say("What is a quince?")
    first = chat.pane.session.conversation
    assert profile.conversations.chosen_model(first).model == "loopback-large"
    chat.pane.new_chat()
    chat.say("What is a medlar?")
    chat.pane.open(first)
    chat.settle()
    assert "loopback-large" in chat.pane.view.header.chooser.text()

    chat.click(chat.rows(RowKind.FOOTER)[0].more)
    menu = QApplication.activePopupWidget()
    others = next(action.menu() for action in menu.actions() if action.menu())
    menu.hide()
    others.actions()[0].trigger()
    chat.settle()
    assert [sent.json["model"] for sent in provider.chats] == ["loopback-large", MODEL, MODEL]
    assert [turn.model for turn in chat.transcript.turns] == [MODEL]


def test_a_cut_reply_says_so_and_continues(provider, chat):
    provider.script(Reply("A quince is a fr", out_of_tokens=True), "fruit.")
    chat.say("What is a quince?")
    (trouble,) = chat.rows(RowKind.TROUBLE)
    assert "length limit" in trouble.label.text()
    chat.click(trouble.go_on)
    assert (chat.shown(), chat.rows(RowKind.TROUBLE)) == (["A quince is a fruit."], [])


def test_enter_keeps_a_pasted_image_here(provider, chat, on_dialog):
    picture, data = QImage(30, 20, QImage.Format.Format_RGB32), QMimeData()
    picture.fill(0x336699)
    data.setImageData(picture)
    chat.editor.insertFromMimeData(data)
    chat.type("What is this?")
    assert (chat.route, chat.composer.route_line.release.isVisible()) == ("Stays here", False)
    on_dialog(lambda box: box.action_button.click())
    chat.say()
    assert (provider.chats, chat.transcript.turns[0].answered_by) == ([], LOCAL)
    assert chat.rows(RowKind.ATTACHMENT)[0].picture.isVisible()


def test_an_image_is_shown_before_it_is_sent(provider, chat, on_dialog, tmp_path):
    def approve(review):
        shown.extend(review.pictures.urls)
        review.send_button.click()

    shown = []
    chat.composer.attachments.attach([photo(tmp_path / "a.jpg")])
    chat.type("What is this?")
    on_dialog(approve)
    chat.click(chat.composer.route_line.once)
    assert (len(shown), images_in(provider.bodies[0])) == (1, shown)
