"""Negations that appear, vanish or move, and words turned into their opposites."""

from collections.abc import Iterator

from bicameral.base.messages import Message, Phrase
from bicameral.language.generic.tokens import Token, TokenKind, cued
from bicameral.language.linter.comparison import RewriteComparison, closest
from bicameral.language.linter.reading import TextTokens, listed, shared

NEGATION_ADDED = Phrase("linter.negation_added", "It denies what the evidence does not: {words}.")
NEGATION_LOST = Phrase("linter.negation_lost", "It loses a negation: {words}.")
OPPOSITE = Phrase("linter.opposite", "“{after}” is the opposite of “{before}” in the evidence.")
ENDED = Phrase("linter.ended", "It disagrees with the evidence on what has ended: {words}.")
UNANSWERED = Phrase("linter.unanswered", "It states what was only asked: {words}.")


def changed_negations(pair: RewriteComparison) -> Iterator[Message]:
    refusal = cued(pair.evidence.texts[-1][:1], "no") if pair.question else []
    for negation in pair.rewrite.cued("not"):
        answers = refusal and shared(pair.rewrite.clauses[negation.clause], pair.question)
        if not answers and not _is_echoed(negation, pair.rewrite, pair.evidence):
            yield NEGATION_ADDED(words=listed(negation.denies or [negation]))
    for negation in pair.evidence.cued("not"):
        # An insight may leave a denial out, but not speak of it as if it were true.
        is_left_out = pair.insight and not any(map(pair.rewrite.has, negation.denies[:1]))
        is_claimed = not is_left_out and negation not in [*refusal, *pair.question]
        if is_claimed and not _is_echoed(negation, pair.evidence, pair.rewrite):
            yield NEGATION_LOST(words=listed(negation.denies or [negation]))


def unanswered_words(pair: RewriteComparison) -> Iterator[Message]:
    """What a question suggests holds only if the answer says yes to it, or repeats it."""
    if not pair.question:
        return
    asked, answer = pair.evidence.sentences[pair.question[-1].sentence], pair.evidence.texts[-1]
    ends = [at for at, token in enumerate(asked) if "or" in token.cues or token.form in ",?？"]
    nouns = [token for token in asked if token.is_content and not token.verb]
    choices = nouns or [token for token in asked if token.is_meaningful]
    suggested = [
        token for end in ends for token in [t for t in choices if asked.index(t) < end][-1:]
    ]
    if not cued(asked, "or") and (cued(asked, "open") or cued(answer[:1], "yes")):
        return
    is_refused = bool(cued(answer[:1], "no"))
    if is_refused and pair.rewrite.cued("not", "ended", "against"):
        return
    stated = [t for t in suggested if pair.rewrite.has(t) and not shared([t], answer)]
    if stated or (is_refused and not shared(answer, pair.rewrite.tokens)):
        yield UNANSWERED(words=listed(stated or suggested))


def opposite_words(pair: RewriteComparison) -> Iterator[Message]:
    for token in pair.rewrite.tokens:
        is_plain = token.kind in (TokenKind.WORD, TokenKind.LIGHT) or (
            token.kind is TokenKind.GRAMMAR and not token.tag
        )
        same = pair.evidence.matches(token)
        opposed = [word for word in pair.evidence.opposed(token) if word not in same]
        if not token.is_content:  # "after" may be new to a merge; it must not replace "before"
            opposed = [word for word in opposed if not pair.rewrite.has(word)]
        if not opposed or not is_plain or token in pair.retold:
            continue
        nearest = closest(token, pair.rewrite, same + opposed, pair.evidence)
        if all(word in opposed and bool(token.negated) == bool(word.negated) for word in nearest):
            yield OPPOSITE(before=nearest[0].text, after=token.text)


def changed_endings(pair: RewriteComparison) -> Iterator[Message]:
    """Losing "quit" turns a statement round, just as losing "not" does."""
    sides = [(pair.rewrite, pair.evidence), (pair.evidence, pair.rewrite)]
    for own, other in sides[: 1 if pair.insight else 2]:
        ended = [
            token for token in own.cued("ended") if token.is_meaningful and not other.has(token)
        ]
        if ended and not other.cued("ended", "not", "against", "change"):
            yield ENDED(words=listed(ended))


def _is_echoed(negation: Token, own: TextTokens, other: TextTokens) -> bool:
    """Whether the other side denies the same thing, in these words or others."""
    if not negation.denies:
        return bool(other.cued("not"))
    head = negation.denies[0]
    same = other.matches(head)
    nearest = closest(head, own, same + other.opposed(head), other)
    if nearest and all(word not in same and not word.negated for word in nearest):
        return True  # "hates" for "does not like"
    echoed, affirmed = [], []
    for token in negation.denies:
        nearest = closest(token, own, [t for t in other.matches(token) if t.is_meaningful], other)
        if any(word.negated or _is_set_aside(word, other, own) for word in nearest):
            echoed.append(token)
        elif nearest and all(word.negated is False for word in nearest):
            affirmed += [token] if token.is_content or len(negation.denies) == 1 else []
    # The verb may well be used again: "eats fish, and does not eat meat".
    if any(not (echoed and (token.verb or token.kind is TokenKind.NUMBER)) for token in affirmed):
        return _is_denied_briefly(negation, own, other)
    return bool(echoed) or _is_reworded(negation, own, other)


def _is_reworded(negation: Token, own: TextTokens, other: TextTokens) -> bool:
    """No denied word is repeated: any denial on the same subject that echoes no other will do."""
    for word in other.cued("not", "against", "ended"):
        echoes = [match for denied in word.denies for match in own.matches(denied) if match.negated]
        is_spare = "not" in word.cues or not own.with_sense([word.key])
        is_near = shared(own.sentences[negation.sentence], other.sentences[word.sentence])
        if is_spare and is_near and set(echoes) <= set(negation.denies):
            return True
    return False


def _is_denied_briefly(negation: Token, own: TextTokens, other: TextTokens) -> bool:
    """As in "but Tom did not", which leaves the verb to be understood."""
    clauses = (other.clauses[echo.clause] for echo in other.cued("not"))
    briefs = ([token for token in clause if token.is_content] for clause in clauses)
    return any(len(words) == 1 and shared(words, own.clauses[negation.clause]) for words in briefs)


def _is_set_aside(token: Token, side: TextTokens, counterpart: TextTokens) -> bool:
    """By a word such as "avoids", unless the counterpart has that word as well as its "not"."""
    return bool(
        cued(side.tokens[max(0, token.position - 2) : token.position + 2], "instead")
    ) or any(
        word is not token and not word.negated and not counterpart.with_sense([word.key])
        for word in cued(side.clauses[token.clause], "against", "ended")
        if not word.cues & {"limit", "still"}  # "only fish" denies meat, but not fish
    )
