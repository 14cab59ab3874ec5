"""Reads any language by its script and punctuation, and a few by their commonest words."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cache

from bicameral.language.characters import UNSPACED, folded, is_unspaced, plain
from bicameral.language.en import tokens
from bicameral.language.generic import dates, facts
from bicameral.language.generic.spelling import spelled_words
from bicameral.language.generic.tokens import Token
from bicameral.language.lexicon import word_rows, word_set
from bicameral.language.protocol import Cue, Hit, Language, Span, Tense, TermChoices
from bicameral.language.values.periods import PeriodRules
from bicameral.language.values.timing import TimingRules
from bicameral.language.values.told import FactPatterns

_SCRIPTS = {
    "ja": "[\u3040-\u30ff]",  # before Chinese, whose characters it shares
    "zh": "[\u3400-\u9fff]",
    "th": "[\u0e00-\u0e7f]",
    "ru": "[\u0400-\u04ff]",
    "und": "[\u0370-\u03ff\u0530-\u0dff]",
}
_WORD = re.compile(r"[^\W\d_]+")
_CLAUSE_GAP = re.compile(r"(?<=\S)(?: ?[;；] *| [-–—] |[，、] *|, +| +(?=¿))")
_SHORTEST_CLAUSE = 3  # words; less than this beside a comma is an item of a list
_ASKS = re.compile(r"[?？؟¿]|(?:[吗嗎呢]|(?:です|ます|ません|でした|ました)か)[。\s]*$")
_DENIES = re.compile(r"[不没沒]|ない|ません|なかった|\bn'")
_POINTS_BACK = re.compile(
    r"¿?(?:y|él|ella|ellos|eso|und|er|sie|dort|et|il|elle|e|ele|ela|lui|lei)\b|[他她它那彼]|そ[れこの]"
)
_PAST = re.compile(
    r"\b(?:\w{3,}[óé](?<!café)(?<!bebé)(?<!aré)|fui|fue|tuve|estuve|hice|war|waren|hatte|hatten)\b"
    r"|ました|でした|った"
)
_UNSPACED_RUN = re.compile(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])")
_LONG_ENOUGH_TO_JOIN = 6  # letters; a shorter word turns up inside others by chance
_TAG_OR_ADDRESS = re.compile(r"[#@/]\w*$")
_TRANSCRIBED = (("ae", "a"), ("oe", "o"), ("ue", "u"), ("aa", "a"))


class GenericLanguage(Language):
    """The language of every text that no other claims, and the base of the others."""

    def code_of(self, text: str) -> str | None:
        if not text.isascii():
            latin = sum(word.isascii() for word in _WORD.findall(text))
            for code, script in _SCRIPTS.items():
                if len(re.findall(script, text)) > 2 * latin:
                    return code
        votes: Counter[str] = Counter()
        for word in set(_WORD.findall(text.lower())):
            votes.update(_languages_by_word().get(word, ()))
        english = votes.pop("en", 0)
        for code, count in votes.most_common(1):
            if count > english and (count > 1 or not text.isascii()):
                return code
        return None

    def writes(self, text: str) -> bool:
        return False

    def terms(self, text: str) -> Iterable[str]:
        return ()  # English reads the words of every script that no language claims

    def stem(self, word: str) -> str:
        return word

    def word_cuts(self, text: str) -> Iterable[int]:
        return ()

    def term_choices(self, text: str) -> Iterable[TermChoices]:
        return (((term,),) for term in self.terms(text))

    def names(self, sentences: list[str]) -> Iterable[str]:
        return ()

    def clause_gaps(self, sentence: str) -> Iterable[Span]:
        gaps = list(_CLAUSE_GAP.finditer(sentence))
        start = 0
        for gap, stop in zip(gaps, [*(gap.start() for gap in gaps[1:]), None], strict=False):
            sides = sentence[max(start, gap.start() - 80) : gap.start()], sentence[gap.end() : stop]
            if gap[0][0] not in ",，、" or min(map(_length, sides)) >= _SHORTEST_CLAUSE:
                yield gap.span()
                start = gap.end()

    def is_question(self, clause: str) -> bool:
        return _ASKS.search(clause) is not None

    def is_negated(self, clause: str) -> bool:
        words = _WORD.findall(clause.lower())
        return bool(_DENIES.search(clause)) or not word_set("generic/negations").isdisjoint(words)

    def tense(self, clause: str) -> Tense | None:
        return "past" if _PAST.search(clause.lower()) else None

    def has_cue(self, cue: Cue, text: str) -> bool:
        return False

    def leans(self, text: str) -> bool:
        return _POINTS_BACK.match(text.lower()) is not None

    def feeling(self, text: str) -> int:
        return 0

    def rare_words(self, text: str) -> Iterable[str]:
        return ()

    def is_common_word(self, word: str) -> bool:
        return False

    def is_given_name(self, word: str) -> bool:
        return False

    def given_name(self, name: str) -> str | None:
        return None

    def with_surnames(self, given_name: str) -> Iterable[str]:
        return ()

    def other_spellings(self, name: str, *, listed_only: bool) -> set[str]:
        return set()

    def surname_spans(self, text: str, *, of_people: bool) -> Iterable[Span]:
        return ()

    def date_rules(self, code: str) -> PeriodRules:
        return dates.rules_for(code)

    def date_in_digits(self, written: str) -> str:
        return written

    def fact_patterns(self) -> FactPatterns:
        return facts

    def wording(self, text: str) -> tuple[str, ...]:
        words = _UNSPACED_RUN.sub("", " ".join(spelled_words(folded(text)))).split()
        return (*words, "?") if self.is_question(text) else tuple(words)

    def unjoined_words(self, text: str, *, timeless: bool) -> list[str]:
        return spelled_words(plain(text).lower())

    def timing_rules(self) -> TimingRules:
        return TimingRules()

    def commitment(self, sentence: str, *, by_user: bool) -> str | None:
        return None

    def tells_event(self, text: str) -> bool:
        return True

    def read_clauses(self, sentence: str) -> list[list[Token]]:
        """By English rules, which know no other language's synonyms and so err toward rejecting."""
        return tokens.read_clauses(sentence)

    def starts_word(self, hit: Hit) -> bool:
        return not _joins(hit.before[-1:], hit.found[0], hit) or _may_be_joined(hit)

    def ends_word(self, hit: Hit) -> bool:
        last = hit.found[-1]
        if not _joins(last, hit.after[:1], hit) or _may_be_joined(hit):
            return True
        rest = _WORD.match(hit.after)
        if last.isdigit():  # a unit, as in 500kg
            return bool(rest and not hit.after[rest.end() : rest.end() + 1].isdigit())
        is_declined = rest and rest[0] in word_set("generic/endings")
        return bool(hit.loose and len(hit.found) >= 4 and is_declined)

    def other_forms(self, phrase: str, *, loose: bool) -> Iterable[str]:
        if not loose or len(phrase) < 5 or not phrase[-1].isalpha():
            return
        for two, one in _TRANSCRIBED:  # Müller and Mueller
            if two in phrase:
                yield phrase.replace(two, one)
            else:
                yield from (
                    phrase[:at] + two + phrase[at + 1 :]
                    for at, letter in enumerate(phrase[:-1])
                    if letter == one
                )
        if phrase[-1] in "aeoая":  # Marta, Marty, Martou
            yield from (phrase[:-1] + ending for ending in word_set("generic/case_endings"))

    def base_form(self, word: str) -> str:
        return word

    def openings(self, base: str) -> Iterable[str]:
        return [base]

    def is_function_word(self, word: str) -> bool:
        return word in _languages_by_word()

    def short_forms(self, name: str, written: Iterable[str]) -> set[str]:
        """Each part of it, and the shorter names that begin as a part does: Kat, Kate."""
        parts = [part.strip(".,;:!?()") for part in name.split()]
        parts = [p for p in parts if len(p) > 2 and not self.is_function_word(folded(p))]
        words = {match[0] for word in written if (match := _WORD.search(word))}
        nicknames = {
            word
            for part in map(folded, parts)
            for word in words
            if 2 < len(word) < len(part) and folded(word[:3]) == part[:3]
            if (word.istitle() and word.lower() not in words) or list(self.rare_words(word))
        }
        return {*parts, *nicknames} - {name}


