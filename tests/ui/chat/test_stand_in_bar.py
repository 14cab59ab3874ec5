"""The composer shows what will be replaced, and one click sends the real value."""

from PySide6.QtWidgets import QLabel, QToolButton

from bicameral.base.hemisphere import Hemisphere


def shown(bar, kind):
    return [widget for widget in bar.findChildren(kind) if widget.isVisible()]


def test_one_click_sends_the_real_value_of_that_message_alone(provider, chat):
    bar = chat.composer.stand_ins
    chat.type("Is 212-555-0188 in New York? Ask ines@example.org")
    assert [label.text() for label in shown(bar, QLabel)] == [
        *("212-555-0188", "leaves as [PHONE_1]"),
        *("ines@example.org", "leaves as [EMAIL_2]"),
    ]
    chat.click(shown(bar, QToolButton)[0])
    assert shown(bar, QLabel)[1].text() == "leaves as it is, this once"
    chat.say()
    assert "Is 212-555-0188 in New York? Ask [EMAIL_2]" in provider.bodies[-1]
    assert not bar.isVisible()
    chat.say("And 212-555-0188 again?")
    assert "555" not in provider.bodies[-1]


def test_a_remembered_value_can_be_sent_from_the_menu(provider, chat, profile):
    profile.intake.remember("I was born on 2 May 1991.", hemisphere=Hemisphere.SAFE)
    chat.type("On which weekday was I born?")
    [button] = shown(chat.composer.stand_ins, QToolButton)
    button.menu().actions()[0].trigger()
    chat.settle()
    chat.say()
    assert "2 May 1991" in provider.bodies[-1]


def test_a_private_message_shows_none(provider, chat):
    chat.type("A secret for ines@example.org")
    assert not chat.composer.stand_ins.isVisible()
