"""Names, numbers, dates and concrete details: none invented, none lost."""

from collections.abc import Iterator

from bicameral.base.messages import Message, Phrase
from bicameral.language.generic import vocabulary
from bicameral.language.generic.tokens import SPECIFIC, Token, TokenKind
from bicameral.language.linter.comparison import RewriteComparison
from bicameral.language.linter.reading import TextTokens, listed

NEW_NAME = Phrase("linter.new_name", "The evidence does not name {words}.")
NEW_NUMBER = Phrase("linter.new_number", "The evidence does not have this number or date: {words}.")
UNIT = Phrase("linter.unit", "The unit of {number} changed from {before} to {after}.")
DROPPED = Phrase("linter.dropped", "It drops specifics: {words}.")
INVENTED = Phrase("linter.invented", "It adds details that the evidence lacks: {words}.")
REPLACED = Phrase("linter.replaced", "It says “{after}” where the evidence says “{before}”.")
UNGROUNDED = Phrase("linter.ungrounded", "Only {percent}% of its content is in the evidence.")
ABOUT_MEMORY = Phrase("linter.about_memory", "It talks about the memory itself: {words}.")
VAGUE = Phrase("linter.vague", "It is vaguer than the evidence: {words}.")
STOCK = Phrase("linter.stock", "It is weakly grounded and uses stock phrases: {phrases}.")

_TELLING_UNITS = ("am", "pm", "mg", "mcg", "ml")
_LEAST_GROUNDING = 0.5
_WELL_GROUNDED = 0.75


def changed_specifics(pair: RewriteComparison) -> Iterator[Message]:
    if names := [token for token in pair.added if token.kind is TokenKind.NAME]:
        yield NEW_NAME(words=listed(names))
    if numbers := [
        token for token in pair.added if token.kind in (TokenKind.NUMBER, TokenKind.DATE)
    ]:
        yield NEW_NUMBER(words=listed(numbers))
    if details := [t for t in pair.added if vocabulary.family(t.key)[-1:] not in ("", "?")]:
        yield INVENTED(words=listed(details))
    dropped = [t for t in pair.lost if t.kind in SPECIFIC or vocabulary.family(t.key).isalpha()]
    if dropped and not pair.insight:
        yield DROPPED(words=listed(dropped))


def changed_units(pair: RewriteComparison) -> Iterator[Message]:
    for number in pair.rewrite.tokens:
        units = [token.unit for token in pair.evidence.matches(number) if token.unit]
        if number.unit and units and number.unit not in units and not number.optional:
            yield UNIT(number=number.text, before=units[0], after=number.unit)
    # "At 2" may be either half of the day, and "takes 5" any dose.
    has_hour = any(vocabulary.family(token.key) == "hours?" for token in pair.rewrite.tokens)
    for number in () if pair.insight or has_hour else pair.evidence.tokens:
        units = [token.unit for token in pair.rewrite.matches(number)]
        if number.unit in _TELLING_UNITS and number.form.isdigit() and number.unit not in units:
            yield DROPPED(words=f"{number.text} {number.unit}")


def replaced_words(pair: RewriteComparison) -> Iterator[Message]:
    """A new word in place of a lost word of its family: a bus for a train."""
    gone = (token for token in pair.evidence.tokens if not pair.rewrite.has(token))
    lost = {vocabulary.family(token.key): token for token in gone if token.is_meaningful}
    for new in () if pair.insight else pair.rewrite.tokens:
        family = vocabulary.family(new.key)
        if family and family in lost and new.is_meaningful and not pair.evidence.has(new):
            yield REPLACED(before=lost[family].text, after=new.text)


def unbalanced_details(pair: RewriteComparison) -> Iterator[Message]:
    """A paraphrase trades a word for its kin or for a verb. Any other word is a detail."""
    new_verbs, new_details = _sorted_out(pair.added, pair.rewrite, pair.evidence)
    if pair.insight:
        # One new word may name what the occasions share, but not their purpose or company.
        new = new_verbs + new_details
        if len(new) > 1 or any(token.role in ("for", "to", "with") for token in new):
            yield INVENTED(words=listed(new))
        return
    lost = [token for token in pair.lost if not _is_label(token, pair.evidence)]
    old_verbs, old_details = _sorted_out(lost, pair.evidence, pair.rewrite)
    spare = len(old_verbs) - len(new_verbs)
    # With no thesaurus, one new noun may stand for a plain word that went.
    gone = (t for t in pair.evidence.tokens if t.tag in ("NNG", "VV") and not pair.rewrite.has(t))
    if not old_details and any(token not in old_verbs for token in gone):
        new_details = new_details[1:]
    if len(new_details) > max(0, spare):
        yield INVENTED(words=listed(new_details))
    elif deeds := [verb for verb in new_verbs if _is_another_deed(verb, old_verbs)]:
        yield INVENTED(words=listed(deeds))
    if len(old_details) > max(0, -spare):
        yield DROPPED(words=listed(old_details))


