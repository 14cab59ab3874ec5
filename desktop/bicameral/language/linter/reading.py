"""One side of a comparison, the evidence or the rewrite, read into tokens."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bicameral.language.characters import plain
from bicameral.language.generic import vocabulary
from bicameral.language.generic.tokens import Token, TokenKind, cued
from bicameral.language.languages import writer_of
from bicameral.language.lexicon import word_set
from bicameral.language.words import sentences, stem


class TextTokens:
    def __init__(self, texts: Sequence[str]) -> None:
        self.tokens: list[Token] = []
        self.texts: list[list[Token]] = []
        self.sentences: list[list[Token]] = []
        self.clauses: list[list[Token]] = []
        self._by_sense: dict[str, list[Token]] = defaultdict(list)
        for text in texts:
            start = len(self.tokens)
            for sentence in sentences(plain(text)):
                self._add_sentence(writer_of(sentence).read_clauses(sentence))
            self.texts.append(self.tokens[start:])
        self.text = plain(" ".join(texts)).lower()
        self._unspaced = self.text.replace(" ", "")

    @property
    def content(self) -> list[Token]:
        return [token for token in self.tokens if token.is_content]

    def cued(self, *labels: str) -> list[Token]:
        return cued(self.tokens, *labels)

    def with_sense(self, senses: Iterable[str]) -> list[Token]:
        found = {token for sense in senses for token in self._by_sense.get(sense, ())}
        return sorted(found, key=lambda token: token.position)

    def add_senses(self, token: Token, senses: Iterable[str]) -> None:
        token.senses = token.senses.union(senses)
        for sense in token.senses if token.kind is not TokenKind.GRAMMAR or not token.tag else ():
            self._by_sense[sense].append(token)

    def matches(self, token: Token) -> list[Token]:
        """The tokens here that say what a token from the other side says."""
        return self.with_sense(token.senses)

    def opposed(self, token: Token) -> list[Token]:
        """The tokens here that say the opposite of a token from the other side."""
        senses = vocabulary.opposites(token.key)
        for prefix in word_set("linter/negative_prefixes") if token.kind is TokenKind.WORD else ():
            forms = (prefix + token.form, token.form.removeprefix(prefix))
            senses |= {stem(form) for form in forms if len(form) > (1 if token.tag else 3)}
        return self.with_sense(senses - token.senses)

    def has(self, token: Token) -> bool:
        if (
            token.kind is TokenKind.NAME and token.form.isascii()
        ):  # stems would let Jon pass for Jons
            same = self.with_sense([token.key])
            return any(
                other.kind is not TokenKind.NAME or other.form == token.form for other in same
            )
        # A tagger may cut the same compound differently in two sentences.
        spellings = (token.form, "" if token.verb else token.word) if token.word else ()
        is_written = any(len(word) > 1 and word in self._unspaced for word in spellings)
        return bool(self.matches(token)) or (
            is_written and token.kind in (TokenKind.WORD, TokenKind.NAME)
        )

    def _add_sentence(self, clauses: list[list[Token]]) -> None:
        is_denial = False
        for clause in clauses:
            # The "fish and eggs" of "no meat, fish and eggs" may be denied too.
            is_item = len(clause) <= 4 and not any(t.verb or t.role == "subject" for t in clause)
            is_denial = bool(cued(clause, "not")) or (is_denial and is_item)
            denied = {token for negation in clause for token in negation.denies}
            for token in clause:
                token.sentence, token.clause = len(self.sentences), len(self.clauses)
                token.position = len(self.tokens)
                token.negated = token in denied or (None if is_denial else False)
                is_name = token.kind is TokenKind.NAME
                self.add_senses(token, [token.key] if is_name else vocabulary.senses(token.key))
                self.tokens.append(token)
            self.clauses.append(clause)
        self.sentences += [[token for clause in clauses for token in clause]] if clauses else []


def listed(tokens: Iterable[Token]) -> str:
    """A few tokens as written, for a message."""
    return ", ".join(list(dict.fromkeys(token.text for token in tokens))[:6])


def shared(these: list[Token], those: list[Token]) -> int:
    """How many different words of the first list the second has too."""
    senses = {sense for token in those if token.is_meaningful for sense in token.senses}
    return len({token.key for token in these if token.is_meaningful and token.senses & senses})
