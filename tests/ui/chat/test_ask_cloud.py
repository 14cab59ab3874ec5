"""The dialog under a private reply."""

from PySide6.QtCore import Qt

from bicameral.egress.settings import LOCAL_ONLY
from bicameral.models.interface import LOCAL
from bicameral.ui.chat.ask_cloud import AskCloudDialog
from bicameral.ui.chat.rows.rows import RowKind

SECRET = "A secret 🙂 can Quarnby sue me over sertraline?"


def opened(chat):
    chat.say(SECRET)
    chat.click(chat.rows(RowKind.FOOTER)[-1].ask_cloud)
    return chat.pane.findChild(AskCloudDialog)


def test_the_edited_question_goes_as_shown_and_its_answer_can_be_applied(provider, chat, profile):
    chat.say("What is a medlar?")
    assert not chat.rows(RowKind.FOOTER)[0].ask_cloud.isVisible()
    dialog = opened(chat)
    struck = [mark.cursor.selectedText() for mark in dialog.editor.extraSelections()]
    assert struck == ["Quarnby", "sertraline"] and len(provider.bodies) == 1

    dialog.marks.item(1).setCheckState(Qt.CheckState.Unchecked)
    dialog.editor.setPlainText("Can Quarnby sue me over sertraline?")
    assert not dialog.send_button.isEnabled()
    chat.until(dialog.send_button.isEnabled)
    general = "Can [name 1] sue me over sertraline?"
    assert general in dialog.body.readable.toPlainText()
    chat.click(dialog.send_button)
    assert provider.chats[-1].json["messages"] == [{"role": "user", "content": general}]

    chat.click(chat.rows(RowKind.FOOTER)[-1].apply)
    *_, asked, applied = profile.spicy.turns.where("1")
    assert applied.answered_by == LOCAL and len(provider.bodies) == 2
    assert asked.reply in [message.text for message in profile.local_model.requests[-1].messages]


def test_it_says_when_nothing_was_marked(provider, chat):
    dialog = opened(chat)
    assert not dialog.unmarked.isVisible()
    dialog.editor.setPlainText("can a friend take my house?")
    chat.until(dialog.unmarked.isVisible)
    dialog.reject()


def test_a_capable_models_draft_is_marked_too(provider, chat, profile):
    profile.local_model.capable = True
    profile.local_model.script.extend(["Noted.", "Can a lender such as Quarnby sue?"])
    dialog = opened(chat)
    chat.until(lambda: "such as [name 1] sue" in dialog.body.readable.toPlainText())
    dialog.reject()
    assert provider.bodies == []


def test_nothing_goes_once_the_provider_is_switched_off(provider, chat, profile):
    dialog = opened(chat)
    profile.settings.set(LOCAL_ONLY, True)
    chat.click(dialog.send_button)
    assert "no provider" in dialog.problem.text() and not dialog.send_button.isEnabled()
    assert provider.bodies == []
    dialog.reject()
