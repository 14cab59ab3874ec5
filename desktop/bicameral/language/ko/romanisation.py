"""How a name may be written in the other script: 민지 as Minji, Jiyoung as 지영."""

from collections import defaultdict
from functools import cache
from itertools import product

from bicameral.base.resources import resource_lines

# The official romanisation first, then the spellings that people use on passports.
_INITIALS = "g,k kk n d,t tt r,l m b,p pp s,sh ss - j,z jj ch k t p h"
_VOWELS = (
    "a,ah ae,ai ya yae eo,u,uh,ou e yeo,yu,you ye o,oh wa wae oe,oi yo u,oo wo we wi yu,yoo,you"
    " eu,u ui,ee,i i,ee"
)
_FINALS = "- k,g k k n n n t l,r k m l l l p l m p,b p t t ng t t k t p t"
_CUSTOMARY = {
    "이": ("lee", "yi", "rhee"),
    "박": ("park",),
    "임": ("lim",),
    "우": ("woo",),
    "운": ("woon",),
    "욱": ("wook",),
    "웅": ("woong",),
    "안": ("ahn",),
    "정": ("chung",),
    "조": ("cho",),
    "노": ("roh",),
}
# Going from Latin letters to Hangul, only these are tried: any syllable would match any word.
_NAME_SYLLABLES = (
    "가강건겸경고곤관광교구국권규균근금기길김나난남노누늘다단달담대덕도동두라란람래려련령례로록롱루류"
    "륜름리린림마만명모무문미민바박배백범별병보복봄봉부비빈사산상새샘서석선설섭성세소손솔송수숙순슬승"
    "시식신실심아안애양언엄여연열엽영예오옥온완요용우욱운웅원유윤율은을의이익인일임자장재전정제조종주"
    "준중지진찬창채천철청초최춘충치태택표필하학한해향허헌혁현형혜호홍화환황회효후훈휘흥희"
)
_LONGEST_NAME = 4  # syllables
_LONGEST_ROMANISED = 20


def listed_spellings(name: str) -> set[str]:
    """How a well-known given name, in lower case, is written in the other script."""
    return set(_listed_spellings().get(name, ()))


def guessed_spellings(name: str) -> set[str]:
    """How a one-word name, in lower case, could be written in the other script."""
    if 2 <= len(name) <= _LONGEST_NAME and all("가" <= letter <= "힣" for letter in name):
        return {"".join(parts) for parts in product(*map(_romanisations, name))}
    if name.isascii() and len(name) <= _LONGEST_ROMANISED:
        return {word for word in _readings(name, 3) if len(word) >= 2}
    return set()


def _romanisations(syllable: str) -> set[str]:
    initial, rest = divmod(ord(syllable) - ord("가"), 21 * 28)
    choices = (
        table.split()[at].strip("-").split(",")
        for table, at in ((_INITIALS, initial), (_VOWELS, rest // 28), (_FINALS, rest % 28))
    )
    return {"".join(parts) for parts in product(*choices)} | set(_CUSTOMARY.get(syllable, ()))


def _readings(letters: str, most_syllables: int) -> set[str]:
    if not letters:
        return {""}
    if not most_syllables:
        return set()
    return {
        syllable + rest
        for length in range(1, len(letters) + 1)
        for syllable in _syllables_by_sound().get(letters[:length], ())
        for rest in _readings(letters[length:], most_syllables - 1)
    }


@cache
def _syllables_by_sound() -> dict[str, list[str]]:
    syllables = defaultdict(list)
    for syllable in _NAME_SYLLABLES:
        for sound in _romanisations(syllable):
            syllables[sound].append(syllable)
    return dict(syllables)


@cache
def _listed_spellings() -> dict[str, set[str]]:
    spellings: dict[str, set[str]] = defaultdict(set)
    for latin, *korean in map(str.split, resource_lines("routing", "given-names.txt")):
        spellings[latin].update(korean)
        for word in korean:
            spellings[word].add(latin)
    return dict(spellings)
