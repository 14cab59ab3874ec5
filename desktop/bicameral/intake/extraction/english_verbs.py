"""The English verbs that the rules know, in all their forms."""

from enum import Enum, auto
from functools import cache

from bicameral.memory.facts.relations import other_verbs


class Tense(Enum):
    PRESENT = auto()
    ONGOING = auto()  # am living, have been living
    PERFECT = auto()  # have lived
    PAST = auto()


_REGULAR = """
accept adopt adore arrive attend avoid bank belong bike call cancel cease change close commute
complete crash cycle date decide delete despise detest diagnose die dislike ditch divorce donate
downgrade drop dump earn end enjoy enroll expire finish fire fold graduate hand hate hire increase
decrease jog join land learn lease like loathe love major marry meditate migrate move need own
pass pick play practice practise prefer prescribe promote purchase raise reassign relocate rename
renew replace report reschedule resign retire return scrap separate settle shift sign skip smoke
start stay step stop study subscribe support swap switch total trade train transfer try turn
unsubscribe update upgrade use vape volunteer walk want weigh welcome work wreck climb hike knit
dance rehome rescue abandon inherit disband last seem look
stand stick cost need touch shelve port part pull code convert register
resume withdraw outgrow recover exchange wean plan hope wish
"""
_IRREGULAR = """
be was were been, become became, begin began begun, break broke broken, breed bred, build built,
buy bought, come came, cut, do did done, drink drank drunk, drive drove driven, eat ate eaten,
feel felt, fall fell fallen,
 find found, get got gotten, give gave given, go went gone, grow grew grown, have had,
keep kept, lay laid, lead led, leave left, let, lose lost, make made, mean meant, meet met,
pay paid, put, quit, ride rode ridden, rise rose risen, run ran, say said, see saw seen, sell sold,
shut, sing sang sung, sleep slept, speak spoke spoken, split, steal stole stolen, swim swam swum,
take took taken, teach taught, think thought, throw threw thrown, wake woke woken, wear wore worn,
write wrote written
"""
_SAME_IN_THE_PAST = ("quit", "put", "split", "shut", "cut", "let")


@cache
def verb_forms() -> dict[str, tuple[str, Tense]]:
    """Each form with its base and its tense when it stands without an auxiliary."""
    irregular = {base: past for base, *past in map(str.split, _IRREGULAR.split(","))}
    forms: dict[str, tuple[str, Tense]] = {}
    for base in (
        *_REGULAR.split(),
        *(verb.removesuffix("s") for verb in other_verbs()),
        *irregular,
    ):
        stems = (base, base.removesuffix("e"), base + base[-1], base.removesuffix("y") + "i")
        for past in irregular.get(base, [f"{stem}ed" for stem in stems]):
            forms[past] = (base, Tense.PAST)
        forms |= {f"{stem}ing": (base, Tense.ONGOING) for stem in stems}
        for present in (base, f"{base}s", f"{base}es", f"{stems[-1]}es"):
            forms[present] = (base, Tense.PRESENT)
    forms |= dict.fromkeys(("am", "is", "are"), ("be", Tense.PRESENT))
    forms |= {base: (base, Tense.PAST) for base in _SAME_IN_THE_PAST}
    del forms["bees"], forms["bing"]
    return forms | {"has": ("have", Tense.PRESENT)}
