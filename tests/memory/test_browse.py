from dataclasses import replace
from datetime import timedelta

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.memory.memories import browse
from bicameral.memory.memories.browse import MemoryCatalog, Order, Query
from bicameral.memory.memories.dossier import dossier_of
from tests.support.fakes import QuickProfile
from tests.support.many_memories import fill
from tests.support.talk import say


@pytest.fixture
def quick(tmp_path, clock):
    with QuickProfile(tmp_path / "quick", clock) as profile:
        yield profile


def listed(profile, text="", **query):
    catalog = MemoryCatalog(profile.stores, profile.embedder)
    return catalog.memories(catalog.listing(Query(text, **query)).keys)


def found(profile, text, **query):
    return [memory.text for memory in listed(profile, text, **query)]


def test_filters_and_orders_agree_with_a_plain_reading(quick, clock, monkeypatch):
    monkeypatch.setattr(browse, "SLICE", 40)
    fill(quick.safe, 200)
    fill(quick.spicy, 90, seed=1)
    everything = [memory for store in quick.stores for memory in store.memories.all()]
    start, end = clock.now() - timedelta(days=900), clock.now() - timedelta(days=200)
    for query, passes in (
        ({}, lambda m: True),
        ({"hemisphere": Hemisphere.SPICY}, lambda m: m.hemisphere == Hemisphere.SPICY),
        ({"category": "travel"}, lambda m: m.category == "travel"),
        (
            {"kind": "episodic", "author": "rule"},
            lambda m: (m.kind, m.author) == ("episodic", "rule"),
        ),
        ({"importance": (8, 10)}, lambda m: m.importance >= 8),
        ({"period": (start, end)}, lambda m: start <= m.at < end),
    ):
        expected = sorted(filter(passes, everything), key=lambda m: m.at, reverse=True)
        assert expected
        assert listed(quick, **query) == expected
    assert listed(quick, order=Order.OLDEST) == sorted(everything, key=lambda m: m.at)
    by_weight = sorted(everything, key=lambda m: (m.importance, m.at), reverse=True)
    assert listed(quick, order=Order.IMPORTANT) == by_weight
    quick.safe.memories.note_recalled([everything[7].id])
    assert listed(quick, order=Order.RECALLED)[0] == everything[7]
    clock.advance(days=1)
    old_news = quick.intake.remember("I had a paper round.", at=start)
    assert listed(quick, order=Order.ADDED)[0] == old_news


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("runs", ["I went running by the canal."]),
        ("runni", ["I went running by the canal."]),
        ("canal run", ["I went running by the canal."]),
        ("the who", ["I saw The Who twice."]),
        ('" OR * NEAR( %', []),
    ],
)
def test_words_match_by_stem_or_as_typed_in_the_trash_too(quick, typed, expected):
    ids = [
        quick.intake.remember(text).id
        for text in ("I went running by the canal.", "I saw The Who twice.")
    ]
    assert found(quick, typed, by_meaning=False) == expected
    quick.intake.trash(ids)
    assert found(quick, typed) == []
    assert found(quick, typed, status="trashed") == expected


def test_a_korean_word_does_not_find_every_casual_korean_memory(profile):
    for text in ("엄마 담주에 올라오심", "회사 근처 맛집 뚫음", "폰 액정 또 깨먹음"):
        profile.intake.remember(text, hemisphere=Hemisphere.SAFE)
    assert found(profile, "맛집") == ["회사 근처 맛집 뚫음"]


def test_meaning_crosses_languages_and_obeys_the_filters(profile):
    dog, korean = "My dog is called Biscuit.", "우리 강아지는 산책을 좋아한다."
    profile.intake.remember(dog, hemisphere=Hemisphere.SAFE)
    profile.intake.remember(korean, hemisphere=Hemisphere.SPICY)
    profile.intake.remember("The tax return is due in April.", hemisphere=Hemisphere.SAFE)
    assert set(found(profile, "puppy")) == {dog, korean}
    assert found(profile, "puppy", hemisphere=Hemisphere.SAFE) == [dog]
    assert found(profile, "puppy", by_meaning=False) == []
    assert found(profile, "산책", by_meaning=False) == [korean]


def test_without_an_embedder_words_still_work(reopen, tmp_path):
    profile = reopen(models=tmp_path / "no-models")
    profile.intake.remember("The kayak is green.")
    listing = MemoryCatalog(profile.stores, profile.embedder).listing(Query("kayak"))
    assert (len(listing), listing.without_meaning) == (1, True)


def test_a_catalog_of_safe_knows_nothing_of_spicy(quick):
    quick.intake.remember("I like tea.")
    hidden = quick.intake.remember("A secret.", category="schemes", author="client:Other")
    quick.intake.trash([hidden.id])
    catalog, whole = (
        MemoryCatalog([quick.safe], quick.embedder),
        MemoryCatalog(quick.stores, quick.embedder),
    )
    assert whole.overview().trashed == 1
    assert "schemes" in whole.overview().categories
    assert catalog.overview() == replace(
        whole.overview(), categories=(listed(quick)[0].category,), authors=("user",), trashed=0
    )
    assert catalog.find(hidden.id) is None
    assert catalog.memories([browse.key_of(hidden)]) == []


def test_receipts_survive_edits_and_merges(quick):
    turn = say(quick, "My sister is called Mina. What should I cook?")
    said = listed(quick)[0]
    filed = quick.intake.remember("Mina sails.", origin="notes.md", excerpt="- Mina sails (2019)")
    quick.intake.edit(said.id, "My sister is called Minna.")
    said = quick.intake.find(said.id)
    assert [fact.value for fact in dossier_of(said, quick.stores).facts] == ["Minna"]
    merged = quick.merge_and_split.merge([said, filed], "My sister Minna sails.", "merge")
    receipts = dossier_of(merged, quick.stores).receipts
    assert {receipt.text for receipt in receipts} == {turn.text, filed.excerpt}
    assert dossier_of(quick.intake.find(said.id), quick.stores).holder == merged
