"""Reads a Korean sentence for the linter: its clauses, verbs, roles and negations."""

import re

from bicameral.language.en import tokens as english
from bicameral.language.generic import vocabulary
from bicameral.language.generic.numerals import with_numbers
from bicameral.language.generic.tokens import Token, TokenKind, cued, mark_cues
from bicameral.language.ko.morphemes import Morpheme, morphemes
from bicameral.language.lexicon import head_words

_PREDICATES = frozenset(["VV", "VA", "VX", "VCP", "VCN"])
_CONTENT = frozenset(["NNG", "NNP", "VV", "VA", "XR", "UN", "SH"])
_USER = frozenset(["나", "저", "내", "제", "사용자", "본인"])
_LOOSE_SUFFIXES = ("들", "이", "님", "씨", "쯤", "째", "씩", "네", "짜리", "간", "경", "여")
# Endings that tie a verb to its auxiliary, and so do not end a clause.
_TYING_ENDINGS = ("지", "게", "어", "어야", "려고", "으려고", "러", "으러", "ᆯ까", "을까")
_REASON_ENDINGS = ("려고", "으려고", "느라", "느라고", "어서", "니까", "으니까")
_ROLES = {"JKS": "subject", "JKO": "object", "JKG": "of", "VCP": "object", "보다": "than"}
_ROLES |= dict.fromkeys(["은", "는", "ᆫ"], "subject")
_ROLES |= dict.fromkeys(["에게", "한테", "께"], "other")
_ROLES |= dict.fromkeys(["에서", "부터", "에게서", "한테서", "로부터", "으로부터"], "from")
_ROLES |= dict.fromkeys(["로", "으로", "까지"], "to")
_ROLES |= dict.fromkeys(["와", "과", "랑", "이랑", "하고"], "with")
_PARTICLE = re.compile("(?<=..)(?:이?(?:가|는|랑|를)|[이은을의에도와과]|에게|한테|에서|으?로)$")
_COMPOUNDS = frozenset(["사용자", "남자친구", "여자친구", "일주일"])
_COMPOUND_PREDICATES = frozenset(["맛있", "맛없", "재미있", "재미없", "원하", "일하", "화나"])
_WAYS = {"주": "주", "드리": "주", "받": "받"}
_NUMERALS = {digit: value for value, digit in enumerate("영일이삼사오육칠팔구")}
_NUMERALS |= {"십": -10, "백": -100, "천": -1000, "만": -(10**4), "억": -(10**8)}


def read_clauses(sentence: str) -> list[list[Token]]:
    sentence = re.sub(r"(시|시간) ?반", r"\1 30분", sentence)
    tokens = with_numbers(_tokenize(sentence), _spelled_number, myriads=True)
    mark_cues(tokens)
    clauses: list[list[Token]] = [[]]
    for at, token in enumerate(tokens):
        clauses[-1].append(token)
        after = tokens[at + 1 : at + 3]
        tags, forms = [word.tag for word in after], {word.form for word in after}
        is_adjective = token.tag == "VA" and tags[:1] == ["ETM"]
        token.verb = (token.tag in ("VV", "VA") and not is_adjective) or tags[:1] in (
            ["XSV"],
            ["XSA"],
        )
        token.habit = token.verb and not forms.isdisjoint(["ᆫ다", "는다"])
        token.aside = "ETM" in tags or not forms.isdisjoint(_REASON_ENDINGS)
        if token.tag not in ("JX", "MAG") or "원" in forms:  # 만 is also ten thousand and "after"
            token.cues.discard("limit")
        ends = (token.tag in ("EC", "EF") and token.form not in _TYING_ENDINGS) or token.form == ","
        if ends and tags and tags[0] not in ("VX", "SF", "SP", "JX"):
            clauses.append([])
    for clause in clauses:
        _mark_roles(clause)
        for negation in cued(clause, "not"):
            negation.denies = _reach(clause, clause.index(negation))
    return [clause for clause in clauses if clause]


def _tokenize(sentence: str) -> list[Token]:
    tokens: list[Token] = []
    runs = re.finditer("[가-힣]+", sentence)
    word_at = {at: _PARTICLE.sub("", run[0]) for run in runs for at in range(*run.span())}
    for form, tag, start, end in _joined(morphemes(sentence)):
        if tag.startswith("W_") or tag in ("SN", "SL"):  # numbers, addresses, Latin letters
            pieces = english.tokenize(f"x {sentence[start:end]}")[1:]
        else:
            pieces = [_token(f"{form}다" if tag in _PREDICATES else form, tag, sentence[start:end])]
        for piece in pieces:
            piece.tag, piece.word = tag, word_at.get(start, "")
        tokens += pieces
    return tokens


