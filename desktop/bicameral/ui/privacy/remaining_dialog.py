"""Lists the places that an erase found when it searched again."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QWidget

from bicameral.privacy.search_again import RemainingPlaces
from bicameral.ui.context import WindowContext
from bicameral.ui.privacy.action_box import WIDTH
from bicameral.ui.privacy.dependents_tree import DependentsTree
from bicameral.ui.translate import say
from bicameral.ui.widgets.dialogs import MessageBox


class RemainingDialog(MessageBox):
    def __init__(
        self, context: WindowContext, parent: QWidget | None, remaining: RemainingPlaces
    ) -> None:
        advice = QCoreApplication.translate(
            "Privacy", "{verdict} To be rid of a word altogether, choose Erase a word or a name."
        )
        super().__init__(
            parent,
            QCoreApplication.translate("Privacy", "Erased. This is what is left"),
            advice.format(verdict=say(remaining.verdict)),
            QCoreApplication.translate("MessageBox", "OK"),
            cancellable=False,
        )
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tree = DependentsTree(curtain=context.curtain, tickable=False)
        self.tree.show_dependents(remaining.places)
        self.body.addWidget(self.tree, 1)
        self.size_for_text(WIDTH, 440)
