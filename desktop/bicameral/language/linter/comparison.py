"""The evidence beside the rewrite, with what each has that the other lacks."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from bicameral.language.linter import vocabulary
from bicameral.language.linter.converses import retold_verbs
from bicameral.language.linter.reading import Reading
from bicameral.language.linter.tokens import Kind, Token
from bicameral.language.words import stem


class Comparison:
    def __init__(self, sources: Sequence[str], rewrite: str, insight: bool) -> None:
        self.evidence = Reading(sources)
        self.rewrite = Reading([rewrite])
        self.insight = insight
        _agree_on_names(self.evidence.tokens + self.rewrite.tokens)
        _agree_on_capitals(self.evidence.sentences + self.rewrite.sentences)
        self.retold = retold_verbs(self.evidence, self.rewrite)
        _equate_kin(self.rewrite, self.evidence)
        _equate_kin(self.evidence, self.rewrite)
        self.stock_phrases = [
            phrase
            for phrase in vocabulary.stock_phrases()
            if phrase in self.rewrite.text and phrase not in self.evidence.text
        ]

    @cached_property
    def ungrounded(self) -> list[Token]:
        """Content of the rewrite that the evidence lacks."""
        return [
            token
            for token in self.rewrite.content
            if not (self._is_conveyed(token, self.rewrite, self.evidence) or self._counts(token))
        ]

    @cached_property
    def added(self) -> list[Token]:
        """The same, less the words of stock phrases, which claim nothing."""
        filler = Reading(self.stock_phrases)
        return [token for token in self.ungrounded if not filler.has(token)]

    @cached_property
    def lost(self) -> list[Token]:
        """Content of the evidence that the rewrite lacks."""
        return [
            token
            for token in self.evidence.content
            if not self._is_conveyed(token, self.evidence, self.rewrite)
        ]

    @property
    def grounding(self) -> float:
        content = self.rewrite.content
        return 1 - len(self.ungrounded) / len(content) if content else 0.0

    def _is_conveyed(self, token: Token, own: Reading, other: Reading) -> bool:
        if token in self.retold or _is_said(token, other):
            return True
        if token.form == "사다" and token.text == "사" and other.with_sense(["살다"]):
            return True  # 사는 is both "buying" and "living"
        # One syllable proves nothing alone, but does as the end of a compound: 단골/집.
        before = own.tokens[token.position - 1]
        is_tail = token.tag == before.tag == "NNG" and len(token.form) == 1
        return is_tail and before.form + token.form in other.text

    def _counts(self, token: Token) -> bool:
        """Whether a number word counts the sources themselves, as "twice" does for two runs."""
        if token.key != f"#{len(self.evidence.texts)}" or not token.form.isalpha():
            return False
        if any(lost.kind is Kind.NUMBER for lost in self.lost):
            return False
        if token.unit:
            return token.unit == "times" and not self.rewrite.cued("rate")
        beside = self.rewrite.tokens[max(0, token.position - 2) : token.position + 2]
        return any(
            all(any(word.senses & other.senses for other in text) for text in self.evidence.texts)
            for word in beside
            if word.kind is Kind.WORD
        )


def closest(token: Token, own: Reading, candidates: list[Token], other: Reading) -> list[Token]:
    """Those candidates whose surroundings are most like the token's."""

    def likeness(candidate: Token) -> int:
        around = [word for word in own.clauses[token.clause] if word is not token]
        names = [word for word in around if word.kind is Kind.NAME]
        clause = shared(around, other.clauses[candidate.clause])
        clause += shared(names, other.clauses[candidate.clause])
        sentence = shared(own.sentences[token.sentence], other.sentences[candidate.sentence])
        return 10 * clause + sentence

    if len(candidates) < 2:
        return candidates
    scores = [likeness(candidate) for candidate in candidates]
    best = max(scores)
    return [candidate for candidate, score in zip(candidates, scores, strict=True) if score == best]


def shared(these: list[Token], those: list[Token]) -> int:
    """How many different words of the first list the second has too."""
    senses = {sense for token in those if token.is_meaningful for sense in token.senses}
    return len({token.key for token in these if token.is_meaningful and token.senses & senses})


