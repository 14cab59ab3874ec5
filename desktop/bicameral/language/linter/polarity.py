"""Negations that appear, vanish or move, and words turned into their opposites."""

from collections.abc import Iterator
from itertools import pairwise

from bicameral.base.messages import Message, Phrase
from bicameral.language.linter import vocabulary
from bicameral.language.linter.comparison import Comparison, closest, shared
from bicameral.language.linter.reading import Negation, Reading, cued, listed
from bicameral.language.linter.tokens import Kind, Token
from bicameral.language.words import stem

NEGATION_ADDED = Phrase("linter.negation_added", "It denies what the evidence does not: {words}.")
NEGATION_LOST = Phrase("linter.negation_lost", "It loses a negation: {words}.")
OPPOSITE = Phrase("linter.opposite", "“{after}” is the opposite of “{before}” in the evidence.")
ENDED = Phrase("linter.ended", "It disagrees with the evidence on what has ended: {words}.")

_NEGATIVE_PREFIXES = ("un", "in", "im", "dis", "non", "ir", "불", "비", "무", "미")


def changed_negations(pair: Comparison) -> Iterator[Message]:
    for negation in pair.rewrite.negations:
        if not _is_echoed(negation, pair.rewrite, pair.evidence):
            yield NEGATION_ADDED(words=listed(negation.denied or [negation.word]))
    for negation in pair.evidence.negations:
        # An insight may leave a denial out, but not speak of it as if it were true.
        if pair.insight and not any(map(pair.rewrite.has, negation.denied[:1])):
            continue
        if not _is_echoed(negation, pair.evidence, pair.rewrite):
            yield NEGATION_LOST(words=listed(negation.denied or [negation.word]))


def doubled_negations(pair: Comparison) -> Iterator[Message]:
    """Denied twice is not denied."""
    before, after = _denied_twice(pair.evidence), _denied_twice(pair.rewrite)
    if after and not before:
        yield NEGATION_ADDED(words=listed(after))


def _denied_twice(reading: Reading) -> list[Token]:
    pairs = pairwise(reading.negations)
    return [one.denied[0] for one, two in pairs if one.denied and one.denied == two.denied]


def broken_phrases(pair: Comparison) -> Iterator[Message]:
    """The "not" of "not sure" is read as doubt, not denial, but it may not go missing either."""
    sides = [(pair.evidence, pair.rewrite, NEGATION_LOST)]
    sides += [(pair.rewrite, pair.evidence, NEGATION_ADDED)]
    for own, other, reason in sides:
        for first, second in pairwise(own.tokens):
            if first.form == "not" and "not" not in first.cues and second.is_meaningful:
                matches = other.with_sense([second.key])
                if matches and not any(word.cues or word.negated for word in matches):
                    yield reason(words=second.text)


def opposite_words(pair: Comparison) -> Iterator[Message]:
    for token in pair.rewrite.tokens:
        if token in pair.retold:
            continue
        if token.kind in (Kind.NAME, Kind.NUMBER) or (token.tag and token.kind is Kind.GRAMMAR):
            continue
        same = pair.evidence.matches(token)
        opposed = [word for word in _opposed(token, pair.evidence) if word not in same]
        if not token.is_content:
            # "After" may be new to a merge; it must not replace "before".
            opposed = [word for word in opposed if not pair.rewrite.has(word)]
        nearest = closest(token, pair.rewrite, same + opposed, pair.evidence)
        if nearest and all(word in opposed and _clashes(token, word, pair) for word in nearest):
            yield OPPOSITE(before=nearest[0].text, after=token.text)


def levelled_contrasts(pair: Comparison) -> Iterator[Message]:
    """The evidence passes one test and fails another; the rewrite has both, and no failing."""
    for token in () if pair.insight else pair.lost:
        if token.kind is not Kind.WORD or token.negated:
            continue
        kept = [word for word in _opposed(token, pair.rewrite) if pair.evidence.has(word)]
        if kept and not pair.rewrite.cued("not", "against"):
            yield OPPOSITE(before=token.text, after=kept[0].text)


def changed_endings(pair: Comparison) -> Iterator[Message]:
    """Losing "quit" turns a statement round, just as losing "not" does."""
    sides = [(pair.rewrite, pair.evidence)]
    if not pair.insight:
        sides.append((pair.evidence, pair.rewrite))
    for own, other in sides:
        ended = [token for token in own.cued("ended") if not other.has(token)]
        ended = [token for token in ended if token.kind is not Kind.GRAMMAR]
        if ended and not other.cued("ended", "not", "against") and not _tells_of_change(other):
            yield ENDED(words=listed(ended))


def _tells_of_change(reading: Reading) -> bool:
    return bool(reading.with_sense(vocabulary.senses("switch") | vocabulary.senses("바꾸다")))


