"""Reads an English sentence into tokens, clauses and the reach of its negations."""

import re
from itertools import pairwise

from bicameral.language.en.dates import MONTHS
from bicameral.language.lexicon import head_words, word_set
from bicameral.language.linter import vocabulary
from bicameral.language.linter.tokens import Kind, Token, grammar
from bicameral.language.periods import MONTH_NAMES
from bicameral.language.words import is_common_word, stem

_PIECE = re.compile(
    r"\d{4}-\d\d-\d\d|\d{1,2}:\d\d|(?:(?<!\S)-)?\d+(?:,\d{3}(?!\d))*(?:\.\d+)*"
    r"|[^\W\d_][^\W_]*(?:'[^\W\d_]+)?|\S"
)
_CONTRACTIONS = {"can't": "can not", "cannot": "can not", "won't": "will not", "cant": "can not"}
_CONTRACTIONS |= {f"{verb}nt": f"{verb} not" for verb in ("do", "does", "did", "is", "was", "has")}
_CLITICS = {"s": "'s", "m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would"}
_USER = frozenset(["i", "me", "user", "myself"])
_TITLES = frozenset(["mr", "mrs", "ms", "dr", "prof", "am", "pm", "ok", "tv"])
_WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
_BREAKS = {",", ";", "—", "–", "(", ")", "and", "but", "because", "so", "while", "although"}
_BREAKS |= {"though", "whereas", "who", "which", "since", "when", "if", "unless", "however"}
_PREPOSITIONS = {"to", "from", "by", "for", "with", "in", "at", "on", "of", "after", "before"}
_PREPOSITIONS |= {"until", "than", "about", "during", "as"}
_BE = frozenset(["is", "are", "was", "were", "been", "be", "being", "got"])
_DETERMINERS = frozenset(["the", "a", "an", "my", "their", "his", "her", "our", "user", "'s"])
_AFTER_VERBS = ("a", "an", "the", "my", "our", "some", "up", "out", "of", "for")


def tokenize(sentence: str) -> list[Token]:
    sentence = vocabulary.with_phrases_as_words(sentence)
    sentence = re.sub(r"(?i)(?<![a-z])([ap])\.m\b\.?", r"\1m", sentence)
    tokens: list[Token] = []
    for piece in _PIECE.findall(sentence):
        word, *rest = _expanded(piece)
        opens = not any(t.form.isalnum() for t in tokens) or tokens[-1].form in ('"', ":")
        tokens += [word_token(word, opens), *map(grammar, rest)]
    is_followed_as_a_verb = len(tokens) > 1 and tokens[1].form in _AFTER_VERBS
    if (
        is_followed_as_a_verb
        and tokens[0].kind is Kind.NAME
        and vocabulary.may_be_a_verb(tokens[0].key)
    ):
        tokens[0].kind = Kind.WORD  # "Grab the keys"
    for token, following in pairwise(tokens):
        if token.kind is Kind.USER and following.form == "'s":
            token.kind = Kind.GRAMMAR
        if token.text == "May" and following.form in ("i", "be", "have"):
            token.kind = Kind.GRAMMAR
        if token.form == "no" and (following.form == "." or following.form.isdigit()):
            token.form = "number" if token.text == "No" else "no"
    return tokens


def word_token(word: str, opens_sentence: bool) -> Token:
    form = word.lower()
    if form in _USER:
        return Token(word, form, "user", Kind.USER)
    if date := _calendar_key(word):
        return Token(word, form, date, Kind.DATE)
    # The stemmer would make "manages" the same word as "manager", a person.
    key = "manage" if form in ("manage", "manages", "managed", "managing") else stem(form)
    past = form.endswith("ed") or (
        form in head_words("irregular_forms") and not form.endswith(("s", "ing"))
    )
    if _is_name(word, opens_sentence):
        kind = Kind.NAME
    elif form in word_set("stop_words") or not form.isalnum() or len(form) == 1:
        kind = Kind.GRAMMAR
    else:
        kind = Kind.LIGHT if key in vocabulary.keys("light_words") else Kind.WORD
    return Token(word, form, key, kind, past=past or form in ("was", "were", "did", "had"))


def split_clauses(tokens: list[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for token in tokens:
        if token.form in _BREAKS and any(t.form not in _BREAKS for t in clauses[-1]):
            clauses.append([])
        clauses[-1].append(token)
    return clauses


def mark_roles(clause: list[Token]) -> None:
    """Give each word its preposition, and mark both sides of a passive verb."""
    role = ""
    for at, token in enumerate(clause):
        if token.form in _PREPOSITIONS:
            role = token.form
            if role == "by" and any(t.form in _BE for t in clause[:at]):
                for earlier in clause[:at]:
                    earlier.role = earlier.role or "passive"
        elif token.form not in _DETERMINERS or token.kind is Kind.USER:
            token.role = role
            role = "" if token.kind is not Kind.GRAMMAR else role


def reach(clause: list[Token], at: int) -> list[Token]:
    """The words that the negation at this index surely denies."""
    denied: list[Token] = []
    for token in clause[at + 1 :]:
        if len(denied) == 3 or "not" in token.cues:
            if denied:
                break
        elif token.form in _PREPOSITIONS and any(word.is_content for word in denied):
            break
        elif token.is_meaningful and token.form not in ("yet", "longer", "anymore", "ever"):
            denied.append(token)
    # "...but Tom did not" denies something of Tom.
    return denied or [token for token in clause[:at] if token.is_content][-1:]


def _expanded(piece: str) -> list[str]:
    lower = piece.lower()
    if lower in _CONTRACTIONS:
        return _CONTRACTIONS[lower].split()
    if lower.endswith("n't") and len(lower) > 3:
        return [piece[:-3], "not"]
    word, _, clitic = piece.partition("'")
    return [word, _CLITICS[clitic.lower()]] if clitic.lower() in _CLITICS else [piece]


def _calendar_key(word: str) -> str | None:
    form = word.lower()
    if word in ("may", "march", "mar", "sat", "sun", "wed"):
        return None
    if form in word_set("calendar_words") and form[:3] in MONTHS:
        return MONTH_NAMES[MONTHS[form[:3]] - 1]
    spellings = (form, form.removesuffix("s"))
    return next((day for day in _WEEKDAYS if day in spellings or day[:3] in spellings), None)


def _is_name(word: str, opens_sentence: bool) -> bool:
    form = word.lower()
    if word[0].isalpha() and any(map(str.isdigit, word)):
        return True  # a code such as B12
    if word == form or form in _TITLES:
        return False
    if form in word_set("stop_words") and (word.isupper() or form == "the") and len(word) > 2:
        return False  # NOT, for emphasis
    if not opens_sentence:
        return True
    key = stem(form)
    is_cue = form in vocabulary.cues() or f"{key}*" in vocabulary.cues()
    known = is_cue or vocabulary.is_listed(key) or key in vocabulary.keys("light_words")
    # Short words are too often names as well: Bill, Rose, Mark.
    is_unlike_a_name = len(form) > 5 or form.endswith(("s", "ed", "ing"))
    known = known or (is_unlike_a_name and vocabulary.is_in_thesaurus(key))
    return not (known or is_common_word(word))