def _agree_on_names(tokens: list[Token]) -> None:
    """Korean has no capitals. A noun that is a name, or is given something, anywhere is a name."""
    nouns = [t for t in tokens if t.tag in ("NNG", "NNP") and not vocabulary.is_listed(t.key)]
    keys = {token.key for token in nouns}
    for token in nouns:
        if token.form == f"{token.word}가" and token.word in keys:  # Kiwi missed the particle
            token.key, token.role = token.word, "subject"
    names = {t.key for t in nouns if t.kind is Kind.NAME or t.role in ("recipient", "giver")}
    for token in nouns:
        if token.key in names and token.kind is Kind.WORD:
            token.kind = Kind.NAME


def _agree_on_capitals(sentences: list[list[Token]]) -> None:
    """Whether a sentence's first word is a name shows in how it is written elsewhere."""
    plain = {
        t.key for words in sentences for t in words if t.kind is Kind.WORD and t.text.islower()
    }
    names = {t.form for words in sentences for t in words[1:] if t.kind is Kind.NAME}
    for first, *_ in sentences:
        if first.kind is Kind.WORD and first.form in names and first.text.istitle():
            first.kind, first.senses = Kind.NAME, frozenset([first.key])
        elif first.kind is Kind.NAME and first.key in plain:
            first.kind, first.senses = Kind.WORD, vocabulary.senses(first.key)


def _equate_kin(own: Reading, other: Reading) -> None:
    """Match each English word that the other side lacks with a spare one that restates it."""
    unmatched = [t for t in own.content if _may_be_restated(t) and not other.has(t)]
    if not unmatched:
        return
    left_over = (token for token in other.tokens if not own.has(token))
    partners = [t for t in left_over if t.kind is Kind.LIGHT or _may_be_restated(t)]
    for token in unmatched:
        opposites = vocabulary.opposites(token.key)
        for partner in partners:
            if vocabulary.are_kin(token.key, partner.key) and not partner.senses & opposites:
                own.equate(token, partner)


def _may_be_restated(token: Token) -> bool:
    family = vocabulary.family(token.key)
    return token.kind is Kind.WORD and not token.tag and (not family or family.may_be_added)


def _is_said(token: Token, other: Reading) -> bool:
    if other.has(token):
        return True
    if token.kind is Kind.NUMBER:
        # "1 year" for "a year".
        units = vocabulary.units()
        return token.key == "#1" and any(
            units.get(word.form) == token.unit and before.form in ("a", "an")
            for before, word in pairwise(other.tokens)
        )
    if token.kind is not Kind.WORD:
        return False
    # "Dislikes" for "does not like".
    opposed = other.with_sense(vocabulary.opposites(token.key))
    if any(bool(word.negated) != bool(token.negated) for word in opposed):
        return True
    return any(_is_derived(token, word) for word in other.content) or _is_compound(token, other)


def _is_compound(token: Token, other: Reading) -> bool:
    """Whether the other side has its halves, or it as a half: "bee hives" and "beehives"."""
    if token.tag or len(token.key) < 3:
        return False
    keys = {word.key for word in other.tokens if word.kind in (Kind.WORD, Kind.LIGHT)}
    if token.form.startswith("re") and stem(token.form[2:]) in keys and "again" in other.text:
        return True
    halves = (half for key in keys if len(key) > 2 and (half := token.key.removeprefix(key)))
    return any(half in keys for half in halves) or any(
        key.endswith(token.key) and len(key) - len(token.key) > 2 and len(token.key) > 3
        for key in keys
    )


def _is_derived(one: Token, other: Token) -> bool:
    """Words of one root that the stemmer keeps apart: paint and painter, 이사 and 이삿날."""
    if other.kind is not Kind.WORD:
        return False
    short, long = sorted([one.key, other.key], key=len)
    if one.tag:
        root = short.removesuffix("다")
        return len(root) > 1 and long.startswith(root) and len(long) - len(root) <= 2
    return len(short) > 3 and long.startswith(short) and long[len(short) :] not in ("less", "free")
