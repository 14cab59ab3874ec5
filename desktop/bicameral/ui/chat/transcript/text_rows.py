"""The rows that hold words: the user's message, prose, code and folded text."""

import math
import re
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTextBlockFormat, QTextCharFormat, QTextCursor

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui import theme
from bicameral.ui.chat.copy_button import CopyButton
from bicameral.ui.chat.rows.blocks import Block
from bicameral.ui.chat.transcript.message_code import message_lines
from bicameral.ui.chat.transcript.virtual_list import RowWidget
from bicameral.ui.widgets import formulas, markdown_html
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.document_view import DocumentView
from bicameral.ui.widgets.labels import ElidedLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, column, row
from bicameral.ui.widgets.markdown_view import MarkdownView

if TYPE_CHECKING:
    from bicameral.ui.chat.turn_actions import TurnActions

MESSAGE_CHARACTERS, MESSAGE_LINES = 1500, 20
CODE_FONTS = ["DejaVu Sans Mono", "Menlo", "Consolas", "monospace"]
CODE_STYLE = "td.code { border: none; padding: 0; } table { margin: 0; }"

# Pygments takes too long over a language's first use to do it on the window's thread.
_loaded_languages = {""}


class PlainText(DocumentView):
    """Unlike a label, it can wrap inside a long word."""

    def __init__(self, role: str = "text") -> None:
        super().__init__(fit=True)
        self._role, self._text = role, ""
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_text(self, text: str) -> None:
        self._text = text
        self.redraw()

    def redraw(self) -> None:
        self.setPlainText("")
        look = QTextCharFormat()
        look.setForeground(theme.color(self._role))
        QTextCursor(self.document()).insertText(self._text, look)


class MessageText(PlainText):
    """The user's words as typed, with their code in a fixed-width font on a panel."""

    def redraw(self) -> None:
        self.setPlainText("")
        cursor, words, panel = QTextCursor(self.document()), QTextCharFormat(), QTextBlockFormat()
        words.setForeground(theme.color(self._role))
        code = QTextCharFormat(words)
        code.setFontFamilies(CODE_FONTS)
        code.setBackground(theme.color("hover"))
        panel.setBackground(theme.color("hover"))
        for number, pieces in enumerate(message_lines(self._text)):
            if number:
                cursor.insertBlock()
            cursor.setBlockFormat(panel if pieces[0][1] == "block" else QTextBlockFormat())
            for text, look in pieces:
                cursor.insertText(text, words if look == "text" else code)


class CodeText(DocumentView):
    def __init__(self) -> None:
        super().__init__(fit=True)
        self._code, self._language = "", ""
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_code(self, code: str, language: str) -> None:
        self._code, self._language = code, language
        self.redraw()

    def redraw(self) -> None:
        self.document().setDefaultStyleSheet(markdown_html.stylesheet() + CODE_STYLE)
        self.setHtml(_code_html(self._code, self._language))


def _code_html(code: str, language: str) -> str:
    fence = "~" * max((3, *(len(run) + 1 for run in re.findall("~{3,}", code))))
    # Blank lines at either end are kept: a piece of long code may start or stop on one.
    lines = code.split("\n")
    lines[0], lines[-1] = lines[0] or " ", lines[-1] or " "
    return markdown_html.to_html("\n".join([fence + language, *lines, fence]))


def _paint_panel(widget: RowWidget, area: QRect, role: str, outline: str) -> None:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(theme.color(role))
        painter.setPen(theme.color(outline))
        painter.drawRoundedRect(area.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)


def _offer_remembering(
    owner: RowWidget, view: DocumentView, actions: "TurnActions", *, from_reply: bool
) -> None:
    def show(place: QPoint) -> None:
        menu = actions.selection_menu(view, owner.row.turn, from_reply=from_reply)
        menu.popup(view.viewport().mapToGlobal(place))

    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    view.customContextMenuRequested.connect(show)


