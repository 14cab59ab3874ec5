"""Names and numbers that are all there, but attached to the wrong things."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, groupby, pairwise, permutations
from typing import TypeAlias

from bicameral.base.messages import Message, Phrase
from bicameral.language.linter import vocabulary
from bicameral.language.linter.actors import ACTORS
from bicameral.language.linter.comparison import Comparison
from bicameral.language.linter.converses import is_person
from bicameral.language.linter.reading import Reading
from bicameral.language.linter.specifics import REPLACED
from bicameral.language.linter.tokens import SPECIFIC, Kind, Token

SWAPPED = Phrase("linter.swapped", "“{one}” and “{other}” have changed places.")
MISPLACED = Phrase("linter.misplaced", "It says of “{one}” what the evidence says of “{other}”.")

# Weighted features of a token's surroundings: (neighbour's concept or "", how it relates).
Context: TypeAlias = dict[tuple[str, str], float]

_WINDOW = 5
_SWAP_MARGIN = 0.45
_MISPLACED_MARGIN = 1.2
_OTHER_END = {"from": "to", "to": "from"}
_AND = ("and", "or", "&", "와", "과", "랑", "이랑", "하고", "및")
_ORDERING = ("over", "to", "of", "in", "/", "-", "–")
_WITHIN_LIST = (",", "·", "the", "my", "their", "이", "씨", "님")


def misplaced_specifics(pair: Comparison) -> Iterator[Message]:
    """Each specific should fit its own surroundings in the evidence better than a rival's."""
    originals: dict[str, list[Context]] = defaultdict(list)
    for token in pair.evidence.tokens:
        if token.kind is not Kind.GRAMMAR:
            context = _context(token, pair.evidence)
            if context not in originals[_label(token)]:
                originals[_label(token)].append(context)
    tokens = [t for t in pair.rewrite.tokens if _class_of(t) and _label(t) in originals]
    contexts = {token: _context(token, pair.rewrite) for token in tokens}
    peers = _listed_together(pair.evidence) | _listed_together(pair.rewrite)

    def gain(token: Token, rival: Token) -> float:
        ignored = (_label(token), _label(rival))
        own, rivals = (
            max(_likeness(contexts[token], original, ignored) for original in originals[label])
            for label in ignored
        )
        return rivals - own

    for one, other in combinations(tokens, 2):
        labels = frozenset([_label(one), _label(other)])
        if _class_of(one) != _class_of(other) or len(labels) == 1 or labels in peers:
            continue
        if is_person(one) and (pair.retold or ("user" in labels and not _meet(labels, pair))):
            continue
        gains = gain(one, other), gain(other, one)
        if min(gains) > 0 and sum(gains) > _SWAP_MARGIN:
            yield SWAPPED(one=one.text, other=other.text)
            return
        apart = one.clause != other.clause and one.kind in SPECIFIC and other.kind in SPECIFIC
        if apart and max(gains) > _MISPLACED_MARGIN:
            wrong, right = (one, other) if gains[0] > gains[1] else (other, one)
            yield MISPLACED(one=wrong.text, other=right.text)
            return


def crossed_subjects(pair: Comparison) -> Iterator[Message]:
    """Two clauses open as two of the evidence do, and each goes on as the other did."""
    originals, copies = _by_opening(pair.evidence), _by_opening(pair.rewrite)
    for one, other in combinations(sorted(originals.keys() & copies.keys()), 2):
        if all(
            _ends_as(copies[a], originals[b], originals[a]) for a, b in [(one, other), (other, one)]
        ):
            words = (next(t for t in pair.rewrite.tokens if _label(t) == n) for n in (one, other))
            yield SWAPPED(one=next(words).text, other=next(words).text)


