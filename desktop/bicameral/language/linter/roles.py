"""Words that are all there, but attached to the wrong things."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations
from typing import TypeAlias

from bicameral.base.messages import Message, Phrase
from bicameral.language.generic import vocabulary
from bicameral.language.generic.tokens import SPECIFIC, Token, TokenKind, cued
from bicameral.language.linter.comparison import RewriteComparison, doers, is_person, label
from bicameral.language.linter.polarity import NEGATION_ADDED, NEGATION_LOST
from bicameral.language.linter.reading import TextTokens, listed

SWAPPED = Phrase("linter.swapped", "“{one}” and “{other}” have changed places.")
MISPLACED = Phrase("linter.misplaced", "It says of “{one}” what the evidence says of “{other}”.")
ROLE = Phrase("linter.role", "It changes who did what: {name}.")

# Weighted features of a token's surroundings: a neighbour's label or "", and how it relates.
Surroundings: TypeAlias = dict[tuple[str, str], float]

_ACTED_ON = ("object", "other", "to", "from")
_OPPOSED = ({"to", "from"}, {"to", "by"})
_IN_A_LIST = {"and", "within_list"}
_WINDOW = 5
_SWAP_MARGIN = 0.45
_SWAP_MARGIN_OF_UNLIKE = 0.6
_MISPLACED_MARGIN = 1.2


def misplaced_words(pair: RewriteComparison) -> Iterator[Message]:
    """Each word should fit its own surroundings in the evidence better than a rival's."""
    originals: dict[str, list[Surroundings]] = defaultdict(list)
    for token in pair.evidence.tokens:
        if token.kind is not TokenKind.GRAMMAR and token not in pair.question:
            around = _surroundings(token, pair.evidence)
            originals[label(token)] += [around] if around not in originals[label(token)] else []
    tokens = [t for t in pair.rewrite.tokens if _class_of(t) and label(t) in originals]
    copies = {token: _surroundings(token, pair.rewrite) for token in tokens}
    peers = _listed_together(pair.evidence) | _listed_together(pair.rewrite)

    def gain(token: Token, rival: Token) -> float:
        both = (label(token), label(rival))
        own, rivals = (max(_likeness(copies[token], o, both) for o in originals[n]) for n in both)
        return rivals - own

    for one, other in combinations(tokens, 2):
        labels = frozenset([label(one), label(other)])
        if _class_of(one) != _class_of(other) or len(labels) == 1 or labels in peers:
            continue
        # The user often goes unsaid, and then has no place to compare.
        have_met = any(labels <= set(map(label, words)) for words in pair.evidence.sentences)
        is_unsure = "user" in labels and not have_met
        # "Ann is my dentist" and "my dentist is Ann" are the same.
        is_unsure |= not _are_alike(one, other) and one.clause == other.clause
        if is_unsure or (pair.retold and _class_of(one) == "noun"):
            continue
        gains = gain(one, other), gain(other, one)
        margin = _SWAP_MARGIN if _are_alike(one, other) else _SWAP_MARGIN_OF_UNLIKE
        apart = one.clause != other.clause and one.kind in SPECIFIC and other.kind in SPECIFIC
        if min(gains) > 0 and sum(gains) > margin:
            yield SWAPPED(one=one.text, other=other.text)
        elif apart and max(gains) > _MISPLACED_MARGIN:
            wrong, right = (one, other) if gains[0] > gains[1] else (other, one)
            yield MISPLACED(one=wrong.text, other=right.text)


def reversed_roles(pair: RewriteComparison) -> Iterator[Message]:
    """Two parties to a verb trade parts, or another person is given what the user did."""
    for verb in (token for token in pair.rewrite.tokens if token.verb and not pair.question):
        originals = [token for token in pair.evidence.with_sense([verb.key]) if token.verb]
        before = {doer for original in originals for doer in doers(original, pair.evidence)}
        after = doers(verb, pair.rewrite)
        if not originals or not before.isdisjoint(after):
            continue
        old = [token for original in originals for token in pair.evidence.clauses[original.clause]]
        new = pair.rewrite.clauses[verb.clause]
        promoted = [token for token in old if label(token) in after and token.role in _ACTED_ON]
        demoted = [token for token in new if label(token) in before and token.role in _ACTED_ON]
        was, now = _sole_doer(originals[0], pair.evidence), _sole_doer(verb, pair.rewrite)
        if promoted and demoted:
            yield ROLE(name=promoted[0].text)
        elif was and now and verb.is_content and TokenKind.USER in (was.kind, now.kind):
            yield ROLE(name=now.text)


