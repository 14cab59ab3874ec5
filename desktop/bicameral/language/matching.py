"""The one comparison form, the one phrase search, and the one "says the same"."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate

from rapidfuzz.distance import OSA

from bicameral.language.characters import (
    folded,
    is_accent,
    is_letter,
    is_unspaced,
    letter_offsets,
    letters,
    plain,
)
from bicameral.language.generic.spelling import (
    case_differs,
    is_whole_number,
    phone_forms,
    spaced_alike,
    spelled_words,
)
from bicameral.language.languages import identify, writer_of
from bicameral.language.protocol import Hit, Span

_AROUND = 24  # characters of context that decide whether a word starts or ends
_SIGNS = "#@$€£¥₩%+"
_LONGEST_VARIED = 80  # a longer phrase is a quotation, and is looked for only as it is written
_WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f\xad\u200b]|['’](?=[^\W_]{2}))*")


def comparable(text: str) -> str:
    """The text's words, one space apart, without the differences that change nothing.

    Case, accents, width, invisible characters, apostrophes, hyphens, punctuation and the
    grouping of digits go. F#, C++, $20, 5%, -4 and 3.5 stay what they are.
    """
    return " ".join(spelled_words(folded(text))).replace("'", "")


def says_the_same(one: str, other: str) -> bool:
    """Whether two texts differ only in spelling, filler, contractions or politeness.

    Another number, name, symbol, tense, negation or order of words is never the same.
    """
    if plain(one) == plain(other):
        return True
    words = _wording(one)
    return bool(words) and words == _wording(other) and not case_differs(one, other)


class PhraseSearch:
    """Finds a phrase as whole words, however it is spelled, spaced or punctuated.

    With `inflected`, plurals and other forms of its words are found too. `loose` is for what must
    not be missed: it adds foreign endings and words joined to others, as in #NameLaunch, and so
    now and then finds a longer word. A text that lacks the letters is rejected in one scan.
    """

    def __init__(self, phrase: str, *, inflected: bool = False, loose: bool = False) -> None:
        self.phrase = phrase
        self._loose = loose
        self._written = written = folded(phrase).strip()
        forms = [written]
        self._bases: list[str] = []
        if len(written) <= _LONGEST_VARIED:
            forms += [*writer_of(written).other_forms(written, loose=loose), *phone_forms(written)]
            if (inflected or loose) and not written.endswith(("#", "+")):
                self._bases = [_base_form(word) for word in _WORD.findall(written)]
        self._openings = [
            list(map(letters, writer_of(base).openings(base))) for base in self._bases
        ]
        self._forms = {letters(form): form for form in reversed(forms) if letters(form)}

    def found_in(self, text: str) -> bool:
        return next(self._hits(text), None) is not None

    def spans(self, text: str) -> list[Span]:
        """Where the phrase is in the text as given: in order, and not overlapping."""
        return merge_spans(self._hits(text))

    def near_spans(self, text: str) -> list[Span]:
        """Where the text has nearly the phrase: a letter or two off, inflected, or run together."""
        exact = self.spans(text)
        near = [*PhraseSearch(self.phrase, loose=True).spans(text), *self._misspellings(text)]
        words = [match.span() for match in _WORD.finditer(text)] if near else []
        near = merge_spans(_widened(span, words, text) for span in near if _is_clear(span, exact))
        return [span for span in near if _is_clear(span, exact)]

    @property
    def needles(self) -> list[str]:
        """The `letters` of each form, for a caller that looks for many phrases in one pass."""
        return list(self._forms)

    def span_at(self, text: str, offsets: list[int], needle: str, at: int) -> Span | None:
        """The phrase's span, if a needle found at this offset in `letters(text)` is the phrase."""
        form, span = self._forms[needle], _span_of_letters(text, offsets, at, at + len(needle))
        return (
            _with_signs(form, text, *span) if span and self._is_whole(form, text, *span) else None
        )

    def _hits(self, text: str) -> Iterator[Span]:
        if not self._forms:
            if self._written:  # nothing but punctuation, such as a smiley
                yield from (match.span() for match in re.finditer(re.escape(self._written), text))
            return
        haystack, offsets = letters(text), None
        for needle in self._forms:
            at = haystack.find(needle)
            while at >= 0:
                offsets = offsets or letter_offsets(text)
                if span := self.span_at(text, offsets, needle, at):
                    yield span
                    at += len(needle) - 1
                at = haystack.find(needle, at + 1)
        if self._bases:
            yield from self._inflections(text)

    def _is_whole(self, form: str, text: str, start: int, end: int) -> bool:
        before, after = text[max(0, start - _AROUND) : start], text[end : end + _AROUND]
        hit = Hit(folded(before), form, folded(after), self._loose)
        first, last = folded(text[start])[:1], folded(text[end - 1])[-1:]
        bare = hit._replace(found=_trimmed(form))
        starts, ends = writer_of(first).starts_word(bare), writer_of(last).ends_word(bare)
        if self._loose:  # #NameLaunch
            starts |= before[-1:].islower() and text[start].isupper()
            ends |= text[end - 1].islower() and after[:1].isupper()
        if not (starts and ends and is_whole_number(bare) and _has_same_sharps(hit)):
            return False
        return spaced_alike(bare, text[start:end], writer_of(first).is_function_word)

    def _inflections(self, text: str) -> Iterator[Span]:
        if not all(any(map(letters(text).__contains__, starts)) for starts in self._openings):
            return
        joined, offsets, spans = _base_forms(text)
        needle = f" {' '.join(self._bases)} "
        at = joined.find(needle)
        while at >= 0:
            first = bisect_left(offsets, at)
            start, end = spans[first][0], spans[first + len(self._bases) - 1][1]
            found, after = folded(text[start:end]), folded(text[end : end + _AROUND])
            # The same letters were judged already, with the symbols and digits around them.
            if letters(found) not in self._forms and _has_same_sharps(Hit("", found, after, False)):
                yield start, end
            at = joined.find(needle, at + len(needle) - 1)

    def _misspellings(self, text: str) -> Iterator[Span]:
        needle = letters(self._written)
        if not 4 <= len(needle) <= _LONGEST_VARIED:
            return
        slips, count = 1 + (len(needle) > 7), len(_WORD.findall(self._written))
        # A slip spoils at most two neighbouring pieces, so one piece must be there as it is.
        size = len(needle) // (2 * slips + 1)
        if not any(needle[at : at + size] in letters(text) for at in range(0, len(needle), size)):
            return
        words = list(_WORD.finditer(text))
        keys = [_keys(word[0]) for word in words]
        for first in range(len(words)):
            opening = ""
            for last in range(first, min(len(words), first + count + (count > 1))):
                if any(OSA.distance(needle, opening + key) <= slips for key in keys[last]):
                    yield words[first].start(), words[last].end()
                    break
                opening += keys[last][0]