def traded_places(pair: Comparison) -> Iterator[Message]:
    """Two words of any kind, each of which now stands between the other's neighbours."""
    old, new = _neighbours(pair.evidence), _neighbours(pair.rewrite)
    moved = [key for key in new if key in old and new[key].isdisjoint(old[key])]
    for one, other in combinations(moved, 2):
        swap = {one: other, other: one}
        is_traded = all(
            any((side, swap.get(word, word), role) in old[b] for side, word, role in new[a])
            for a, b in swap.items()
        )
        # "A full disk" is "the disk is full": the order counts only if a role changes hands.
        is_turned = all(any(entry[1:] == (b, "") for entry in old[a]) for a, b in swap.items())
        if is_traded and not is_turned and not _may_be_listed({one, other}, pair.evidence):
            words = (next(t for t in pair.rewrite.tokens if _label(t) == n) for n in (one, other))
            yield SWAPPED(one=next(words).text, other=next(words).text)


def _may_be_listed(labels: set[str], reading: Reading) -> bool:
    """The order of a list means nothing."""
    together = (words for words in reading.sentences if labels <= set(map(_label, words)))
    return any(
        token.form in (*_AND, ",", "·", "나", "이나") for words in together for token in words
    )


def _neighbours(reading: Reading) -> dict[str, set[tuple[str, str, str]]]:
    """For each ordinary word, what stands right before and after it in a clause, with its role."""
    found = defaultdict(set)
    for clause in reading.clauses:
        for left, right in pairwise(token for token in clause if token.is_meaningful):
            if left.kind is Kind.WORD and not reading.is_verb(left):
                found[_label(left)].add(("before", _label(right), left.role))
            if right.kind is Kind.WORD and not reading.is_verb(right):
                found[_label(right)].add(("after", _label(left), right.role))
    return found


def edited_copies(pair: Comparison) -> Iterator[Message]:
    """A sentence copied from the evidence but for one specific, however well that one fits."""
    originals = [_skeleton(sentence) for sentence in pair.evidence.sentences]
    for copy in map(_skeleton, pair.rewrite.sentences):
        differences = [
            [(new, old) for new, old in zip(copy, original, strict=True) if new.key != old.key]
            for original in originals
            if len(original) == len(copy) > 1
        ]
        for changes in differences if all(differences) else ():
            new, old = changes[0]
            if len(changes) == 1 and _displaces(new, old):
                yield MISPLACED(one=new.text, other=old.text)


def reversed_directions(pair: Comparison) -> Iterator[Message]:
    """In "from A to B", neither end may have been the other end in the evidence."""
    for clause in pair.rewrite.clauses:
        ends = [token for token in clause if token.kind in SPECIFIC and token.role in _OTHER_END]
        for one, other in permutations(ends, 2):
            roles = {token.role for token in pair.evidence.matches(one)}
            if one.kind is other.kind and roles == {other.role} == {_OTHER_END[one.role]}:
                yield SWAPPED(one=one.text, other=other.text)


def reversed_pairs(pair: Comparison) -> Iterator[Message]:
    """Two numbers with one word between them, as in "120 over 80", keep their order."""

    def joined(reading: Reading) -> dict[tuple[str, str, str], tuple[Token, Token]]:
        triples = zip(reading.tokens, reading.tokens[1:], reading.tokens[2:], strict=False)
        return {
            (one.key, word.form, other.key): (one, other)
            for one, word, other in triples
            if one.kind is other.kind is Kind.NUMBER and word.form in _ORDERING
        }

    before = joined(pair.evidence)
    for words, (one, other) in joined(pair.rewrite).items():
        if words not in before and words[::-1] in before:
            yield SWAPPED(one=one.text, other=other.text)


def changed_steps(pair: Comparison) -> Iterator[Message]:
    """Up to 900 is not up by 900."""
    for number in pair.rewrite.tokens:
        if number.kind is Kind.NUMBER and number.role in ("to", "by"):
            roles = {token.role for token in pair.evidence.matches(number)}
            verbs = pair.rewrite.clauses[number.clause]
            is_step = any(t.form in ("up", "down") or t.senses & _steps() for t in verbs)
            if is_step and roles == {"to", "by"} - {number.role}:
                yield REPLACED(
                    before=f"{roles.pop()} {number.text}", after=f"{number.role} {number.text}"
                )


def _steps() -> frozenset[str]:
    return vocabulary.senses("rise") | vocabulary.senses("lower")


