"""One recalled memory's score, part by part."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QProgressBar, QWidget

from bicameral.base.messages import Message
from bicameral.memory.recall.evidence import Evidence
from bicameral.memory.recall.scoring import Score
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import say
from bicameral.ui.widgets.badge import Badge, HemisphereBadge
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel, shortened
from bicameral.ui.widgets.layouts import STRETCH, column, divider, row

LONGEST_TEXT = 600
PARTS = Score._fields


def is_factor(part: str) -> bool:
    """A factor at zero zeroes the score, and a part that is added does not."""
    return Score(**{name: float(name != part) for name in PARTS}).total == 0


class ScoreCard(QWidget):
    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._found: Evidence | None = None
        self._context = context
        self.side, self.fate = HemisphereBadge(), Badge()
        self.text = PlainLabel(wrap=True, selectable=True)
        self.text.setMinimumWidth(1)
        self.reason = PlainLabel(role="muted", wrap=True)
        self.total = PlainLabel(role="strong")
        self.figures = {part: PlainLabel() for part in PARTS}
        self._bars = {
            part: QProgressBar(textVisible=False) for part in PARTS if not is_factor(part)
        }
        show = Button(self.tr("Open"), self._open, kind="quiet")
        self.setLayout(
            column(
                row(self.side, self.fate, STRETCH, show),
                self.text,
                self.reason,
                divider(),
                self._grid(),
                divider(),
                row(PlainLabel(self.tr("Score"), "strong"), STRETCH, self.total),
                STRETCH,
                spacing=theme.PAD,
            )
        )

    def show_recalled(self, found: Evidence | None, reason: Message | None) -> None:
        self.text.setText(shortened(found.text, LONGEST_TEXT) if found else "")
        if found is None:
            return
        self._found = found
        self.side.set_hemisphere(found.hemisphere)
        self.fate.set(*((self.tr("Left out"), "") if reason else (self.tr("Given"), "success")))
        self.reason.setText(say(reason) if reason else "")
        self.reason.setVisible(reason is not None)
        self.total.setText(f"{found.total:.2f}")
        for part, figure in self.figures.items():
            value = getattr(found.score, part)
            figure.setText(f"+ {value:.2f}" if part in self._bars else f"× {value:.2f}")
            if part in self._bars:
                self._bars[part].setValue(min(100, round(100 * value)))

    def _open(self) -> None:
        if self._found and self._found.turn:
            self._context.show_conversation(self._found.turn.conversation)
        elif self._found:
            self._context.show_memory(self._found.item.id)

    def _grid(self) -> QGridLayout:
        names = {
            "meaning": self.tr("Similar meaning"),
            "words": self.tr("Shared words"),
            "nearby": self.tr("Neighbours and links"),
            "person": self.tr("Speaker asked about"),
            "date": self.tr("Date asked about"),
            "fact": self.tr("Linked fact"),
            "detail": self.tr("Detail"),
            "importance": self.tr("Importance"),
            "recency": self.tr("Recency"),
        }
        grid = QGridLayout()
        grid.setSpacing(theme.GAP)
        grid.setColumnStretch(1, 1)
        for line, part in enumerate(sorted(PARTS, key=is_factor)):
            name = names.get(part, part.capitalize())
            grid.addWidget(PlainLabel(name), line, 0)
            grid.addWidget(self.figures[part], line, 2, Qt.AlignmentFlag.AlignRight)
            if part in self._bars:
                self._bars[part].setAccessibleName(name)
                grid.addWidget(self._bars[part], line, 1)
        return grid
