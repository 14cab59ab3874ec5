"""The languages that the app knows. A new one is a folder, and an entry in `LANGUAGES`."""

from bicameral.language.en.language import English
from bicameral.language.generic.language import GenericLanguage
from bicameral.language.ko.language import Korean
from bicameral.language.protocol import Language

# The first to claim a text has it. English is last, as it claims all that looks like nothing else.
LANGUAGES: tuple[Language, ...] = (Korean(), GenericLanguage(), English())
_GENERIC = GenericLanguage()
_ENOUGH_TO_TELL = 2000


def identify(text: str) -> tuple[str, Language]:
    """The code of the text's main language, and the language that reads it."""
    for language in LANGUAGES:
        if code := language.code_of(text[:_ENOUGH_TO_TELL]):
            return code, language
    return "und", _GENERIC


def writer_of(letters: str) -> Language:
    """The language whose script the letters are in."""
    return next((language for language in LANGUAGES if language.writes(letters)), _GENERIC)