def _by_opening(reading: Reading) -> dict[str, list[str]]:
    """For each word that opens a clause, the words that follow it."""
    said: dict[str, list[str]] = defaultdict(list)
    for clause in reading.clauses:
        first = next((t for t in clause if t.is_content or t.kind is Kind.USER), None)
        if first:
            rest = clause[clause.index(first) + 1 :]
            said[_label(first)] += [_label(t) for t in rest if t.is_meaningful]
    return said


def _ends_as(copy: list[str], rival: list[str], original: list[str]) -> bool:
    """Whether it has the last word that tells the rival apart, and lacks its own."""
    rivals = [word for word in rival if word not in original]
    own = [word for word in original if word not in rival]
    return bool(rivals and own) and rivals[-1] in copy and own[-1] not in copy


def _displaces(new: Token, old: Token) -> bool:
    if new.kind is old.kind:
        is_same = new.senses & old.senses or (new.word and new.word == old.word)
        return new.kind in SPECIFIC and not is_same
    if new.word and new.word == old.word:
        return False
    return (
        Kind.NAME in (new.kind, old.kind) and new.form not in old.form and old.form not in new.form
    )


def _meet(labels: frozenset[str], pair: Comparison) -> bool:
    """Whether one sentence of the evidence has both. The user often goes unsaid."""
    return any(labels <= set(map(_label, sentence)) for sentence in pair.evidence.sentences)


def _class_of(token: Token) -> str:
    """Tokens of one class can be mistaken for one another."""
    if is_person(token) and token.kind is not Kind.GRAMMAR:
        return "person"
    if token.kind in SPECIFIC:
        return "" if token.optional and not token.unit else token.kind.name
    family = vocabulary.family(token.key) if token.kind is Kind.WORD else None
    if not family and token.kind is Kind.WORD and token.role in ("subject", "complement"):
        return "person"  # perhaps: many Korean names are everyday nouns
    return family.name if family and family.name != "deeds" else ""


def _label(token: Token) -> str:
    return token.key if token.kind is Kind.NAME else vocabulary.concept(token.key)


def _skeleton(sentence: list[Token]) -> list[Token]:
    """The content, with one token for each Korean word however Kiwi cut it."""
    words = groupby(sentence, key=lambda t: t.word if t.word and t.tag[0] != "J" else t.position)
    pieces = ([token for token in word if token.is_meaningful] for _, word in words)
    return [max(word, key=lambda token: token.kind in SPECIFIC) for word in pieces if word]


def _context(token: Token, reading: Reading) -> Context:
    words = [word for word in reading.sentences[token.sentence] if word.kind is not Kind.GRAMMAR]
    at = words.index(token)
    context: Context = {}
    for step in -1, 1:
        for distance, word in enumerate(words[at::step][1 : _WINDOW + 1], start=1):
            weight = 0.6 ** abs(word.clause - token.clause) / distance**0.7
            features = {(_label(word), "near"): weight}
            # Korean marks roles with particles, and its word order is free.
            if (
                not token.tag
                and word.clause == token.clause
                and token.role not in ("by", "passive")
            ):
                features[_label(word), "after" if step > 0 else "before"] = weight / 2
            for feature, value in features.items():
                context[feature] = max(context.get(feature, 0), value)
    if token.role:
        context["", "subject" if token.role in ACTORS else token.role] = 0.7
    if token.unit:
        context["", token.unit] = 1.0
    return context


def _likeness(one: Context, other: Context, ignored: tuple[str, str]) -> float:
    return sum(
        min(weight, other[feature])
        for feature, weight in one.items()
        if feature in other and feature[0] not in ignored
    )


def _listed_together(reading: Reading) -> set[frozenset[str]]:
    """Pairs whose order means nothing: "Tom and Ann", "my sister Ann", "Ann Lee"."""
    pairs: set[frozenset[str]] = set()
    for sentence in reading.sentences:
        run: list[Token] = []
        for token in sentence:
            if _class_of(token):
                if (
                    token.kind is Kind.NUMBER
                    and reading.tokens[token.position - 1].form not in _AND
                ):
                    run = []
                pairs |= {frozenset([_label(token), _label(other)]) for other in run}
                run.append(token)
            elif token.form not in _AND + _WITHIN_LIST or token.tag in ("JKS", "VCP"):
                run = []
    return pairs
