"""Reads an English sentence for the linter: its clauses, verbs, roles and negations."""

import re
from functools import cache
from itertools import pairwise

from bicameral.language.en.dates import MONTHS
from bicameral.language.en.words import is_common_word, stem
from bicameral.language.generic import vocabulary
from bicameral.language.generic.numerals import with_numbers
from bicameral.language.generic.tokens import Token, TokenKind, cued, mark_cues
from bicameral.language.lexicon import head_words, word_set
from bicameral.language.values.periods import MONTH_NAMES, WEEKDAYS

_PIECE = re.compile(
    r"\d{1,2}:\d\d|(?:(?<!\S)-)?\d+(?:,\d{3}(?!\d))*(?:\.\d+)*|'s\b|[^\W\d_][^\W_]*[#+]*|\S"
)
_RESPELLED = (
    (r"\b(can)(?:'t|t|not)\b|\b(do|does|did|is|was|has|have)nt\b|n't\b", r"\1\2 not"),
    (r"\bwo not\b", "will not"),
    (r"(?<![a-z])([ap])\.m\b\.?", r"\1m"),
    (r"(?<=\d)(?:st|nd|rd|th)\b|(?<=hundred )and ", ""),
    (r"(?<=\d)[-–/](?=\d)", " over "),  # a score or a fraction, whose order matters
    (r"(?<=ty)-(?=[otfsen])", " "),
    (r"\bhalf an hour\b", "30 minutes"),
    (r"(?<=\bi)'?m\b|'re\b|(?:(?<=\bhe)|(?<=\bshe))s\b", " is"),
    (r"'ve\b|(?<=\bi)ve\b", " have"),
    (r"'ll\b", " will"),
    (r"'d\b", " would"),
)
_ISO_DATE = re.compile(r"(\d{4})-(0[1-9]|1[0-2])-(\d\d)")
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "grand": 1000, "million": 10**6}
_TITLES = frozenset(["mr", "mrs", "ms", "dr", "prof", "am", "pm", "ok", "tv"])
_BREAKS = {",", ";", "—", "–", "(", ")", "and", "but", "because", "so", "while", "although"}
_BREAKS |= {"though", "whereas", "who", "which", "since", "when", "if", "unless", "however"}
_PREPOSITIONS = {"to", "from", "by", "for", "with", "in", "at", "on", "of", "after", "before"}
_PREPOSITIONS |= {"until", "than", "about", "during", "as", "over"}
_BE = frozenset(["is", "are", "was", "were", "been", "be", "being", "got"])
_DETERMINERS = frozenset(["the", "a", "an", "my", "their", "his", "her", "our", "your", "'s"])
_BEFORE_VERBS = ("he", "she", "we", "they", "will", "not", "can", "should", "must")


def read_clauses(sentence: str) -> list[list[Token]]:
    tokens = with_numbers(tokenize(sentence), spelled_number, myriads=False)
    mark_cues(tokens)
    clauses: list[list[Token]] = []
    for before, token in zip([None, *tokens], tokens, strict=False):
        if not clauses or (token.form in _BREAKS and clauses[-1][-1].form not in _BREAKS):
            clauses.append([])
        clauses[-1].append(token)
        token.verb = _is_verb(token, before)
        token.habit = token.form == "is" or (token.verb and _ends_in_s(token) and not token.past)
        token.aside = bool(before and before.form in ("and", "but", "after", "to", "because"))
    for clause in clauses:
        _mark_roles(clause, opens=clause is clauses[0])
        for negation in cued(clause, "not"):
            negation.denies = _reach(clause, clause.index(negation))
    return clauses


def tokenize(sentence: str) -> list[Token]:
    sentence = _ISO_DATE.sub(
        lambda day: f"{day[3]} {MONTH_NAMES[int(day[2]) - 1]} {day[1]}", sentence
    )
    for pattern, replacement in _respellings():
        sentence = pattern.sub(replacement, sentence)
    pieces = _PIECE.findall(sentence)
    tokens = [
        word_token(piece, opens=before in ("", '"', ":", "-"))
        for before, piece in zip(["", *pieces], pieces, strict=False)
    ]
    for token, following in pairwise(tokens):
        if token.kind is TokenKind.USER and following.form == "'s":
            token.kind = TokenKind.GRAMMAR
        if (
            token is tokens[0]
            and token.kind is TokenKind.NAME
            and following.form in ("a", "the", "my")
        ):
            token.kind = TokenKind.WORD if _parts_of_speech(stem(token.form)) != "n" else token.kind
    return tokens


