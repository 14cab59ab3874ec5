"""The search for many phrases at once."""

from bicameral.language.phrase_set import NEEDLES_PER_AUTOMATON, PhraseSet


def test_more_phrases_than_one_automaton_holds_are_all_found():
    search = PhraseSet(f"locker {number:05}" for number in range(2 * NEEDLES_PER_AUTOMATON + 1))
    wanted = {search.phrases[at] for at in (0, NEEDLES_PER_AUTOMATON, -1)}
    assert search.phrases_in(", then ".join(wanted)) == wanted
    assert search.may_be_in(search.phrases[-1])
    assert not search.may_be_in("locker 99999")
