"""The real Chat pane. Most tests give it stand-in models; test_real_models.py does not."""

import pytest

from tests.support.fakes import QuickProfile
from tests.ui.chat.driver import Driver


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile


@pytest.fixture
def chat(qtbot, context, settle):
    driver = Driver(qtbot, context, settle)
    yield driver
    driver.pane.hide()
