"""English, behind the protocol of a language."""

from collections.abc import Iterable
from functools import cache

from bicameral.language.en import clauses, commitments, cues, dates, facts, names, reminders
from bicameral.language.en.wording import unjoined_words, wording
from bicameral.language.en.words import capitalised_runs, is_common_word, spaced_terms, stem
from bicameral.language.generic import dates as generic_dates
from bicameral.language.generic.language import GenericLanguage
from bicameral.language.lexicon import word_rows, word_set
from bicameral.language.protocol import Cue, Hit, Span, Tense
from bicameral.language.values.periods import PeriodRules
from bicameral.language.values.timing import TimingRules
from bicameral.language.values.told import FactPatterns


class English(GenericLanguage):
    def code_of(self, text: str) -> str | None:
        return "en"

    def writes(self, text: str) -> bool:
        return text.isascii()

    def terms(self, text: str) -> Iterable[str]:
        return spaced_terms(text)

    def stem(self, word: str) -> str:
        return stem(word)

    def names(self, sentences: list[str]) -> Iterable[str]:
        return (name for sentence in sentences for name in capitalised_runs(sentence))

    def clause_gaps(self, sentence: str) -> Iterable[Span]:
        return clauses.clause_gaps(sentence)

    def is_question(self, clause: str) -> bool:
        return clauses.is_question(clause)

    def is_negated(self, clause: str) -> bool:
        return clauses.is_negated(clause)

    def tense(self, clause: str) -> Tense | None:
        return clauses.tense(clause)

    def has_cue(self, cue: Cue, text: str) -> bool:
        return cues.CUES[cue].search(text) is not None

    def leans(self, text: str) -> bool:
        return cues.leans(text)

    def feeling(self, text: str) -> int:
        return cues.FEELINGS.strength(text)

    def rare_words(self, text: str) -> Iterable[str]:
        return names.rare_words(text)

    def is_common_word(self, word: str) -> bool:
        return is_common_word(word)

    def surname_spans(self, text: str, *, of_people: bool) -> Iterable[Span]:
        return names.surname_spans(text, of_people=of_people)

    def date_rules(self, code: str) -> PeriodRules:
        return generic_dates.RULES + dates.RULES

    def fact_patterns(self) -> FactPatterns:
        return facts

    def wording(self, text: str) -> tuple[str, ...]:
        return wording(text)

    def unjoined_words(self, text: str, *, timeless: bool) -> list[str]:
        return unjoined_words(text, timeless=timeless)

    def timing_rules(self) -> TimingRules:
        return reminders.RULES

    def commitment(self, sentence: str, *, by_user: bool) -> str | None:
        return commitments.commitment(sentence, by_user=by_user)

    def tells_event(self, text: str) -> bool:
        return cues.tells_event(text)

    def ends_word(self, hit: Hit) -> bool:
        is_denial = hit.after.startswith("'t") and not hit.after[2:3].isalpha()  # Don, in "don't"
        return not is_denial and super().ends_word(hit)

    def base_form(self, word: str) -> str:
        return stem(word)

    def openings(self, base: str) -> Iterable[str]:
        return [base[: max(2, len(base) - 1)], *_irregular_forms().get(base, ())]

    def is_function_word(self, word: str) -> bool:
        return word in word_set("stop_words")


@cache
def _irregular_forms() -> dict[str, tuple[str, ...]]:
    return {stem(row[0]): row for row in word_rows("irregular_forms")}
