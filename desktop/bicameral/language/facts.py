"""Chooses the language whose exact patterns read a text for facts."""

from bicameral.language.en import facts as english
from bicameral.language.generic import facts as generic
from bicameral.language.ko import facts as korean
from bicameral.language.ko.words import has_hangul
from bicameral.language.languages import identify
from bicameral.language.values.told import FactPatterns


def patterns_for(text: str) -> FactPatterns:
    if has_hangul(text):
        return korean
    return english if identify(text)[0] == "en" else generic
