"""The protocol that every language implements. Every answer is a plain value."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol, TypeAlias

from bicameral.language.generic.tokens import Token
from bicameral.language.values.periods import PeriodRules
from bicameral.language.values.timing import TimingRules
from bicameral.language.values.told import FactPatterns

Span: TypeAlias = tuple[int, int]
# The terms that one word may have been stored as, likeliest first. The last is the guess to make
# if an index has none of them.
TermChoices: TypeAlias = tuple[tuple[str, ...], ...]
Tense: TypeAlias = Literal["past", "present", "future"]
Cue: TypeAlias = Literal[
    "past",
    "present",
    "asks_when",
    "tells_time",
    "also",  # what it says holds beside something else
    "qualifies",  # its further words may narrow a statement or take it back
    "opens_a_detail",  # it starts as an added place, time or companion does
    "names_a_place",
    "agenda",  # it asks about tasks, reminders or plans
    "writing_work",  # a task that only produces text
    "acts",  # a task that sends, buys or deletes something
]


class Hit(NamedTuple):
    """A place where a phrase's letters were found, folded, with a little of the text around it."""

    before: str
    found: str
    after: str
    loose: bool  # whether a word joined to other text counts


class Language(Protocol):
    """One language. `GenericLanguage` answers everything, so a new one overrides what it can."""

    def code_of(self, text: str) -> str | None:
        """The language's ISO 639-1 code if the text is mostly written in it."""

    def writes(self, text: str) -> bool:
        """Whether the text has any letter of this language's script."""

    def terms(self, text: str) -> Iterable[str]:
        """The search terms of the words in this script. They are stored, so they never change."""

    def stem(self, word: str) -> str:
        """A lower-case word as a search term has it, if that needs no analyser."""

    def word_cuts(self, text: str) -> Iterable[int]:
        """The offsets inside words at which a diff may cut, such as before a particle."""

    def term_choices(self, text: str) -> Iterable[TermChoices]:
        """For each word, what `terms` may make of it. For a search, which must load no analyser."""

    def names(self, sentences: list[str]) -> Iterable[str]:
        """The proper names in this script, as written."""

    def clause_gaps(self, sentence: str) -> Iterable[Span]:
        """What lies between two clauses: spaces, punctuation and a joining word. In order."""

    def is_question(self, clause: str) -> bool:
        """Whether the clause asks something, with or without a question mark."""

    def is_negated(self, clause: str) -> bool:
        """Whether the clause has a word for "not", "never" or "no longer"."""

    def tense(self, clause: str) -> Tense | None:
        """None if no verb shows it."""

    def has_cue(self, cue: Cue, text: str) -> bool:
        """Whether any of this language's words for the cue is in the text."""

    def leans(self, text: str) -> bool:
        """Whether the text points back at an earlier message, as "what about her" does."""

    def feeling(self, text: str) -> int:
        """0 for no feeling, 1 for some, 2 for a strong one."""

    def rare_words(self, text: str) -> Iterable[str]:
        """The words in this language's script that are outside its everyday vocabulary."""

    def is_common_word(self, word: str) -> bool:
        """Whether the word could owe its capital to opening a sentence."""

    def is_given_name(self, word: str) -> bool:
        """Whether the word is a given name of this language, or a full name written as one word."""

    def given_name(self, name: str) -> str | None:
        """The given name in a full name that is written as one word."""

    def with_surnames(self, given_name: str) -> Iterable[str]:
        """The full names, written as one word, that could end in this given name."""

    def other_spellings(self, name: str, *, listed_only: bool) -> set[str]:
        """A one-word name in Latin letters if it is in this script, and the reverse."""

    def surname_spans(self, text: str, *, of_people: bool) -> Iterable[Span]:
        """The family names in this script, with the space that parts one from a given name."""

    def date_rules(self, code: str) -> PeriodRules:
        """The patterns that name a period, given what `code_of` said."""

    def date_in_digits(self, written: str) -> str:
        """A date from an imported file, with this language's words for its parts made signs."""

    def fact_patterns(self) -> FactPatterns:
        """The exact patterns that read a clause for facts."""

    def timing_rules(self) -> TimingRules:
        """The patterns that ask for a reminder, and that name a time of day or a repeat."""

    def wording(self, text: str) -> tuple[str, ...]:
        """The words in order, less filler, contractions and politeness. Equal means the same."""

    def unjoined_words(self, text: str, *, timeless: bool) -> list[str]:
        """Every word but those that joining sentences adds. `timeless` drops tense and "often"."""

    def tells_event(self, text: str) -> bool:
        """Whether it tells of one occasion and not of a lasting state. In doubt it does."""

    def commitment(self, sentence: str, *, by_user: bool) -> str | None:
        """The task that the user, or else the assistant, undertakes in the sentence."""

    def read_clauses(self, sentence: str) -> list[list[Token]]:
        """The sentence as the linter needs it: tokens with their numbers, roles and negations."""

    def starts_word(self, hit: Hit) -> bool:
        """Whether a word begins where the hit does."""

    def ends_word(self, hit: Hit) -> bool:
        """Whether a word, less its endings, stops where the hit does."""

    def other_forms(self, phrase: str, *, loose: bool) -> Iterable[str]:
        """Further spellings to search for, given a folded phrase."""

    def base_form(self, word: str) -> str:
        """A folded word without its inflection or particles."""

    def openings(self, base: str) -> Iterable[str]:
        """Every form of a base form starts with one of these, so other texts can be skipped."""

    def is_function_word(self, word: str) -> bool:
        """Whether a folded word is one like "the" or "not"."""

    def short_forms(self, name: str, written: Iterable[str]) -> set[str]:
        """What a name may be shortened to, given the words that the user has written."""