def merge_spans(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that overlap made one."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


@lru_cache(maxsize=4096)
def _wording(text: str) -> tuple[str, ...]:
    return identify(text)[1].wording(text)


def _span_of_letters(text: str, offsets: list[int], first: int, stop: int) -> Span | None:
    """None if the letters start or stop inside a character, as half a syllable does."""
    start, end = bisect_right(offsets, first) - 1, bisect_left(offsets, stop)
    if offsets[start] != first or offsets[end] != stop:
        return None
    while end < len(text) and is_accent(text[end]):
        end += 1
    goes_on = text[end : end + 1]  # the rest of a syllable, in text that is stored decomposed
    if "\u1161" <= goes_on <= "\u11ff" or goes_on in ("\u3099", "\u309a"):
        return None
    return start, end


def _trimmed(form: str) -> str:
    """The form from its first letter to its last."""
    start = next(at for at, character in enumerate(form) if is_letter(character))
    end = next(at for at in range(len(form), 0, -1) if is_letter(form[at - 1]))
    return form[start:end]


def _has_same_sharps(hit: Hit) -> bool:
    """F is not F#, and C++ is neither C nor C#. Disney is Disney+."""
    bare = hit.found.rstrip(".,!?")
    word = bare.rstrip("#+")
    wanted = bare[len(word) :] if word[-1:].isalnum() else ""
    written = hit.after[: len(hit.after) - len(hit.after.lstrip("#+"))]
    if wanted:
        return written == wanted
    joins = len(written) == 1 and hit.after[1:2].isalnum()  # a+b
    ends_in_initial = bare[-1:].isalpha() and not bare[-2:-1].isalpha()
    return not (written and ends_in_initial) or joins


def _with_signs(form: str, text: str, start: int, end: int) -> Span:
    """The span with the signs that the phrase has at its ends, and the bracket that it closes."""
    opening = form[: len(form) - len(form.lstrip(_SIGNS))]
    closing = form[len(form.rstrip(_SIGNS)) :]
    if text[start - 1 : start] == "(" and ")" in text[start:end].partition("(")[0]:
        start -= 1
    if text.endswith(opening, 0, start):
        start -= len(opening)
    if folded(text[end : end + len(closing)]) == closing:
        end += len(closing)
    return start, end


@lru_cache(maxsize=50_000)
def _base_form(word: str) -> str:
    word = folded(word).replace("'", "")
    return writer_of(word).base_form(word)


@lru_cache(maxsize=4)
def _base_forms(text: str) -> tuple[str, list[int], list[Span]]:
    """The text's base forms between spaces, the offset of the space before each, and its span."""
    words = list(_WORD.finditer(text))
    bases = [_base_form(word[0]) for word in words]
    offsets = [0, *accumulate(len(base) + 1 for base in bases)]
    return f" {' '.join(bases)} ", offsets, [word.span() for word in words]


@lru_cache(maxsize=50_000)
def _keys(word: str) -> tuple[str, str]:
    return letters(word), letters(_base_form(word))


def _is_clear(span: Span, others: list[Span]) -> bool:
    """Whether a span overlaps none of the others, which are in order."""
    at = bisect_left(others, (span[1],))
    return not at or others[at - 1][1] <= span[0]


def _widened(span: Span, words: list[Span], text: str) -> Span:
    """The span out to the ends of the words that it cuts, where spaces show their ends."""
    inside = words[max(0, bisect_left(words, (span[0] + 1,)) - 1) : bisect_left(words, (span[1],))]
    if not inside or is_unspaced(text[span[0]]):
        return span
    return min(span[0], inside[0][0]), max(span[1], inside[-1][1])
