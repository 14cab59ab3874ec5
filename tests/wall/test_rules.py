"""Always-private entries, corrections, and the rescan of safe that follows them."""

import pytest

from bicameral.base.errors import UserError
from bicameral.memory.recall.search import Recall
from bicameral.memory.wall_rules import RuleKind, WallRules
from bicameral.privacy.held_back import HeldBack
from bicameral.wall.labels import private_label

MISSED = "I went to the greyhound track again on Saturday"
FALSE_ALARM = "My fictional hero Bram got divorced and went bankrupt"


def test_entries_apply_until_removed_and_live_only_in_spicy(router, profile):
    safe_before = profile.safe.db.version()
    rule = router.rules.add(RuleKind.NAME, "민지")
    assert router.route("Where should I take Minji for lunch?").reason.code == "wall.private_name"
    assert profile.safe.db.version() == safe_before
    router.rules.remove(rule.id)
    assert not router.route("Where should I take Minji for lunch?").private
    with pytest.raises(ValueError, match="spicy"):
        WallRules(profile.safe)


def test_a_topic_matches_by_meaning_in_either_language(router):
    on_topic = ["What time is the church service on Sunday?", "교회 예배는 몇 시에 시작해?"]
    assert not any(router.route(text).private for text in on_topic)
    router.rules.add(RuleKind.TOPIC, "religion")
    assert {router.route(text).reason.code for text in on_topic} == {"wall.private_topic"}
    assert not router.route("What time does the pool open on Sunday?").private


@pytest.mark.parametrize("text", [" \u200b ", "x" * 201])
def test_an_unusable_entry_is_refused(router, text):
    with pytest.raises(UserError):
        router.rules.add(RuleKind.WORD, text)
    assert router.rules.all() == []


def test_a_miss_teaches_similar_messages(router):
    similar = "Which greyhounds are racing at the track on Saturday?"
    assert not router.route(similar).private
    router.learn(MISSED, private=True)
    assert router.route(MISSED.upper()).reason.code == "wall.corrected"
    assert router.route(similar).reason.code == "wall.like_corrected"
    assert not router.route("What's the weather on Saturday?").private


def test_a_false_alarm_teaches_without_opening_a_hole(router):
    similar = "Bram, my fictional hero, went bankrupt and got divorced"
    assert router.route(similar).private
    router.learn(FALSE_ALARM, private=False)
    assert not router.route(FALSE_ALARM).private
    assert not router.route(similar).private
    assert router.route("I got divorced and went bankrupt").private
    assert router.route(f"{FALSE_ALARM}. Also, I was diagnosed with cancer.").private


def test_a_false_alarm_in_casual_korean_forgives_no_other_subject(router):
    other = "술 못 끊겠음"
    before = router.route(other)
    router.learn("걔 땜에 돌겠음", private=False)
    assert router.route(other) == before


def test_no_correction_releases_a_credential(router):
    router.learn("my password is hunter2", private=False)
    assert router.route("my password is hunter2").private


def test_the_latest_correction_wins_and_keeps_every_source(router, profile):
    router.learn(MISSED, True, [("turns", "first")])
    rule = router.learn(f"{MISSED}!", False, [("turns", "second")])
    assert router.rules.all() == [rule]
    assert not router.route(MISSED).private
    links = profile.spicy.provenance.sources_of(rule.id)
    assert [link.source for link in links] == ["first", "second"]


def test_erasing_a_memory_erases_the_correction_made_from_it(router, profile, keep):
    memory = keep(profile.spicy, MISSED)
    router.learn(MISSED, True, [("memories", memory.id)])
    profile.privacy.erase([memory.id])
    assert router.rules.all() == []
    assert profile.spicy.db.scalar("SELECT count(*) FROM wall_rule_vectors") == 0


def test_a_rescan_finds_similar_misses(router, profile, keep):
    dogs = keep(profile.safe, "Last weekend I watched the greyhound races")
    keep(profile.safe, "The boiler is serviced in March")
    assert router.rescan_safe(MISSED) == [dogs]


def test_a_topic_holds_back_what_is_close_to_it(router, profile, keep, embedder):
    church = keep(profile.safe, "I sing at the church service on Sundays")
    keep(profile.safe, "The boiler is serviced in March")
    held_back = HeldBack(router, Recall([profile.safe], embedder), profile.spicy)
    entry = held_back.add_entry(RuleKind.TOPIC, "religion")
    assert [item.id for item in held_back.matching(entry)] == [church.id]


@pytest.mark.parametrize(
    ("label", "is_private"),
    [
        ("my_chemotherapy_schedule.pdf", True),
        ("SSN 536-22-8714", True),
        ("session_14", False),
        ("9fceb02d-face-4ead", False),
        ("Garden notes", False),
    ],
)
def test_a_label_is_routed_by_its_words(router, label, is_private):
    assert bool(private_label(router, label)) is is_private
