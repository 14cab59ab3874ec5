"""Reads a Korean sentence into tokens, clauses and the reach of its negations."""

import re
from itertools import pairwise

from bicameral.language.ko.morphemes import Morpheme, morphemes
from bicameral.language.lexicon import head_words
from bicameral.language.linter import english, vocabulary
from bicameral.language.linter.tokens import Kind, Token

_PREDICATES = frozenset(["VV", "VA", "VX", "VCP", "VCN"])
_CONTENT = frozenset(["NNG", "NNP", "VV", "VA", "XR", "UN", "SH"])
_USER = frozenset(["나", "저", "내", "제", "사용자", "본인"])
_LOOSE_SUFFIXES = frozenset(
    ["들", "이", "님", "씨", "쯤", "째", "씩", "네", "짜리", "간", "경", "여"]
)
# Endings that tie a verb to its auxiliary, and so do not end a clause.
_TYING_ENDINGS = frozenset(["지", "게", "어", "어야", "려고", "으려고", "러", "으러", "ᆯ까", "을까"])
_ROLES = {"JKS": "subject", "JKO": "object", "JKG": "of"}
_PARTICLE_ROLES = {"은": "topic", "는": "topic", "ᆫ": "topic", "에서": "from", "부터": "from"}
_PARTICLE_ROLES |= dict.fromkeys(["에게", "한테", "께"], "recipient")
_PARTICLE_ROLES |= dict.fromkeys(["에게서", "한테서", "로부터", "으로부터"], "giver")
_PARTICLE_ROLES |= dict.fromkeys(["로", "으로", "까지"], "to")
_PARTICLE_ROLES |= dict.fromkeys(["와", "과", "랑", "이랑", "하고"], "with")
_PARTICLE_ROLES |= {"보다": "than"}
_TITLES = ("씨", "선생", "선생님", "교수", "팀장", "부장", "과장", "대리", "사장", "원장")
_PARTICLE = re.compile("(?<=..)(?:이?(?:가|는|랑|를)|[이은을의에도와과]|에게|한테|에서|으?로)$")
_WEEKDAY = re.compile("[월화수목금토일]요일")
_COMPOUNDS = frozenset(["사용자", "남자친구", "여자친구", "일주일"])
_COMPOUND_PREDICATES = frozenset(["맛있", "맛없", "재미있", "재미없", "원하", "일하", "화나"])
# The auxiliary says which way the thing went: 빌려주다 is the opposite of 빌리다 alone.
_JOINED_VERBS: dict[tuple[str, ...], str] = {
    (root, "어", auxiliary): joined + way
    for root, joined in (("빌리", "빌려"), ("돌리", "돌려"), ("물리", "물려"))
    for auxiliary, way in (("주", "주"), ("드리", "주"), ("받", "받"))
}


def tokenize(sentence: str) -> list[Token]:
    tokens: list[Token] = []
    word_at = {
        at: _PARTICLE.sub("", word[0])
        for word in re.finditer("[가-힣]+", sentence)
        for at in range(*word.span())
    }
    for morpheme in _joined(morphemes(sentence)):
        form, tag, start, end = morpheme
        if tag.startswith("W_") or tag == "SN":  # serial numbers, dates, addresses
            pieces = english.tokenize(sentence[start:end])
        elif tag == "SL":
            pieces = [english.word_token(form, opens_sentence=False)]
        else:
            pieces = [_token(morpheme, sentence[start:end] or form)]
        for piece in pieces:
            piece.tag, piece.word = tag, word_at.get(start, "")
        tokens += pieces
    for token, following in pairwise(tokens):
        # Kiwi takes a lone surname, as in 봉 선생님, for almost anything.
        is_surname = len(token.text) == 1 and token.tag in ("NNG", "NNP") and token.is_content
        if is_surname and following.form in _TITLES:
            token.kind = Kind.NAME
    return tokens


def split_clauses(tokens: list[Token]) -> list[list[Token]]:
    clauses: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        clauses[-1].append(token)
        following = tokens[at + 1] if at + 1 < len(tokens) else None
        if following and following.tag not in ("VX", "SF", "SP", "JX"):
            ends = token.tag in ("EC", "EF") and token.form not in _TYING_ENDINGS
            if ends or token.form in (",", ";"):
                clauses.append([])
    return clauses


