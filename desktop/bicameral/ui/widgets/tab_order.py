"""Tab follows the layout. Qt's own order is that of creation, which rebuilt parts upset."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def focus_next(window: QWidget, forward: bool) -> bool:
    """For a window's `focusNextPrevChild`."""
    focused = window.focusWidget()
    widgets = list(_in_reading_order(window))
    if not forward:
        widgets.reverse()
    start = widgets.index(focused) + 1 if focused in widgets else 0
    target = next(filter(_is_stop, widgets[start:] + widgets[:start]), None)
    if target is None:
        return False
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    for area in window.findChildren(QScrollArea):
        area.ensureWidgetVisible(target)  # does nothing for a widget outside it
    return True


def _is_stop(widget: QWidget) -> bool:
    takes_tab = bool(widget.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return takes_tab and widget.isEnabled() and not widget.focusProxy()


def _in_reading_order(parent: QWidget) -> Iterator[QWidget]:
    children = [
        child
        for child in parent.children()
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
    ]
    children.sort(key=lambda child: (_place_in(parent.layout(), child), child.y(), child.x()))
    for child in children:
        yield child
        yield from _in_reading_order(child)


def _place_in(layout: QLayout | None, widget: QWidget) -> tuple[int, ...]:
    """Its index in each layout on the way down to it; nothing if it is in none."""
    if layout is None:
        return ()
    if layout.indexOf(widget) >= 0:
        return (layout.indexOf(widget),)
    for inner in layout.children():
        if isinstance(inner, QLayout) and (place := _place_in(inner, widget)):
            return (layout.indexOf(inner), *place)
    return ()
