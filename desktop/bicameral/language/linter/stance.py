"""How firmly and how generally a thing is said."""

from collections.abc import Iterator

from bicameral.base.messages import Message, Phrase
from bicameral.language.linter.comparison import Comparison, shared
from bicameral.language.linter.reading import Reading, cued, listed
from bicameral.language.linter.tokens import SPECIFIC, Kind, Token

HEDGE_LOST = Phrase("linter.hedge_lost", "It states as fact what was a doubt, a wish or a plan.")
HEDGE_ADDED = Phrase("linter.hedge_added", "It turns a fact into a doubt or a plan: {words}.")
GENERALISED = Phrase("linter.generalised", "It makes a rule of what was not one: {words}.")
FEW_OCCASIONS = Phrase("linter.few_occasions", "An insight needs three occasions that support it.")

OCCASIONS = 3
# For each stance in the evidence, those that may stand for it in the rewrite.
_KEPT_BY = {
    "doubt": ("doubt", "wish"),
    "wish": ("doubt", "wish", "plan"),
    "plan": ("doubt", "wish", "plan", "future"),
    "future": ("doubt", "wish", "plan", "future"),
}
_CONDITIONS = ("if", "unless", "만약")
_PRESENT_AUXILIARIES = ("am", "is", "are", "has", "have", "be", "gets")
_MAY_BE_PAST = ("since", "now", "put", "read", "cut", "set", "hit", "quit", "cost", "부터", "이제")


def lost_hedges(pair: Comparison) -> Iterator[Message]:
    for stance, kept_by in _KEPT_BY.items():
        for cue in pair.evidence.cued(stance):
            clause = pair.evidence.clauses[cue.clause]
            if not any(token.is_content for token in clause):
                clause = pair.evidence.sentences[cue.sentence]
            scope = [token for token in clause if token.is_content]
            echo = max(pair.rewrite.sentences, key=lambda sentence: shared(scope, sentence))
            if not shared(scope, echo) or cued(echo, *kept_by) or _is_settled(scope, cue, pair):
                continue
            if _reads_as_fact(stance, cue, scope, echo, pair):
                yield HEDGE_LOST()
                return


def added_hedges(pair: Comparison) -> Iterator[Message]:
    if pair.insight or pair.evidence.cued(*_KEPT_BY):
        return
    hedges = [token for token in pair.rewrite.cued("doubt") if token.form not in _CONDITIONS]
    # A plan may fairly restate "the trip is in May", but not "we went in May".
    hedges += [
        cue
        for cue in pair.rewrite.cued("plan", "wish", "future")
        for token in pair.rewrite.clauses[cue.clause]
        if token.is_content
        and not cue.past
        and not token.past
        and abs(token.position - cue.position) <= 2
        and any(word.past for word in pair.evidence.matches(token))
    ]
    if hedges:
        yield HEDGE_ADDED(words=listed(hedges))


def generalisations(pair: Comparison) -> Iterator[Message]:
    evidence, rewrite = pair.evidence, pair.rewrite
    rules = rewrite.cued("always", "often", "rate")
    support = sum(shared(rewrite.content, text) > 0 for text in evidence.texts)
    if pair.insight:
        if support < OCCASIONS:
            yield FEW_OCCASIONS()
        elif rules and (once := [token for token in rewrite.content if _seen_once(token, pair)]):
            yield GENERALISED(words=listed(once))
        return
    unfounded = [
        token
        for token in rules
        if not evidence.cued(*_founded_by(token))
        and not ("often" in token.cues and support >= OCCASIONS)
        # "Nightly" is no more than the "at night" of a habit.
        and not (
            ("always" not in token.cues or evidence.has(token)) and _is_habit_already(token, pair)
        )
    ]
    if not evidence.cued("always") and "never" not in evidence.text:
        was_once = any(token.form == "did" for token in evidence.tokens)
        unfounded += [token for token in rewrite.tokens if token.form == "never" and was_once]
    if unfounded:
        yield GENERALISED(words=listed(unfounded))
    elif evidence.cued("sometimes") and not rewrite.cued("sometimes", "often"):
        yield GENERALISED(words=listed(evidence.cued("sometimes")))


def events_made_habits(pair: Comparison) -> Iterator[Message]:
    """The tense alone can do it: "cycled to work" is one day, and "cycles to work" is every day."""
    evidence, rewrite = pair.evidence, pair.rewrite
    if pair.insight or evidence.cued("always", "often", "rate", "ended"):
        return
    # 약속 and 예약 are also plain nouns: being late for one is no plan.
    if any(token.tag != "NNG" or evidence.is_verb(token) for token in evidence.cued(*_KEPT_BY)):
        return
    is_all_past = all(any(token.past for token in sentence) for sentence in evidence.sentences)
    is_timeless = not any(token.past or token.form in _MAY_BE_PAST for token in rewrite.tokens)
    for verb in (token for token in rewrite.tokens if _is_simple_present(token, rewrite)):
        same = [word for word in evidence.matches(verb) if word.key == verb.key]
        was_once = verb.is_content and same and all(_is_simple_past(w, evidence) for w in same)
        is_copied = any(word.form == verb.form and not word.past for word in same)
        if was_once or (is_all_past and is_timeless and not is_copied):
            yield GENERALISED(words=verb.text)


