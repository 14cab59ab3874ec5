"""Names, numbers, dates and concrete details: none invented, none lost."""

from collections.abc import Iterator

from bicameral.base.messages import Message, Phrase
from bicameral.language.linter import vocabulary
from bicameral.language.linter.comparison import Comparison
from bicameral.language.linter.reading import Reading, listed
from bicameral.language.linter.tokens import SPECIFIC, Kind, Token

NEW_NAME = Phrase("linter.new_name", "The evidence does not name {words}.")
NEW_NUMBER = Phrase("linter.new_number", "The evidence does not have this number or date: {words}.")
UNIT = Phrase("linter.unit", "The unit of {number} changed from {before} to {after}.")
DROPPED = Phrase("linter.dropped", "It drops specifics: {words}.")
INVENTED = Phrase("linter.invented", "It adds details that the evidence lacks: {words}.")
REPLACED = Phrase("linter.replaced", "It says “{after}” where the evidence says “{before}”.")

_JUST_NOW = ("this", "last", "yesterday", "오늘", "어제")
_TELLING_UNITS = ("am", "pm", "mg", "mcg", "ml")


def invented_specifics(pair: Comparison) -> Iterator[Message]:
    if names := [token for token in pair.added if token.kind is Kind.NAME]:
        yield NEW_NAME(words=listed(names))
    if numbers := [token for token in pair.added if token.kind in (Kind.NUMBER, Kind.DATE)]:
        yield NEW_NUMBER(words=listed(numbers))
    details = [
        token
        for token in pair.added
        if (family := vocabulary.family(token.key)) and not family.may_be_added
    ]
    if details:
        yield INVENTED(words=listed(details))


def dropped_specifics(pair: Comparison) -> Iterator[Message]:
    if not pair.insight and (dropped := [t for t in pair.lost if _must_be_kept(t, pair)]):
        yield DROPPED(words=listed(dropped))


def changed_units(pair: Comparison) -> Iterator[Message]:
    for number in pair.rewrite.tokens:
        if number.kind is not Kind.NUMBER or not number.unit:
            continue
        units = [token.unit for token in pair.evidence.matches(number) if token.unit]
        if units and number.unit not in units and not (number.optional and number.unit == "day"):
            yield UNIT(number=number.text, before=units[0], after=number.unit)
        for owner in () if units else pair.evidence.tokens:
            copies = pair.rewrite.matches(owner) if owner.unit == number.unit else ()
            if copies and not any(copy.unit for copy in copies) and not number.optional:
                yield REPLACED(
                    before=f"{owner.text} {owner.unit}", after=f"{number.text} {number.unit}"
                )


def dropped_units(pair: Comparison) -> Iterator[Message]:
    """ "At 2" may be either half of the day, and "takes 5" any dose."""
    if pair.insight or any(token.unit in _TELLING_UNITS for token in pair.rewrite.tokens):
        return
    has_hour = any(
        (f := vocabulary.family(t.key)) and f.name == "hours" for t in pair.rewrite.tokens
    )
    for number in pair.evidence.tokens:
        copies = pair.rewrite.matches(number) if number.unit in _TELLING_UNITS else ()
        if copies and not has_hour and number.form.isdigit() and not copies[0].unit:
            yield DROPPED(words=number.unit)


def dropped_twins(pair: Comparison) -> Iterator[Message]:
    """One 8 cannot stand for both "8 am" and "8 pm"."""
    for number in () if pair.insight else pair.evidence.content:
        copies = pair.rewrite.matches(number) if number.unit else []
        twins = {twin.unit for twin in pair.evidence.matches(number)} - {"", number.unit}
        if len(copies) == 1 and copies[0].unit in twins:
            yield DROPPED(words=f"{number.text} {number.unit}")


def replaced_words(pair: Comparison) -> Iterator[Message]:
    """A new word that takes a lost word's place: one of its family, or between its neighbours."""
    for new in _absent(pair.rewrite, pair.evidence):
        family = vocabulary.family(new.key)
        for old in _absent(pair.evidence, pair.rewrite) if family else ():
            if family == vocabulary.family(old.key) and not pair.insight:
                yield REPLACED(before=old.text, after=new.text)
                return
    slots = {
        slot: old
        for old in pair.lost
        if old.kind is Kind.WORD
        for slot in _slots(old, pair.evidence)
    }
    for new in pair.added:
        for slot in _slots(new, pair.rewrite) if new.kind is Kind.WORD else ():
            if slot in slots and not _may_be_paraphrase(slots[slot], new, pair):
                yield REPLACED(before=slots[slot].text, after=new.text)


def _may_be_paraphrase(old: Token, new: Token, pair: Comparison) -> bool:
    """Verbs are weighed by `balance`, unless both are listed and so are known to differ."""
    if "against" in old.cues | new.cues:
        return True
    if old.tag == new.tag == "VA":
        return False
    verbs = [pair.evidence.is_verb(old), pair.rewrite.is_verb(new)]
    if all(verbs):
        is_plain = vocabulary.is_frame(old.key) or vocabulary.is_frame(new.key)
        is_plain = is_plain and not vocabulary.family(old.key)
        return is_plain or not (vocabulary.is_listed(old.key) and vocabulary.is_listed(new.key))
    return any(verbs)


def _absent(own: Reading, other: Reading) -> list[Token]:
    words = (token for token in own.tokens if token.kind in (Kind.WORD, Kind.LIGHT))
    return [token for token in words if not other.has(token)]


def _must_be_kept(token: Token, pair: Comparison) -> bool:
    family = vocabulary.family(token.key)
    if family and family.name == "hours":
        # "This morning" only says when it was written, and "7 pm" can stand for "evening".
        before = pair.evidence.tokens[token.position - 1].form
        has_time = any(word.unit in ("am", "pm") for word in pair.rewrite.tokens)
        return before not in _JUST_NOW and token.form != "tonight" and not has_time
    return token.kind in SPECIFIC or bool(family and not family.may_be_lost)


def _slots(token: Token, reading: Reading) -> Iterator[tuple[str, str, str]]:
    """Its neighbours in the sentence, then in the clause, since a merge joins sentences."""
    for span in reading.sentences[token.sentence], reading.clauses[token.clause]:
        words = [word for word in span if word.is_meaningful]
        keys = ["", *(vocabulary.concept(word.key) for word in words), ""]
        at = words.index(token) + 1
        if keys[at - 1] or keys[at + 1]:
            yield keys[at - 1], token.tag[:1], keys[at + 1]
