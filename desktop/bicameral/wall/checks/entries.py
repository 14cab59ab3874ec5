"""Finds the user's always-private words, names and topics in a text."""

from collections.abc import Callable, Iterable, Iterator

from bicameral.language.matching import PhraseSearch
from bicameral.language.personal.name_search import NameSearch, misspelling_search
from bicameral.language.words import index_terms
from bicameral.memory.wall_rules import Rule, RuleKind

ENTRY_KINDS = (RuleKind.WORD, RuleKind.NAME, RuleKind.TOPIC)


class EntrySearch:
    """Runs the phrase search for each entry. A topic is found here by its words alone."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        entries = (rule for rule in rules if rule.kind in ENTRY_KINDS)
        self._tests = [(rule, test) for rule in entries for test in _tests_for(rule)]

    def first_in(self, text: str) -> Rule | None:
        return next((rule for rule, is_in in self._tests if is_in(text)), None)


def _tests_for(entry: Rule) -> Iterator[Callable[[str], bool]]:
    if entry.kind is RuleKind.NAME:
        yield NameSearch(entry.text).found_in
    else:
        yield PhraseSearch(entry.text, loose=True).found_in
    if entry.kind is RuleKind.NAME or " " not in entry.text:
        yield misspelling_search(entry.text)
    if entry.kind is RuleKind.TOPIC and (terms := set(index_terms(entry.text))):
        yield lambda text: terms <= set(index_terms(text))
