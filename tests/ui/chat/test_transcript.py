"""Drawing replies, and drawing only what is near the view."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.turns import Turn
from bicameral.ui.chat.rows.blocks import LONGEST_LINE, split_markdown
from bicameral.ui.chat.rows.rows import RowKind
from bicameral.ui.widgets.markdown_html import to_html
from tests.support.provider import Reply

CODE = "\n".join(f"def f{number}(): return '<b>{number}</b>'" for number in range(40))
PIECES = ["word " * 300, "x" * 3000, "line\n" * 20, "\n\n", "\n", "```py\n", "```\n", "- item\n"]


def test_code_tables_thinking_and_markup(provider, chat):
    reply = f"<img src='/etc/hostname'>\n\n|a|b|\n|-|-|\n|1|2|\n\n```python\n{CODE}\n```"
    provider.script(Reply(reply, thinking="Let me see."))
    chat.say("<b>Show</b> me")
    first, _ = chat.rows(RowKind.CODE)
    assert "\n".join(piece.strip() for piece in chat.shown(RowKind.CODE)) == CODE
    assert "color:#008000" in first.text.toHtml()
    first.copy.click()
    assert QApplication.clipboard().text() == CODE
    chat.qtbot.keyClick(chat.transcript, Qt.Key.Key_Home)
    chat.settle()
    assert chat.shown(RowKind.MESSAGE) == ["<b>Show</b> me"]
    [prose] = chat.rows(RowKind.PROSE)
    assert "<table" in prose.text.toHtml() and "<img" not in prose.text.toHtml()
    assert not chat.rows(RowKind.ASIDE)
    chat.click(chat.rows(RowKind.FOLD)[0].toggle)
    assert chat.shown(RowKind.ASIDE) == ["Let me see."]


@pytest.mark.parametrize(
    ("markdown", "drawn"),
    [
        ("**서울(수도)**은 크다", "<strong>서울(수도)</strong>은"),
        ('"**하나**"와 "**둘**"', "<strong>하나</strong>&quot;와 &quot;<strong>둘</strong>"),
        ("`(a)**은` (b)**은", "<code>(a)**은</code> (b)**은"),
        ("- [ ] pack\n- [x] book", "<li>☐ pack</li>\n<li>☑ book</li>"),
        ("|a|\n|-:|\n|1|", '<td align="right">1</td>'),
    ],
)
def test_markdown_as_models_write_it(markdown, drawn):
    assert drawn in to_html(markdown)


def test_a_long_conversation_has_widgets_only_near_the_view(chat, profile, clock):
    with profile.safe.db.transaction():
        for number in range(1000):
            reply = f"Answer {number}. " + "More. " * (number % 90)
            turn = Turn(
                "long", Hemisphere.SAFE, clock.now(), f"Q{number}", (), reply, status="done"
            )
            profile.safe.turns.add(turn)
    chat.pane.open("long")
    chat.settle()
    assert chat.shown(RowKind.MESSAGE)[-1] == "Q999"
    bar = chat.transcript.verticalScrollBar()
    bar.setValue(bar.maximum() // 2)
    chat.settle()
    drawn = sorted(chat.transcript.widgets.values(), key=lambda widget: widget.y())
    assert len(chat.transcript.viewport().children()) < 150
    assert all(above.y() + above.height() == below.y() for above, below in pairwise(drawn))
    assert drawn[0].y() <= 0 < chat.transcript.height() <= drawn[-1].y() + drawn[-1].height()

    watched = next(widget for widget in drawn if widget.y() >= 0)
    before = watched.y()
    for _ in range(4):  # up through rows whose heights were only guessed
        bar.setValue(bar.value() - 120)
        chat.settle()
    assert watched.y() == before + 480
    chat.pane.open("long", sought="answer 17.")
    chat.settle()
    assert "Q17" in chat.shown(RowKind.MESSAGE)
    chat.pane.reveal("turn", chat.transcript.turns[700].id)
    chat.settle()
    assert "Q700" in chat.shown(RowKind.MESSAGE)


def test_a_reply_of_20000_words_can_be_read_and_stopped(provider, chat):
    text = "\n\n".join(f"Paragraph {number}" + " word" * 98 for number in range(200))
    provider.script(Reply(text, fault="hang"))
    chat.enter("Write a lot")
    chat.until(lambda: "Paragraph 199" in "".join(chat.shown()))
    assert len(chat.transcript.widgets) < 20
    chat.qtbot.keyClick(chat.transcript, Qt.Key.Key_Home)
    chat.click(chat.composer.stop_button)
    assert chat.shown()[0].startswith("Paragraph 0")
    assert chat.transcript.turns[0].reply == text


def test_a_reply_cut_off_by_a_crash_says_so(chat, profile, clock):
    turn = Turn("old", Hemisphere.SAFE, clock.now(), "Hi", reply="Hel", status="streaming")
    profile.safe.turns.add(turn)
    chat.pane.open("old")
    chat.settle()
    assert chat.shown() == ["Hel"]
    assert "interrupted" in chat.rows(RowKind.TROUBLE)[0].label.text()


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30), st.integers(0, 30))
def test_blocks_are_small_lose_nothing_and_settle(pieces, cut):
    text = "".join(pieces)
    blocks = split_markdown(text)
    assert all(len(block.text) < 4 * LONGEST_LINE for block in blocks)
    assert sum(block.text.count("x") for block in blocks) == text.count("x")
    settled = split_markdown("".join(pieces[:cut]))[:-2]
    assert blocks[: len(settled)] == settled


def test_a_long_table_repeats_its_head():
    blocks = split_markdown("| a | b |\n|---|---|\n" + "| 1 | 2 |\n" * 200)
    assert len(blocks) > 1
    assert all(block.text.startswith("| a | b |\n|---|---|\n") for block in blocks)


def test_code_inside_a_list_item():
    blocks = split_markdown("10. Run:\n    ```sh\n    ls\n    ```\n    Then look.\n11. Done")
    assert [(block.language, block.text) for block in blocks] == [
        (None, "10. Run:"),
        ("sh", "ls"),
        (None, "Then look.\n11. Done"),
    ]
