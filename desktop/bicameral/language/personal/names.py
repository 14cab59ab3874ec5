"""Finds the words that point at one person or place, and cuts family names out of a text."""

from bicameral.language.languages import LANGUAGES
from bicameral.language.matching import merge_spans


def rare_words(text: str) -> list[str]:
    """The words that are outside everyday language, as written and once each.

    Names and made-up words are among them in any case. A name that is also a word is not.
    """
    return list(dict.fromkeys(word for each in LANGUAGES for word in each.rare_words(text)))


def is_common_word(word: str) -> bool:
    """Whether a word could owe its capital to opening a sentence."""
    return any(language.is_common_word(word) for language in LANGUAGES)


def other_spellings(name: str, *, listed_only: bool = False) -> set[str]:
    """A one-word name in other scripts, in lower case. Only well-known names are `listed_only`."""
    name = name.lower()
    return set().union(*(each.other_spellings(name, listed_only=listed_only) for each in LANGUAGES))


def without_surnames(text: str, *, of_people: bool) -> str:
    """The text with given names only. A family name that stood alone becomes "…".

    Unless the text is known to be `of_people`, two capitalised words are taken for a person only
    when the first is a known given name, so that companies and places stay whole.
    """
    spans = (span for each in LANGUAGES for span in each.surname_spans(text, of_people=of_people))
    for start, end in reversed(merge_spans(spans)):
        is_part_of_name = text[start].isspace() or text[end : end + 2].isalpha()
        text = text[:start] + ("" if is_part_of_name else "…") + text[end:]
    return text
