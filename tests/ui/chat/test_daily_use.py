"""Formulas, code in a message, a conversation as Markdown, and the plain side pane."""

import pytest
from markdown_it import MarkdownIt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from bicameral.ui.chat.rows.rows import RowKind
from bicameral.ui.chat.transcript.message_code import message_lines
from bicameral.ui.widgets.markdown_html import to_html


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        (r"So $x^2$ and \(a_1 * b_2\), or $2x + 1$.", ["x^2", "a_1 * b_2", "2x + 1"]),
        ("Then\n$$\na\n=\n- b\n$$\nand \\[ e^x \\]", ["a\n=\n- b", "e^x"]),
        ("$x$는 $5입니다", ["x"]),
        ("It is $5 or $10, $5-$10 a day, US$3 or 4$.", []),
        ("Between **$5** and **$9**; from $20 to 30$", []),
        ("Rated $$ or $$$; see \\[1\\], $HOME/$USER and `$x$`", []),
    ],
)
def test_formulas_are_found_and_prices_are_not(qapp, markdown, expected):
    found = []
    to_html(markdown, found=found)
    assert [formula.tex for formula in found] == expected


def test_a_formula_is_drawn_and_a_broken_one_is_shown_as_written(provider, chat):
    provider.script(r"For $5 you get $\frac{a}{b}$ and $x^a^b<b>$.")
    chat.say("Hello there")
    view = chat.rows(RowKind.PROSE)[0].text
    assert view.toPlainText() == "For $5 you get \ufffc and $x^a^b<b>$."
    image = view.loadResource(2, "formula:0")
    assert any(image.pixelColor(image.width() // 2, y).alpha() for y in range(image.height()))


def test_code_in_a_message_is_marked_and_the_rest_stays_as_typed():
    message = "why *is* `x` 2?\n```py\nx = 1\n```\nor\nfor a in b:\n    go(a)\nthanks"
    pieces = [piece for line in message_lines(message) for piece in line]
    assert pieces == [
        *[("why *is* ", "text"), ("x", "inline"), (" 2?", "text"), ("x = 1", "block")],
        *[("or", "text"), ("for a in b:", "block"), ("    go(a)", "block"), ("thanks", "text")],
    ]


def exports(profile):
    return [entry.destination for entry in profile.ledger.entries() if entry.purpose == "export"]


def test_a_copy_keeps_formatting_loads_nothing_and_is_recorded(provider, chat, profile):
    provider.script("**Yes** `<b>`\n\n![a](http://a.test/b) <img src=x>\n\n```py\nif a < b:")
    chat.say("Hello there")
    chat.pane.menu.export.copy(chat.pane.sidebar.known[chat.pane.session.conversation])
    chat.settle()
    copied = QGuiApplication.clipboard().text()
    assert "**Yes** `<b>`" in copied and copied.endswith("```py\nif a < b:\n```\n")
    assert "<img" not in MarkdownIt().render(copied)
    assert exports(profile) == ["clipboard"]


def test_a_private_conversation_is_saved_only_after_a_warning(
    chat, profile, on_dialog, tmp_path, monkeypatch
):
    path = tmp_path / "chat.md"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    chat.say("Hide the secret diary")
    known = chat.pane.sidebar.known[chat.pane.session.conversation]
    for answer, recorded in (("reject", []), ("accept", [str(path)])):
        on_dialog(lambda dialog, answer=answer: getattr(dialog, answer)())
        chat.pane.menu.export.save(known)
        chat.settle()
        assert exports(profile) == recorded
    assert path.read_text().startswith("---\nprivate: true") and "secret diary" in path.read_text()


def test_the_side_pane_opens_on_the_words_that_the_last_reply_was_given(chat, profile):
    memory = profile.intake.remember("My sister is called Mina.")
    chat.say("What is my sister called?")
    view = chat.side.given
    assert view.title.text() == "What it remembered for this reply"
    assert [entry.title for entry in view.remembered.entries] == [memory.text]
    figures = (view.tree, view.summary, view.raw, chat.side.meter)
    assert not any(widget.isVisible() for widget in figures)
    view.remembered.select(memory.id)
    assert view.detail.receipt.isVisible()
    chat.click(view.details)
    assert all(widget.isVisible() for widget in figures)
