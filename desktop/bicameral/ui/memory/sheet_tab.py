"""The Sheet tab: both core sheets, side by side."""

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.sheet_card import SheetCard, SheetContents
from bicameral.ui.widgets.layouts import row
from bicameral.ui.widgets.pane import Pane


class SheetTab(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self.cards = {
            hemisphere: SheetCard(context, hemisphere, reach)
            for hemisphere, reach in (
                (Hemisphere.SAFE, self.tr("In every prompt, cloud or local.")),
                (Hemisphere.SPICY, self.tr("In private prompts only.")),
            )
        }
        layout = row(spacing=theme.PAD)
        for card in self.cards.values():
            layout.addWidget(card, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.cards[Hemisphere.SAFE].field)
        self.cards[Hemisphere.SPICY].setHidden(context.curtain)

    def refresh(self) -> None:
        stores = self.context.stores_in_view
        self.context.read(
            self,
            lambda: {s.hemisphere: SheetContents(s.sheet.lines(), s.sheet.cap) for s in stores},
            self._show,
        )

    def conceal(self) -> None:
        for card in self.cards.values():
            card.field.clear()  # not routed yet, so it may be private
        self.cards[Hemisphere.SPICY].list.set_entries([])
        self.cards[Hemisphere.SPICY].hide()

    def _show(self, contents: dict[Hemisphere, SheetContents]) -> None:
        for hemisphere, sheet in contents.items():
            self.cards[hemisphere].show_contents(sheet)
            self.cards[hemisphere].show()
