"""Korean, behind the protocol of a language."""

from collections.abc import Iterable

from bicameral.language.en import dates as english_dates
from bicameral.language.generic import dates as generic_dates
from bicameral.language.generic.language import GenericLanguage
from bicameral.language.generic.tokens import Token
from bicameral.language.ko import (
    clauses,
    commitments,
    cues,
    dates,
    facts,
    file_dates,
    names,
    reminders,
    romanisation,
    stems,
    tokens,
    wording,
    words,
)
from bicameral.language.ko.morphemes import SURNAMES, given_name
from bicameral.language.lexicon import word_set
from bicameral.language.protocol import Cue, Hit, Span, Tense, TermChoices
from bicameral.language.values.periods import PeriodRules
from bicameral.language.values.timing import TimingRules
from bicameral.language.values.told import FactPatterns

_MOST_WORDS_VARIED = 3
_COMMON_PARTICLES = ("의", "이", "가", "은", "는", "을", "를", "에", "도")


class Korean(GenericLanguage):
    def code_of(self, text: str) -> str | None:
        """Korean sentences borrow English words far more often than the reverse."""
        if not words.has_hangul(text):
            return None
        spaced = [word for word in text.split() if any(map(str.isalpha, word))]
        return "ko" if 3 * sum(map(words.has_hangul, spaced)) >= len(spaced) else None

    def writes(self, text: str) -> bool:
        return words.has_hangul(text)

    def terms(self, text: str) -> Iterable[str]:
        return words.terms(text)

    def word_cuts(self, text: str) -> Iterable[int]:
        return words.morpheme_cuts(text) if self.writes(text) else ()

    def term_choices(self, text: str) -> Iterable[TermChoices]:
        return stems.term_choices(text)

    def names(self, sentences: list[str]) -> Iterable[str]:
        return words.names(" ".join(sentences))

    def clause_gaps(self, sentence: str) -> Iterable[Span]:
        return clauses.clause_gaps(sentence)

    def is_question(self, clause: str) -> bool:
        return clauses.is_question(clause)

    def is_negated(self, clause: str) -> bool:
        return clauses.is_negated(clause)

    def tense(self, clause: str) -> Tense | None:
        return clauses.tense(clause)

    def has_cue(self, cue: Cue, text: str) -> bool:
        return cue in cues.CUES and cues.CUES[cue].search(text) is not None

    def leans(self, text: str) -> bool:
        return cues.leans(text)

    def feeling(self, text: str) -> int:
        return cues.FEELINGS.strength(text)

    def rare_words(self, text: str) -> Iterable[str]:
        return names.rare_words(text) if self.writes(text) else ()

    def is_given_name(self, word: str) -> bool:
        return word in word_set("korean_given_names") or given_name(word) is not None

    def given_name(self, name: str) -> str | None:
        return given_name(name)

    def with_surnames(self, given_name: str) -> Iterable[str]:
        return (surname + given_name for surname in SURNAMES)

    def other_spellings(self, name: str, *, listed_only: bool) -> set[str]:
        listed = romanisation.listed_spellings(name)
        return listed if listed_only else listed | romanisation.guessed_spellings(name)

    def surname_spans(self, text: str, *, of_people: bool) -> Iterable[Span]:
        return names.surname_spans(text) if self.writes(text) else ()

    def date_rules(self, code: str) -> PeriodRules:
        return dates.RULES + generic_dates.RULES + english_dates.RULES

    def date_in_digits(self, written: str) -> str:
        return file_dates.in_digits(written) if self.writes(written) else written

    def fact_patterns(self) -> FactPatterns:
        return facts

    def wording(self, text: str) -> tuple[str, ...]:
        return wording.wording(text)

    def unjoined_words(self, text: str, *, timeless: bool) -> list[str]:
        return wording.unjoined_words(text, timeless=timeless)

    def timing_rules(self) -> TimingRules:
        return reminders.RULES

    def commitment(self, sentence: str, *, by_user: bool) -> str | None:
        return commitments.commitment(sentence, by_user=by_user)

    def tells_event(self, text: str) -> bool:
        return cues.tells_event(text)

    def read_clauses(self, sentence: str) -> list[list[Token]]:
        return tokens.read_clauses(sentence)

    def starts_word(self, hit: Hit) -> bool:
        return words.starts_word(hit)

    def ends_word(self, hit: Hit) -> bool:
        return words.ends_word(hit)

    def other_forms(self, phrase: str, *, loose: bool) -> Iterable[str]:
        """The phrase without its particles, and with another between any two of a few words."""
        parts = phrase.rstrip(".!? ").split()
        bare = [words.without_particles(part) for part in parts]
        yield " ".join([*parts[:-1], *bare[-1:]])
        if loose and len(phrase) > 3 and phrase.endswith(("하다", "되다")):
            yield phrase[:-2]
        if len(parts) <= _MOST_WORDS_VARIED:
            yield " ".join(bare)
            for at in range(1, len(bare)):
                for particle in _COMMON_PARTICLES:
                    yield f"{' '.join(bare[:at])}{particle} {' '.join(bare[at:])}"

    def base_form(self, word: str) -> str:
        return words.without_particles(word)

    def is_function_word(self, word: str) -> bool:
        return False

    def short_forms(self, name: str, written: Iterable[str]) -> set[str]:
        """Each part of it, and a given name without the surname."""
        parts = [words.without_particles(part) for part in name.split()]
        given = (part[1:] for part in parts if len(part) == 3 and part[0] in SURNAMES)
        return {part for part in (*parts, *given) if len(part) > 1} - {name}
