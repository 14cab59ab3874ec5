"""The languages that the app knows. A new one is a folder, and an entry in `LANGUAGES`."""

from bicameral.language.en.language import English
from bicameral.language.generic.language import GenericLanguage
from bicameral.language.ko.language import Korean
from bicameral.language.protocol import Language
from bicameral.language.values.told import FactPatterns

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


def own_scripts_in(text: str) -> frozenset[Language]:
    """The languages with a script of their own that the text uses. They may be slow to load."""
    return frozenset(() if text.isascii() else (each for each in LANGUAGES if each.writes(text)))


def has_folder(text: str) -> bool:
    """Whether the text's main language has a folder of its own."""
    return type(identify(text)[1]) is not GenericLanguage


def patterns_for(text: str) -> FactPatterns:
    """The exact patterns that read a text for facts. A word in its own script picks a language."""
    return (writer_of(text) if own_scripts_in(text) else identify(text)[1]).fact_patterns()
