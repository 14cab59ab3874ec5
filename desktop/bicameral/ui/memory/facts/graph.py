"""One person or thing, and what it is linked to. Each neighbour is a button that walks there."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from bicameral.memory.facts.fact import Fact
from bicameral.ui import theme
from bicameral.ui.memory.facts_words import fact_line, relation_name, subject_name
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import plain_tooltip

# Shares of the width: the centre, the bend of the edges, their labels, and the neighbours.
CENTRE, BEND, LABELS = 0.2, 0.3, 0.62
ARROW = 5


@dataclass(frozen=True)
class Edge:
    fact: Fact
    outgoing: bool

    @property
    def neighbour(self) -> str:
        return self.fact.value if self.outgoing else subject_name(self.fact.subject)

    @property
    def neighbour_key(self) -> str:
        return self.fact.key.value if self.outgoing else self.fact.key.subject


class FactGraph(QWidget):
    walked = Signal(object)  # the Edge whose neighbour was chosen

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Connections"))
        self.centre = ""
        self.edges: list[Edge] = []
        self.buttons: list[Button] = []
        self._marked = ""

    def show_around(self, centre: str, edges: Sequence[Edge], marked: str = "") -> None:
        """`marked` is the id of the fact whose edge stands out."""
        had_focus = any(button.hasFocus() for button in self.buttons)
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.centre, self.edges, self._marked = centre, list(edges), marked
        self.buttons = [self._button(edge) for edge in edges]
        self.setFixedHeight(self._pitch() * len(edges))
        self._arrange()
        if had_focus and self.buttons:
            self.buttons[0].setFocus()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(300, self.height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.edges:
            return
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            height = self._pitch() - theme.GAP
            centre = QRect(0, (self.height() - height) // 2, int(self.width() * CENTRE), height)
            for edge, button in zip(self.edges, self.buttons, strict=True):
                self._paint_edge(painter, centre, edge, button.geometry())
            painter.setPen(theme.color("accent"))
            painter.setBrush(theme.color("accent_soft"))
            painter.drawRoundedRect(centre.adjusted(1, 0, 0, 0), height / 2, height / 2)
            painter.setPen(theme.color("text"))
            name = self._elided(self.centre, centre.width() - theme.GAP)
            painter.drawText(centre, Qt.AlignmentFlag.AlignCenter, name)

    def _paint_edge(self, painter: QPainter, centre: QRect, edge: Edge, node: QRect) -> None:
        is_marked = edge.fact.id == self._marked
        colour = theme.color("accent" if is_marked else "outline")
        start, level = QPointF(centre.right(), centre.center().y()), node.center().y() + theme.GAP
        bend, end = self.width() * BEND, node.left() - 2
        halfway = (start.x() + bend) / 2
        path = QPainterPath(start)
        path.cubicTo(QPointF(halfway, start.y()), QPointF(halfway, level), QPointF(bend, level))
        path.lineTo(end, level)
        painter.strokePath(path, QPen(colour, 1.5))
        tip, back = (end, end - 1.5 * ARROW) if edge.outgoing else (end - 1.5 * ARROW, end)
        corners = [QPointF(tip, level), QPointF(back, level - ARROW), QPointF(back, level + ARROW)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF(corners))
        painter.setPen(theme.color("accent" if is_marked else "muted"))
        label = self._elided(relation_name(edge.fact.relation), int(end - bend) - theme.PAD)
        painter.drawText(QPointF(bend, level - theme.TIGHT - 1), label)

    def _button(self, edge: Edge) -> Button:
        button = Button("", lambda: self.walked.emit(edge))
        button.setParent(self)
        button.setAccessibleName(fact_line(edge.fact))
        button.setToolTip(plain_tooltip(fact_line(edge.fact)))
        button.show()
        return button

    def _arrange(self) -> None:
        left, pitch = int(self.width() * LABELS), self._pitch()
        width = self.width() - left
        for number, (edge, button) in enumerate(zip(self.edges, self.buttons, strict=True)):
            button.setText(self._elided(edge.neighbour, width - 3 * theme.PAD).replace("&", "&&"))
            button.setGeometry(left, number * pitch + 2, width, pitch - theme.TIGHT)

    def _pitch(self) -> int:
        return self.fontMetrics().height() + theme.SECTION - 2

    def _elided(self, text: str, width: int) -> str:
        return self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, width)
