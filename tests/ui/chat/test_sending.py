"""Routes, questions and overrides between Enter and the provider."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QTextCursor
from PySide6.QtWidgets import QApplication

from bicameral.base.hemisphere import Hemisphere
from bicameral.egress.settings import REVIEW_REQUESTS
from bicameral.ui.chat.rows.rows import RowKind
from bicameral.wall.route import Route
from tests.support.fakes import GIVEN, given_route
from tests.support.provider import Fault, Reply


@pytest.fixture
def doubtful(profile):
    """Makes a message with "maybe" borderline."""

    def route(text, **options):
        found = given_route(text, **options)
        is_close = "maybe" in text and not found.private
        return Route(Hemisphere.SPICY, GIVEN(), borderline=True) if is_close else found

    profile.router.route = route


def test_a_message_is_answered_remembered_and_can_be_unremembered(provider, chat, profile):
    provider.script("Hello, **Mina's** sibling.")
    chat.say("My sister is called Mina.")
    assert chat.shown() == ["Hello, Mina's sibling."]
    assert chat.draft == ""
    assert chat.rows(RowKind.SPEAKER)[0].where.text() == "via loopback"
    [remembered] = chat.rows(RowKind.REMEMBERED)
    assert remembered.label.text() == "Remembered: My sister is called Mina."
    memory = remembered.row.value
    chat.click(remembered.undo)
    assert not chat.rows(RowKind.REMEMBERED)
    undone = profile.intake.find(memory.id)
    assert (undone.status, undone.lesson) == ("archived", -1)


def test_enter_routes_the_final_text_and_not_the_one_shown(provider, chat):
    chat.type("Here is a ")
    assert chat.route == "Goes to loopback"
    chat.say("secret plan")
    assert not provider.chats
    assert chat.rows(RowKind.SPEAKER)[0].where.text() == "on this computer"


def test_what_was_shown_as_staying_does_not_leave_on_one_enter(provider, chat):
    chat.type("a secret")
    assert chat.route == "Stays here"
    chat.editor.selectAll()
    chat.say("a recipe")
    assert not provider.chats
    assert (chat.route, chat.draft) == ("Goes to loopback", "a recipe")
    chat.say()
    assert len(provider.chats) == 1


def test_a_conversation_stays_private_until_back_to_safe(provider, chat):
    chat.say("My secret is zorblat.")
    chat.say("And the weather?")
    assert not provider.chats
    chat.click(chat.pane.view.header.back_to_safe)
    chat.say("What is a quince?")
    [body] = provider.bodies
    assert "quince" in body and "zorblat" not in body and "weather" not in body


def test_the_switch_and_the_override_keep_an_ordinary_message_here(provider, chat, profile):
    chat.composer.private_switch.click()
    chat.say("What is a quince?")
    chat.pane.new_chat()
    chat.type("What is a medlar?")
    chat.click(chat.composer.route_line.keep)
    assert chat.route == "Stays here"
    chat.say()
    assert not provider.chats
    assert len(profile.local_model.requests) == 2
    assert [rule.text for rule in profile.router.rules.all()] == ["What is a medlar?"]


def test_a_borderline_message_asks_first(provider, doubtful, chat, on_dialog, profile):
    on_dialog(lambda dialog: dialog.reject())
    chat.say("maybe this")
    assert (chat.draft, chat.transcript.turns) == ("maybe this", [])
    on_dialog(lambda dialog: chat.qtbot.keyClick(dialog, Qt.Key.Key_Return))
    chat.say()
    assert [turn.hemisphere for turn in chat.transcript.turns] == [Hemisphere.SPICY]
    assert not provider.chats
    assert profile.router.rules.all() == []


def test_send_this_once_sends_what_it_showed_and_keeps_it_in_spicy(provider, chat, on_dialog):
    shown = []

    def approve(dialog):
        dialog.body.copy_button.click()
        shown.append(QApplication.clipboard().text())
        dialog.send_button.click()

    chat.type("My secret is zorblat.")
    on_dialog(approve)
    chat.click(chat.composer.route_line.once)
    assert provider.bodies == shown and "zorblat" in shown[0]
    assert [turn.hemisphere for turn in chat.transcript.turns] == [Hemisphere.SPICY]
    assert chat.rows(RowKind.SPEAKER)[0].where.text() == "via loopback"


def test_an_override_to_cloud_sends_exactly_what_it_showed(provider, doubtful, chat, on_dialog):
    shown = []

    def approve(dialog):
        assert not provider.chats
        dialog.body.copy_button.click()
        shown.append(QApplication.clipboard().text())
        dialog.send_button.click()

    chat.type("maybe this")
    on_dialog(lambda dialog: dialog.decline_button.click())
    chat.click(chat.composer.route_line.release)
    assert (chat.draft, provider.chats) == ("maybe this", [])
    on_dialog(lambda dialog: dialog.release_button.click())
    on_dialog(approve)
    chat.say()
    assert provider.bodies == shown


def test_an_approval_does_not_cover_a_request_that_changed(provider, chat, on_dialog, profile):
    def change_memory_then_approve(dialog):
        profile.intake.remember("The sauce recipe uses anchovies.")
        dialog.accept()

    chat.type("What is the secret of the sauce recipe?")
    on_dialog(change_memory_then_approve)
    on_dialog(lambda dialog: dialog.reject())
    chat.click(chat.composer.route_line.release)
    assert not provider.chats


def test_review_every_request(provider, chat, on_dialog, profile):
    profile.settings.set(REVIEW_REQUESTS, True)
    on_dialog(lambda dialog: dialog.decline_button.click())
    chat.say("What is a quince?")
    assert not provider.chats
    on_dialog(lambda dialog: dialog.send_button.click())
    chat.click(chat.rows(RowKind.TROUBLE)[0].retry)
    assert chat.shown() == ["Noted."]


def test_a_failure_offers_to_answer_locally(provider, chat):
    provider.script(Fault(401))
    chat.say("What is a quince?")
    [trouble] = chat.rows(RowKind.TROUBLE)
    assert "key" in trouble.label.text()
    chat.click(trouble.locally)
    assert not chat.rows(RowKind.TROUBLE)
    assert chat.rows(RowKind.SPEAKER)[0].where.text() == "on this computer"


def test_an_oversized_message_is_refused_unrouted_and_stays_in_the_composer(chat, profile):
    routed = []
    profile.router.route = lambda text, **options: routed.append(text) or given_route(text)
    chat.say("word " * 5000)
    assert "shorten it" in chat.composer.notices.problem.text()
    assert (len(chat.draft), chat.transcript.turns) == (25_000, [])
    assert not any(routed)


def test_messages_typed_during_a_reply_form_one_turn(provider, chat, profile):
    provider.script(Reply("Well", fault="hang"))
    chat.enter("Tell me a story")
    chat.until(lambda: chat.shown() == ["Well"])
    for text in ("about a fox", "and my secret"):
        chat.enter(text)
        chat.until(lambda: not chat.draft)
    conversation = chat.pane.session.conversation
    both = "about a fox\n\nand my secret"
    chat.until(lambda: profile.conversations.draft(conversation) == both)
    provider.release.set()
    chat.settle()
    _, merged = chat.transcript.turns
    assert (merged.text, merged.hemisphere) == (both, Hemisphere.SPICY)
    assert len(provider.chats) == 1
    assert profile.conversations.draft(conversation) == ""


def test_stop_keeps_the_partial_reply_and_hands_back_what_was_queued(provider, chat):
    provider.script(Reply("Once upon", fault="hang"))
    chat.enter("Tell me a story")
    chat.until(lambda: chat.shown() == ["Once upon"])
    chat.enter("a short one")
    chat.until(chat.composer.notices.queued.isVisible)
    chat.click(chat.composer.stop_button)
    [turn] = chat.transcript.turns
    assert (turn.status, turn.reply, chat.draft) == ("stopped", "Once upon", "a short one")


def test_a_reply_goes_on_while_another_conversation_is_open(provider, chat):
    provider.script(Reply("Once upon", fault="hang"))
    chat.enter("Tell me a story")
    chat.until(lambda: chat.shown() == ["Once upon"])
    first = chat.pane.session.conversation
    chat.pane.new_chat()
    provider.release.set()
    chat.settle()
    assert chat.shown() == []
    chat.pane.reveal("conversation", first)
    chat.settle()
    assert [turn.status for turn in chat.transcript.turns] == ["done"]


@pytest.mark.parametrize("commits", ["before Enter", "after Enter", "never"])
def test_enter_during_hangul_composition_sends_the_last_syllable_once(provider, chat, commits):
    commit = QInputMethodEvent()
    commit.setCommitString("요")
    chat.editor.insertPlainText("안녕하세")
    QApplication.sendEvent(chat.editor, QInputMethodEvent("요", []))
    if commits == "before Enter":
        QApplication.sendEvent(chat.editor, commit)
    chat.enter()
    if commits == "after Enter":
        QApplication.sendEvent(chat.editor, commit)
    chat.say()  # some input methods deliver the key twice
    assert [turn.text for turn in chat.transcript.turns] == ["안녕하세요"]
    assert (chat.draft, len(provider.chats)) == ("", 1)


def test_one_unfinished_syllable_can_be_sent_with_the_button(provider, chat):
    QApplication.sendEvent(chat.editor, QInputMethodEvent("네", []))
    assert chat.editor.placeholderText() == ""
    chat.click(chat.composer.send_button)
    assert [turn.text for turn in chat.transcript.turns] == ["네"]
    assert chat.editor.placeholderText() == "Write a message…"


def test_a_message_waits_for_a_local_model(chat, profile, context):
    profile.local_model.ready = False
    chat.say("My secret is zorblat.")
    assert chat.rows(RowKind.TROUBLE)[0].models.isVisible()
    profile.local_model.ready = True
    context.notify_settings_changed()
    chat.settle()
    assert chat.shown() == ["Noted."]


def test_a_selection_can_be_remembered_from_its_menu(provider, chat, profile, qtbot):
    chat.say("Tell me about ospreys. Where do they nest?")
    [message] = chat.rows(RowKind.MESSAGE)
    message.text.moveCursor(QTextCursor.MoveOperation.Start)
    assert message.text.find("Tell me about ospreys.")
    message.text.customContextMenuRequested.emit(message.text.rect().center())
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Remember this").trigger()
    menu.close()
    qtbot.waitUntil(lambda: bool(chat.rows(RowKind.REMEMBERED)), timeout=30_000)
    assert [(m.text, m.lesson) for m in profile.safe.memories.all()] == [
        ("Tell me about ospreys.", 1)
    ]
