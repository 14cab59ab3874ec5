"""Whether a text mentions one of the user's always-private words or names."""

import re
from functools import cached_property
from itertools import pairwise

from bicameral.language.ko.morphemes import SURNAMES, given_name
from bicameral.language.words import has_hangul, index_terms, is_common_word, stem
from bicameral.wall.spellings import fold, is_hangul, other_spellings

_RUN = re.compile(r"[가-힣]+|[^\W_가-힣]+")  # "Minji가" is two runs
_PARTICLES = re.compile(
    r"(?:씨|님|언니|누나|오빠|형|쌤|선배|네|이|가|은|는|을|를|의|도|만|와|과|랑|하고|한테|에게|께"
    r"|에|서|으?로|보다|처럼|부터|까지|밖에|아|야|였|었|어|다|라고|라는|란|나|예요|요|인데|입니다){0,4}"
)
_TITLES = frozenset(["mr", "mrs", "ms", "dr", "prof", "the", "my", "씨", "님"])


class Mentions:
    """Prepares one text for many look-ups."""

    def __init__(self, plain_text: str) -> None:
        self._text = plain_text
        self._folded = fold(plain_text)
        self._runs = _RUN.findall(self._folded)

    def word(self, phrase: str) -> bool:
        """The word or phrase, in any case or inflection and before any particle."""
        folded = fold(phrase)
        runs = _RUN.findall(folded)
        if not runs or not folded[-1].isalnum():  # an emoji, or a word such as C++
            return folded in self._folded
        if len(runs) == 1 and is_hangul(folded) and len(folded) == 1:
            return self._before_particles(folded)
        if folded.isascii():
            return f" {' '.join(map(stem, runs))} " in self._stems
        # Spaces are optional in Korean, and absent from Chinese and Japanese.
        if "".join(runs) in self._unspaced:
            return True
        return has_hangul(phrase) and folded.endswith("다") and self.all_terms(phrase)

    def all_terms(self, phrase: str) -> bool:
        """Every content word of the phrase, in any order."""
        terms = set(index_terms(phrase))
        return bool(terms) and terms <= self._terms

    def name(self, name: str) -> bool:
        """The whole name or a part of it, in either script."""
        parts = [part for part in _RUN.findall(fold(name).replace("-", "")) if part not in _TITLES]
        if len(parts) > 1:
            joined = ["".join(pair) for pair in pairwise(parts)]  # Min Ji
            parts = [part for part in parts if len(part) >= (2 if is_hangul(part) else 3)] + joined
        parts += [short for part in parts if (short := given_name(part))]
        if len(parts) == 1 and parts[0].isascii():  # as a word, Will would match "will"
            return self._name_part(parts[0])
        return self.word(name) or any(map(self._name_part, parts))

    def _name_part(self, part: str) -> bool:
        if is_hangul(part):
            written = self._before_particles(part) or (len(part) > 1 and part in self._folded)
            return written or any(map(self._latin_name, other_spellings(part)))
        return self._latin_name(part) or any(map(self._before_particles, other_spellings(part)))

    def _latin_name(self, name: str) -> bool:
        if name not in self._latin_words:
            return False
        return not is_common_word(name) or name.title() in self._text or name.upper() in self._text

    def _before_particles(self, word: str) -> bool:
        if word not in self._folded:
            return False
        for run in self._runs:
            before, found, after = run.partition(word)
            opens = not before or (before in SURNAMES and len(word) > 1)
            if found and opens and _PARTICLES.fullmatch(after):
                return True
        return False

    @cached_property
    def _latin_words(self) -> set[str]:
        """With neighbours joined, for Min-ji and Min Ji."""
        joined = (
            first + second
            for first, second in pairwise(self._runs)
            if not (is_common_word(first) and is_common_word(second))
        )
        return {*self._runs, *joined}

    @cached_property
    def _stems(self) -> str:
        return f" {' '.join(map(stem, self._runs))} "

    @cached_property
    def _unspaced(self) -> str:
        return "".join(self._runs)

    @cached_property
    def _terms(self) -> set[str]:
        return set(index_terms(self._text))
