"""Lists, for the ledger, what a turn's request tells a provider about the user."""

import re
from collections.abc import Iterator, Sequence

from bicameral.base.hemisphere import Hemisphere
from bicameral.chat.context import wording
from bicameral.chat.context.parts import ContextPart, PartKind
from bicameral.egress.carried import Carried, CarriedKind
from bicameral.egress.images import image_label
from bicameral.memory.archive.turns import Turn
from bicameral.memory.sheet import LinePlace
from bicameral.memory.store import Store

_ATTACHMENT = re.compile(r"<attachment [^\n]*>\n(.*?)\n</attachment>\n*", re.DOTALL)
_LABELS = re.compile(r"- (?:\[\w+\] )?(?:\([^)]*\) )?(?:\w+ task: )?")
_OPENING = 40  # characters, enough to tell which of two turns a quotation is from
_KINDS: dict[str, CarriedKind] = {
    PartKind.ABOUT: CarriedKind.ABOUT_YOU,
    PartKind.MEMORY: CarriedKind.MEMORY,
    PartKind.TASK: CarriedKind.TASK,
    PartKind.REPLY: CarriedKind.EXCHANGE,
    PartKind.RELAY: CarriedKind.EXCHANGE,
    PartKind.DOCUMENT: CarriedKind.DOCUMENT,
}


def carried_by(parts: Sequence[ContextPart], turn: Turn, safe: Store) -> tuple[Carried, ...]:
    """A provider's own earlier replies are left out; those of another model are not."""
    replies = [part.item for part in parts if part.kind == PartKind.ASSISTANT]
    by_others = {t.id for t in safe.turns.by_ids(replies) if t.answered_by != turn.answered_by}
    carried: list[Carried] = []
    for part in parts:
        ids = (part.item,) if part.item else ()
        if part.kind == PartKind.USER:
            carried += _message(part.text, ids, history=True)
        elif part.kind == PartKind.MESSAGE:
            carried += _message(part.text, (turn.id,), once=turn.hemisphere is Hemisphere.SPICY)
        elif part.kind == PartKind.ASSISTANT and part.item in by_others:
            carried.append(Carried(CarriedKind.EXCHANGE, ids, part.text, history=True))
        elif part.kind == PartKind.SHEET:
            carried += _sheet_lines(part.text, safe)
        elif (kind := _KINDS.get(part.kind)) and kind.is_of_a_turn and part.quotes:
            carried += _quotations(kind, part, safe)
        elif kind:
            # A memory such as "thursdays" is listed with the question that makes it clear.
            words = part.quoted()[0][1] if len(part.quotes) == 1 else _unlabelled(part.text)
            carried.append(Carried(kind, ids, words, part.category))
    # A turn that has an image is in spicy, so it reaches a provider only to be sent once.
    for url in filter(None, (item.image for item in turn.attachments)):
        carried.append(Carried(CarriedKind.IMAGE, (turn.id,), image_label(url), once=True))
    return tuple(carried)


def _quotations(kind: CarriedKind, part: ContextPart, safe: Store) -> Iterator[Carried]:
    """An exchange may be quoted with the end of the one before it."""
    others = safe.turns.by_ids(id for id in part.quoted_turns if id != part.item)
    for _, words in part.quoted():
        opening = words.strip("[…] ")[:_OPENING]
        holders = (t.id for t in others if opening in wording.one_line(f"{t.text} {t.reply}"))
        yield Carried(kind, (next(holders, part.item),), words, part.category)


def _message(
    text: str, ids: tuple[str, ...], *, history: bool = False, once: bool = False
) -> Iterator[Carried]:
    at = 0
    while attachment := _ATTACHMENT.match(text, at):
        yield Carried(CarriedKind.DOCUMENT, ids, attachment[1], once=once, history=history)
        at = attachment.end()
    if text[at:] not in ("", wording.RESUME, wording.CONTINUE, wording.IMAGE_ALONE):
        yield Carried(CarriedKind.MESSAGE, ids, text[at:], once=once, history=history)


def _sheet_lines(text: str, safe: Store) -> Iterator[Carried]:
    lines = safe.sheet.lines(LinePlace.SHEET)
    memories = {line.text: line.memory for line in lines if line.memory}
    for line in text.splitlines():
        if (words := line.removeprefix("- ")) != line:
            ids = (memories[words],) if words in memories else ()
            yield Carried(CarriedKind.ABOUT_YOU, ids, words)


def _unlabelled(line: str) -> str:
    labels = _LABELS.match(line)
    return line[labels.end() :] if labels else line
