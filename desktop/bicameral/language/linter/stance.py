"""How firmly and how generally a thing is said."""

from collections.abc import Iterator

from bicameral.base.messages import Message, Phrase
from bicameral.language.generic.tokens import SPECIFIC, Token, TokenKind, cued
from bicameral.language.linter.comparison import RewriteComparison
from bicameral.language.linter.reading import listed, shared

HEDGE_LOST = Phrase("linter.hedge_lost", "It states as fact what was a doubt, a wish or a plan.")
HEDGE_ADDED = Phrase("linter.hedge_added", "It turns a fact into a doubt or a plan: {words}.")
GENERALISED = Phrase("linter.generalised", "It makes a rule of what was not one: {words}.")
FEW_OCCASIONS = Phrase("linter.few_occasions", "An insight needs three occasions that support it.")

OCCASIONS = 3
_HEDGES = ("doubt", "wish", "plan", "future")
# For each stance in the evidence, those that may stand for it in the rewrite.
_KEPT_BY = {
    "doubt": _HEDGES[:2],
    "wish": (*_HEDGES[:3], "like"),
    "plan": _HEDGES,
    "future": _HEDGES,
}
_RULES = ("always", "often", "rate")


def changed_hedges(pair: RewriteComparison) -> Iterator[Message]:
    evidence, rewrite = pair.evidence, pair.rewrite
    for stance, kept_by in _KEPT_BY.items():
        for cue in evidence.cued(stance):
            scope = [token for token in evidence.clauses[cue.clause] if token.is_content]
            scope = scope or [
                token for token in evidence.sentences[cue.sentence] if token.is_content
            ]
            echo = max(rewrite.sentences, key=lambda sentence: shared(scope, sentence))
            is_kept = cued(echo, *kept_by) or ("if" in cue.cues and cued(echo, "when"))
            is_settled = any(  # another sentence says it outright
                shared(scope, sentence) >= 0.7 * shared(scope, scope)
                and not cued(sentence, *_HEDGES)
                for sentence in evidence.sentences
            )
            is_lost = shared(scope, echo) and not is_kept and not is_settled
            if is_lost and _reads_as_fact(stance, cue, scope, echo, pair):
                yield HEDGE_LOST()
    doubts = [token for token in rewrite.cued("doubt") if "if" not in token.cues]
    if all(any(token.past for token in sentence) for sentence in evidence.sentences):
        doubts += [token for token in rewrite.cued("plan", "wish") if not evidence.has(token)]
    if doubts and not pair.insight and not evidence.cued(*_HEDGES):
        yield HEDGE_ADDED(words=listed(doubts))


def generalisations(pair: RewriteComparison) -> Iterator[Message]:
    evidence, rewrite = pair.evidence, pair.rewrite
    rules = rewrite.cued(*_RULES)
    support = sum(shared(rewrite.content, text) > 0 for text in evidence.texts)
    if pair.insight:
        specifics = (token for token in rewrite.content if token.kind in SPECIFIC)
        once = [t for t in specifics if sum(shared([t], text) for text in evidence.texts) == 1]
        if support < OCCASIONS:
            yield FEW_OCCASIONS()
        elif rules and once:
            yield GENERALISED(words=listed(once))
        return
    # The present tense can state a habit with no word for it: "I swim on Monday".
    is_habit = not any(token.past for token in evidence.tokens)
    is_habit &= not evidence.cued("future", "plan", "sometimes")
    unfounded = [
        token
        for token in rules
        if not evidence.cued(*(("always", "rate") if "always" in token.cues else _RULES))
        and not ("often" in token.cues and support >= OCCASIONS)
        and not (is_habit and ("always" not in token.cues or evidence.has(token)))
    ]
    if not rewrite.cued("sometimes", "often"):
        unfounded += evidence.cued("sometimes")
    if unfounded:
        yield GENERALISED(words=listed(unfounded))


def events_made_habits(pair: RewriteComparison) -> Iterator[Message]:
    """The tense alone can do it: "cycled to work" is one day, and "cycles to work" is every day."""
    evidence, rewrite = pair.evidence, pair.rewrite
    if pair.insight or evidence.cued(*_RULES, "ended") or rewrite.cued("since"):
        return
    is_all_past = all(any(token.past for token in sentence) for sentence in evidence.sentences)
    if is_all_past and not any(token.past for token in rewrite.tokens):
        for verb in (token for token in rewrite.tokens if token.habit):
            if not any(word.form == verb.form and not word.past for word in evidence.tokens):
                yield GENERALISED(words=verb.text)


def _reads_as_fact(
    stance: str, cue: Token, scope: list[Token], echo: list[Token], pair: RewriteComparison
) -> bool:
    if stance in ("doubt", "wish"):
        return True
    planned = [t for t in pair.evidence.clauses[cue.clause] if t.is_meaningful and not t.past]
    done = [token for token in echo if token.past and not token.negated]
    was_present = not any(token.past for token in pair.evidence.tokens)
    if shared(planned, done) or (
        was_present and any(t.kind is TokenKind.GRAMMAR or t.tag for t in done)
    ):
        return True
    # "The trip is in May" is still a plan.
    is_dated = any(token.kind in (TokenKind.NUMBER, TokenKind.DATE) for token in scope)
    is_under_way = any(token.verb and not token.habit and not token.past for token in echo)
    return stance == "plan" and not (is_dated or is_under_way)
