import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from bicameral.base.messages import Phrase
from bicameral.ui.privacy import dialogs
from tests.privacy.scenes import (
    SAFE,
    SENTENCE,
    SPICY,
    WORD,
    dream_up,
    found_anywhere,
    found_in,
    opened,
    talk,
    tell_about_the_dog,
    texts,
)

REASON = Phrase("test.reason", "It is about health.")


@pytest.fixture
def profile(tmp_path, clock):
    with opened(tmp_path / "quick", clock) as profile:
        profile.router.rescan_safe = lambda text: []
        yield profile


@pytest.fixture
def window(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    return widget


@pytest.fixture
def shown(settle):
    def dialog():
        settle()
        return QApplication.activeModalWidget()

    return dialog


def rows(dialog, text):
    return dialog.tree.findItems(text, Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)


def test_erase_lists_warns_and_honours_an_untick(profile, context, window, shown):
    dialogs.erase_memories(context, window, [tell_about_the_dog(profile)])
    dialog = shown()
    assert "cannot be called back" in dialog.left.text()
    assert dialog.cancel_button.isDefault()
    rows(dialog, "About zorblatt again")[0].setCheckState(0, Qt.CheckState.Unchecked)
    dialog.action_button.click()
    assert shown().tree.topLevelItemCount()  # what was unticked is listed as left
    shown().accept()
    assert found_anywhere(profile, *WORD).keys() == {"spicy"}
    assert profile.conversations.draft("talk") == "About zorblatt again"


def test_cancel_changes_nothing(profile, context, window, shown):
    dialogs.erase_memories(context, window, [profile.intake.remember(SENTENCE)])
    shown().cancel_button.click()
    assert shown() is None and texts(profile.safe) == [SENTENCE]


def test_a_tick_that_brings_more_along_is_shown_first(profile, context, window, shown):
    memory = profile.intake.remember(SENTENCE)
    mention = profile.intake.remember("Zorblatt hates the vacuum cleaner.")
    dream_up(profile.safe, profile.intake.writer(SAFE), "The user's pet is timid.", [mention])
    dialogs.erase_memories(context, window, [memory])
    dialog = shown()
    rows(dialog, "vacuum")[0].setCheckState(0, Qt.CheckState.Checked)
    dialog.action_button.click()
    assert shown() is dialog and rows(dialog, "timid") and len(texts(profile.safe)) == 3
    dialog.action_button.click()
    assert shown() is None and texts(profile.safe) == []


def test_the_curtain_hides_private_dependents(profile, context, window, shown):
    memory = tell_about_the_dog(profile)
    context.set_curtain(True)
    dialogs.erase_memories(context, window, [memory])
    dialog = shown()
    assert rows(dialog, "behind the curtain") and not rows(dialog, "About zorblatt again")
    dialog.reject()


def test_a_move_to_spicy_is_followed_by_a_rescan(profile, context, window, shown):
    first, *similar = map(profile.intake.remember, [SENTENCE, "I fear moths.", "I like figs."])
    profile.router.rescan_safe = lambda text: similar
    dialogs.move_memories(context, window, [first], SPICY)
    shown().action_button.click()
    rescan = shown()
    rows(rescan, "figs")[0].setCheckState(0, Qt.CheckState.Unchecked)
    rescan.action_button.click()
    shown().action_button.click()
    assert shown() is None and texts(profile.safe) == ["I like figs."]


def test_only_the_text_in_the_editor_goes_to_safe(profile, context, window, shown):
    memory = profile.intake.remember(f"{SENTENCE} That is a secret.")
    dialogs.move_memories(context, window, [memory], SAFE)
    dialog = shown()
    assert "keep this private" in dialog.warning.text()
    dialog.editor.clear()
    assert not dialog.action_button.isEnabled()
    dialog.editor.setPlainText("I have a dog.")
    dialog.action_button.click()
    assert shown() is None and texts(profile.safe) == ["I have a dog."]
    assert found_in(profile.safe.db, *WORD) == []


@pytest.mark.parametrize(("button", "side"), [("Move to Spicy", SPICY), ("Save in Safe", SAFE)])
def test_a_private_edit_is_saved_where_the_user_says(profile, context, window, shown, button, side):
    memory = profile.intake.remember(SENTENCE)
    dialogs.offer_private_edit(context, window, memory, "My secret is a cat.", REASON())
    next(b for b in shown().findChildren(QPushButton) if b.text().startswith(button)).click()
    assert shown() is None and texts(profile.store(side)) == ["My secret is a cat."]


def test_a_private_reply_is_not_ticked_for_the_user(profile, context, window, shown):
    profile.intake.remember("I bake to forget my secret, Zorblatt.")
    turn = talk(profile, "What should I bake with my secret ingredient?", "Bake for Zorblatt.")
    dialogs.return_turns(context, window, "talk", turn)
    shown().action_button.click()
    assert shown() is None and profile.safe.turns.get(turn.id).text == turn.text
    assert found_in(profile.safe.db, *WORD) == []


def test_a_turn_is_made_private_and_its_conversation_erased(profile, context, window, shown):
    dialogs.make_turns_private(context, window, [talk(profile, SENTENCE)])
    shown().action_button.click()
    assert shown() is None and texts(profile.spicy) == [SENTENCE]
    dialogs.erase_conversation(context, window, "talk")
    shown().action_button.click()
    assert shown() is None and found_anywhere(profile, *WORD) == {}


def test_a_word_is_erased_everywhere_with_a_ticked_spelling(profile, context, window, shown, qtbot):
    tell_about_the_dog(profile)
    talk(profile, "is zorblat a real name?", conversation="typo")
    toasts = []
    context.toast_requested.connect(lambda text, _: toasts.append(text))
    dialogs.ask_what_to_erase(context, window, "zorblatt")
    shown().action_button.click()
    dialog = shown()
    rows(dialog, "Other spellings")[0].setCheckState(0, Qt.CheckState.Checked)
    dialog.action_button.click()
    assert shown() is dialog and rows(dialog, "a real name")  # the tick brought a message
    dialog.action_button.click()
    assert shown() is None and toasts == ["Erased. Searched again: found nowhere."]
    assert found_anywhere(profile, "orblat") == {}


def test_erasing_a_message_ends_with_a_list_of_what_is_left(profile, context, window, shown):
    turn = talk(profile, "Who is Zorblatt?")
    talk(profile, "Can Zorblatt swim?", conversation="other")
    dialogs.erase_items(context, window, turn.text, turns=[turn.id])
    shown().action_button.click()
    left = shown()
    assert rows(left, "Can Zorblatt swim?") and not profile.safe.turns.get(turn.id)
    left.accept()
