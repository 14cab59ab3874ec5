"""Asks for a new fact, or for whom a fact is really about."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.intake.facts.reading import LONGEST_VALUE
from bicameral.memory.facts.fact import Fact
from bicameral.memory.facts.relations import catalog
from bicameral.memory.memories.table import Memory
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.facts_words import fact_line, relation_name
from bicameral.ui.memory.undo import history_of
from bicameral.ui.widgets.choice import Choice
from bicameral.ui.widgets.dialogs import MessageBox, ask_text


def add_fact(
    context: WindowContext, owner: QWidget, about: str = "", side: Hemisphere = Hemisphere.SAFE
) -> None:
    title = QCoreApplication.translate("Facts", "Add a fact")
    hint = QCoreApplication.translate("Facts", "It goes to Spicy if it looks private.")
    box = MessageBox(owner, title, hint, QCoreApplication.translate("Facts", "Add"))
    subject, value, form = QLineEdit(about), QLineEdit(), QFormLayout()
    subject.setPlaceholderText(QCoreApplication.translate("Facts", "You"))
    value.setMaxLength(LONGEST_VALUE)
    subject.setMaxLength(LONGEST_VALUE)
    relation = Choice("", sorted((relation_name(name), name) for name in catalog()))
    relation.set_value("likes")
    for label, field in (
        (QCoreApplication.translate("Facts", "About whom"), subject),
        (QCoreApplication.translate("Facts", "Relation"), relation),
        (QCoreApplication.translate("Facts", "Value"), value),
    ):
        field.setAccessibleName(label)
        form.addRow(label, field)
    box.body.addLayout(form)
    (relation if about else subject).setFocus()
    if box.ask():
        add = context.profile.fact_editor.add
        _store(context, owner, partial(add, subject.text(), relation.value(), value.text(), side))


def change_subject(context: WindowContext, owner: QWidget, fact: Fact) -> None:
    title = QCoreApplication.translate("Facts", "Whom is this about?")
    hint = QCoreApplication.translate("Facts", "Write a name, or leave it empty for yourself.")
    save = QCoreApplication.translate("Facts", "Save")
    name = ask_text(owner, title, f"{fact_line(fact)}\n{hint}", save)
    if name is not None:
        _store(context, owner, partial(context.profile.fact_editor.change_subject, fact, name))


def _store(context: WindowContext, owner: QWidget, work: Callable[[], Memory]) -> None:
    def saved(memory: Memory) -> None:
        done = QCoreApplication.translate("Facts", "Fact saved in Safe.")
        if memory.hemisphere is Hemisphere.SPICY:
            done = QCoreApplication.translate("Facts", "Fact saved in Spicy.")
        history_of(context).record(memory.batch, done)

    context.write(owner, work, saved)
