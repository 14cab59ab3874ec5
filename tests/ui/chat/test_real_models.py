"""The pane with the real embedder, router and starter model."""

import pytest

from bicameral.chat.settings import REPLY_TOKENS


@pytest.fixture
def profile(reopen):
    return reopen()


def test_the_starter_is_called_a_toy_that_lacks_korean(provider, chat):
    chat.type("지난주에 우울증 진단을 받았어요.")
    assert chat.route == "Stays here"
    assert "does not know Korean" in chat.composer.notices.model.text()
    chat.editor.clear()
    chat.type("I was diagnosed with zorblat cancer.")
    assert "toy" in chat.composer.notices.model.text()


def test_the_prompt_is_read_while_the_user_types(chat, profile):
    profile.settings.set(REPLY_TOKENS, 16)
    chat.click(chat.composer.private_switch)
    chat.type("Say hello.")
    assert profile.local_model.loaded
    chat.say()
    assert profile.local_model.reused_tokens > 10