def _clashes(token: Token, opposite: Token, pair: Comparison) -> bool:
    if bool(token.negated) != bool(opposite.negated):
        return False
    here, there = pair.rewrite.clauses[token.clause], pair.evidence.clauses[opposite.clause]
    if token.is_content and not pair.rewrite.has(opposite):
        return True
    return shared(here, there) > 0 or len(pair.evidence.clauses) == 1


def _opposed(token: Token, reading: Reading) -> list[Token]:
    senses = vocabulary.opposites(token.key)
    for prefix in _NEGATIVE_PREFIXES if token.kind is Kind.WORD else ():
        for form in prefix + token.form, token.form.removeprefix(prefix):
            if len(form) > (1 if token.tag else 3):
                senses.add(stem(form))
    return reading.with_sense(senses - token.senses)


def _is_echoed(negation: Negation, own: Reading, other: Reading) -> bool:
    """Whether the other side denies the same thing, in these words or others."""
    if not negation.denied:
        return bool(other.negations)
    if _is_restated(negation, own, other):
        return True
    if "ended" in negation.word.cues and not other.has(negation.denied[0]):
        return bool(other.cued("ended", "against", "not"))  # "left" for "no longer works"
    echoed = False
    for position, token in enumerate(negation.denied):
        matches = [word for word in other.matches(token) if word.is_meaningful]
        nearest = closest(token, own, matches, other)
        if any(word.negated or _is_implicitly_denied(word, other, own) for word in nearest):
            echoed = True
        elif nearest and all(word.negated is False for word in nearest):
            if _opposed(negation.denied[0], other) and not other.has(negation.denied[0]):
                return True
            # "Has a cat" beside "no dog" is no clash, if "dog" is denied elsewhere.
            if token.is_content or (position == 0 and len(negation.denied) == 1):
                return False
    return echoed or _is_reworded(negation, own, other)


def _is_restated(negation: Negation, own: Reading, other: Reading) -> bool:
    """By an opposite ("hates" for "does not like"), or by a shorter denial ("Tom did not")."""
    head, clause = negation.denied[0], own.clauses[negation.word.clause]
    same = other.matches(head)
    nearest = closest(head, own, same + _opposed(head, other), other)
    if nearest and all(word not in same and not word.negated for word in nearest):
        return True
    if any(_is_set_aside(word, other) for t in negation.denied for word in other.matches(t)):
        return True
    for echo in other.negations:
        words = [token for token in other.clauses[echo.word.clause] if token.is_content]
        if not words and echo.word.form == negation.word.form == "never":
            return True  # "has never been there"
        has_pronoun = any(t.form in ("it", "them") for t in other.clauses[echo.word.clause])
        if not words and has_pronoun and shared([head], echo.denied):
            return True  # "no longer uses it"
        is_part = words and shared(words, clause) == len({token.key for token in words})
        if is_part and (len(words) == 1 or shared([head], echo.denied)):
            return True
        names = [token for token in words if token.kind is Kind.NAME]
        denies_same = shared(negation.denied, echo.denied) == len(negation.denied) > 1
        if denies_same and names and shared(names, clause) == len(names):
            return True
    return False


def _is_set_aside(token: Token, reading: Reading) -> bool:
    """As coffee is in "tea instead of coffee"."""
    at = token.position
    before = [word.form for word in reading.tokens[max(0, at - 2) : at]]
    after = [word.form for word in reading.tokens[at + 1 : at + 2]]
    return before in (["instead", "of"], ["rather", "than"]) or after in (["대신"], ["빼다"])


def _is_implicitly_denied(token: Token, reading: Reading, counterpart: Reading) -> bool:
    """By a word such as "avoids", unless the counterpart has that word as well as its "not"."""
    return any(
        word is not token and not word.negated and not _has_literally(counterpart, word)
        for word in cued(reading.clauses[token.clause], "against", "ended")
        # "Still has it" denies returning it, and "only fish" denies meat; neither denies itself.
        if word.form not in ("still", "only")
    )


def _has_literally(reading: Reading, token: Token) -> bool:
    return any(word.key == token.key for word in reading.matches(token))


def _is_reworded(negation: Negation, own: Reading, other: Reading) -> bool:
    """No denied word is repeated: look for any denial in a clause on the same subject."""
    if any(_opposed(token, other) and not other.has(token) for token in negation.denied):
        return True
    sentence = own.sentences[negation.word.sentence]
    for word in other.cued("not", "against", "ended"):
        is_spare = "not" in word.cues or not _has_literally(own, word)
        if "not" in word.cues:
            denied = next((n.denied for n in other.negations if n.word is word), [])
            is_spare = not any(
                match.negated and match not in negation.denied and match.is_content
                for token in denied
                for match in own.matches(token)
            )
        if is_spare and shared(sentence, other.sentences[word.sentence]):
            return True
    return False