def reversed_directions(pair: RewriteComparison) -> Iterator[Message]:
    """In "from A to B" and "120 over 80" the two ends keep their places, and "to" stays "to"."""
    for clause in pair.rewrite.clauses if not pair.retold else ():
        roles = {t: {old.role for old in pair.evidence.matches(t)} for t in clause if t.is_content}
        for one, other in permutations(roles, 2):
            is_traded = roles[one] == {other.role} != roles[other] == {one.role}
            if is_traded and one.role in ("to", "over", "than") and one.kind is other.kind:
                yield SWAPPED(one=one.text, other=other.text)
        for token, before in roles.items():
            is_turned = len(before) == 1 and {token.role, *before} in _OPPOSED
            # One particle may mean both "at" and "from", so a place before one proves nothing.
            if (
                is_turned
                and token.kind in SPECIFIC
                and not (token.tag and token.kind is TokenKind.NAME)
            ):
                yield ROLE(name=token.text)


def edited_copies(pair: RewriteComparison) -> Iterator[Message]:
    """A sentence copied but for one name or one "not", however well the result fits."""
    originals = [Counter(token.key for token in words) for words in pair.evidence.sentences]
    for sentence in pair.rewrite.sentences:
        copy = Counter(token.key for token in sentence)
        for original in originals if copy not in originals else ():
            new, old = [*(copy - original).elements()], [*(original - copy).elements()]
            names = [
                token for token in sentence if token.kind is TokenKind.NAME and token.key in new
            ]
            if len(new + old) == 1 and "not" in new + old:
                yield (NEGATION_ADDED if new else NEGATION_LOST)(words=listed(sentence))
            elif names and len(new) == len(old) == 1:
                replaced = next(token for token in pair.evidence.tokens if token.key == old[0])
                if replaced.is_content:
                    yield MISPLACED(one=names[0].text, other=replaced.text)


def _sole_doer(verb: Token, side: TextTokens) -> Token | None:
    """The person who stands right before the verb, unless they are one of two."""
    before = side.tokens[max(0, verb.position - 4) : verb.position]
    is_alone = (
        before
        and before[-1].role == "subject"
        and is_person(before[-1])
        and not cued(before, "and")
    )
    return before[-1] if is_alone and before[-1].sentence == verb.sentence else None


def _class_of(token: Token) -> str:
    """Tokens of one class can be mistaken for one another."""
    if token.kind in (TokenKind.NUMBER, TokenKind.DATE):
        return "" if token.optional and not token.unit else token.kind.name
    return "noun" if is_person(token) or (token.kind is TokenKind.WORD and not token.verb) else ""


def _are_alike(one: Token, other: Token) -> bool:
    family = vocabulary.family(one.key)
    if _class_of(one) != "noun" or (is_person(one) and is_person(other)):
        return True
    return bool(family and family == vocabulary.family(other.key))


def _surroundings(token: Token, side: TextTokens) -> Surroundings:
    words = [word for word in side.sentences[token.sentence] if word.kind is not TokenKind.GRAMMAR]
    at = words.index(token)
    around = {("", token.role): 0.7, ("", token.unit): 1.0, ("", ""): 0.0}
    for step in -1, 1:
        for distance, word in enumerate(words[at::step][1 : _WINDOW + 1], start=1):
            weight = 0.6 ** abs(word.clause - token.clause) / distance**0.7
            features = {(label(word), "near"): weight}
            if not token.tag and word.clause == token.clause:  # where order marks the roles
                features[label(word), f"side {step}"] = weight / 2
            for feature, value in features.items():
                around[feature] = max(around.get(feature, 0), value)
    return around


def _likeness(one: Surroundings, other: Surroundings, ignored: tuple[str, str]) -> float:
    features = (feature for feature in one if feature in other and feature[0] not in ignored)
    return sum(min(one[feature], other[feature]) for feature in features)


def _listed_together(side: TextTokens) -> set[frozenset[str]]:
    """Pairs whose order means nothing: "Tom and Ann", "my sister Ann", "Ann Lee"."""
    pairs: set[frozenset[str]] = set()
    for sentence in side.sentences:
        run: list[Token] = []
        for before, token in zip([sentence[0], *sentence], sentence, strict=False):
            if _class_of(token):
                is_new_number = token.kind is TokenKind.NUMBER and "and" not in before.cues
                is_new_clause = token.role == "subject" and run and run[-1].role in _ACTED_ON
                run = [] if is_new_number or is_new_clause else run
                pairs |= {frozenset([label(token), label(other)]) for other in run}
                run.append(token)
            elif token.form != "," and (not token.cues & _IN_A_LIST or token.tag in ("JKS", "VCP")):
                run = []
    return pairs