def mark_roles(clause: list[Token]) -> None:
    """Give each noun its particle's role, and each verb its tense."""
    latest: Token | None = None
    titled: Token | None = None
    for token in clause:
        if token.form in ("씨", "님"):
            continue
        if token.kind is not Kind.GRAMMAR:
            # In 민지 언니가 the particle serves both words.
            titled = latest if latest and latest.kind is Kind.NAME and not latest.role else None
            latest = token
        elif latest and token.tag.startswith("J") and not latest.role:
            latest.role = _ROLES.get(token.tag) or _PARTICLE_ROLES.get(token.form, token.form)
            named = vocabulary.family(latest.key)
            if titled and named and named.name == "people":
                titled.role = latest.role
        elif latest and token.tag == "VCP" and not latest.role:
            latest.role = "complement"
        elif latest and token.tag == "EP" and token.form in ("었", "었었"):
            latest.past = True


def reach(clause: list[Token], at: int) -> list[Token]:
    """The words that the negation at this index surely denies: the verb and its object."""
    earlier = [token for token in clause[:at] if token.is_meaningful and token.tag != "MAG"]
    follows_verb = any(token.form == "지" for token in clause[max(0, at - 2) : at])
    if clause[at].form in ("안", "못") and not follows_verb:
        later = [token for token in clause[at + 1 :] if token.is_meaningful]
        return later[:1] + [token for token in earlier[-1:] if token.tag.startswith("N")]
    if clause[at].form in ("없이", "말다", "아니다") and earlier and earlier[-1].tag[:1] == "N":
        return earlier[-1:]
    if clause[at].form == "없다" and earlier[-2:-1] and earlier[-2].role:
        return earlier[-1:]  # in 커피는 설탕 없는, there is coffee
    return earlier[:-3:-1]


def _token(morpheme: Morpheme, written: str) -> Token:
    text, tag = morpheme.form, morpheme.tag
    form = f"{text}다" if tag in _PREDICATES else text
    if form in _USER and tag in ("NP", "NNG", "NNP"):
        return Token(written, form, "user", Kind.USER)
    if _WEEKDAY.fullmatch(form):
        kind = Kind.DATE
    elif (
        form in vocabulary.keys("light_words")
        and tag[0] in "NVM"
        and tag not in ("VX", "VCP", "NNB")
    ):
        kind = Kind.LIGHT
    elif tag == "NNP" and not vocabulary.is_listed(form):
        kind = Kind.NAME
    elif tag in _CONTENT:
        kind = Kind.WORD
    else:
        kind = Kind.LIGHT if tag == "MAG" else Kind.GRAMMAR
    if form == "안" and tag != "MAG":
        form = "안쪽"  # "inside", not "not"
    return Token(written, form, form, kind)


def _joined(pieces: list[Morpheme]) -> list[Morpheme]:
    """Put prefixes and suffixes back on their nouns: 불/합격 and 사용/자 are one word each."""
    joined: list[Morpheme] = []
    for piece in pieces:
        last = joined[-1] if joined else None
        if verb := _JOINED_VERBS.get((*(m.form for m in joined[-2:]), piece.form)):
            joined[-2:] = [Morpheme(verb, "VV", joined[-2].start, piece.end)]
        elif last and _belong_together(last, piece):
            tag = piece.tag if last.tag in ("XPN", "MM", "MAG") else last.tag
            tag = "VA" if last.form + piece.form in _COMPOUND_PREDICATES else tag
            joined[-1] = Morpheme(last.form + piece.form, tag, last.start, piece.end)
        else:
            joined.append(piece)
    return joined


def _belong_together(first: Morpheme, second: Morpheme) -> bool:
    if first.form + second.form in _COMPOUNDS:
        return True
    if first.end != second.start:
        return False
    if first.form + second.form in _COMPOUND_PREDICATES:
        return True
    if len(first.form) == len(second.form) == 1 and second.tag in ("NNG", "NNP"):
        # Two loose syllables are likelier one word that Kiwi does not know, such as a name.
        is_count = first.form in head_words("number_words")
        is_count &= first.form != "한" or second.form in vocabulary.units()  # 한결 is a name
        if first.tag in ("NNG", "NNP", "MM", "MAG") and not is_count and first.form not in "안못":
            return True
    if first.tag == "XPN":
        return second.tag == "NNG"
    if first.tag == "SL":
        return second.tag == "SN"
    return first.tag == "NNG" and second.tag == "XSN" and second.form not in _LOOSE_SUFFIXES