class MessageRow(RowWidget):
    """The user's words, in a bubble of their hemisphere's colour."""

    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.text = MessageText()
        _offer_remembering(self, self.text, actions, from_reply=False)
        self.whole = IconButton(
            "arrow-expand-vertical",
            self.tr("Show the whole message"),
            lambda: actions.show_message(self.row.turn),
        )
        self.edit = IconButton(
            "pencil-outline", self.tr("Edit and resend"), lambda: actions.edit(self.row.turn)
        )
        self.copy = CopyButton(self.tr("Copy the message"), lambda: self.row.turn.text)
        bubble = row(self.text)
        bubble.setContentsMargins(theme.PAD + theme.TIGHT, theme.GAP, theme.PAD, theme.GAP)
        layout = row(STRETCH, self.whole, self.copy, self.edit, bubble, spacing=0)
        for button in (self.whole, self.copy, self.edit):
            layout.setAlignment(button, Qt.AlignmentFlag.AlignBottom)
        layout.setContentsMargins(0, theme.MARGIN, 0, theme.TIGHT)
        self.setLayout(layout)
        self._fitted: tuple[int, int] | None = None

    def show_row(self) -> None:
        turn = self.row.turn
        shown = "\n".join(turn.text[:MESSAGE_CHARACTERS].split("\n")[:MESSAGE_LINES])
        self.whole.setVisible(shown != turn.text)
        self.copy.setVisible(bool(shown))
        self.text.setVisible(bool(shown))
        self.text.set_text(shown if shown == turn.text else shown + " …")
        self.text.setAccessibleName(self.tr("Your message"))
        self._fitted = None
        self.update()

    def height_at(self, width: int) -> int:
        if self._fitted != (width, self.fontMetrics().height()):
            self._fitted = (width, self.fontMetrics().height())
            widest = max(60, min(width - 120, width * 4 // 5))
            self.text.setFixedWidth(widest)
            self.text.document().setTextWidth(widest)
            ideal = math.ceil(self.text.document().idealWidth()) + 2
            self.text.setFixedWidth(min(widest, ideal))
        return super().height_at(width)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.row.turn.text:
            role = "spicy_soft" if self.row.turn.hemisphere is Hemisphere.SPICY else "safe_soft"
            area = self.text.geometry().adjusted(-theme.PAD, -theme.GAP, theme.PAD, theme.GAP)
            _paint_panel(self, area, role, role)


class ProseRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self._runner = actions.context.runner
        self.text = MarkdownView()
        self.text.setAccessibleName(self.tr("Reply"))
        _offer_remembering(self, self.text, actions, from_reply=True)
        layout = column(self.text)
        layout.setContentsMargins(0, theme.TIGHT, 0, theme.TIGHT)
        self.setLayout(layout)

    def show_row(self) -> None:
        if self.text.markdown != self.row.value.text:
            self.text.set_markdown(self.row.value.text)
            if wanted := self.text.to_typeset:
                self._runner.run(
                    self,
                    lambda: formulas.typeset(wanted),
                    lambda _: self.text.redraw(),
                    latest="formulas",
                )


class AsideRow(RowWidget):
    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self.text = PlainText("muted")
        layout = column(self.text)
        layout.setContentsMargins(theme.SECTION, 2, 0, 2)
        self.setLayout(layout)

    def show_row(self) -> None:
        self.text.set_text(self.row.value)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(theme.PAD, 0, 2, self.height(), theme.color("border"))


class CodeRow(RowWidget):
    """One piece of a code block. The pieces join into one panel."""

    def __init__(self, actions: "TurnActions") -> None:
        super().__init__()
        self._runner = actions.context.runner
        self.language = ElidedLabel(role="caption")
        self.copy = CopyButton(self.tr("Copy the code"), lambda: self.row.value.whole)
        self.text = CodeText()
        self.text.setAccessibleName(self.tr("Code"))
        self._head = boxed(row(self.language, STRETCH, self.copy))
        self._column = column(self._head, self.text, spacing=0)
        self.setLayout(self._column)

    def show_row(self) -> None:
        block: Block = self.row.value
        language = (block.language or "")[:40].lower()
        self._head.setVisible(block.first)
        self.language.setText(language or self.tr("text"))
        top, bottom = theme.GAP * block.first, theme.MARGIN * block.last
        self._column.setContentsMargins(theme.PAD, top, theme.GAP, bottom)
        self.text.set_code(block.text, language if language in _loaded_languages else "")
        if language not in _loaded_languages:
            self._runner.run(
                self,
                lambda: _code_html(block.text, language),
                lambda _: self._highlight(language),
                latest="language",
            )
        self.update()

    def _highlight(self, language: str) -> None:
        _loaded_languages.add(language)
        self.show_row()

    def paintEvent(self, event: QPaintEvent) -> None:
        block: Block = self.row.value
        top = theme.TIGHT if block.first else -theme.MARGIN
        bottom = -theme.TIGHT if block.last else theme.MARGIN
        _paint_panel(self, self.rect().adjusted(0, top, 0, bottom), "hover", "border")
