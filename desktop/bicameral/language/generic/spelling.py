"""How words, numbers and symbols are written in any language, and which differences matter."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from bicameral.language.characters import folded, is_letter, is_unspaced, plain
from bicameral.language.protocol import Hit

_LONG_NUMBER = 7  # digits; from here on it is a phone or account number, grouped any way at all
_UNMISTAKABLE = 10  # letters; this many do not come together by chance
_MARKS = "\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e"  # the vowel signs of Indic scripts and Thai
_LETTER = rf"(?:[^\W\d_]|[{_MARKS}])"
_TOKEN = re.compile(
    r"(?P<grouped>(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,]\d|\d)(?:\.\d+)?"
    r"|(?<![\d.,])[1-9]\d{0,2}(?:(?:\.\d{3}){2,3}(?!\.?\d)|(?:[ ']\d{3})+(?![-\d]| \d)))"
    r"|(?P<long>\d{2,6}(?:(?:\) ?|[ -]| \()\d{2,7}){1,5}|\d{3}\.\d{3,4}\.\d{4})(?![\d:]|[.,]\d)"
    r"|\d+(?:[.,:/]\d+)*"
    rf"|(?:{_LETTER}\.){{2,8}}(?!\w)|{_LETTER}(?:{_LETTER}|'(?={_LETTER}))*(?:\+\+|[#+](?!\w))?"
    r"|(?<![\w.)-])[-.](?=\d)|[^\w\s.,!?;:\"'`~*()\[\]{}\\/|¿¡«»。、「」·-]"
)
_DIGITS = re.compile(r"\d+")
_NUMBER_BEFORE = re.compile(r"\d[.,]$")
_NUMBER_AFTER = re.compile(r",\d{3}(?!\d)|\.(?!00?(?!\d))\d|,\d\d?(?![\d,])")
_COUNTRY_CODE = re.compile(r"(?:\+|\b00)\d{1,3}$")
_PHONE = re.compile(r"(?:\+\d{1,3}[ -]+|\(?0)([\d(][\d ()./-]{7,}\d)")
_INSIDE_A_WORD = re.compile(r"[^\W\d_]'?\Z")
_CASED_WORD = re.compile(r"(?P<opens>(?:^|[.!?:\n\"])\s*)?(?P<word>\w+)")


def spelled_words(text: str) -> list[str]:
    """The words, numbers and telling symbols of a folded text, with digit groups joined."""
    words = []
    for match in _TOKEN.finditer(text):
        token = match[0]
        if match["grouped"]:
            whole, point, fraction = token.partition(".") if "," in token else (token, "", "")
            words.append("".join(_DIGITS.findall(whole)) + point + fraction)
        elif match["long"]:
            groups = _DIGITS.findall(token)
            words += ["".join(groups)] if sum(map(len, groups)) >= _LONG_NUMBER else groups
        else:
            words.append(token.replace(".", "") if token[0].isalpha() else token)
    return words


def case_differs(one: str, other: str) -> bool:
    """Whether capitals tell two texts apart: aB7x from Ab7X, or Turkey from turkey."""
    careful = not any(text.islower() or text.isupper() for text in (one, other))
    ones, others = _cased_words(one, careful), _cased_words(other, careful)
    return any(ones[word] != others[word] for word in ones.keys() & others.keys())


def is_whole_number(hit: Hit) -> bool:
    """False where the hit is part of a longer number, as 500 is of 1,500 and of 500.25."""
    is_long = sum(map(str.isdigit, hit.found)) >= _LONG_NUMBER
    if hit.found[0].isdigit():
        if hit.before[-1:].isdigit() and not (is_long and _may_precede_phone(hit.before)):
            return False
        in_a_list = hit.before.endswith(",") and len(_DIGITS.findall(hit.found)[0]) > 3
        if _NUMBER_BEFORE.search(hit.before) and not (is_long or in_a_list):
            return False
    if hit.found[-1].isdigit():
        return not hit.after[:1].isdigit() and (is_long or not _NUMBER_AFTER.match(hit.after))
    return True


def phone_forms(phrase: str) -> Iterator[str]:
    """A phone number without its country code or leading zero, which are often left out."""
    if phone := _PHONE.fullmatch(phrase):
        yield phone[1]
        yield f"0{phone[1]}"


def spaced_alike(hit: Hit, written: str, is_function_word: Callable[[str], bool]) -> bool:
    """Whether the same letters, spaced and punctuated as in `written`, are still the phrase."""
    if folded(written) == hit.found:
        return True
    wanted, found = _gaps(hit.found), _gaps(folded(written))
    characters = "".join(filter(is_letter, hit.found))
    for at in wanted.keys() | found.keys():
        one, other = wanted.get(at, ""), found.get(at, "")
        if one == other:
            continue
        if characters[at - 1 : at + 1].isdigit():
            if not _groups_digits_alike(one, other, characters, at, [*wanted, *found], hit.loose):
                return False
        elif _sharps(one) != _sharps(other) and (at == 1 or at - 1 in wanted):
            return False
        elif not (one and other) and len(characters) < _UNMISTAKABLE:
            gap, words = (one, hit.found) if one else (other, plain(written))
            if not _may_split_a_word(gap, words, is_function_word, hit):
                return False
    return True


def _cased_words(text: str, careful: bool) -> dict[str, str]:
    """The words whose capitals were chosen, by their folded form."""
    return {
        folded(word): "".join("A" if letter.isupper() else "a" for letter in word)
        for opens, word in _CASED_WORD.findall(f".{plain(text)}")
        if (careful and not opens and len(word) > 1 and word.upper() not in ("AM", "PM", "OK"))
        or (len(word) > 3 and word[0].isalpha() and not word.isalpha())
    }


def _may_precede_phone(before: str) -> bool:
    return _COUNTRY_CODE.search(before) is not None


def _gaps(text: str) -> dict[int, str]:
    """What stands between the letters, by the number of letters before it."""
    gaps, count = {}, 0
    for are_letters, run in groupby(text, is_letter):
        characters = "".join(run)
        if are_letters:
            count += len(characters)
        else:
            gaps[count] = characters
    return gaps


def _sharps(gap: str) -> str:
    return gap[: len(gap) - len(gap.lstrip("#+"))]


def _groups_digits_alike(
    one: str, other: str, characters: str, at: int, cuts: list[int], loose: bool
) -> bool:
    """1,200 is 1200 and 3,5 is 3.5, but 1.2 is not 12."""
    ahead = characters[at : at + _LONG_NUMBER]
    behind = characters[max(0, at - _LONG_NUMBER) : at]
    following = len(ahead) - len(ahead.lstrip("0123456789"))
    digits = following + len(behind) - len(behind.rstrip("0123456789"))
    if digits >= _LONG_NUMBER or (loose and digits >= 4):
        return max(len(one), len(other)) <= 3
    if one and other:
        return (one in (".", ",")) == (other in (".", ","))
    return (one or other) in (",", ".", " ", "'") and (following == 3 or at + 3 in cuts)


def _may_split_a_word(
    gap: str, words: str, is_function_word: Callable[[str], bool], hit: Hit
) -> bool:
    """Min Ji is Minji, but "not able" is not "notable", and "she'll" is not Shell."""
    if not any(map(str.isspace, gap)):
        pronoun, _, verb = words.lower().partition("'")
        return len(gap) <= 2 and not (verb in ("ll", "d", "re") and is_function_word(pronoun))
    if not gap.isspace() and gap.strip() != "-" and not (gap == ". " and len(words.split()[0]) < 3):
        return False
    if is_unspaced(hit.found[0]):
        return True
    is_only_in_text = words != hit.found
    ends_inside = hit.after[:1].isalpha() and (hit.after[0].isascii() or len(words.split()[-1]) < 2)
    if is_only_in_text and (ends_inside or _INSIDE_A_WORD.search(hit.before)):
        return False  # Sandra is not in "cats and rats"
    common = [word.islower() and is_function_word(word) for word in words.split()]
    return not (all(common) if hit.loose else any(common))
