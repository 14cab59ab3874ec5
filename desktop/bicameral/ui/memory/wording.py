"""A memory's labels in the window's language, and what the curtain leaves in view."""

from PySide6.QtCore import QCoreApplication, QLocale

from bicameral.dream.changes import DREAM
from bicameral.memory.memories.browse import MemoryCatalog
from bicameral.memory.memories.table import CLIENT_PREFIX, IMPORT, MODEL_PREFIX, RULE, USER, Kind
from bicameral.ui.context import WindowContext


def catalog_in_view(context: WindowContext) -> MemoryCatalog:
    return MemoryCatalog(context.stores_in_view, context.profile.embedder)


def number(count: int) -> str:
    return QLocale().toString(count)


def kind_name(kind: str) -> str:
    names: dict[str, str] = {
        Kind.EPISODIC: QCoreApplication.translate("Memories", "Episodic"),
        Kind.SEMANTIC: QCoreApplication.translate("Memories", "Semantic"),
        Kind.PROCEDURAL: QCoreApplication.translate("Memories", "Procedural"),
    }
    return names.get(kind, kind)


def category_name(category: str) -> str:
    """A name that the user made up is shown as it was typed."""
    return {
        "education": QCoreApplication.translate("Memories", "Education"),
        "family": QCoreApplication.translate("Memories", "Family"),
        "food": QCoreApplication.translate("Memories", "Food"),
        "general": QCoreApplication.translate("Memories", "General"),
        "health": QCoreApplication.translate("Memories", "Health"),
        "hobbies": QCoreApplication.translate("Memories", "Hobbies"),
        "home": QCoreApplication.translate("Memories", "Home"),
        "identity": QCoreApplication.translate("Memories", "Identity"),
        "instructions": QCoreApplication.translate("Memories", "Instructions"),
        "money": QCoreApplication.translate("Memories", "Money"),
        "pets": QCoreApplication.translate("Memories", "Pets"),
        "plans": QCoreApplication.translate("Memories", "Plans"),
        "preferences": QCoreApplication.translate("Memories", "Preferences"),
        "relationships": QCoreApplication.translate("Memories", "Relationships"),
        "things": QCoreApplication.translate("Memories", "Things"),
        "travel": QCoreApplication.translate("Memories", "Travel"),
        "work": QCoreApplication.translate("Memories", "Work"),
    }.get(category, category)


def author_name(author: str) -> str:
    if author.startswith(MODEL_PREFIX):
        said = QCoreApplication.translate("Memories", "Model: {name}")
        return said.format(name=author.removeprefix(MODEL_PREFIX))
    if author.startswith(CLIENT_PREFIX):
        said = QCoreApplication.translate("Memories", "Assistant: {name}")
        return said.format(name=author.removeprefix(CLIENT_PREFIX))
    return {
        USER: QCoreApplication.translate("Memories", "You"),
        RULE: QCoreApplication.translate("Memories", "A rule"),
        IMPORT: QCoreApplication.translate("Memories", "An import"),
        DREAM: QCoreApplication.translate("Memories", "A dream"),
    }.get(author, author)


def authorship(author: str) -> str:
    if author.startswith(MODEL_PREFIX):
        said = QCoreApplication.translate("Memories", "Written by the model {name}")
        return said.format(name=author.removeprefix(MODEL_PREFIX))
    if author.startswith(CLIENT_PREFIX):
        said = QCoreApplication.translate("Memories", "Stored by another assistant, {name}")
        return said.format(name=author.removeprefix(CLIENT_PREFIX))
    return {
        USER: QCoreApplication.translate("Memories", "Written by you"),
        RULE: QCoreApplication.translate("Memories", "Kept in your own words"),
        IMPORT: QCoreApplication.translate("Memories", "Imported from a file"),
    }.get(author, author)
