"""Facts in the window's language, and the actions that the Facts and Review tabs share."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtWidgets import QWidget

from bicameral.memory.facts.fact import Fact, FactStatus
from bicameral.memory.facts.relations import THE_USER, catalog
from bicameral.memory.memories.table import Memory
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory.undo import history_of
from bicameral.ui.translate import format_date
from bicameral.ui.widgets.buttons import IconButton
from bicameral.ui.widgets.dialogs import ask_text
from bicameral.ui.widgets.labels import PlainLabel, shortened
from bicameral.ui.widgets.layouts import boxed, column, row

LONGEST_QUOTE = 400
STATUS_LOOKS = {
    FactStatus.CURRENT: ("check-circle-outline", "success"),
    FactStatus.DOUBTED: ("help-circle-outline", "warning"),
    FactStatus.RETIRED: ("history", "muted"),
}


def relation_name(relation: str) -> str:
    is_korean = QLocale().language() == QLocale.Language.Korean
    return catalog()[relation].korean if is_korean and relation in catalog() else relation


def subject_name(subject: str) -> str:
    if subject == THE_USER:
        return QCoreApplication.translate("Facts", "You")
    if subject.startswith(f"{THE_USER}'s "):
        role = relation_name(subject.partition(" ")[2])
        return QCoreApplication.translate("Facts", "Your {role}").format(role=role)
    return subject


def fact_line(fact: Fact) -> str:
    return f"{fact_topic(fact)}: {fact.value}"


def fact_topic(fact: Fact) -> str:
    """Most facts are the user's, so theirs go without a subject: "Lives in"."""
    relation = relation_name(fact.relation)
    if fact.subject == THE_USER:
        return relation[:1].upper() + relation[1:]
    return f"{subject_name(fact.subject)} · {relation}"


def status_name(status: FactStatus) -> str:
    return {
        FactStatus.CURRENT: QCoreApplication.translate("Facts", "Current"),
        FactStatus.DOUBTED: QCoreApplication.translate("Facts", "Doubted"),
        FactStatus.RETIRED: QCoreApplication.translate("Facts", "Retired"),
    }[status]


def quoted(context: WindowContext, heading: str, memory: Memory) -> QWidget:
    """A memory's words under a dated heading, with a way to open it."""
    text = shortened(memory.text, LONGEST_QUOTE)
    words = column(
        PlainLabel(f"{heading} · {format_date(memory.at)}", "caption"),
        PlainLabel(text, wrap=True, selectable=True),
        spacing=theme.TIGHT,
    )
    name = QCoreApplication.translate("Facts", "Open this memory")
    layout = row(words, IconButton("open-in-new", name, lambda: context.show_memory(memory.id)))
    layout.setStretchFactor(words, 1)
    return boxed(layout)


def change(context: WindowContext, owner: QWidget, work: Callable[[], str], done: str) -> None:
    """Run something that returns a batch, then offer to undo it."""
    context.write(owner, work, lambda batch: history_of(context).record(batch, done))


def edit_fact(context: WindowContext, owner: QWidget, fact: Fact) -> None:
    title = QCoreApplication.translate("Facts", "Edit fact")
    about = fact_topic(fact)
    value = ask_text(owner, title, about, QCoreApplication.translate("Facts", "Save"), fact.value)
    if value is None or value.strip() == fact.value:
        return

    def saved(memory: Memory) -> None:
        done = QCoreApplication.translate("Facts", "Fact updated.")
        if memory.hemisphere != fact.hemisphere:
            done = QCoreApplication.translate(
                "Facts", "That looks private, so it was saved in Spicy. See Review."
            )
        history_of(context).record(memory.batch, done)

    context.write(owner, lambda: context.profile.fact_editor.correct(fact, value), saved)


def retire_fact(context: WindowContext, owner: QWidget, fact: Fact) -> None:
    done = QCoreApplication.translate("Facts", "Fact retired.")
    change(context, owner, lambda: context.profile.fact_editor.retire(fact), done)


def confirm_fact(context: WindowContext, owner: QWidget, fact: Fact) -> None:
    done = QCoreApplication.translate("Facts", "Marked as still true.")
    change(context, owner, lambda: context.profile.fact_editor.confirm(fact), done)
