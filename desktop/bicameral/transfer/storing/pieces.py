"""Cuts a document into the pieces that are stored and routed, and finds its statements.

A statement is a piece of its own, so that moving or erasing its memory touches no other line.
Each block is judged alone: what safe gets must not depend on a private neighbour.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

from bicameral.intake.recipes import STATEMENTS, SentenceAct
from bicameral.language.analysis import analyse
from bicameral.language.dates.written import WRITTEN_DATE
from bicameral.language.note_words import is_word, names_a_person, squeezed
from bicameral.language.words import sentences
from bicameral.memory.archive.cutting import PASSAGE_BYTES
from bicameral.models.classifier.lines import Recipe, read_lines
from bicameral.models.classifier.shelf import wording_scores
from bicameral.transfer.reading.notes.saved_chats import speaker_in
from bicameral.transfer.reading.private_marks import without_private_tags
from bicameral.transfer.records import BlockForm, Document, ImportedBlock, label

SEPARATOR = " › "
LONGEST_STATEMENT = 600  # characters
LONGEST_MESSAGE = 300
SENTENCE_WORDS = 3  # with a full stop, a line of so many is no fragment
LONG_PROSE = 5000  # characters in paragraphs of several sentences, from which a note is an essay
# How likely a line must be a statement, by how it is set.
NEEDED = {
    BlockForm.BULLET: 0.3,
    BlockForm.PARAGRAPH: 0.4,
    BlockForm.NUMBERED: 0.7,
    BlockForm.BARE_HEADING: 0.85,
}
# How likely a sentence must tell of somebody's life.
TELLS, TELLS_A_FRIEND, TELLS_IN_PASSING = 0.5, 0.65, 0.8

NOTE_LINES = Recipe(
    "note_lines",
    ("line",),
    lambda: read_lines("note_lines"),
    with_context=True,
    by_wording=True,
    by_meaning=False,
)


@dataclass
class Piece:
    name: str  # the title and the headings above it
    heading: str  # the same for a memory, without a title that says nothing
    blocks: list[ImportedBlock]
    statements: list[tuple[ImportedBlock, str]] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(block.marker + block.text for block in self.blocks).strip()

    @property
    def as_routed(self) -> str:
        """A statement is routed without its bullet."""
        first = self.blocks[0]
        is_one = len(self.blocks) == 1 and self.statements == [(first, first.text)]
        return first.text if is_one else self.text

    @property
    def private(self) -> bool:
        return self.blocks[0].private

    @property
    def is_prose(self) -> bool:
        """Running text, which goes on from one piece to the next."""
        return any(block.form is BlockForm.MESSAGE or _is_prose(block) for block in self.blocks)


def pieces_of(document: Document) -> list[Piece]:
    """In the order of their first blocks."""
    prose = sum(len(block.text) for block in document.blocks if _is_prose(block))
    is_essay = prose > max(LONG_PROSE, sum(len(block.text) for block in document.blocks) / 2)
    has_body = any(block.form is not BlockForm.PROPERTY for block in document.blocks)
    is_record = not has_body or names_a_person(document.title)
    pieces: list[Piece] = []
    runs: dict[object, Piece] = {}
    for block in document.blocks:
        told = _statements_in(block, document.is_file or is_essay, is_record)
        if block.form is BlockForm.BARE_HEADING and not told:
            continue  # what a template left empty
        heading = heading_of(document, block)
        piece = Piece(heading or document.title or document.origin, heading, [block])
        piece.statements = [(block, text) for text in told]
        kind = block.section, block.at and block.at.date(), block.private
        run = runs.get(kind)
        if (told or _is_prose(block)) and block.form is not BlockForm.MESSAGE:
            pieces.append(piece)
        elif run and len(f"{run.text}\n{piece.text}".encode()) < PASSAGE_BYTES:
            run.blocks.append(block)
            run.statements += piece.statements
        else:
            pieces.append(piece)
            runs[kind] = piece
    return pieces


def heading_of(document: Document, block: ImportedBlock) -> str:
    title, first = document.title, "".join(block.headings[:1])
    says_nothing = is_word("plain_titles", title) or WRITTEN_DATE.fullmatch(title)
    is_repeated = title.casefold() in first.casefold() or squeezed(title) == squeezed(first) != "…"
    titles = block.headings if says_nothing or is_repeated else (title, *block.headings)
    return label(SEPARATOR.join(filter(None, titles)))


def is_of_others(document: Document, block: ImportedBlock, own_names: Collection[str]) -> bool:
    """Whether "I" or "lives in" may mean somebody else here. A message has its speaker instead."""
    if block.form is BlockForm.MESSAGE:
        return False
    titles = [document.title, *block.headings, _label_of(block)]
    named = [title for title in titles if names_a_person(title)]
    if named and all(squeezed(name) in own_names for name in named):
        return False
    return bool(named) or document.of_others or block.form in (BlockForm.ROW, BlockForm.PROPERTY)


def _statements_in(block: ImportedBlock, is_file: bool, is_record: bool) -> list[str]:
    text, form = block.text, block.form
    labels = (*block.headings, _label_of(block))
    if form in (BlockForm.VERBATIM, BlockForm.CHECKBOX) or "assistant" in map(_role_of, labels):
        return []
    if form is BlockForm.PROPERTY:
        return [text] * (is_record and not is_word("tags", text.partition(":")[0]))
    if form is BlockForm.DATED or (form is BlockForm.ROW and not is_file):
        return [text]
    if form is BlockForm.MESSAGE:
        is_short = len(text) <= LONGEST_MESSAGE
        return [text] * (is_short and any(_tells(each, TELLS_A_FRIEND) for each in sentences(text)))
    if is_file or (_is_prose(block) and len(text) > LONGEST_STATEMENT):
        told = (each for each in sentences(text) if _tells(each, TELLS_IN_PASSING))
        return list(dict.fromkeys(each for each in told if not analyse(each).leans))
    if _is_prose(block) and len(parts := sentences(text)) > 2:
        return [text] * any(_tells(each, TELLS) for each in parts)
    return [text] * _stands(block)


def _stands(block: ImportedBlock) -> bool:
    text = without_private_tags(block.text).strip()
    chances = wording_scores(NOTE_LINES, text, "".join(block.headings[-1:]))["line"]
    is_sentence = text.endswith((".", "!", "。")) and len(text.split()) >= SENTENCE_WORDS
    chance = chances["statement"] + chances["fragment"] * is_sentence
    return chance >= NEEDED[block.form] and not text.endswith(("?", ":"))


def _tells(sentence: str, needed: float) -> bool:
    return wording_scores(STATEMENTS, sentence)["act"][SentenceAct.TELL] >= needed


def _is_prose(block: ImportedBlock) -> bool:
    return block.form is BlockForm.PARAGRAPH and len(sentences(block.text)) > 1


def _label_of(block: ImportedBlock) -> str:
    """The words before a colon, as in "Mina: I have moved"."""
    words, colon, _ = block.text[:40].partition(": ")
    return words if colon and len(words.split()) <= 3 else ""


def _role_of(words: str) -> str:
    """Such labels as "Model" and "Response" head ordinary notes too."""
    return "" if is_word("not_only_assistants", words) else speaker_in(words.rstrip(":"))
