"""Whether the rewrite, taken whole, still says what the evidence says and little else."""

from collections import Counter
from collections.abc import Iterator

from bicameral.base.messages import Message, Phrase
from bicameral.language.linter import vocabulary
from bicameral.language.linter.comparison import Comparison
from bicameral.language.linter.reading import cued, listed
from bicameral.language.linter.specifics import INVENTED
from bicameral.language.linter.tokens import Kind, Token

UNGROUNDED = Phrase("linter.ungrounded", "Only {percent}% of its content is in the evidence.")
LEAVES_OUT = Phrase("linter.leaves_out", "It leaves out too much of the evidence: {words}.")
ABOUT_MEMORY = Phrase("linter.about_memory", "It talks about the memory itself: {words}.")
VAGUE = Phrase("linter.vague", "It is vaguer than the evidence: {words}.")
STOCK = Phrase("linter.stock", "It is weakly grounded and uses stock phrases: {phrases}.")

_LEAST_GROUNDING = 0.5
_WELL_GROUNDED = 0.75
_LEAST_KEPT = 0.5
_LEAST_KEPT_OF_ONE_SOURCE = 0.34


def weak_grounding(pair: Comparison) -> Iterator[Message]:
    claims = len(pair.rewrite.content) - len(pair.ungrounded) + len(pair.added)
    grounding = 1 - len(pair.added) / claims if claims else 0
    if grounding < _LEAST_GROUNDING:
        yield UNGROUNDED(percent=round(pair.grounding * 100))
    if pair.stock_phrases and grounding < _WELL_GROUNDED:
        yield STOCK(phrases=", ".join(pair.stock_phrases))


def invented_phrases(pair: Comparison) -> Iterator[Message]:
    """A paraphrase trades words. An invention brings several together, or replaces none."""
    new = [token for token in pair.added if token.kind is Kind.WORD]
    if len(new) <= 2:
        new = [t for t in new if not vocabulary.is_frame(t.key) or _is_new_claim(t, pair)]
    per_clause = Counter(token.clause for token in new)
    surplus = len({token.key for token in new}) - len({token.key for token in pair.lost})
    invented = [
        token
        for token in new
        if surplus >= 2
        or per_clause[token.clause] >= (2 if surplus > 0 else 3)
        or _is_new_claim(token, pair)
    ]
    if invented:
        yield INVENTED(words=listed(invented))


def omissions(pair: Comparison) -> Iterator[Message]:
    if pair.insight:
        return
    lost = set(pair.lost)

    def kept(tokens: list[Token]) -> float:
        words = {token.key: token not in lost for token in tokens if token.is_content}
        return sum(words.values()) / len(words) if words else 1

    least = min(map(kept, pair.evidence.texts))
    if kept(pair.evidence.tokens) < _LEAST_KEPT or least < _LEAST_KEPT_OF_ONE_SOURCE:
        yield LEAVES_OUT(words=listed(pair.lost))


def empty_talk(pair: Comparison) -> Iterator[Message]:
    def new(label: str) -> list[Token]:
        filler = " ".join(pair.stock_phrases)
        words = (token for token in pair.rewrite.cued(label) if token.form not in filler)
        return [t for t in words if not pair.evidence.has(t) and t.form not in pair.evidence.text]

    if about_memory := [token for token in new("meta") if token.is_meaningful]:
        yield ABOUT_MEMORY(words=listed(about_memory))
    vague = new("vague")
    if len(vague) > 1 or (vague and pair.lost and pair.grounding < _WELL_GROUNDED):
        yield VAGUE(words=listed(vague))


def _is_new_claim(token: Token, pair: Comparison) -> bool:
    """A clause, such as a reason, none of whose content is in the evidence."""
    clause = pair.rewrite.clauses[token.clause]
    is_all_new = all(word in pair.added for word in clause if word.is_content)
    # A reason follows "because", and comes before 때문.
    at = clause.index(token)
    lead_in = clause[at + 1 : at + 3] if token.tag else clause[max(0, at - 3) : at]
    if cued(lead_in, "cause") and not pair.evidence.cued("cause") and token.tag in ("", "NNG"):
        return True
    return is_all_new and (not pair.lost or bool(cued(clause, "cause")))
