"""Rehearsing, linking, reconciling and pruning."""

import json
from datetime import timedelta

import pytest

from bicameral.dream import dreamer
from bicameral.dream.settings import PRUNE_DAYS
from bicameral.intake.facts.mining import record_reply
from tests.dream.scenes import BOTH, HOME, WORK, dream, said, texts, with_model

PASSING = "I watched a film last night."


def recall_daily(quick, clock, memory, days):
    for _ in range(days):
        clock.advance(days=1)
        quick.safe.memories.note_recalled([memory.id])
        dream(quick)
    return quick.safe.memories.get(memory.id).importance


def test_rehearsal_counts_days_and_has_a_bound(quick, clock):
    (memory,) = said(quick, "I own a kayak.")
    quick.safe.memories.note_recalled([memory.id] * 50)
    assert dream(quick) == []
    assert recall_daily(quick, clock, memory, 2) == 6
    assert recall_daily(quick, clock, memory, 20) == 7


def test_a_reverted_rehearsal_is_not_repeated(quick, clock):
    (memory,) = said(quick, "I own a kayak.")
    recall_daily(quick, clock, memory, 3)
    quick.dreams.revert(quick.dreams.log()[0].id)
    assert recall_daily(quick, clock, memory, 6) == 5


def test_being_recalled_never_brings_a_rewrite(quick, clock):
    with_model(quick, "NONE")
    memory, _ = said(quick, HOME, WORK)
    dream(quick)
    with_model(quick, BOTH)
    recall_daily(quick, clock, memory, 10)
    assert len(quick.local_model.requests) == 1


def test_related_memories_are_linked_once(quick):
    home, work, _ = said(quick, HOME, WORK, "I own a kayak.")
    (link,) = dream(quick)
    assert quick.safe.memories.links_of([home.id]) == [(home.id, work.id)]
    quick.dreams.revert(link.dream)
    assert dream(quick) == []
    assert quick.safe.memories.links_of([home.id]) == []


def test_a_doubted_fact_is_retired_only_if_the_user_agrees(quick, clock):
    said(quick, "I live in Ghent.")
    clock.advance(days=1)
    said(quick, "Handed back the keys to the flat.")
    (fact,) = quick.safe.facts.doubted()
    (change,) = dream(quick)
    assert (change.action, change.status) == ("reconcile", "proposed")
    assert dream(quick) == []
    quick.dreams.accept(change.id)
    assert quick.safe.facts.get(fact.id).status == "retired"
    quick.dreams.revert(change.id)
    assert quick.safe.facts.get(fact.id).status == "doubted"
    assert dream(quick) == []


def test_a_doubt_from_another_part_of_life_is_no_conflict(quick):
    said(quick, "I live in Ghent.")
    said(quick, "Handed back the keys to the flat.", category="money")
    assert quick.safe.facts.doubted()
    assert dream(quick, "reconcile") == []


def test_a_dream_leaves_a_fact_that_was_said_again_current(quick, clock):
    said(quick, "I live in Ghent.", "Handed back the keys to the flat.")
    clock.advance(days=31)
    (change,) = dream(quick, "reconcile")
    said(quick, "I still live in Ghent.")
    quick.dreams.accept(change.id)
    assert [fact.status for fact in quick.safe.facts.all() if fact.value == "Ghent"] == ["current"]


def test_two_homes_said_as_both_are_no_conflict(quick, clock):
    said(quick, "I work at Hanbit.")
    clock.advance(days=1)
    said(quick, "I also work at Nordwind.")
    assert dream(quick, "reconcile") == []


def test_of_two_current_homes_the_older_is_offered_for_retirement(quick, clock):
    (later,) = said(quick, "Turin has been home since the spring.")
    found = {"subject": "user", "relation": "lives in", "value": "Turin", "ended": False}
    record_reply(quick.safe, later, json.dumps({"facts": [found]}), "scripted")
    said(quick, "I live in Ghent.", at=clock.now() - timedelta(days=400))
    (change,) = dream(quick, "reconcile")
    assert (change.status, change.revision.before) == ("proposed", ("The user lives in Ghent",))
    quick.dreams.accept(change.id)
    assert [fact.value for fact in quick.safe.facts.all()] == ["Turin"]


def test_pruning_counts_from_the_day_a_memory_entered(quick, clock):
    (memory,) = said(quick, PASSING, at=clock.now() - timedelta(days=900))
    clock.advance(days=179)
    assert dream(quick) == []
    clock.advance(days=3)
    assert [change.action for change in dream(quick)] == ["prune"]
    assert texts(quick.safe, "archived") == [PASSING]
    assert quick.safe.withdrawals.in_force() == []
    quick.intake.restore([memory.id])
    clock.advance(days=400)
    assert dream(quick) == []


def test_a_recall_puts_pruning_off(quick, clock):
    (memory,) = said(quick, PASSING)
    clock.advance(days=100)
    quick.safe.memories.note_recalled([memory.id])
    clock.advance(days=100)
    assert dream(quick) == []
    clock.advance(days=100)
    assert len(dream(quick, "prune")) == 1


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (PASSING, {"pinned": True}),
        (PASSING, {"by_hand": True}),
        (PASSING, {"author": "user"}),
        (PASSING, {"importance": 8}),
        ("I had lunch with Odalys today.", {}),
        ("The spare key is under the blue pot.", {}),
        ("I live in Ghent.", {"importance": 1}),
        ("Always answer in metric units.", {"importance": 1}),
    ],
)
def test_what_is_never_pruned(quick, clock, text, fields):
    said(quick, text, **fields)
    clock.advance(days=2000)
    assert dream(quick) == []


def test_a_refinement_is_not_pruned_with_a_lasting_source_inside(quick, clock):
    key, event = (
        "The spare key is under the blue pot.",
        "I hid the spare key under the blue pot today.",
    )
    with_model(quick, f"{key[:-1]} and {event}")
    said(quick, key)
    said(quick, event, kind="episodic")
    (change,) = dream(quick, "refine")
    quick.dreams.accept(change.id)
    clock.advance(days=400)
    assert dream(quick, "prune") == []


def test_pruning_can_be_turned_off(quick, clock):
    quick.settings.set(PRUNE_DAYS, 0)
    said(quick, PASSING)
    clock.advance(days=2000)
    assert dream(quick) == []


def test_a_dream_examines_only_what_is_new(quick, monkeypatch):
    said(quick, *(f"Locker {number} holds the spare rope." for number in range(30)))
    dream(quick)
    examined, search = [], dreamer.neighbours
    monkeypatch.setattr(dreamer, "neighbours", lambda *a: examined.append(a[2].id) or search(*a))
    (new,) = said(quick, "I own a kayak.")
    dream(quick)
    assert examined == [new.id]
