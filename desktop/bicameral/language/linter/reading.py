"""One side of a comparison, the evidence or the rewrite, read into tokens."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bicameral.language.linter import english, korean, vocabulary
from bicameral.language.linter.numerals import with_numbers
from bicameral.language.linter.tokens import Kind, Token
from bicameral.language.words import has_hangul, normalize, sentences

# The words of these cues are judged as cues, so they need no grounding of their own.
_STANCE = {"not", "idiom", "ended", "doubt", "wish", "plan", "future"}
_STANCE |= {"always", "often", "sometimes"}
_BEFORE_VERBS = ("he", "she", "we", "they", "will", "not", "can", "should", "must")
_BEFORE_NOUNS = ("a", "an", "the", "my", "their", "his", "her", "our", "'s")


class Negation(NamedTuple):
    word: Token
    denied: list[Token]


class Reading:
    def __init__(self, texts: Sequence[str]) -> None:
        self.tokens: list[Token] = []
        self.sentences: list[list[Token]] = []
        self.clauses: list[list[Token]] = []
        self.negations: list[Negation] = []
        self.texts: list[list[Token]] = []
        for text in texts:
            start = len(self.tokens)
            for line in text.splitlines():
                for sentence in sentences(normalize(line)):
                    self._read(sentence)
            self.texts.append(self.tokens[start:])
        self.text = normalize(" ".join(texts)).lower()
        self._unspaced = self.text.replace(" ", "")
        self._by_sense: dict[str, list[Token]] = defaultdict(list)
        for token in self.tokens:
            if token.kind is not Kind.GRAMMAR or token.form.isascii():
                for sense in token.senses:
                    self._by_sense[sense].append(token)

    @property
    def content(self) -> list[Token]:
        return [token for token in self.tokens if token.is_content]

    def with_sense(self, senses: Iterable[str]) -> list[Token]:
        found = {token for sense in senses for token in self._by_sense.get(sense, ())}
        return sorted(found, key=lambda token: token.position)

    def equate(self, token: Token, other: Token) -> None:
        """Let a token here stand for one on the other side."""
        token.senses |= {other.key}
        self._by_sense[other.key].append(token)

    def matches(self, token: Token) -> list[Token]:
        """Tokens here that say what a token from the other side says."""
        return self.with_sense(token.senses)

    def has(self, token: Token) -> bool:
        if token.kind is Kind.NAME and not has_hangul(token.form):
            # Stems would let Jon pass for Jons, and synonyms Bill for Price.
            return any(_same_name(token, other) for other in self.with_sense([token.key]))
        if self.matches(token):
            return True
        # Kiwi may cut the same Korean compound differently in two sentences.
        is_korean_word = token.kind in (Kind.WORD, Kind.NAME) and has_hangul(token.form)
        spellings = (token.form, "" if token.tag in ("VV", "VA") else token.word)
        return is_korean_word and any(len(s) > 1 and s in self._unspaced for s in spellings)

    def is_verb(self, token: Token) -> bool:
        """A guess, in English: there is no tagger."""
        if token.tag:
            following = self.tokens[token.position + 1 : token.position + 2]
            return token.tag[0] == "V" or any(word.tag in ("XSV", "XSA") for word in following)
        before = self.tokens[token.position - 1]
        opens = self.sentences[token.sentence][0] is token
        follows_subject = not opens and (before.kind is Kind.USER or before.form in _BEFORE_VERBS)
        if not opens and (before.form in _BEFORE_NOUNS or before.kind is Kind.NUMBER):
            return False  # "a rented van", "my left wrist"
        is_object = token.role or (before.kind is Kind.LIGHT and before.form.endswith("s"))
        if is_object and token.role != "passive" and token.form.endswith("s"):
            return False  # "prefers walks to runs"
        has_subject = opens or before.kind is Kind.NAME or before.form in (",", "and", "who")
        is_inflected = token.form.endswith("ing") or (token.form.endswith("s") and has_subject)
        if is_inflected and vocabulary.may_be_a_verb(token.key):
            return True
        return token.past or follows_subject or vocabulary.is_mostly_a_verb(token.key)

    def cued(self, *labels: str) -> list[Token]:
        return cued(self.tokens, *labels)

    def _read(self, sentence: str) -> None:
        language = korean if has_hangul(sentence) else english
        tokens = with_numbers(language.tokenize(sentence))
        if not tokens:
            return
        _mark_cues(tokens)
        for token in tokens:
            token.sentence, token.position = len(self.sentences), len(self.tokens)
            token.senses |= {token.key} if token.kind is Kind.NAME else vocabulary.senses(token.key)
            self.tokens.append(token)
        self.sentences.append(tokens)
        after_negation = False
        for clause in language.split_clauses(tokens):
            for token in clause:
                token.clause = len(self.clauses)
            self.clauses.append(clause)
            language.mark_roles(clause)
            negations = [
                Negation(token, language.reach(clause, at))
                for at, token in enumerate(clause)
                if "not" in token.cues and token.form != "longer"
            ]
            after_negation = bool(negations) or (after_negation and _continues_list(clause))
            if after_negation:
                for token in clause:
                    token.negated = None
            for token in (token for negation in negations for token in negation.denied):
                token.negated = True
            self.negations += negations


def cued(tokens: Iterable[Token], *labels: str) -> list[Token]:
    return [token for token in tokens if not token.cues.isdisjoint(labels)]


def listed(tokens: Iterable[Token]) -> str:
    """A few tokens as written, for a message."""
    return ", ".join(list(dict.fromkeys(token.text for token in tokens))[:6])


def _same_name(name: Token, other: Token) -> bool:
    if other.kind is not Kind.NAME:
        return True  # the same word, once with a capital and once without
    return name.form == other.form


def _continues_list(clause: list[Token]) -> bool:
    """Whether this could be the "fish and eggs" of "no meat, fish and eggs"."""
    words = [token for token in clause if token.form not in (",", ".", "and", "or")]
    is_short = len(words) <= 2 and all(token.is_content for token in words)
    return clause[0].form in (",", "and") and is_short


def _mark_cues(tokens: list[Token]) -> None:
    """Label cue words. The longest cue wins: "not sure" is doubt, not negation."""
    at = 0
    while at < len(tokens):
        token = tokens[at]
        candidates = [*vocabulary.cues().get(token.form, ())]
        candidates += vocabulary.cues().get(f"{token.key}*", ())
        if token.kind is Kind.NAME or token.text == "May":
            candidates = [] if token.text.isascii() else candidates
        found = [cue for cue in candidates if _spells(cue.words, tokens[at:])]
        if not token.tag and any(word.kind is Kind.NAME for word in tokens[at + 1 : at + 2]):
            found = [cue for cue in found if len(cue.words) == 1]  # "a Year 4 class" is no rate
        length = max((len(cue.words) for cue in found), default=1)
        labels = {cue.label for cue in found if len(cue.words) == length}
        for word in tokens[at : at + length]:
            word.cues |= labels
            if labels & _STANCE and word.kind in (Kind.WORD, Kind.NAME):
                word.kind = Kind.LIGHT
            if "not" in labels:
                word.kind = Kind.GRAMMAR
        at += length


def _spells(words: tuple[str, ...], tokens: list[Token]) -> bool:
    return len(tokens) >= len(words) and all(
        word in (token.form, f"{token.key}*") for word, token in zip(words, tokens, strict=False)
    )
