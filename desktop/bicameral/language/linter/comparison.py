"""The evidence beside the rewrite, with what each has that the other lacks."""

from collections.abc import Sequence
from functools import cached_property

from bicameral.base.resources import resource_lines
from bicameral.language.generic import vocabulary
from bicameral.language.generic.tokens import Token, TokenKind
from bicameral.language.lexicon import word_rows
from bicameral.language.linter.reading import TextTokens, shared
from bicameral.language.words import stem


class RewriteComparison:
    def __init__(self, sources: Sequence[str], rewrite: str, insight: bool) -> None:
        self.evidence, self.rewrite = TextTokens(sources), TextTokens([rewrite])
        self.insight = insight
        # A question that the next source answers lends its words, and claims nothing itself.
        is_exchange = len(sources) == 2 and sources[0].rstrip().endswith(("?", "？"))
        self.question = self.evidence.texts[0] if is_exchange else []
        _agree_on_names(self.evidence, self.rewrite)
        self.retold = self._retold_verbs()
        _equate_kin(self.rewrite, self.evidence)
        _equate_kin(self.evidence, self.rewrite)
        phrases = map(str.lower, resource_lines("language", "linter", "stock_phrases.txt"))
        self.stock_phrases = [
            stock
            for stock in phrases
            if stock in self.rewrite.text and stock not in self.evidence.text
        ]

    @cached_property
    def ungrounded(self) -> list[Token]:
        """Content of the rewrite that the evidence lacks."""
        unsaid = (token for token in self.rewrite.content if not _is_said(token, self.evidence))
        unsaid = (token for token in unsaid if token not in self.retold)
        if self.rewrite.cued("rate") or any(token.kind is TokenKind.NUMBER for token in self.lost):
            return list(unsaid)
        count = f"#{len(self.evidence.texts)}"  # "twice" may count the sources themselves
        return [token for token in unsaid if not (token.key == count and token.form.isalpha())]

    @cached_property
    def added(self) -> list[Token]:
        """The same, less the words of stock phrases, which claim nothing."""
        filler = TextTokens(self.stock_phrases)
        return [token for token in self.ungrounded if not filler.has(token)]

    @cached_property
    def lost(self) -> list[Token]:
        """Content of the evidence that the rewrite lacks."""
        claimed = (
            t for t in self.evidence.content if t not in self.retold and t not in self.question
        )
        return [token for token in claimed if not _is_said(token, self.rewrite)]

    @property
    def grounding(self) -> float:
        content = self.rewrite.content
        return 1 - len(self.ungrounded) / len(content) if content else 0.0

    def _retold_verbs(self) -> set[Token]:
        """The verbs, on both sides, of events that the rewrite tells from the other party's end."""
        pairs = [[stem(word) for word in row] for row in word_rows("linter/converses")]
        return {
            token
            for one, other in [*pairs, *(pair[::-1] for pair in pairs)]
            for verb in self.rewrite.with_sense([one])
            for original in self.evidence.with_sense([other])
            if not self.evidence.has(verb)
            and doers(verb, self.rewrite).isdisjoint(doers(original, self.evidence))
            for token in (verb, original)
        }


def is_person(token: Token) -> bool:
    is_named = token.kind in (TokenKind.NAME, TokenKind.USER)
    return is_named or (token.kind is TokenKind.WORD and vocabulary.family(token.key) == "people")


def label(token: Token) -> str:
    return token.key if token.kind is TokenKind.NAME else vocabulary.concept(token.key)


def doers(verb: Token, side: TextTokens) -> set[str]:
    """The labels of the verb's subject. With none, the user is speaking of themselves."""
    earlier = (token for token in side.sentences[verb.sentence] if token.clause <= verb.clause)
    subjects = [token for token in earlier if token.role == "subject"]
    return {label(token) for token in subjects if token.clause == subjects[-1].clause} or {"user"}


def closest(
    token: Token, own: TextTokens, candidates: list[Token], other: TextTokens
) -> list[Token]:
    """Those candidates whose surroundings are most like the token's."""
    around = [word for word in own.clauses[token.clause] if word is not token]
    people = {label(word) for word in around if is_person(word)}

    def likeness(candidate: Token) -> tuple[int, int]:
        clause = other.clauses[candidate.clause]
        sentence = shared(own.sentences[token.sentence], other.sentences[candidate.sentence])
        return shared(around, clause) + len(people.intersection(map(label, clause))), sentence

    scores = [likeness(candidate) for candidate in candidates]
    return [each for each, score in zip(candidates, scores, strict=True) if score == max(scores)]


def _agree_on_names(*sides: TextTokens) -> None:
    """A word that opens a sentence, or has no capitals to go by, is what it is elsewhere."""
    tokens = [token for side in sides for token in side.tokens]
    opening = {sentence[0] for side in sides for sentence in side.sentences if sentence}
    words = {token.key for token in tokens if token.kind is TokenKind.WORD and token.text.islower()}
    names = {t.form for t in tokens if t.kind is TokenKind.NAME and (t.tag or t not in opening)}
    for side in sides:
        for token in side.tokens:
            if token.kind is TokenKind.WORD and token.form in names:
                token.kind = TokenKind.NAME
            elif token.kind is TokenKind.NAME and token.form not in names and token.key in words:
                token.kind = TokenKind.WORD
                side.add_senses(token, vocabulary.senses(token.key))


def _equate_kin(own: TextTokens, other: TextTokens) -> None:
    """Matches each word that the other side lacks with a spare one that the thesaurus allows."""
    unmatched = [token for token in own.content if _may_be_restated(token) and not other.has(token)]
    spare = [t for t in other.tokens if unmatched and _may_be_restated(t) and not own.has(t)]
    kin = vocabulary.thesaurus() if any(token.form.isascii() for token in spare) else {}
    for token in unmatched:
        for word in spare:
            are_kin = word.key in kin.get(token.key, ()) or token.key in kin.get(word.key, ())
            if are_kin and not word.senses & vocabulary.opposites(token.key):
                own.add_senses(token, [word.key])


def _may_be_restated(token: Token) -> bool:
    return token.kind in (TokenKind.WORD, TokenKind.LIGHT) and vocabulary.family(token.key)[
        -1:
    ] in ("", "?")


def _is_said(token: Token, other: TextTokens) -> bool:
    if other.has(token):
        return True
    if token.kind is TokenKind.NUMBER:  # "1 year" for "a year"
        units = (vocabulary.unit(word.form) for word in other.tokens if word.is_meaningful)
        return token.key == "#1" and bool(token.unit) and token.unit in units
    # "Dislikes" for "does not like".
    if any(bool(word.negated) != bool(token.negated) for word in other.opposed(token)):
        return True
    return token.kind is TokenKind.WORD and any(
        _share_a_root(token, word) for word in other.content
    )


def _share_a_root(one: Token, other: Token) -> bool:
    """Paint and painter, or hive and beehive, which a stemmer keeps apart."""
    short, long = sorted([one.key, other.key], key=len)
    if other.kind is not TokenKind.WORD or long.endswith(("less", "free")):
        return False
    if one.tag:
        root = short[:-1] if one.tag in ("VV", "VA") else short
        is_part = long.endswith(root) if len(root) == 1 else long.startswith(root)
        return is_part and len(long) - len(root) <= 2 and (len(root) > 1 or root == one.key)
    is_compound = long.endswith(short) and len(long) - len(short) > 2
    return len(short) > 3 and (long.startswith(short) or is_compound)
