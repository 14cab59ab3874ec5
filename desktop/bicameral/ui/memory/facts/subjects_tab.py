"""The People and places tab: a page for each person, pet and place."""

from functools import partial

from PySide6.QtWidgets import QWidget

from bicameral.memory.facts.pages import Subject, SubjectKind, SubjectPage, page_of, subjects_of
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.memory import facts_words as words
from bicameral.ui.memory.facts.by_hand import add_fact
from bicameral.ui.memory.facts.merge import MergePeopleDialog
from bicameral.ui.memory.replace_dialog import ReplaceDialog
from bicameral.ui.widgets.badge import HemisphereBadge
from bicameral.ui.widgets.buttons import Button, IconButton
from bicameral.ui.widgets.empty_state import EmptyState
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, boxed, clear, column, divider, row, scrolling
from bicameral.ui.widgets.pane import Pane
from bicameral.ui.widgets.scaffold import ListDetail
from bicameral.ui.widgets.search_field import SearchField
from bicameral.ui.widgets.two_line import Entry, EntryList

MOST_SHOWN = 50  # of a page's latest memories
ICONS = {
    SubjectKind.PERSON: "account-outline",
    SubjectKind.PET: "paw-outline",
    SubjectKind.PLACE: "map-marker-outline",
}


class SubjectsTab(Pane):
    def __init__(self, context: WindowContext) -> None:
        super().__init__(context)
        self._subjects: list[Subject] = []
        self.page: SubjectPage | None = None
        self.search = SearchField(self.tr("Search people, pets and places"))
        self.list = EntryList(self.tr("People, pets and places"), self.tr("Nothing matches"))
        self.name, self._side = PlainLabel(role="heading", wrap=True), HemisphereBadge()
        self.rename_button = Button(self.tr("Rename…"), self._rename)
        self.merge_button = Button(self.tr("Merge…"), self._merge)
        self.split_button = Button(self.tr("Split…"), self._split)
        self.add_button = Button(self.tr("Add a fact…"), self._add_fact)
        self._body = column(spacing=theme.GAP)
        buttons = (self.rename_button, self.merge_button, self.split_button, self.add_button)
        parts = (row(self.name, self._side), row(*buttons, STRETCH), self._body, STRETCH)
        parts[0].setStretchFactor(self.name, 1)
        detail = scrolling(boxed(column(*parts, spacing=theme.PAD)))
        hint = self.tr("Mention your sister, your dog or your town, and each gets a page here.")
        empty = EmptyState("account-group-outline", self.tr("No people or places yet"), hint)
        self.view = ListDetail("", self.list, detail, empty)
        self.view.splitter.setSizes([3200, 6800])
        self.view.filters.addWidget(self.search, 1)
        self.setLayout(column(self.view))
        self.setFocusProxy(self.list)
        self.search.searched.connect(self._list_subjects)
        self.list.current_changed.connect(self._read_page)

    def refresh(self) -> None:
        stores = self.context.stores_in_view
        self.context.read(
            self,
            lambda: [subject for store in stores for subject in subjects_of(store)],
            self._show_subjects,
            key="subjects",
        )

    def conceal(self) -> None:
        self.search.clear()
        self._show_subjects([])

    def _show_subjects(self, subjects: list[Subject]) -> None:
        self._subjects = sorted(subjects, key=lambda s: (s.kind, s.name.casefold(), s.hemisphere))
        self.view.show_empty(not subjects)
        self._list_subjects()

    def _list_subjects(self) -> None:
        kinds = {
            SubjectKind.PERSON: self.tr("Person"),
            SubjectKind.PET: self.tr("Pet"),
            SubjectKind.PLACE: self.tr("Place"),
        }
        typed, place = self.search.text().strip().casefold(), self.list.currentIndex().row()
        entries = [
            Entry(
                f"{s.hemisphere} {s.key}",
                name,
                kinds[s.kind],
                s.hemisphere,
                "",
                ICONS[s.kind],
                value=s,
            )
            for s in self._subjects
            if typed in (name := words.subject_name(s.name)).casefold()
        ]
        self.list.set_entries(entries)
        if entries and not self.list.current_entry():
            self.list.select(entries[min(max(place, 0), len(entries) - 1)].key)
        self._read_page()

    def _read_page(self) -> None:
        entry = self.list.current_entry()
        subject: Subject | None = entry.value if entry else None
        if not self.page or self.page.subject != subject:
            self.page = None
            self.name.clear()
            clear(self._body)
        self.view.show_detail(subject is not None)
        if subject:
            read = partial(page_of, self.context.profile.store(subject.hemisphere), subject)
            self.context.read(self, read, self._show_page, key="page")

    def _show_page(self, page: SubjectPage) -> None:
        entry = self.list.current_entry()
        if entry is None or entry.value != page.subject:
            return
        self.page = page
        self.name.setText(
            " · ".join(map(words.subject_name, [page.subject.name, *page.other_names]))
        )
        self._side.set_hemisphere(page.subject.hemisphere)
        for button in (self.rename_button, self.split_button):
            button.setEnabled(page.subject.is_named and bool(page.timeline))
        self.merge_button.setEnabled(len(self._alike(page.subject)) > 1)
        clear(self._body)
        parts: list[QWidget] = [PlainLabel(self.tr("What is known"), "strong")]
        for fact in page.facts:
            label = PlainLabel(words.fact_line(fact), wrap=True, selectable=True)
            show = partial(self.context.navigate, "memory", "fact", fact.id)
            line = row(label, IconButton("open-in-new", self.tr("Open this fact"), show))
            line.setStretchFactor(label, 1)
            parts.append(boxed(line))
        parts += [divider(), PlainLabel(self.tr("Timeline and sources"), "strong")]
        if (earlier := len(page.timeline) - MOST_SHOWN) > 0:
            more = self.tr("Earlier memories, not shown: {count}").format(count=earlier)
            parts.append(PlainLabel(more, "muted"))
        for memory in page.timeline[-MOST_SHOWN:]:
            heading = " · ".join(filter(None, (memory.event_start, self.tr("Said"))))
            parts.append(words.quoted(self.context, heading, memory))
        for part in parts:
            self._body.addWidget(part)

    def _alike(self, subject: Subject) -> dict[str, str]:
        """The names, by key, that it could be merged with, and its own."""
        is_place = subject.kind == SubjectKind.PLACE
        return {
            other.key: other.name
            for other in self._subjects
            if (other.hemisphere, other.kind == SubjectKind.PLACE) == (subject.hemisphere, is_place)
        }

    def _rename(self) -> None:
        hint = self.tr("The name changes in each of these memories, and their facts follow.")
        self._replace_name(self.tr("Rename"), hint, ticked=True)

    def _split(self) -> None:
        hint = self.tr("Give the other one a fuller name, then tick the memories that are theirs.")
        self._replace_name(self.tr("Two with one name"), hint, ticked=False)

    def _replace_name(self, title: str, hint: str, *, ticked: bool) -> None:
        if page := self.page:
            among, name = [memory.id for memory in page.timeline], page.subject.name
            ReplaceDialog(
                self.context, self, title, hint, old=name, among=among, ticked=ticked
            ).ask()

    def _merge(self) -> None:
        if page := self.page:
            subject, editor = page.subject, self.context.profile.fact_editor
            dialog = MergePeopleDialog(
                self, {subject.hemisphere: self._alike(subject)}, (subject.key,)
            )
            if dialog.ask():
                merge = partial(editor.merge, *dialog.choice())
                words.change(self.context, self, merge, self.tr("Merged."))

    def _add_fact(self) -> None:
        if page := self.page:
            add_fact(self.context, self, page.subject.name, page.subject.hemisphere)
