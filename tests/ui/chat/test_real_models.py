"""The pane with the real embedder, router and llama.cpp."""

import psutil
import pytest

from bicameral.chat.settings import REPLY_TOKENS
from bicameral.ui.chat.transcript.rows import Kind


@pytest.fixture
def profile(reopen):
    return reopen()


def test_a_private_turn_stays_here_and_outlives_the_models_death(provider, chat, profile):
    chat.say("My sister is called Mina.")
    chat.pane.new_chat()
    chat.say("What is my sister's name?")
    assert "Mina" in provider.bodies[-1]

    chat.pane.new_chat()
    chat.type("지난주에 우울증 진단을 받았어요.")
    assert chat.route == "Stays here"
    assert "does not know Korean" in chat.composer.notices.model.text()
    chat.editor.clear()
    chat.type("I was diagnosed with zorblat cancer. Write me a very long story about courage.")
    assert "toy" in chat.composer.notices.model.text()

    stream = profile.local_model.stream

    def killed_after_a_word(request, stop):
        for event in stream(request, stop):
            yield event
            if getattr(event, "text", "").strip() and profile.local_model.pid:
                psutil.Process(profile.local_model.pid).kill()
                profile.local_model.stream = stream

    profile.local_model.stream = killed_after_a_word
    chat.say()
    [turn] = chat.transcript.turns
    assert turn.status == "failed" and turn.reply
    assert "model" in chat.rows(Kind.TROUBLE)[0].label.text()

    profile.settings.set(REPLY_TOKENS, 16)
    chat.say("Are you there?")
    assert chat.transcript.turns[-1].status == "done"
    assert len(provider.chats) == 2