def _joins(left: str, right: str, hit: Hit) -> bool:
    """Whether two neighbouring characters belong to one word."""
    if not left or not right or (left + right).isdigit():  # `is_whole_number` judges digits
        return False
    if is_unspaced(left) or is_unspaced(right):
        both_katakana = all("ァ" <= letter <= "ー" and letter != "・" for letter in (left, right))
        return both_katakana and len(hit.found) < 4 and not hit.loose
    if left.isdigit() != right.isdigit() and hit.loose:
        return False
    # Hangul and the scripts after it in Unicode start a new word, as in "Minji가".
    return all(_is_alphabetic(letter) for letter in (left, right))


def _is_alphabetic(letter: str) -> bool:
    in_indic_script = "\u0900" <= letter <= "\u0963" or "\u0966" <= letter <= "\u0dff"
    return letter < "\u1100" and (letter.isalnum() or in_indic_script)


def _may_be_joined(hit: Hit) -> bool:
    in_tag = _TAG_OR_ADDRESS.search(hit.before) or re.match(r"\w*@", hit.after)
    return hit.loose and len(hit.found) >= (4 if in_tag else _LONG_ENOUGH_TO_JOIN)


def _length(text: str) -> int:
    """Roughly how many words a text has."""
    return max(len(text.split()), sum(map(is_unspaced, text)) // 2 + 1)


@cache
def _languages_by_word() -> dict[str, list[str]]:
    languages: dict[str, list[str]] = {}
    for code, *words in word_rows("generic/common_words"):
        for word in words:
            languages.setdefault(word, []).append(code)
    return languages