def one_made_many(pair: Comparison) -> Iterator[Message]:
    """So can a plural: "had a migraine" is not "has had migraines"."""
    for plural in () if pair.insight else pair.rewrite.content:
        same = pair.evidence.matches(plural)
        if len(same) != 1 or plural.kind is not Kind.WORD or plural.form != f"{same[0].form}s":
            continue
        clause = pair.evidence.clauses[same[0].clause]
        at = clause.index(same[0])
        is_one = any(word.form in ("a", "an") for word in clause[max(0, at - 2) : at])
        is_head = not any(word.is_content for word in clause[at + 1 : at + 2])
        if is_one and is_head and not same[0].negated and any(word.past for word in clause[:at]):
            yield GENERALISED(words=plural.text)


def _is_simple_present(token: Token, reading: Reading) -> bool:
    if token.tag:
        endings = reading.tokens[token.position + 1 : token.position + 3]
        return reading.is_verb(token) and any(word.form in ("ᆫ다", "는다") for word in endings)
    if token.form == "is":
        return True
    is_inflected = token.is_meaningful and token.form.endswith("s") and not token.past
    is_inflected = is_inflected and not token.form.endswith("ss")
    return is_inflected and token.kind not in SPECIFIC and reading.is_verb(token)


def _is_simple_past(token: Token, reading: Reading) -> bool:
    """Not the "booked" of "is booked" or "has booked"."""
    before = reading.clauses[token.clause]
    return token.past and not any(word.form in _PRESENT_AUXILIARIES for word in before)


def _has_happened(token: Token, reading: Reading) -> bool:
    """Not the "covered" of "is not covered"."""
    is_passive = any(word.form in ("is", "are", "be") for word in reading.clauses[token.clause])
    return token.past and not (is_passive and token.negated)


def _founded_by(token: Token) -> tuple[str, ...]:
    if token.form in ("always", "항상", "늘", "언제나"):
        return ("always",)
    return ("always", "rate") if "always" in token.cues else ("always", "often", "rate")


def _is_habit_already(token: Token, pair: Comparison) -> bool:
    """The present tense can state a habit with no word for it: "I swim on Monday"."""
    return not any(word.past for word in pair.evidence.tokens) and not pair.evidence.cued(
        "future", "plan", "sometimes"
    )


def _seen_once(token: Token, pair: Comparison) -> bool:
    return token.kind in SPECIFIC and sum(shared([token], t) for t in pair.evidence.texts) == 1


def _is_settled(scope: list[Token], cue: Token, pair: Comparison) -> bool:
    """Whether another sentence of the evidence says the same thing outright."""
    needed = len({token.key for token in scope}) * 0.7
    return any(
        shared(scope, sentence) >= needed and not cued(sentence, *_KEPT_BY)
        for number, sentence in enumerate(pair.evidence.sentences)
        if number != cue.sentence
    )


def _reads_as_fact(
    stance: str, cue: Token, scope: list[Token], echo: list[Token], pair: Comparison
) -> bool:
    if cue.form in _CONDITIONS:
        return not any(token.form in ("when", "whenever", "면", "으면", "경우") for token in echo)
    if stance == "doubt":
        return True
    if stance == "wish":
        return not any(token.form.startswith(("prefer", "like", "ask", "선호")) for token in echo)
    turned_past = any(
        _has_happened(word, pair.rewrite) and word in echo and not token.past
        for token in pair.evidence.clauses[cue.clause]
        if token.is_meaningful
        for word in pair.rewrite.matches(token)
    )
    was_present = not any(token.past for token in pair.evidence.sentences[cue.sentence])
    if turned_past or stance == "future":
        # Past tense that the evidence has nowhere.
        is_new_past = not any(token.past for token in pair.evidence.tokens if not token.is_content)
        return turned_past or (is_new_past and any(t.form in ("was", "were") for t in echo))
    is_under_way = any(token.form.endswith("ing") for token in echo)
    became_past = was_present and any(token.past for token in echo)
    keeps_verbs = all(pair.rewrite.has(token) for token in scope)
    is_dated = any(token.kind in SPECIFIC and token.kind.name != "NAME" for token in scope)
    return became_past or not (keeps_verbs and (is_under_way or is_dated))
