"""An importance, kind or category that the user set outlasts every dream."""

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from tests.dream.scenes import BOTH, HOME, WORK, dream, proposal, said, texts, with_model

TEA = "I like green tea."
PASSING = "I watched a film last night."


def rate(profile, memory, importance):
    finish(profile.bulk_editor.set_importance([memory.id], f"rating {memory.id}", importance))


def ratings(profile):
    return [memory.importance for memory in profile.safe.memories.all()]


@pytest.mark.parametrize("rated", [0, 1])
def test_a_merge_keeps_the_rated_duplicate_and_its_rating(quick, rated):
    rate(quick, said(quick, TEA, TEA, importance=7)[rated], 2)
    assert dream(quick, "merge")
    assert ratings(quick) == [2]


def test_duplicates_rated_differently_stay_apart(quick):
    for memory, importance in zip(said(quick, TEA, TEA), (2, 9), strict=True):
        rate(quick, memory, importance)
    assert dream(quick, "merge") == []


def test_a_merge_keeps_a_category_of_the_users(quick):
    first, _ = said(quick, TEA, TEA)
    finish(quick.bulk_editor.recategorise([first.id], "filing", "Kitchen"))
    dream(quick)
    assert [memory.category for memory in quick.safe.memories.all()] == ["Kitchen"]


def test_a_rated_memory_is_not_offered_for_rewriting(quick):
    with_model(quick, BOTH)
    rate(quick, said(quick, HOME, WORK)[0], 2)
    assert dream(quick, "refine") == []


def test_a_proposal_lapses_when_a_source_is_rated(quick):
    change, (home, _) = proposal(quick)
    rate(quick, home, 10)
    with pytest.raises(UserError, match="dropped"):
        quick.dreams.accept(change.id)
    assert texts(quick.safe) == [HOME, WORK]


def test_a_forced_revert_keeps_a_later_rating(quick):
    said(quick, TEA, importance=7)
    (survivor,) = said(quick, TEA, importance=4)
    (change,) = dream(quick, "merge")
    rate(quick, survivor, 10)
    quick.dreams.revert(change.id, force=True)
    assert ratings(quick) == [7, 10]


@pytest.mark.parametrize(("importance", "left"), [(2, []), (4, [PASSING])])
def test_a_rated_memory_is_pruned_only_if_the_rating_is_low(quick, clock, importance, left):
    rate(quick, said(quick, PASSING)[0], importance)
    clock.advance(days=400)
    dream(quick)
    assert texts(quick.safe) == left
