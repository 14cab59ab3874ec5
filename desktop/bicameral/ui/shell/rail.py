"""The navigation rail."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy, QToolButton

from bicameral.base.progress import Progress
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.shell.panes import PaneSpec
from bicameral.ui.translate import say
from bicameral.ui.widgets.badge import Badge
from bicameral.ui.widgets.labels import Logo, plain_tooltip
from bicameral.ui.widgets.layouts import STRETCH, column, row


class RailButton(QToolButton):
    """Checked only by `set_active`, so that it never disagrees with what is showing."""

    def __init__(
        self, text: str, icon: str, on_click: Callable[[], object], tone: str = "accent"
    ) -> None:
        super().__init__()
        self._icon, self._tone = icon, tone
        self.setText(text)
        self.setCheckable(True)
        self.setIconSize(QSize(22, 22))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(62)
        theme.style(self, kind="rail", tone=tone)
        self.clicked.connect(lambda: on_click())
        self.set_active(False)

    def set_active(self, active: bool) -> None:
        self.setChecked(active)
        self.setIcon(theme.icon(self._icon, self._tone if active else "muted"))

    def nextCheckState(self) -> None:
        pass


class Rail(QFrame):
    def __init__(self, context: WindowContext, specs: Sequence[PaneSpec]) -> None:
        super().__init__()
        theme.style(self, role="rail")
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.buttons = {
            spec.key: RailButton(say(spec.title()), spec.icon, partial(context.navigate, spec.key))
            for spec in specs
        }
        self.activity = QProgressBar(textVisible=False)
        self.activity.setAccessibleName(self.tr("Background work"))
        self.activity.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.curtain = RailButton(
            self.tr("Curtain"),
            "eye-off-outline",
            lambda: context.set_curtain(not context.curtain),
            tone="spicy",
        )
        self.curtain.setToolTip(self.tr("Hide everything spicy, for sharing your screen"))
        self.curtain.set_active(context.curtain)
        context.curtain_changed.connect(self.curtain.set_active)
        self.settings = RailButton(self.tr("Settings"), "cog-outline", context.show_settings)

        brand = column(row(STRETCH, Logo(34), STRETCH))
        brand.setContentsMargins(0, theme.GAP, 0, theme.PAD)
        if context.demo:
            brand.addLayout(row(STRETCH, Badge(self.tr("Demo"), "warning"), STRETCH, spacing=0))
        lower = (self.activity, self.curtain, self.settings)
        self.setLayout(
            column(
                brand,
                *self.buttons.values(),
                STRETCH,
                *lower,
                spacing=theme.TIGHT,
                margin=theme.GAP,
            )
        )
        self.activity.hide()

    def mark(self, key: str) -> None:
        for name, button in self.buttons.items():
            button.set_active(name == key)

    def show_activity(self, progress: Progress | None) -> None:
        self.activity.setVisible(progress is not None)
        if progress:
            self.activity.setRange(0, 100 if progress.total else 0)
            self.activity.setValue(100 * progress.done // max(1, progress.total))
            self.activity.setToolTip(plain_tooltip(say(progress.message)))
