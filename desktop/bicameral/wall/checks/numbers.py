"""Finds identity, card and account numbers, by their shape or beside their label."""

import re
from collections.abc import Callable

from stdnum import iban, luhn
from stdnum.be import nn
from stdnum.br import cpf
from stdnum.ch import ssn as ahv
from stdnum.cl import rut
from stdnum.cn import ric
from stdnum.es import dni, nie
from stdnum.fi import hetu
from stdnum.fr import nir
from stdnum.in_ import aadhaar
from stdnum.it import codicefiscale
from stdnum.kr import rrn
from stdnum.mx import curp
from stdnum.se import personnummer
from stdnum.th import pin

from bicameral.base.messages import Message, Phrase
from bicameral.language.characters import lowered
from bicameral.language.personal.cues import Cue
from bicameral.wall.checks.credentials import counts_something

IDENTITY = Phrase("wall.identity_number", "It contains what looks like an identity number.")
CARD = Phrase("wall.card_number", "It contains what looks like a payment card number.")
ACCOUNT = Phrase("wall.account_number", "It contains what looks like an account number.")

# These go by shape alone: a mistyped number is still private, and Korean resident numbers
# issued since October 2020 have no check digit.
_IDENTITY_SHAPES = re.compile(
    r"(?<![\d-])(?:"
    r"\d{3}([ .-])\d\d\1\d{4}"  # social security and taxpayer numbers
    r"|\d\d(?:0[1-9]|1[0-2])[0-3]\d(?: ?- ?| )[1-8][\d*]{6}"  # resident and foreigner numbers
    r"|[12]\d-\d\d-\d{6}-\d\d"  # Korean driving licences
    r"|[1-9][A-Z][A-Z\d]\d-[A-Z][A-Z\d]\d-[A-Z]{2}\d\d"  # Medicare
    r"|\b[A-Z]{2} \d\d \d\d \d\d [A-D]\b|\b[A-CEGHJ-PR-TW-Z]{2}\d{6}[A-D]\b"  # United Kingdom
    r"|\b[A-Z]{3}P[A-Z]\d{4}[A-Z]\b|\b[STFG]\d{7}[A-JZ]\b"  # India, Singapore
    r"|\b[A-Z]{1,2}\d{6}\([\dA]\)|784-\d{4}-\d{7}-\d|\d{5}-\d{7}-\d"  # Hong Kong, UAE, Pakistan
    r"|\bP<[A-Z]{3}[A-Z]{2,30}<<"  # a passport's machine-readable line
    r")(?!-?\d)"
)
# Shapes that other numbers share, so the check digit decides.
_CHECKED_SHAPES = {
    r"\d{3}\.\d{3}\.\d{3}-\d\d": cpf,
    r"\d{8}-?[A-Z]": dni,
    r"[XYZ]-?\d{7}-?[A-Z]": nie,
    r"\d\d?\.\d{3}\.\d{3}-[\dkK]": rut,
    r"[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d": curp,
    r"[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]": codicefiscale,
    r"[12] \d\d \d\d \d[\dAB] \d{3} \d{3} \d\d": nir,
    r"\d\d\.\d\d\.\d\d-\d{3}\.\d\d": nn,
    r"756\.\d{4}\.\d{4}\.\d\d": ahv,
    r"(?:19)?\d{6}-\d{4}": personnummer,
    r"\d{6}[A-]\d{3}[\dA-Y]": hetu,
    r"[1-8]\d{5}(?:19|20)\d{9}[\dX]": ric,
    r"(?<!\d )[2-9]\d{3} \d{4} \d{4}(?! \d)": aadhaar,
    r"\d-\d{4}-\d{5}-\d\d-\d": pin,
}
_CHECKED = re.compile(
    rf"(?<![\w.-])(?:{'|'.join(f'({shape})' for shape in _CHECKED_SHAPES)})(?![\w-])", re.ASCII
)
_UNBROKEN = re.compile(r"(?<![\w.])\d{13,19}(?![\w]|\.\d)", re.ASCII)
# Without its hyphen it could be a time in milliseconds or a barcode; those need the check digit.
_BARE_RESIDENT = re.compile(r"(?!1[5-9]|880)\d\d(?:0[1-9]|1[0-2])[0-3]\d[1-8]\d{6}")
_BARE_CARD = re.compile(r"[2-69]\d{15}|3\d{13,14}|6\d{18}")
_SPACED_CARD = re.compile(
    r"(?<!\d)(?<!\d\.)(?=([2-69]\d{3}(?:"
    r"(?: ?[.-] ?|\s)\d{6}[ .-]\d{4,5}|(?:(?: ?[.-] ?|\s)\d{4}){3}"
    r"))(?!\d))"
)
_IBAN_SHAPE = re.compile(r"(?<![A-Z0-9])[A-Z]{2}\d\d(?: ?[A-Z0-9]){11,30}")
_NUMBER = re.compile(r"(?<![\d$₩€£,.])(?<!\d[a-f:/])\d(?:[ -]?\d){5,24}(?![\d%])")
_DATE_OR_PHONE = re.compile(
    r"(?:19|20)\d\d-\d\d?-\d\d?(?: \d\d?)?|\d\d?-\d\d?-(?:19|20)\d\d|(?:19|20)\d\d[ -](?:19|20)\d\d"
    r"|(?:1-)?8\d\d-\d{3}-\d{4}|1[568]\d\d-\d{4}"
)