def word_token(word: str, *, opens: bool) -> Token:
    form = word.lower()
    if form in ("i", "me", "user", "myself"):
        return Token(word, form, "user", TokenKind.USER)
    if form in word_set("calendar_words") and word not in ("may", "march", "mar"):
        names = MONTH_NAMES if form[:3] in MONTHS else WEEKDAYS
        return Token(word, form, next(n for n in names if n[:3] == form[:3]), TokenKind.DATE)
    # The stemmer would make "manages" the same word as "manager", a person.
    key = "manage" if form in ("manage", "manages", "managed", "managing") else stem(form)
    is_irregular = form in head_words("irregular_forms") and not form.endswith(("s", "ing"))
    if _is_name(word, opens):
        kind = TokenKind.NAME
    elif form in word_set("stop_words") or not form[0].isalnum() or len(form) == 1:
        kind = TokenKind.GRAMMAR
    else:
        kind = TokenKind.LIGHT if key in vocabulary.keys("light_words") else TokenKind.WORD
    past = form.endswith("ed") or is_irregular or form in ("was", "were", "did", "had")
    return Token(word, form, key, kind, past=past and kind is not TokenKind.NAME)


def spelled_number(token: Token) -> list[int]:
    value = head_words("number_words").get(token.form) or -_SCALES.get(token.form, 0)
    return [int(value)] if value and token.kind is not TokenKind.NAME else []


@cache
def _respellings() -> list[tuple[re.Pattern[str], str]]:
    phrases = [
        (rf"\b(?:{'|'.join(re.escape(phrase.strip()) for phrase in listed.split(','))})\b", word)
        for word, listed in vocabulary.labelled("phrases")
    ]
    return [(re.compile(old, re.IGNORECASE), new) for old, new in [*phrases, *_RESPELLED]]


def _parts_of_speech(key: str) -> str:
    """ "v" for what is mostly a verb, "n" for what never is."""
    return "v" if key in vocabulary.keys("verbs") else vocabulary.thesaurus().get(key, "n")[0]


def _ends_in_s(token: Token) -> bool:
    return token.form.endswith("s") and not token.form.endswith("ss")


def _is_verb(token: Token, before: Token | None) -> bool:
    """A guess: there is no tagger."""
    if token.kind not in (TokenKind.WORD, TokenKind.LIGHT):
        return False
    if before and (before.form in _DETERMINERS or before.kind is TokenKind.NUMBER):
        return False  # "a rented van", "my left wrist"
    if before and _ends_in_s(token) and (before.form in _PREPOSITIONS or before.habit):
        return False  # "prefers walks to runs"
    has_subject = not before or before.kind is TokenKind.NAME or before.form in (",", "and", "who")
    is_inflected = token.form.endswith("ing") or (_ends_in_s(token) and has_subject)
    follows_subject = before and (before.kind is TokenKind.USER or before.form in _BEFORE_VERBS)
    parts = _parts_of_speech(stem(token.form))
    return bool(token.past or follows_subject or parts == "v" or (is_inflected and parts != "n"))


def _mark_roles(clause: list[Token], *, opens: bool) -> None:
    """A word's role is its preposition, or else its side of the verb."""
    verbs = (at for at, t in enumerate(clause) if t.verb or t.form in _BE | {"has", "have"})
    verb = next(verbs, len(clause) if opens else -1)  # "Ann, who ..., sings"
    is_passive = any(t.form in _BE and following.past for t, following in pairwise(clause))
    preposition = ""
    for at, token in enumerate(clause):
        if token.form in _PREPOSITIONS:
            preposition = "subject" if token.form == "by" and is_passive else token.form
        elif token.form in _DETERMINERS | {"i"} and at and clause[at - 1].is_content:
            preposition = ""  # "in May the user"
        if token.kind is not TokenKind.GRAMMAR:
            is_owner = any(following.form == "'s" for following in clause[at + 1 : at + 2])
            side = "subject" if at < verb and not is_passive else "object" * (verb >= 0)
            token.role = "of" if is_owner else "" if token.verb else preposition or side
            if token.verb or token.kind is not TokenKind.WORD:
                preposition = ""


def _reach(clause: list[Token], at: int) -> list[Token]:
    denied: list[Token] = []
    for token in clause[at + 1 :]:
        if len(denied) == 3 or (denied and "not" in token.cues):
            break
        if token.form in _PREPOSITIONS and any(word.is_content for word in denied):
            break
        if token.is_meaningful and token.form not in ("yet", "anymore", "ever"):
            denied.append(token)
    # "...but Tom did not" denies something of Tom.
    return denied or [token for token in clause[:at] if token.is_content][-1:]


def _is_name(word: str, opens_sentence: bool) -> bool:
    form, key = word.lower(), stem(word.lower())
    if word[0].isalpha() and not word.isalpha():
        return True  # B12, F#
    if word == form or form in _TITLES or (form in word_set("stop_words") and len(word) > 2):
        return word == "Will" and not opens_sentence
    # Short words are too often names as well: Bill, Rose, Mark.
    is_unlike_a_name = len(form) > 5 or form.endswith(("s", "ed", "ing"))
    known = vocabulary.is_listed(key) or (is_unlike_a_name and key in vocabulary.thesaurus())
    known |= form in vocabulary.cues() or key in vocabulary.keys("light_words")
    return not opens_sentence or not (known or is_common_word(word))
