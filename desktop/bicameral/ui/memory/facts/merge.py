"""Asks which two names are the same person."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QComboBox, QFormLayout, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.ui.memory.facts_words import subject_name
from bicameral.ui.widgets.badge import hemisphere_name
from bicameral.ui.widgets.dialogs import MessageBox

People = dict[Hemisphere, dict[str, str]]  # in each hemisphere, names by key


class MergePeopleDialog(MessageBox):
    def __init__(self, parent: QWidget, people: People, start_with: tuple[str, ...]) -> None:
        super().__init__(
            parent,
            QCoreApplication.translate("Facts", "Merge people"),
            QCoreApplication.translate(
                "Facts", "The facts of both names are joined. You can separate them again."
            ),
            QCoreApplication.translate("Facts", "Merge"),
        )
        self._people = people
        self.side, self.alias, self.kept = QComboBox(), QComboBox(), QComboBox()
        form = QFormLayout()
        for label, box in (
            (self.tr("Hemisphere"), self.side),
            (self.tr("This name"), self.alias),
            (self.tr("Is the same as"), self.kept),
        ):
            box.setAccessibleName(label)
            form.addRow(label, box)
        self.body.addLayout(form)
        for hemisphere in people:
            self.side.addItem(hemisphere_name(hemisphere), hemisphere)
        self.side.currentIndexChanged.connect(self._fill)
        self.alias.currentIndexChanged.connect(self._check)
        self.kept.currentIndexChanged.connect(self._check)
        self._fill()
        for key in start_with:
            if self.alias.findData(key) > 0:
                self.alias.setCurrentIndex(self.alias.findData(key))
                self.kept.setCurrentIndex(0)
        self.alias.setFocus()

    def choice(self) -> tuple[Hemisphere, str, str]:
        return (
            Hemisphere(self.side.currentData()),
            self.alias.currentData(),
            self.kept.currentData(),
        )

    def _fill(self) -> None:
        names = self._people[Hemisphere(self.side.currentData())]
        for box in (self.alias, self.kept):
            box.clear()
            for key, name in sorted(names.items(), key=lambda pair: pair[1].casefold()):
                box.addItem(subject_name(name), key)
        self.kept.setCurrentIndex(1)

    def _check(self) -> None:
        self.action_button.setEnabled(self.alias.currentData() != self.kept.currentData())
