"""Finds identity, card and account numbers in US and Korean formats."""

import re

from stdnum import iban, luhn
from stdnum.kr import rrn

from bicameral.base.messages import Message, Phrase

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
    r")(?!-?\d)"
)
_THIRTEEN_DIGITS = re.compile(r"(?<![\d.])\d{13}(?!\d)")
# Without its hyphen it could be a time in milliseconds or a barcode; those need the check digit.
_BARE_RESIDENT = re.compile(r"(?!1[5-9]|880)\d\d(?:0[1-9]|1[0-2])[0-3]\d[1-8]\d{6}")
_CARD_SHAPE = re.compile(
    r"(?<!\d)(?<!\d\.)(?=([2-69]\d{3}(?:"
    r"\d{10,15}|(?: ?[.-] ?|\s)\d{6}[ .-]\d{4,5}|(?:(?: ?[.-] ?|\s)\d{4}){3}"
    r"))(?!\d))"
)
_IBAN_SHAPE = re.compile(r"(?<![A-Z0-9])[A-Z]{2}\d\d(?: ?[A-Z0-9]){11,30}")
_NUMBER = re.compile(r"(?<![\d$₩€£,.])\d(?:[ -]?\d){5,24}(?![\d,]*[원달%]|\d)")
_DATE_OR_PHONE = re.compile(
    r"(?:19|20)\d\d-\d\d?-\d\d?(?: \d\d?)?|\d\d?-\d\d?-(?:19|20)\d\d|(?:19|20)\d\d[ -](?:19|20)\d\d"
    r"|(?:1-)?8\d\d-\d{3}-\d{4}|1[568]\d\d-\d{4}"
)

_IDENTITY_LABEL = (
    r"\b(?:ssn|ss#|social security|my social|itin|ein|tax(?:payer)? id|passport|national id"
    r"|driv(?:er'?s?|ing) licen[cs]e|licen[cs]e (?:number|no|#)|green card|alien (?:reg|number)"
    r"|a-number|uscis|medicare|medicaid|id (?:number|card)|(?:member|patient|insurance) id"
    r"|medical record|mrn|resident registration)"
    r"|주민 ?(?:등록)? ?번호|민번|외국인 ?등록|여권|면허|사업자 ?(?:등록)? ?번호"
    r"|통관 ?(?:고유)? ?부호|건강 ?보험"
)
_CARD_LABEL = r"\b(?:card|visa|mastercard|amex|debit|cc)\b|카드"
_ACCOUNT_LABEL = (
    r"\b(?:(?<!into )account|acct|a/c|routing|aba|iban|sort code|checking|savings|bank|brokerage"
    r"|policy (?:number|no|#))"
    r"|계좌|통장|은행|뱅크|입금|송금|이체|농협|신한"
    r"|(?:국민|기업|우리|하나) ?\d|우체국|새마을|수협|신협|카뱅|토스"
)
_HARMLESS_LABEL = re.compile(
    r"(?:\b(?:order|tracking|phone|call|isbn|invoice|ticket)|전화|주문|송장)[^\d,.]{0,12}$",
    re.IGNORECASE,
)
_LABELLED = (
    (re.compile(_IDENTITY_LABEL, re.IGNORECASE), 6, IDENTITY),
    (re.compile(_CARD_LABEL, re.IGNORECASE), 12, CARD),
    (re.compile(_ACCOUNT_LABEL, re.IGNORECASE), 7, ACCOUNT),
)
_LABEL_BEFORE, _LABEL_AFTER = 45, 25  # how far from a number its label may stand


def find_private_number(plain_text: str) -> Message | None:
    """Why the text seems to hold such a number, without quoting it."""
    if _IDENTITY_SHAPES.search(plain_text):
        return IDENTITY()
    if any(
        _BARE_RESIDENT.match(n) or rrn.is_valid(n) for n in _THIRTEEN_DIGITS.findall(plain_text)
    ):
        return IDENTITY()
    if any(luhn.is_valid(_digits(number)) for number in _CARD_SHAPE.findall(plain_text)):
        return CARD()
    if any(map(_starts_with_iban, _IBAN_SHAPE.findall(plain_text.upper()))):
        return ACCOUNT()
    return _labelled_number(plain_text)


def _digits(number: str) -> str:
    return re.sub(r"\D", "", number)


def _starts_with_iban(candidate: str) -> bool:
    """The pattern runs on into the next words, so try each place where the number could end."""
    groups = candidate.split()
    return any(iban.is_valid("".join(groups[:end])) for end in range(1, len(groups) + 1))


def _is_harmless(before: str) -> bool:
    """Whether the label nearest to a number is one such as "order" or "phone"."""
    nearest = _HARMLESS_LABEL.search(before)
    return bool(nearest and not any(label.search(nearest[0]) for label, _, _ in _LABELLED))


def _labelled_number(text: str) -> Message | None:
    for number in _NUMBER.finditer(text):
        before = text[max(0, number.start() - _LABEL_BEFORE) : number.start()]
        if _DATE_OR_PHONE.fullmatch(number[0]) or _is_harmless(before):
            continue
        around = before + text[number.start() : number.end() + _LABEL_AFTER]
        for label, fewest_digits, reason in _LABELLED:
            if len(_digits(number[0])) >= fewest_digits and label.search(around):
                return reason()
    return None
