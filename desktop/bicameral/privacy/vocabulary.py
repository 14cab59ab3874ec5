"""Which words of a sentence point at it, and which could be anyone's."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import chain

from bicameral.base.resources import resource_lines, resource_path
from bicameral.language.words import has_hangul, is_common_word, morphemes, proper_names, stem
from bicameral.wall.terms import topics_named

_LATIN = re.compile(r"[^\W\d_가-힣ㄱ-ㅣ]+")
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(?:\.[\w-]+)+|https?://\S*[\w/]", re.ASCII)
_WITH_DIGIT = re.compile(r"[A-Za-z0-9]+(?:[-_./,][A-Za-z0-9]+)*")
_GROUPED_DIGITS = re.compile(r"\b\d{3,6}(?: \d{2,6}){1,4}\b")
_YEAR = re.compile(r"(?:19|20)\d\ds?")
_DATE = re.compile(r"\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?(?:[-./]\d{2,4})?")
_QUANTITY = re.compile(r"\d{1,3}(?:\.\d+)?-?[A-Za-z]{0,2}|\d+-[a-z-]+|[\d,]*00[A-Za-z]{0,2}")
_KOREAN_WORD = re.compile(r"[가-힣]+")
_KOREAN_NOUNS = ("NNG", "NNP", "UN", "XR")
_KOREAN_ENDING = re.compile(
    r"(?:이?라고|이?라는|이?야|이에요|예요|입니다|이다|이?고|에게서?|한테서?|에서|으?로|이?랑|하고"
    r"|[은는이가을를의에도만와과])$"
)
_SHORTEST_RARE = 4
_SHORTEST_RARE_KOREAN = 3


@dataclass(frozen=True)
class Words:
    codes: frozenset[str]  # account numbers, keys, addresses: they mean one thing anywhere
    rare: frozenset[str]  # outside everyday language; made-up words are among them
    familiar: frozenset[str]  # known names, round numbers, sensitive terms: telling in context
    plain: frozenset[str]  # the rare ones that are not written as names, such as "saxophone"

    @property
    def distinctive(self) -> frozenset[str]:
        return self.codes | self.rare


def words_of(text: str) -> Words:
    numbers = {token for token in _WITH_DIGIT.findall(text) if any(map(str.isdigit, token))}
    codes = {*_ADDRESS.findall(text), *_GROUPED_DIGITS.findall(text), *filter(_is_code, numbers)}
    rare = {word for word in _LATIN.findall(text) if _is_rare(word)}
    familiar = {part for name in proper_names(text) for part in name.split() if len(part) > 1}
    plain = {word for word in rare if word.islower() and not any(word in code for code in codes)}
    familiar |= {number for number in numbers if len(number) > 2}
    familiar |= {word for word in _LATIN.findall(text) if len(word) > 2 and topics_named(word)}
    if has_hangul(text):
        nouns = _korean_nouns(text)
        familiar |= {noun for noun in nouns if len(noun) > 1 and topics_named(noun)}
        unknown = {noun for noun in nouns if noun not in _everyday_korean()}
        rare |= {noun for noun in unknown if len(noun) >= _SHORTEST_RARE_KOREAN}
        familiar |= {noun for noun in unknown if len(noun) > 1}
    return Words(*map(frozenset, (codes, rare, familiar - rare - codes, plain)))


def _is_code(token: str) -> bool:
    ordinary = any(pattern.fullmatch(token) for pattern in (_YEAR, _DATE, _QUANTITY))
    return len(token) >= _SHORTEST_RARE and not ordinary


def _is_rare(word: str) -> bool:
    if len(word) < _SHORTEST_RARE or stem(word.lower()) in _everyday_stems():
        return False
    # A made-up word may end in "ing" or "ed" too, so only short words get the benefit of that.
    return len(word) > 6 or not is_common_word(word)


def _korean_nouns(text: str) -> set[str]:
    """Whole words without their particles too, since the analyser cuts up a made-up word."""
    tokens = morphemes(text)
    nouns = {
        token.form for token in tokens if token.tag in _KOREAN_NOUNS and has_hangul(token.form)
    }
    for word in _KOREAN_WORD.finditer(text):
        inside = [token for token in tokens if word.start() <= token.start < word.end()]
        ends = [token.end for token in inside if token.tag in _KOREAN_NOUNS]
        if ends:
            noun = text[word.start() : max(ends)]
            nouns.update((noun, _KOREAN_ENDING.sub("", noun)))  # it may have swallowed a particle
        elif len(bare := _KOREAN_ENDING.sub("", word[0])) > _SHORTEST_RARE_KOREAN < len(inside):
            nouns.add(bare)
    return nouns


def _examples(language: str) -> str:
    """The router's thousands of examples serve as a sample of everyday language."""
    files = sorted(resource_path("routing", language).glob("*.txt"))
    return "\n".join(path.read_text("utf-8") for path in files)


@cache
def _everyday_stems() -> frozenset[str]:
    lists = [resource_lines("language", f"{name}_words.txt") for name in ("common", "general")]
    sample = "\n".join([_examples("en"), *chain(*lists)])
    return frozenset(map(stem, set(_LATIN.findall(sample.lower()))))


@cache
def _everyday_korean() -> str:
    return " ".join(set(_KOREAN_WORD.findall(_examples("ko"))))
