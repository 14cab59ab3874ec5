"""What the browser's search finds in the archive. A hit opens its conversation."""

from PySide6.QtWidgets import QWidget

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.archive.passages import ASSISTANT, FIRST_ATTACHMENT
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.browse import Query
from bicameral.memory.recall.evidence import as_evidence
from bicameral.memory.recall.passage_search import RecalledPassage
from bicameral.ui import theme
from bicameral.ui.context import WindowContext
from bicameral.ui.translate import format_recent
from bicameral.ui.widgets.buttons import Button
from bicameral.ui.widgets.labels import PlainLabel
from bicameral.ui.widgets.layouts import STRETCH, column, row
from bicameral.ui.widgets.two_line import Entry, EntryList, row_height

MOST_HITS = 40
ROWS_IN_VIEW = 3


class ArchiveHits(QWidget):
    """Hidden unless it has something. What a memory already says is not listed again."""

    def __init__(self, context: WindowContext) -> None:
        super().__init__()
        self._context = context
        self.heading = PlainLabel(role="strong")
        self.list = EntryList(self.tr("Found in conversations and documents"))
        self.list.setFixedHeight(ROWS_IN_VIEW * row_height(self.fontMetrics()) + theme.GAP)
        self.open_button = Button(self.tr("Open the conversation"), self._open, kind="quiet")
        self.setLayout(column(row(self.heading, STRETCH, self.open_button), self.list, spacing=0))
        self.list.activated.connect(self._open)
        self.hide()

    def search(self, query: Query) -> None:
        profile = self._context.profile
        safe_only = self._context.curtain or query.hemisphere is Hemisphere.SAFE
        recall = profile.safe_recall if safe_only else profile.recall

        def read() -> list[tuple[RecalledPassage, str]]:
            hits = recall.search_archive(query.text, MOST_HITS) if query.text else []
            entries = as_evidence(recall, [hit for hit, _ in hits])
            return [
                (hit, words)
                for (hit, words), entry in zip(hits, entries, strict=True)
                if query.hemisphere in (None, hit.turn.hemisphere)
                and (query.by_meaning or hit.score.words)
                and entry.memory is None
            ]

        self._context.read(self, read, self.show_hits)

    def show_hits(self, hits: list[tuple[RecalledPassage, str]]) -> None:
        self.list.set_entries([self._entry(*hit) for hit in hits])
        heading = self.tr("In conversations and documents ({count})")
        self.heading.setText(heading.format(count=len(hits)) if hits else "")
        if hits and self.list.current_entry() is None:
            self.list.select(self.list.entries[0].key)
        self.setVisible(bool(hits))

    def _entry(self, hit: RecalledPassage, words: str) -> Entry:
        passage, turn = hit.passage, hit.turn
        if passage.part >= FIRST_ATTACHMENT:
            icon = "file-document-outline"
            source = turn.attachments[passage.part - FIRST_ATTACHMENT].name
        elif passage.speaker == ASSISTANT:
            icon, source = "robot-outline", self.tr("The assistant said")
        else:
            icon, source = "chat-outline", self.tr("You said")
        when = format_recent(turn.at, self._context.profile.clock.now())
        key = f"{turn.id}:{passage.part}:{passage.start}"
        return Entry(key, " ".join(words.split()), source, turn.hemisphere, when, icon, value=turn)

    def _open(self) -> None:
        if entry := self.list.current_entry():
            turn: Turn = entry.value
            self._context.show_conversation(turn.conversation)
            self._context.navigate("chat", "turn", turn.id)