def whole_phrases(pair: RewriteComparison) -> Iterator[Message]:
    """However plain its words, a phrase or a source that comes or goes whole is a detail."""
    for token in pair.added:
        clause = pair.rewrite.clauses[token.clause]
        is_phrase = token.role in ("for", "from", "with", "after") and not token.tag
        words = [t for t in clause[clause.index(token) if is_phrase else 0 :] if t.is_meaningful]
        if all(word in pair.added for word in words) and (is_phrase or not pair.lost):
            yield INVENTED(words=listed(words))
    for text in () if pair.insight else pair.evidence.texts:
        content = [token for token in text if token.is_content]
        if len(content) > 1 and all(token in pair.lost for token in content):
            yield DROPPED(words=listed(content))


def changed_limits(pair: RewriteComparison) -> Iterator[Message]:
    """Without its "only" a statement allows more than it did, and with a new one less."""
    sides = [(pair.rewrite, pair.evidence, INVENTED), (pair.evidence, pair.rewrite, DROPPED)]
    for own, other, reason in sides[: 1 if pair.insight else 2]:
        if own.cued("limit") and not other.cued("limit", "not", "against", "just"):
            yield reason(words=listed(own.cued("limit")))


def empty_talk(pair: RewriteComparison) -> Iterator[Message]:
    said = " ".join([pair.evidence.text, *pair.stock_phrases])
    new = [t for t in pair.rewrite.tokens if t.form not in said and not pair.evidence.has(t)]
    if about_memory := [token for token in new if "meta" in token.cues and token.is_meaningful]:
        yield ABOUT_MEMORY(words=listed(about_memory))
    vague = [token for token in new if "vague" in token.cues]
    if len(vague) > 1 or (vague and pair.lost and pair.grounding < _WELL_GROUNDED):
        yield VAGUE(words=listed(vague))
    claims = len(pair.rewrite.content) - len(pair.ungrounded) + len(pair.added)
    grounding = 1 - len(pair.added) / claims if claims else 0
    if grounding < _LEAST_GROUNDING:
        yield UNGROUNDED(percent=round(pair.grounding * 100))
    if pair.stock_phrases and grounding < _WELL_GROUNDED:
        yield STOCK(phrases=", ".join(pair.stock_phrases))


def _is_another_deed(verb: Token, old_verbs: list[Token]) -> bool:
    if verb.tag:  # with no thesaurus it may be a synonym, unless it replaces a telling deed
        converses = vocabulary.keys("converses")
        is_telling = any(vocabulary.family(old.key) or old.key in converses for old in old_verbs)
        return (is_telling and vocabulary.is_listed(verb.key)) or (verb.aside and not old_verbs)
    # An everyday verb may join two notes, so long as it replaces none and starts no new thought.
    is_everyday = verb.key in vocabulary.keys("verbs") and not vocabulary.opposites(verb.key)
    return not verb.cues and (bool(old_verbs) or verb.aside or not is_everyday)


def _sorted_out(
    tokens: list[Token], own: TextTokens, other: TextTokens
) -> tuple[list[Token], list[Token]]:
    """Verbs and details, each word once, without the words that only frame a statement."""
    if len(other.cued("not")) > len(own.cued("not")):  # "lacks" is its "does not have"
        tokens = [token for token in tokens if "against" not in token.cues]
    frames = vocabulary.keys("frame_words")
    words = {t.key: t for t in tokens if t.kind is TokenKind.WORD and t.key not in frames}.values()
    return [token for token in words if token.verb], [token for token in words if not token.verb]


def _is_label(token: Token, side: TextTokens) -> bool:
    """As "venue" in "The venue is Ely Hall", which a merge can say with "at"."""
    has_verb = any(word.verb for word in side.clauses[token.clause])
    return len(side.sentences) > 1 and token.role == "subject" and not has_verb