IDENTITY_LABEL, _OTHER_NUMBER = Cue("identity"), Cue("other_number")
_LABELLED = ((IDENTITY_LABEL, 6, IDENTITY), (Cue("card"), 12, CARD), (Cue("account"), 7, ACCOUNT))
_ANY_LABEL = Cue("identity", "card", "account")
_LETTERED = re.compile(
    r"(?<![a-z\d])(?:[a-z]{0,6}\d[a-z\d]{4,17}|\d{1,4}(?:\.\d{3,4}){2,3}(?:-\w\w?)?)(?![a-z\d])"
)
_LABEL_BEFORE, _LABEL_AFTER = 45, 25  # how far from a number its label may stand


def find_private_number(plain_text: str) -> Message | None:
    """Why the text seems to hold such a number, without quoting it."""
    if _IDENTITY_SHAPES.search(plain_text):
        return IDENTITY()
    unbroken = _UNBROKEN.findall(plain_text)
    if _many_pass([n for n in unbroken if len(n) == 13], _is_resident_number):
        return IDENTITY()
    shaped = [n for n in _CHECKED.finditer(plain_text) if not names_another_number(_before(n))]
    for place, checker in enumerate(_CHECKED_SHAPES.values(), start=1):
        if _many_pass([n[0] for n in shaped if n.lastindex == place], checker.is_valid):
            return IDENTITY()
    spaced = [_digits(number) for number in _SPACED_CARD.findall(plain_text)]
    bare = list(filter(_BARE_CARD.fullmatch, unbroken))
    if _many_pass(spaced, luhn.is_valid) or _many_pass(bare, luhn.is_valid):
        return CARD()
    if any(map(_starts_with_iban, _IBAN_SHAPE.findall(plain_text.upper()))):
        return ACCOUNT()
    return _labelled_number(lowered(plain_text))


def _many_pass(numbers: list[str], check: Callable[[str], bool]) -> bool:
    """One random number in ten passes a check digit, so a log full of ids always has some."""
    different = set(numbers)
    return bool(different) and 3 * sum(map(check, different)) >= len(different)


def _is_resident_number(digits: str) -> bool:
    return bool(_BARE_RESIDENT.match(digits) or rrn.is_valid(digits))


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def _starts_with_iban(candidate: str) -> bool:
    """The pattern runs on into the next words, so try each place where the number could end."""
    groups = candidate.split()
    return any(iban.is_valid("".join(groups[:end])) for end in range(1, len(groups) + 1))


def names_another_number(before: str) -> bool:
    """Whether the label nearest to a number is one such as "order" or "phone"."""
    labels = list(_OTHER_NUMBER.finditer(before))
    between = before[labels[-1].end() :] if labels else "."
    return (
        len(between) <= 12 and not re.search(r"[\d,.]", between) and not _ANY_LABEL.search(between)
    )


def _before(number: re.Match[str]) -> str:
    return lowered(number.string[max(0, number.start() - _LABEL_BEFORE) : number.start()])


def _labelled_number(low: str) -> Message | None:
    for cue, fewest_digits, reason in _LABELLED:
        for label in cue.finditer(low):
            start, end = max(0, label.start() - _LABEL_AFTER - 25), label.end() + _LABEL_BEFORE
            numbers = list(_NUMBER.finditer(low, start, end + 25))
            if reason is IDENTITY:  # many have letters or points among their digits
                numbers += _LETTERED.finditer(low, label.end(), end)
            for number in numbers:
                is_near = number.start() <= end and number.end() >= label.start() - _LABEL_AFTER
                if is_near and len(_digits(number[0])) >= fewest_digits and _is_own(number, label):
                    return reason()
    return None


def _is_own(number: re.Match[str], label: re.Match[str]) -> bool:
    """Whether the number is the label's, and not a date, a sum, or something else in a log."""
    low = number.string
    between = low[min(label.end(), number.end()) : max(label.start(), number.start())]
    if "\n" in between.strip() or ("\n" in between and number.start() < label.start()):
        return False
    if re.search(r"\W\w+=$", between) or between == "/":  # another field, or a path
        return False
    if counts_something(number) or number[0].endswith("00000"):
        return False
    return not _DATE_OR_PHONE.fullmatch(number[0]) and not names_another_number(_before(number))
