"""The offers under a private conversation that has moved on, with the real router."""

import pytest
from PySide6.QtWidgets import QApplication

from bicameral.base.hemisphere import Hemisphere
from tests.support.fakes import RoutingProfile


@pytest.fixture
def profile(tmp_path, clock):
    with RoutingProfile(tmp_path / "profile", clock) as profile:
        yield profile


def test_one_click_goes_back_to_safe_and_a_review_releases_what_was_caught(provider, chat):
    banner = chat.composer.notices.way_back
    chat.say("I was diagnosed with lymphoma in the spring.")
    assert not banner.isVisible()
    chat.say("How do I sharpen a bread knife?")
    chat.until(banner.back_to_safe.isVisible)
    assert not provider.chats

    chat.click(banner.back_to_safe)
    chat.until(lambda: not banner.back_to_safe.isVisible())
    assert not chat.composer.private_switch.isChecked()
    chat.click(banner.release)
    dialog = QApplication.activeModalWidget()
    chat.click(dialog.with_alarm)
    assert len(dialog.choices) == 2
    chat.click(dialog.with_alarm)
    chat.click(dialog.action_button)
    sides = [turn.hemisphere for turn in chat.transcript.turns]
    assert sides == [Hemisphere.SPICY, Hemisphere.SAFE]

    chat.say("And a pair of scissors?")
    assert len(provider.bodies) == 1 and "lymphoma" not in provider.bodies[0]
    assert not banner.isVisible()
