"""A paraphrase trades verbs. A noun or adjective that comes or goes is a detail."""

from collections.abc import Iterator

from bicameral.base.messages import Message
from bicameral.text.linter import vocabulary
from bicameral.text.linter.comparison import Comparison
from bicameral.text.linter.reading import Reading, listed
from bicameral.text.linter.specifics import DROPPED, INVENTED
from bicameral.text.linter.tokens import Kind, Token

_BE = ("is", "are", "was", "were")
_REASON_ENDINGS = ("려고", "으려고", "느라", "느라고", "어서", "니까", "으니까")


def unbalanced_details(pair: Comparison) -> Iterator[Message]:
    """Only a verb on the other side, itself not traded for a verb, can stand for such a word."""
    if pair.insight:
        return
    lost = [token for token in pair.lost if not _is_label(token, pair.evidence)]
    old_verbs, old_details = _sorted_out(lost, pair.evidence)
    new_verbs, new_details = _sorted_out(pair.added, pair.rewrite)
    spare = len(old_verbs) - len(new_verbs)
    if len(new_details) > max(0, spare):
        yield INVENTED(words=listed(new_details))
    elif spare < 0 and (reasons := [v for v in new_verbs if _gives_a_reason(v, pair.rewrite)]):
        yield INVENTED(words=listed(reasons))
    if len(old_details) > max(0, -spare):
        yield DROPPED(words=listed(old_details))


def lost_limits(pair: Comparison) -> Iterator[Message]:
    """Without its "only", a statement allows more than it did."""
    limits = pair.evidence.cued("limit")
    is_kept = pair.rewrite.cued("limit", "not") or "just" in pair.rewrite.text
    # After a number, 만 is ten thousand or "after"; 만 before one counts an age.
    limits = [token for token in limits if token.tag in ("", "JX", "MAG")]
    if limits and not is_kept and not pair.insight:
        yield DROPPED(words=listed(limits))


def _sorted_out(tokens: list[Token], reading: Reading) -> tuple[list[Token], list[Token]]:
    """Verbs and details, each word once, without the words that only frame a statement."""
    frames = vocabulary.keys("frame_words")
    words = {t.key: t for t in tokens if t.kind is Kind.WORD and t.key not in frames}.values()
    verbs = [token for token in words if reading.is_verb(token) and not _describes(token, reading)]
    return verbs, [token for token in words if token not in verbs]


def _describes(token: Token, reading: Reading) -> bool:
    """A verb's form used as an adjective: "a rented van", 낡은 소파."""
    if token.tag:
        ending = reading.tokens[token.position + 1 : token.position + 2]
        return token.tag == "VA" and any(word.tag == "ETM" for word in ending)
    return token.position > 0 and reading.tokens[token.position - 1].form in ("a", "an")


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


def _gives_a_reason(verb: Token, reading: Reading) -> bool:
    if verb.tag:
        endings = reading.tokens[verb.position + 1 : verb.position + 3]
        return any(word.form in _REASON_ENDINGS for word in endings)
    return reading.tokens[verb.position - 1].form == "after"
