"""The list, drafts, resending, attachments, off the record and the curtain."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Attachment
from bicameral.ui.chat.rows.rows import RowKind
from bicameral.wall.route import Route
from bicameral.wall.router import PRIVATE_CONVERSATION
from tests.support.fakes import given_route
from tests.support.provider import Reply
from tests.support.talk import say
from tests.ui.chat.driver import Driver


def rename_to(name):
    def fill(dialog):
        dialog.findChild(QLineEdit).setText(name)
        dialog.accept()

    return fill


def test_search_rename_pin_and_delete(chat, on_dialog):
    chat.say("What is a quince good for?")
    quince = chat.pane.session.conversation
    chat.pane.new_chat()
    chat.say("How tall is a giraffe?")
    chat.pane.sidebar.search.setText("quince")
    chat.until(lambda: chat.titles == ["What is a quince good for?"])
    chat.pane.sidebar.list.select(quince)
    chat.pane.sidebar.search.clear()
    chat.until(lambda: len(chat.titles) == 2)
    assert chat.shown(RowKind.MESSAGE) == ["What is a quince good for?"]

    on_dialog(rename_to("<b>Fruit</b>"))
    for action in ("Rename", "Pin"):
        chat.click(chat.pane.view.header.more)
        chat.pick(action)
    assert chat.titles == ["<b>Fruit</b>", "How tall is a giraffe?"]
    on_dialog(lambda dialog: dialog.accept())
    chat.click(chat.pane.view.header.more)
    chat.pick("Delete")
    assert (chat.titles, chat.transcript.turns) == (["How tall is a giraffe?"], [])


def test_the_list_follows_a_pin_and_the_curtain_during_a_reply(provider, chat, profile, context):
    say(profile, "My secret is elsewhere.", "other")
    provider.script(Reply("Once upon", fault="hang"))
    chat.enter("Tell me a story")
    chat.until(lambda: chat.shown() == ["Once upon"] and len(chat.titles) == 2)
    chat.pane.menu.pin("other", True)
    chat.until(lambda: chat.pane.sidebar.list.entries[0].icon == "pin")
    context.set_curtain(True)
    chat.until(lambda: chat.titles == ["Tell me a story"])
    context.set_curtain(False)
    chat.until(lambda: len(chat.titles) == 2)


def test_a_draft_comes_back_private_and_with_its_file(provider, chat, qtbot, context, settle):
    attachment = Attachment("notes.md", "We go to Ghent.")
    chat.pane.new_private_chat()
    chat.pane.session.unsent.attach(attachment)
    chat.editor.insertPlainText("half a thought")
    assert chat.pane.can_close()
    chat.pane.hide()
    settle()
    again = Driver(qtbot, context, settle)
    assert (again.draft, again.route) == ("half a thought", "Stays here")
    assert again.pane.session.unsent.writing.attachments == (attachment,)


def test_a_draft_erased_from_outside_is_not_saved_again(chat, profile, context):
    chat.type("about zorblat")
    chat.pane.can_close()
    chat.settle()
    conversation = chat.pane.session.conversation
    context.write(chat.pane, lambda: profile.conversations.save_draft(conversation, ""))
    chat.settle()
    chat.pane.can_close()
    chat.settle()
    assert chat.draft == profile.conversations.draft(conversation) == ""


def test_a_draft_that_cannot_be_saved_stays_in_the_composer(chat, profile, reported):
    def type_and_save(text):
        chat.editor.insertPlainText(text)
        chat.pane.session.unsent.save()
        chat.settle()

    profile.spicy.db.execute("PRAGMA query_only = on")
    type_and_save("half")
    type_and_save(" a thought")
    assert chat.draft == "half a thought" and reported.pop().code == "vault.read_only"
    profile.spicy.db.execute("PRAGMA query_only = off")
    type_and_save("")
    assert profile.conversations.draft(chat.pane.session.conversation) == "half a thought"


def test_off_the_record_writes_nothing(provider, chat, profile, on_dialog):
    versions = [store.db.version() for store in profile.stores]
    chat.click(chat.pane.sidebar.new_off_the_record)
    chat.say("My sister is called Mina.")
    chat.type("and a draft")
    assert chat.shown() == ["Noted."]
    chat.side.clear_context()
    chat.settle()
    assert chat.rows(RowKind.RELAY)
    chat.pane.can_close()
    on_dialog(lambda dialog: dialog.accept())
    chat.click(chat.pane.view.header.end)
    assert [store.db.version() for store in profile.stores] == versions
    assert (chat.titles, chat.draft, provider.chats) == ([], "", [])


def test_regenerate_keeps_the_earlier_version(provider, chat):
    provider.script("First try.", "Second try.")
    chat.say("What is a quince?")
    chat.click(chat.rows(RowKind.FOOTER)[0].regenerate)
    assert chat.shown() == ["Second try."]
    chat.click(chat.rows(RowKind.FOOTER)[0].earlier)
    assert "First try." in chat.all_text()


def test_a_private_resend_leaves_safe_as_it_was(provider, chat, profile):
    chat.say("What is a quince?")
    [original] = chat.transcript.turns
    chat.type("an unrelated draft")
    chat.click(chat.rows(RowKind.MESSAGE)[0].edit)
    assert chat.draft == "What is a quince?"
    chat.say(" It is a secret.")
    assert chat.shown(RowKind.MESSAGE) == ["What is a quince? It is a secret."]
    assert profile.safe.turns.of(original.conversation) == [original]
    assert (len(provider.chats), chat.draft) == (1, "an unrelated draft")


def test_a_dropped_file_is_routed_like_typed_text(provider, chat, tmp_path):
    (tmp_path / "notes.md").write_bytes("비밀 secret".encode("cp949"))
    (tmp_path / "photo.png").write_bytes(b"\x89PNG" + bytes(range(256)) * 4)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / name) for name in ("notes.md", "photo.png")])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    chat.pane.view.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    chat.settle()
    assert "photo.png is damaged" in chat.composer.notices.problem.text()
    assert chat.route == "Stays here"
    chat.say("Summarise this")
    assert chat.rows(RowKind.ATTACHMENT)[0].row.value.text == "비밀 secret"
    assert not provider.chats
    assert not chat.composer.attachments.isVisible()


def test_the_curtain_hides_all_that_is_private_at_once(provider, chat, profile, context):
    say(profile, "My secret zorblat is elsewhere.", "other")
    profile.tasks.add("Bury the secret zorblat")
    profile.local_model.default = "Poor zorblat."
    chat.say("What is a quince?")
    chat.say("My secret is zorblat.")
    conversation = chat.pane.session.conversation
    profile.conversations.rename(conversation, "zorblat talk")
    chat.type("more on zorblat")
    assert "zorblat" in chat.all_text()

    context.set_curtain(True)
    assert "zorblat" not in chat.all_text()
    chat.settle()
    chat.editor.undo()
    assert "zorblat" not in chat.all_text()
    assert [turn.hemisphere for turn in chat.transcript.turns] == [Hemisphere.SAFE]
    assert chat.titles == ["What is a quince?"]
    chat.pane.sidebar.search.setText("secret")
    chat.until(lambda: not chat.titles)
    chat.type("typed meanwhile")
    chat.pane.can_close()
    chat.settle()
    assert profile.conversations.draft(conversation) == "more on zorblat\n\ntyped meanwhile"

    context.set_curtain(False)
    chat.settle()
    assert chat.draft == "more on zorblat\n\ntyped meanwhile"
    assert chat.shown() == ["Noted.", "Poor zorblat."]


def when_ready_confirm(chat):
    """The privacy dialogs look things up before their action can be taken."""
    chat.settle()
    dialog = QApplication.activeModalWidget()
    chat.click(dialog.action_button)


def test_that_wasnt_private_returns_the_alarm_and_what_followed(provider, chat, profile):
    def route(text, **options):
        follows = options.get("conversation_private") and not options.get("forced_private")
        return Route(Hemisphere.SPICY, PRIVATE_CONVERSATION()) if follows else given_route(text)

    profile.router.route = route
    profile.router.route_many = lambda texts, **_: list(map(given_route, texts))
    chat.say("What is the secret of good bread?")
    chat.say("And of cake?")
    chat.click(chat.pane.view.header.not_private)
    when_ready_confirm(chat)
    assert [turn.hemisphere for turn in chat.transcript.turns] == [Hemisphere.SAFE] * 2
    assert not chat.composer.private_switch.isChecked()


def test_a_turn_is_made_private_and_a_conversation_erased(provider, chat):
    chat.say("My cat is called Zorblat.")
    chat.click(chat.rows(RowKind.FOOTER)[0].more)
    chat.pick("Make this private")
    when_ready_confirm(chat)
    assert [turn.hemisphere for turn in chat.transcript.turns] == [Hemisphere.SPICY]
    chat.type("Zorblat again")
    chat.click(chat.pane.view.header.more)
    chat.pick("Erase")
    when_ready_confirm(chat)
    assert (chat.titles, chat.transcript.turns, chat.draft) == ([], [], "")


def test_tab_reaches_the_list_the_turns_and_the_side_pane(provider, chat):
    chat.say("What is a quince?")
    chat.pane.activateWindow()
    chat.until(chat.editor.hasFocus)
    reached = set()
    for _ in range(40):
        chat.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)
        reached.add(QApplication.focusWidget().accessibleName())
    assert reached >= {"Conversations", "Regenerate", "Message", "What it remembered"}
