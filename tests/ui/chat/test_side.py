"""The context, the meter and the task list."""

import json
from unittest.mock import ANY

from PySide6.QtCore import Qt, QTime
from PySide6.QtWidgets import QPlainTextEdit

from bicameral.base.schedule import Repeat
from bicameral.ui.chat.rows.rows import RowKind
from bicameral.ui.chat.side.context_view import array_of
from bicameral.ui.shell.tray import Tray
from bicameral.ui.shell.workspace import Workspace
from tests.support.provider import Fault, Reply


def select(chat, memory):
    chat.side.given.show_details(True)
    chat.settle()
    tree = chat.side.given.tree
    tree.setCurrentItem(tree.entries()[memory.id])
    return chat.side.given.detail


def test_the_array_shown_for_draft_and_reply_is_the_one_sent(provider, chat, profile):
    profile.intake.remember("My sister is called Mina.")
    chat.click(chat.side.given.details)
    chat.say("Hello there")
    chat.type("What is my sister called?")
    before = array_of(chat.side.given.given.context)
    chat.say()
    chat.click(chat.rows(RowKind.FOOTER)[-1].given)
    assert array_of(chat.side.given.given.context) == before
    array = json.loads(before)
    system = {"role": "system", "content": array["system"]}
    assert provider.chats[-1].json["messages"] == [system, *array["messages"]]
    assert "Mina" in before
    chat.click(chat.side.given.back)
    assert array_of(chat.side.given.given.context) != before


def test_an_excluded_memory_is_in_no_request_even_a_retried_one(provider, chat, profile):
    memory = profile.intake.remember("My sister is called Mina.")
    chat.type("What is my sister called?")
    chat.click(select(chat, memory).exclude)
    assert chat.side.given.detail.exclude.text() == "Include"
    provider.script(Fault(401))
    chat.say()
    chat.click(chat.rows(RowKind.TROUBLE)[0].retry)
    chat.click(chat.rows(RowKind.FOOTER)[0].regenerate)
    assert ["Mina" in body for body in provider.bodies] == [False] * 3


def test_a_memory_is_traced_and_corrected(provider, chat, profile, on_dialog):
    def reword(dialog):
        dialog.findChild(QPlainTextEdit).setPlainText("My sister is called Yuna.")
        dialog.accept()

    chat.say("Hello! My sister is called Mina.")
    memory = chat.rows(RowKind.REMEMBERED)[0].row.value
    chat.pane.new_chat()
    chat.type("What is my sister called?")
    on_dialog(reword)
    chat.click(select(chat, memory).correct)
    chat.click(select(chat, memory).receipt)
    pages = [page.toPlainText() for page in chat.pane.findChildren(QPlainTextEdit)]
    assert "Hello! My sister is called Mina." in pages
    chat.say()
    assert "Yuna" in provider.bodies[-1] and "Mina" not in provider.bodies[-1]


def test_clear_now_leaves_a_divider_and_resumes_a_local_task_once(chat, profile):
    chat.say("Let us work on the poem")
    profile.tasks.add("Draft the second verse", chat.pane.session.conversation)
    chat.click(chat.side.given.details)
    assert chat.side.meter.bar.value() > 0
    chat.click(chat.side.meter.clear_button)
    chat.pane.open(chat.pane.session.conversation)
    chat.settle()
    assert [bool(turn.resumes) for turn in chat.transcript.turns] == [False, True]
    chat.click(chat.rows(RowKind.RELAY)[0].toggle)
    assert "work on the poem" in chat.shown(RowKind.ASIDE)[0]


def test_tasks_are_accepted_edited_finished_added_and_dismissed(chat, profile, on_dialog):
    def reword(dialog):
        dialog.wording.setText("Book the bus")
        dialog.timed.setChecked(False)
        dialog.accept()

    def listed():
        return [(entry.title, entry.trailing) for entry in tasks.list.entries]

    tasks = chat.side.tasks
    chat.side.tabs.setCurrentWidget(tasks)
    chat.say("I need to book the train tickets tomorrow.")
    assert listed() == [("Book the train tickets tomorrow", ANY)]
    assert "Mar 11" in listed()[0][1]
    tasks.list.select(tasks.list.entries[0].key)
    chat.click(tasks.advance)
    on_dialog(reword)
    chat.click(tasks.edit)
    assert listed() == [("Book the bus", "To do")]
    chat.click(tasks.advance)
    tasks.field.setText("Pack")
    chat.qtbot.keyClick(tasks.field, Qt.Key.Key_Return)
    chat.settle()
    assert listed() == [("Pack", "To do"), ("Book the bus", "Done")]
    chat.click(tasks.dismiss)
    assert [task.text for task in profile.tasks.all()] == ["Pack"]


def test_a_model_forgets_nothing_without_a_click(provider, chat, profile):
    memory = profile.intake.remember("My sister is called Mina.")
    provider.script(Reply("", tool_calls=[("forget", {"memory": "m1"})]), "Please confirm.")
    chat.say("Can you forget what my sister is called?")
    assert chat.rows(RowKind.FOLD)[0].toggle.text() == "Asked to forget"
    assert profile.intake.find(memory.id).status == "active"
    chat.click(chat.rows(RowKind.FORGET)[0].forget)
    assert profile.intake.find(memory.id).status == "trashed"
    assert not chat.rows(RowKind.FORGET)


def test_the_time_that_was_read_is_shown_under_the_message_and_corrected(chat, profile, on_dialog):
    def correct(dialog):
        dialog.time.setTime(QTime(10, 30))
        dialog.repeat.set_value(Repeat("week"))
        dialog.accept()

    chat.say("remind me friday at 9 to call the garage")
    assert "Mar 13" in chat.rows(RowKind.REMINDER)[0].label.text()
    on_dialog(correct)
    chat.click(chat.rows(RowKind.REMINDER)[0].change)
    assert [(t.due, t.repeat) for t in profile.tasks.all()] == [
        ("2026-03-13T10:30:00", "FREQ=WEEKLY")
    ]
    chat.click(chat.rows(RowKind.REMINDER)[0].dismiss)
    assert not chat.rows(RowKind.REMINDER)


def test_the_tray_announces_what_was_missed_and_never_a_private_wording(
    qtbot, context, profile, clock, settle
):
    profile.tasks.add("remind me at 3pm to call the garage")
    profile.tasks.add("remind me at 2pm to hide the secret")
    clock.advance(days=1)
    workspace, shown = Workspace(context, ()), []
    qtbot.addWidget(workspace)
    tray, bar = Tray(workspace, (), workspace.show, workspace.close), workspace.reminders
    tray.showMessage = lambda title, text, *_: shown.append((title, text))
    bar.start()
    settle()
    assert "Hide the secret" in bar.banners[1].text()
    context.set_curtain(True)
    assert "secret" not in bar.banners[1].text()
    safe, private, *_ = tray.menu.actions()
    assert private.text() == "A private reminder"
    safe.menu().actions()[0].trigger()
    private.menu().actions()[1].menu().actions()[0].trigger()
    settle()
    assert bar.banners == [] and [task.status for task in profile.tasks.all()] == ["done", "open"]
    assert shown == [("Missed reminder", "Call the garage\nA private reminder")]
