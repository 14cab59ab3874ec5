"""Takes out of a text what would identify its writer to a stranger."""

import re

from bicameral.language.personal.contacts import find_contacts
from bicameral.language.personal.names import without_surnames

# Ages, counts, times and years identify nobody.
_LONG_NUMBER = re.compile(r"(?<![\d:])(?!(?:19|20)\d\d\b(?![ -]?\d))\d(?:[ ,.-]?\d){2,}(?![\d:])")


def without_identifiers(text: str, mark: str, *, of_people: bool) -> str:
    """Without surnames, and with `mark` for each address, contact detail and long number."""
    for contact in reversed(find_contacts(text)):
        text = text[: contact.start] + mark + text[contact.end :]
    return without_surnames(_LONG_NUMBER.sub(mark, text), of_people=of_people)
