"""Makes a note of named values: a row of a table, or a line as `remember` takes it."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.intake import memory_text
from bicameral.intake.tagging import CATEGORIES
from bicameral.language.note_words import column_names, is_word, names_a_person, squeezed
from bicameral.memory.memories.table import Kind
from bicameral.transfer.reading.private_marks import has_private_tag
from bicameral.transfer.reading.values import keyword, moment, tidied
from bicameral.transfer.records import FilePosition, ImportedNote, label

NO_TEXT = Phrase("import.no_text", "It has no text; fill in its “text”.")

_REMARK = re.compile(r"\([^()]*\)")


def field_of(name: str) -> tuple[str, int] | None:
    """The field that a column or key stands for, and how far down its names this one is."""
    return column_names().get(squeezed(_REMARK.sub("", name))) if len(name) < 40 else None


def named_values(record: Mapping[str, Any]) -> dict[str, Any]:
    named = sorted((found, key) for key in record if (found := field_of(key)))
    return {field: record[key] for (field, _), key in reversed(named)}


def note_from(values: Mapping[str, Any], place: FilePosition, private: bool) -> ImportedNote:
    text = values.get("text")
    if not isinstance(text, str) or not text.strip():
        raise UserError(NO_TEXT())
    fields: dict[str, Any] = {
        name: label(values.get(name)) for name in ("heading", "speaker", "thread", "ref")
    }
    if is_word("the_user", fields["speaker"]):
        fields["speaker"] = ""
    if (kind := keyword(values.get("kind"))) in list(Kind):
        fields["kind"] = kind
    if keyword(category := label(values.get("category"))) in CATEGORIES:
        fields["category"] = keyword(category)
    elif category and not fields["heading"]:
        fields["heading"] = category
    with suppress(ValueError):  # then it is tagged like any other memory
        if 1 <= (importance := float(keyword(values.get("importance")).replace(",", "."))) <= 10:
            fields["importance"] = round(importance)
    at = moment(values["at"] if "at" in values else _dated_time(values), place.day_first)
    return ImportedNote(
        memory_text(tidied(text)),
        place.origin,
        place.number,
        at,
        private=private or has_private_tag(text),
        fields=fields,
        of_others=names_a_person(fields["heading"]),
    )


def _dated_time(values: Mapping[str, Any]) -> object:
    """A lone column called "time" may hold whole dates, or only hours."""
    time = values.get("time")
    return time if re.search(r"\d{4}", label(time)) else None
