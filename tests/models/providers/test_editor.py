"""The provider editor, as real widgets against the loopback server."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton

from bicameral.models.interface import ToolSpec
from bicameral.ui.providers.editor import ProviderEditor
from bicameral.ui.wizard.steps import ProviderStep
from tests.support.egress import ELSEWHERE, ask, question
from tests.support.provider import KEY, MODEL, Fault, Silence
from tests.ui.conftest import context, on_dialog, reported, settle

__all__ = ["context", "on_dialog", "reported", "settle"]


@pytest.fixture
def editor(qtbot, context, settle):
    qtbot.addWidget(editor := ProviderEditor(context))
    editor.show()
    settle()
    return editor


def fill(qtbot, form, url, key=KEY, model=MODEL):
    qtbot.keyClick(form.service, Qt.Key.Key_End)  # another OpenAI-compatible server
    form.name.setText("Work & <b>home</b>")
    form.url.setText(url)
    form.key.setText(key)
    form.model.setEditText(model)


def test_fetch_test_save_edit_and_remove(editor, qtbot, settle, profile, server, on_dialog):
    form, providers = editor.form, profile.providers
    server.key, server.models = KEY, [MODEL]
    fill(qtbot, form, server.url(), key="wrong-key", model="")
    form.fetch_button.click()
    settle()
    assert "refused the key" in form.status.text()
    form.key.setText(KEY)
    form.fetch_button.click()
    settle()
    assert (form.model.currentText(), form.context_tokens.value()) == (MODEL, 8192)
    form.test_button.click()
    settle()
    assert "It works" in form.status.text()
    form.save_button.click()
    settle()
    assert editor.choices[providers.default().name].isChecked()

    editor.edit(providers.default())
    form.model.setEditText("larger")
    form.save_button.click()
    settle()
    saved = providers.default()
    assert (saved.model, providers.key_of(saved)) == ("larger", KEY)

    editor.choices[""].click()
    settle()
    assert providers.default() is None
    on_dialog(lambda box: box.action_button.click())
    editor.remove(saved)
    settle()
    assert (providers.all(), form.isVisible()) == ([], True)


def test_plain_http_needs_its_box_ticked(editor, qtbot, settle, profile, lookups):
    form = editor.form
    assert not form.plain_http.isVisible()
    fill(qtbot, form, f"http://{ELSEWHERE}/v1")
    for button in (form.fetch_button, form.test_button, form.save_button):
        button.click()
        settle()
        assert "Plain HTTP" in form.status.text()
    assert form.plain_http.isVisible()
    form.plain_http.click()
    form.save_button.click()
    settle()
    assert (profile.providers.default().allow_plain_http, lookups) == (True, [])


def test_choosing_another_service_drops_the_typed_key(editor, qtbot):
    editor.form.key.setText(KEY)
    qtbot.keyClick(editor.form.service, Qt.Key.Key_Down)
    assert (editor.form.name.text(), editor.form.key.text()) == ("OpenAI", "")


def test_a_silent_server_can_be_cancelled(editor, qtbot, settle, server):
    server.script(Silence())
    fill(qtbot, editor.form, server.url())
    editor.form.fetch_button.click()
    qtbot.waitUntil(server.waiting.is_set, timeout=30_000)
    editor.form.progress.cancel_button.click()
    settle()
    assert not editor.form.progress.isVisible()


def test_leaving_the_wizard_saves_what_was_typed(qtbot, context, settle, profile, server):
    qtbot.addWidget(step := ProviderStep(context))
    settle()
    fill(qtbot, step.editor.form, server.url())
    left = []
    step.leave(lambda: left.append(profile.providers.default().model))
    settle()
    assert (left, server.requests) == ([MODEL], [])


def test_what_is_switched_off_is_shown_and_tried_again(qtbot, context, settle, profile, server):
    def refuse_tools_and_press(complaint, button):
        server.script(Fault(400, complaint))
        ask(profile.providers.model(), question(tools=(ToolSpec("search", "Search.", {}),)))
        editor.hide()
        editor.show()
        settle()
        banner = editor.switched_off["loopback"]
        assert "the memory tools are off" in banner.text()
        next(b for b in banner.findChildren(QAbstractButton) if b.text() == button).click()
        settle()
        assert (editor.switched_off, profile.providers.model().supports_tools) == ({}, True)
        return profile.providers.default().protocol

    server.install(profile.providers)
    qtbot.addWidget(editor := ProviderEditor(context))
    assert refuse_tools_and_press("This model does not support tools", "Try again") == "openai"
    pointer = "Function tools are not supported in /v1/chat/completions. Please use /v1/responses."
    assert refuse_tools_and_press(pointer, "Use Responses") == "responses"
