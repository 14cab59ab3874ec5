"""The checks that need no model. A "not private" correction overrides none of them."""

import re
from collections.abc import Sequence

from bicameral.base.messages import Message, Phrase
from bicameral.language.characters import lowered
from bicameral.language.matching import comparable
from bicameral.language.personal.cues import Cue
from bicameral.memory.wall_rules import Rule, RuleKind
from bicameral.wall.checks.bare_values import STATED_MONEY, find_bare_value
from bicameral.wall.checks.credentials import find_credential
from bicameral.wall.checks.entries import EntrySearch
from bicameral.wall.checks.numbers import find_private_number
from bicameral.wall.meaning.judge import PRIVATE_TOPIC

ASKED = Phrase("wall.asked", "You asked to keep it private.")
PRIVATE_WORD = Phrase("wall.private_word", "It contains “{word}”, one of your private words.")
PRIVATE_NAME = Phrase("wall.private_name", "It mentions {name}, one of your private names.")
CORRECTED = Phrase("wall.corrected", "You said before that this is private.")

_SECRECY, _PRIVATE_TAG, _MONEY = Cue("secrecy"), Cue("private_tag"), Cue("stated_money")
_TAG = re.compile(r"(?<![\w.&/#=\"'])#(\w+)(?![\w-]| ?[{=;(])")  # not a field or a style


def literal_reason(
    plain_text: str, rules: list[Rule], earlier: Sequence[str] = ()
) -> Message | None:
    """`earlier` has the conversation's last few messages and replies, oldest first."""
    low = lowered(plain_text)
    if _SECRECY.search(low) or any(map(_PRIVATE_TAG.fullmatch, _TAG.findall(low))):
        return ASKED()
    if reason := find_private_number(plain_text) or find_credential(plain_text):
        return reason
    if _MONEY.search(low):
        return STATED_MONEY()
    if reason := find_bare_value(plain_text, earlier):
        return reason
    if corrected_as(RuleKind.PRIVATE, plain_text, rules):
        return CORRECTED()
    return _always_private(plain_text, rules)


def corrected_as(kind: RuleKind, plain_text: str, rules: list[Rule]) -> bool:
    corrections = {comparable(rule.text) for rule in rules if rule.kind is kind}
    return bool(corrections) and comparable(plain_text) in corrections - {""}


def _always_private(text: str, rules: list[Rule]) -> Message | None:
    entry = EntrySearch(rules).first_in(text)
    if entry is None:
        return None
    if entry.kind is RuleKind.TOPIC:
        return PRIVATE_TOPIC(topic=entry.text)
    is_name = entry.kind is RuleKind.NAME
    return PRIVATE_NAME(name=entry.text) if is_name else PRIVATE_WORD(word=entry.text)
