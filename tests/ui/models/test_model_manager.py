from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from bicameral.models.computer import machine
from bicameral.models.files.catalog import COMPACT, SMALL
from bicameral.ui.models import manager as manager_module
from bicameral.ui.models.manager import ModelManager
from tests.support.hub import LoopbackHub
from tests.support.models import test_models_folder
from tests.support.tiny_models import write_chat_model, write_chat_snapshot


@pytest.fixture
def profile(reopen, tmp_path):
    """With the embedder installed, and no chat model."""
    (tmp_path / "models").mkdir()
    (tmp_path / "models" / "embedders").symlink_to(test_models_folder() / "embedders")
    return reopen(tmp_path / "models")


@pytest.fixture
def hub(monkeypatch):
    with closing(LoopbackHub()) as hub:
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setattr(machine, "total_ram", lambda: 64 * 10**9)
        yield hub


@pytest.fixture
def open_manager(qtbot, context, settle, hub):
    def opened():
        manager = ModelManager(context)
        qtbot.addWidget(manager)
        manager.show()
        settle()
        return manager

    return opened


def test_a_refused_download_says_why_and_offers_the_next_model(open_manager, hub, settle, tmp_path):
    hub.publish(COMPACT.repository, write_chat_snapshot(tmp_path / "snapshot"))
    manager = open_manager()
    first, second = manager.cards["recommended"], manager.cards["small"]
    first.button.click()
    settle()
    assert "The hub has no" in first.failure.text()

    first.offer_button.click()
    settle()
    assert second.offer_button.isVisible() and second.offer_button.text() == "Get SmolLM2 1.7B"
    second.offer_button.click()
    settle()
    assert not first.failure.isVisible() and not second.failure.isVisible()
    assert manager.cards["compact"].state.isVisible()
    assert "English only" in manager.cards["compact"].details.text()


def test_another_apps_model_is_listed_and_used_in_place(
    open_manager, context, settle, monkeypatch, tmp_path
):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "hub"))
    path = write_chat_model(tmp_path / "hub/models--a--b/snapshots/1/theirs.gguf")
    card = open_manager().cards[str(path)]
    assert "Found in Hugging Face" in card.details.text()
    assert not card.remove_button.isVisible()
    card.button.click()
    settle()
    assert context.profile.library.selected.path == path


def test_a_download_outlives_its_window_and_can_be_cancelled_resumed_and_removed(
    open_manager, hub, qtbot, context, settle, on_dialog, tmp_path
):
    library = context.profile.library
    hub.files[f"{SMALL.repository}/{SMALL.file}"] = write_chat_model(
        tmp_path / "a.gguf"
    ).read_bytes()
    hub.stall_after = 20_000
    first, second = open_manager(), open_manager()
    first.cards["small"].button.click()
    first.close()
    card = second.cards["small"]
    qtbot.waitUntil(lambda: library.downloaded_bytes("small") > 0, timeout=30_000)
    card.progress.cancel_button.click()
    settle()
    assert card.button.text() == "Resume"

    hub.stall_after = None
    card.button.click()
    settle()
    assert library.selected.choice == "small"

    on_dialog(lambda dialog: dialog.action_button.click())
    card.remove_button.click()
    settle()
    assert not library.chat_ready
    assert card.button.text() == "Download"


def test_a_file_is_added_or_refused_with_a_reason(open_manager, settle, monkeypatch, tmp_path):
    manager, path = open_manager(), tmp_path / "<b>mine.gguf"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(path), ""))
    path.write_text("not a model")
    manager.add_button.click()
    settle()
    assert "is not a GGUF model" in manager.file_failure.text()

    write_chat_model(path, template="")
    manager.add_button.click()
    settle()
    assert not manager.file_failure.isVisible()
    assert "no chat template" in manager.cards[str(path)].warning.text()


def test_cards_warn_of_language_and_ram(open_manager, monkeypatch):
    monkeypatch.setattr(machine, "total_ram", lambda: 4 * 10**9)
    monkeypatch.setattr(manager_module, "_users_language", lambda: "ko")
    cards = open_manager().cards
    assert "more RAM" in cards["recommended"].warning.text()
    assert not cards["recommended"].button.isVisible()
    assert "your language" in cards["starter"].warning.text()
    assert "your language" not in cards["small"].warning.text()


def test_a_wrong_embedder_is_explained_and_the_old_one_stays(open_manager, on_dialog, settle):
    def choose(dialog):
        dialog.field.setText("someone/absent")
        dialog.action_button.click()

    card = open_manager().embedder_card
    on_dialog(choose)
    card.change_button.click()
    settle()
    assert "someone/absent" in card.failure.text()
    assert card.state.isVisible()
