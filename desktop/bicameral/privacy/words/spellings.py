"""Finds the other spellings and the short forms of a phrase that a profile really holds."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bicameral.language.characters import folded, letters
from bicameral.language.languages import identify
from bicameral.language.matching import PhraseSearch, comparable
from bicameral.language.phrase_set import ERASED, PhraseSet
from bicameral.privacy.dependents import DependentKind

MOST_SPELLINGS = 30
_LONGEST_ENDING = 3  # characters
_AROUND = 80  # characters on each side of a likely word, where the whole phrase may be


class SpellingFinder:
    """Reads the texts once, and compares with each distinct word rather than each occurrence."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._texts = [text.replace(ERASED, " … ") for text in dict.fromkeys(texts)]
        self._words = "\n".join(sorted({word for text in self._texts for word in text.split()}))

    def of(self, phrase: str) -> list[tuple[DependentKind, str]]:
        found = dict.fromkeys(self.near(phrase), DependentKind.SPELLING)
        listed = set(map(comparable, found))
        short = (text for text in self._short(phrase) if comparable(text) not in listed)
        found |= dict.fromkeys(short, DependentKind.SHORT_FORM)
        return [(kind, text) for text, kind in found.items()]

    def near(self, phrase: str) -> list[str]:
        """Those that are a letter or two off, inflected or run together; most frequent first."""
        search, parts = PhraseSearch(phrase), phrase.split()
        found = self._near_words(search)
        if len(parts) > 1:
            longest = max(parts, key=len)
            likely = PhraseSet([longest, *self._near_words(PhraseSearch(longest))])
            around = {
                text[max(0, start - _AROUND) : end + _AROUND]
                for text in self._texts
                for start, end in likely.spans(text)
            }
            found += [text[a:b] for text in sorted(around) for a, b in search.near_spans(text)]
        return self._standing_apart(phrase, [text for text in found if _is_close(text, phrase)])

    def holding(self, part: str) -> list[str]:
        """The longer words that have this folded one in them."""
        words = (word.strip(".,;:!?()\"'") for word in self._words.split() if part in folded(word))
        return list(dict.fromkeys(words))[:MOST_SPELLINGS]

    def _short(self, phrase: str) -> list[str]:
        """The parts and nicknames of a name, where they stand without the whole of it."""
        forms = identify(phrase)[1].short_forms(phrase, self._words.split())
        return self._standing_apart(phrase, sorted(forms))

    def _near_words(self, search: PhraseSearch) -> list[str]:
        found = (self._words[start:end] for start, end in search.near_spans(self._words))
        return [word for word in found if "\n" not in word]

    def _standing_apart(self, phrase: str, spellings: Sequence[str]) -> list[str]:
        distinct = {comparable(text): text for text in reversed(spellings) if letters(text)}
        others, whole = PhraseSet(distinct.values()), PhraseSet([phrase])
        counts = Counter(
            spelling
            for text in self._texts
            if others.found_in(text)
            for spelling in sorted(others.phrases_in(whole.blank(text)))
        )
        return [spelling for spelling, _ in counts.most_common(MOST_SPELLINGS)]


def _is_close(spelling: str, phrase: str) -> bool:
    """A much longer plain word is another word. #NameLaunch and name2024 are not."""
    is_plain_word = spelling[1:].isalpha() and spelling[1:].islower()
    return not is_plain_word or len(spelling) <= len(phrase) + _LONGEST_ENDING
