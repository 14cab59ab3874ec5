"""A paraphrase trades words for their kin, or for plain ones. Any other word is a detail."""

from collections.abc import Iterator

from bicameral.base.messages import Message
from bicameral.language.linter import vocabulary
from bicameral.language.linter.comparison import Comparison
from bicameral.language.linter.reading import Reading, listed
from bicameral.language.linter.specifics import DROPPED, INVENTED
from bicameral.language.linter.tokens import Kind, Token

_BE = ("is", "are", "was", "were")
_BEFORE_A_THOUGHT = ("and", "but", "after", "to", "while", "because")
_REASON_ENDINGS = ("려고", "으려고", "느라", "느라고", "어서", "니까", "으니까")


def unbalanced_details(pair: Comparison) -> Iterator[Message]:
    """Only a verb on the other side, itself not traded for a verb, can stand for such a word."""
    if pair.insight:
        verbs, details = _sorted_out(pair.added, pair.rewrite, pair.evidence)
        # One new word may name what the occasions share, but not their purpose or company.
        if len(verbs + details) > 1 or any(
            t.role in ("for", "to", "with") for t in verbs + details
        ):
            yield INVENTED(words=listed(verbs + details))
        return
    lost = [token for token in pair.lost if not _is_label(token, pair.evidence)]
    old_verbs, old_details = _sorted_out(lost, pair.evidence, pair.rewrite)
    new_verbs, new_details = _sorted_out(pair.added, pair.rewrite, pair.evidence)
    if not old_verbs and _only_restates_a_plain_verb(new_verbs + new_details, pair):
        new_verbs, new_details = [], []
    spare = len(old_verbs) - len(new_verbs)
    refusals = sum(not verb.tag and "against" in verb.cues for verb in old_verbs)
    if len(new_details) > max(0, spare - refusals):
        yield INVENTED(words=listed(new_details))
    elif deeds := [verb for verb in new_verbs if _is_another_deed(verb, old_verbs, pair)]:
        yield INVENTED(words=listed(deeds))
    if len(old_details) > max(0, -spare):
        yield DROPPED(words=listed(old_details))


def added_circumstances(pair: Comparison) -> Iterator[Message]:
    """Plain words add a detail when they are a phrase of their own: "for her birthday"."""
    for token in pair.added:
        if token.tag or token.role not in ("for", "from", "with", "after"):
            continue
        clause = pair.rewrite.clauses[token.clause]
        rest = clause[clause.index(token) :]
        if all(word in pair.added or not word.form.isalnum() for word in rest):
            yield INVENTED(words=listed(word for word in rest if word.is_content))


def changed_limits(pair: Comparison) -> Iterator[Message]:
    """Without its "only" a statement allows more than it did, and with a new one less."""
    sides = [(pair.rewrite, pair.evidence, INVENTED)]
    sides += [] if pair.insight else [(pair.evidence, pair.rewrite, DROPPED)]
    for own, other, reason in sides:
        # After a number, 만 is ten thousand or "after"; 만 before one counts an age.
        limits = [token for token in own.cued("limit") if token.tag in ("", "JX", "MAG")]
        limits = [token for token in limits if f"{token.form} 원" not in own.text]
        if limits and not (other.cued("limit", "not", "against") or "just" in other.text):
            yield reason(words=listed(limits))


def _only_restates_a_plain_verb(new: list[Token], pair: Comparison) -> bool:
    """One new English predicate where a plain verb went: "is valid for" in place of "lasts"."""
    if len(new) != 1 or new[0].tag or not new[0].position:
        return False
    evidence, rewrite = pair.evidence, pair.rewrite
    before = rewrite.tokens[new[0].position - 1].form
    is_predicate = before in _BE or (rewrite.is_verb(new[0]) and before not in _BEFORE_A_THOUGHT)
    plain = (t for t in evidence.tokens if t.kind is Kind.LIGHT or vocabulary.is_frame(t.key))
    return is_predicate and any(evidence.is_verb(t) and not rewrite.has(t) for t in plain)


def _is_another_deed(verb: Token, old_verbs: list[Token], pair: Comparison) -> bool:
    if verb.tag:
        # With no Korean thesaurus it may be a synonym, unless it is an added reason or aside.
        endings = pair.rewrite.tokens[verb.position + 1 : verb.position + 3]
        return not old_verbs and any(w.form in _REASON_ENDINGS or w.tag == "ETM" for w in endings)
    # An everyday verb may join two notes, so long as it replaces none and starts no new thought.
    is_everyday = verb.key in vocabulary.keys("verbs") and not vocabulary.opposites(verb.key)
    opens_thought = pair.rewrite.tokens[verb.position - 1].form in _BEFORE_A_THOUGHT
    return not verb.cues and (bool(old_verbs) or opens_thought or not is_everyday)


def _sorted_out(
    tokens: list[Token], reading: Reading, other: Reading
) -> tuple[list[Token], list[Token]]:
    """Verbs and details, each word once, without the words that only frame a statement."""
    if len(other.negations) > len(reading.negations):  # "lacks" is its "does not have"
        tokens = [token for token in tokens if "against" not in token.cues]
    words = {
        t.key: t for t in tokens if t.kind is Kind.WORD and not vocabulary.is_frame(t.key)
    }.values()
    verbs = [token for token in words if reading.is_verb(token) and not _describes(token, reading)]
    return verbs, [token for token in words if token not in verbs]


def _describes(token: Token, reading: Reading) -> bool:
    """A Korean verb's form used as an adjective: 낡은 소파."""
    ending = reading.tokens[token.position + 1 : token.position + 2]
    return token.tag == "VA" and any(word.tag == "ETM" for word in ending)


def _is_label(token: Token, reading: Reading) -> bool:
    """As "venue" in "The venue is Ely Hall", which a merge can say with "at"."""
    if len(reading.sentences) < 2:
        return False
    sentence = reading.sentences[token.sentence]
    if token.tag:
        topic = next((word for word in sentence if word.role == "topic"), None)
        return token is topic and any(word.tag == "VCP" for word in sentence)
    following = reading.tokens[token.position + 1 : token.position + 2]
    return sentence.index(token) <= 2 and any(word.form in _BE for word in following)
