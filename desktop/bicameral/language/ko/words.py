"""Korean words: their search terms, their names, and the particles that follow them."""

import re
from collections.abc import Iterator

from bicameral.language.ko.morphemes import (
    SURNAMES,
    ends_in_consonant,
    given_name,
    looks_like_given_name,
    morphemes,
)
from bicameral.language.lexicon import head_words, word_set
from bicameral.language.protocol import Hit

_HANGUL = re.compile("[가-힣\u1100-\u11ff\u3131-\u318e]")
_SYLLABLES = re.compile("[가-힣]+")
_CONTENT = frozenset(["NNG", "NNP", "NR", "VV", "VA", "XR", "MAG", "UN"])
_UNITS = frozenset(["년", "월", "일", "주", "달", "개월", "시", "시간", "살", "원", "층"])
_PARTICLE = (
    "씨|님|언니|누나|오빠|형|쌤|선배|네|들|이|가|은|는|을|를|의|도|만|와|과|랑|하고|한테|에게|께|에|서"
    "|으?로|보다|처럼|같이|부터|까지|밖에|마다|조차|마저|뿐|대로|만큼|쯤|아|야|나|든|요|엔|론|꺼|거"
)
# The rest of the word is a form of 이다, 하다 or 되다.
_VERB = (
    "이?(?:였|었|라|란|예요|에요|인[데가지]|입니|다$|고$|며$|면$|잖|지만|니까|거든"
    "|구나|래$|랬)|[임인일]$"
)
_MADE_A_VERB = re.compile("[하했한할함해합되됐된될됨돼됩]")
_PARTICLES = re.compile(f"(?:{_PARTICLE}){{0,4}}(?:$|{_VERB})")
_ANY_PARTICLE = re.compile(_PARTICLE)
_SURE_PARTICLE = re.compile("이?(?:한테|에게|에서|랑|께서)|이[가는를]")
_LAST_PARTICLE = re.compile(
    "(..+?)((?:이?(?:한테서?|에게서?|랑)|에서|께서|부터|까지|으로|이?[는를]"
    "|[은을의가이에와과도])[는도]?)"
)
_RUN_BEFORE = re.compile("[가-힣]*\\Z")
_RUN_AFTER = re.compile("[가-힣]*")
_TYPED_WITHOUT_SPACES = 8  # syllables in a row


def has_hangul(text: str) -> bool:
    return _HANGUL.search(text) is not None


def syllable_runs(text: str) -> list[str]:
    return _SYLLABLES.findall(text)


def is_particles(rest: str) -> bool:
    """Whether a noun can be followed by this in one word."""
    return bool(_PARTICLES.match(rest) or _MADE_A_VERB.match(rest))


def terms(text: str) -> list[str]:
    if not _SYLLABLES.search(text):
        return []
    stop_words, numbers = word_set("stop_words"), head_words("number_words")
    found = []
    for form, tag, _, _ in morphemes(text):
        if not _SYLLABLES.fullmatch(form):
            if tag in _CONTENT:  # a name with Latin letters or a space in it
                found += _SYLLABLES.findall(form)
        elif tag in ("NR", "MM") and form in numbers:
            found.append(numbers[form])
        elif (tag in _CONTENT and form not in stop_words) or (tag == "NNB" and form in _UNITS):
            found.append(form)
            if tag == "NNP" and (short := given_name(form)):
                found.append(short)
    return found


def names(text: str) -> list[str]:
    if not _SYLLABLES.search(text):
        return []
    return [m.form for m in morphemes(text) if m.tag == "NNP" and has_hangul(m.form)]


def morpheme_cuts(text: str) -> Iterator[int]:
    """Where one morpheme ends and the next begins, between two syllables of a word."""
    reached = 0
    for _, _, start, end in morphemes(text):
        if start >= reached and start > 0 and _SYLLABLES.fullmatch(text, start - 1, start + 1):
            yield start
        reached = max(reached, end)


def starts_word(hit: Hit) -> bool:
    """A short word must open its run of syllables, or follow a surname: 민지 is not in 식민지."""
    before, after = _runs(hit)
    if not before or _is_unmistakable(hit):
        return True
    if before in SURNAMES and looks_like_given_name(hit.found):
        return True
    return _is_unspaced(hit) and _ANY_PARTICLE.match(after) is not None


def ends_word(hit: Hit) -> bool:
    """Only particles or a verb's ending may follow a short word: 수원 is not in 수원지."""
    after = _runs(hit)[1]
    if _PARTICLES.match(after) or _is_unmistakable(hit):
        return True
    if len(hit.found) < 2:
        return False
    if _MADE_A_VERB.match(after) or _SURE_PARTICLE.match(after):
        return True
    return _is_unspaced(hit) and _ANY_PARTICLE.match(after) is not None


def without_particles(word: str) -> str:
    """The word less a particle, where it cannot well be the end of a noun such as 고양이."""
    match = _LAST_PARTICLE.fullmatch(word)
    if not match:
        return word
    noun, particle = match.groups()
    if particle[0] in ("가는를와" if ends_in_consonant(noun) else "이은을과"):
        return word
    is_doubtful = particle in ("이", "가", "도", "과", "의") and not looks_like_given_name(noun)
    return word if is_doubtful and (len(noun) < 3 or particle in ("도", "과")) else noun


def _runs(hit: Hit) -> tuple[str, str]:
    """The syllables that touch the hit on either side."""
    before, after = _RUN_BEFORE.search(hit.before), _RUN_AFTER.match(hit.after)
    return before[0] if before else "", after[0] if after else ""


def _is_unmistakable(hit: Hit) -> bool:
    return len(hit.found.replace(" ", "")) >= (2 if hit.loose else 3)


def _is_unspaced(hit: Hit) -> bool:
    return len(hit.found) > 1 and len(hit.found.join(_runs(hit))) >= _TYPED_WITHOUT_SPACES
