"""Checks the phrases that the user typed to erase, and offers their other spellings."""

from collections.abc import Sequence

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.egress.ledger import Ledger
from bicameral.intake.intake import cleaned
from bicameral.language.phrase_set import PhraseSet, has_words
from bicameral.memory.removal.sweep import said_texts
from bicameral.memory.store import Store
from bicameral.privacy.dependents import RemovalPlan, Ticks
from bicameral.privacy.planning.phrase_planning import plan_phrases
from bicameral.privacy.words.spellings import SpellingFinder

LONGEST_PHRASE = 2000  # characters

NO_WORDS = Phrase("privacy.no_words", "Type the word or the name to erase.")
PHRASE_TOO_LONG = Phrase(
    "privacy.phrase_too_long",
    "A phrase to erase has at most {limit} characters; erase the message or the memory instead.",
)


def plan_typed_phrases(
    stores: Sequence[Store], ledger: Ledger, typed: Sequence[str], ticks: Ticks
) -> RemovalPlan:
    phrases = [cleaned(phrase).strip() for phrase in typed]
    if not phrases or not all(map(has_words, phrases)):
        raise UserError(NO_WORDS())
    if max(map(len, phrases)) > LONGEST_PHRASE:
        raise UserError(PHRASE_TOO_LONG(limit=LONGEST_PHRASE))
    said = [text for store in stores for text in said_texts(store)]
    finder = SpellingFinder([*said, *(text for _, text in ledger.strings())])
    exact = PhraseSet(phrases)
    others = [
        pair for phrase in phrases for pair in finder.of(phrase) if not exact.found_in(pair[1])
    ]
    ticked = [text for kind, text in others if ticks.offer_spelling(kind, text)]
    plan = plan_phrases(stores, [*phrases, *ticked], ticks)
    plan.telling = [*phrases, *(text for _, text in others)]
    return plan