def _token(form: str, tag: str, written: str) -> Token:
    if form in _USER and tag in ("NP", "NNG", "NNP"):
        return Token(written, form, "user", TokenKind.USER, tag)
    if form[1:] == "요일":
        kind = TokenKind.DATE
    elif form in vocabulary.keys("light_words") and tag in _CONTENT:
        kind = TokenKind.LIGHT
    elif tag in _CONTENT:
        kind = TokenKind.NAME if tag == "NNP" and not vocabulary.is_listed(form) else TokenKind.WORD
    else:
        kind = TokenKind.LIGHT if tag == "MAG" else TokenKind.GRAMMAR
    form = "안쪽" if form == "안" and tag != "MAG" else form  # "inside", not "not"
    return Token(written or form, form, form, kind)


def _joined(pieces: list[Morpheme]) -> list[Morpheme]:
    """Puts back together what Kiwi cut: 불/합격, 사용/자, and the 빌려 주다 that is not 빌리다."""
    joined: list[Morpheme] = []
    for piece in pieces:
        forms = [morpheme.form for morpheme in joined[-2:]]
        if forms in (["빌리", "어"], ["돌리", "어"], ["물리", "어"]) and piece.form in _WAYS:
            joined[-2:] = [
                Morpheme(f"{forms[0][0]}려{_WAYS[piece.form]}", "VV", joined[-2].start, piece.end)
            ]
        elif joined and _belong_together(last := joined[-1], piece):
            tag = piece.tag if last.tag in ("XPN", "MM") else last.tag
            tag = "VA" if last.form + piece.form in _COMPOUND_PREDICATES else tag
            joined[-1] = Morpheme(last.form + piece.form, tag, last.start, piece.end)
        else:
            joined.append(piece)
    return joined


def _belong_together(first: Morpheme, second: Morpheme) -> bool:
    both, tags = first.form + second.form, (first.tag, second.tag)
    if first.end != second.start:
        return both in _COMPOUNDS
    # Two loose syllables are likelier one word that Kiwi does not know, such as a name.
    is_unknown = len(both) == 2 and {"NNG", "NNP", "MM"}.issuperset(tags) and second.tag != "MM"
    is_unknown &= first.form not in head_words("number_words")
    is_affixed = tags == ("NNG", "XSN") and second.form not in _LOOSE_SUFFIXES
    is_listed = both in _COMPOUNDS or both in _COMPOUND_PREDICATES
    return is_unknown or is_affixed or is_listed or tags in (("XPN", "NNG"), ("SL", "SN"))


def _spelled_number(token: Token) -> list[int]:
    form, words = token.form, head_words("number_words")
    if token.tag not in ("NR", "MM"):
        return []
    if token.tag == "NR" and all(letter in _NUMERALS for letter in form):
        return [_NUMERALS[letter] for letter in form]
    cuts = ([form[:cut], form[cut:]] for cut in range(1, len(form)))  # 스물다섯
    found = next((parts for parts in [[form], *cuts] if all(p in words for p in parts)), [])
    return [int(words[part]) for part in found]


def _mark_roles(clause: list[Token]) -> None:
    """Gives each noun its particle's role, and each verb its tense."""
    latest: list[Token] = []
    for token in clause:
        if token.kind is not TokenKind.GRAMMAR:
            # In 민지 언니가 the particle serves both words.
            is_title = latest and latest[-1].kind is TokenKind.NAME and not latest[-1].role
            latest = [*latest[-1:], token] if is_title and vocabulary.family(token.key) else [token]
        for word in latest if token.kind is TokenKind.GRAMMAR else ():
            if token.tag.startswith(("J", "VCP")) and not word.role and not word.verb:
                word.role = _ROLES.get(token.tag) or _ROLES.get(token.form, token.form)
            word.past |= token.tag == "EP" and token.form in ("었", "었었")


def _reach(clause: list[Token], at: int) -> list[Token]:
    """The verb and its object."""
    form = clause[at].form
    earlier = [token for token in clause[:at] if token.is_meaningful and token.tag != "MAG"]
    if form in ("안", "못") and not any(
        token.form == "지" for token in clause[max(0, at - 2) : at]
    ):
        later = [token for token in clause[at + 1 :] if token.is_meaningful]
        return later[:1] + [token for token in earlier[-1:] if token.tag.startswith("N")]
    denies_a_noun = form in ("없이", "없다", "말다", "아니다") and earlier and not earlier[-1].verb
    return earlier[-1:] if denies_a_noun else earlier[:-3:-1]
