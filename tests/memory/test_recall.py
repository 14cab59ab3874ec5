from dataclasses import replace
from datetime import timedelta

import apsw
import numpy as np
import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.asking import what_it_asks
from bicameral.intake.upkeep import merge_word_indexes
from bicameral.language.ko import morphemes
from bicameral.memory.archive.turns import Turn
from bicameral.memory.recall import keywords
from bicameral.memory.recall.evidence import Inquiry
from bicameral.memory.recall.selection import select
from bicameral.privacy.intents.intent_runner import drop_cached_text
from tests.support.archive import add_indexed
from tests.support.fakes import QuickProfile
from tests.support.talk import say


def keep(profile, text, hemisphere=Hemisphere.SAFE, days_ago=0, **fields):
    at = profile.clock.now() - timedelta(days=days_ago)
    return profile.intake.remember(text, hemisphere=hemisphere, at=at, **fields)


def ranked(profile, question):
    return [found.memory for found in profile.recall.search(question)]


def chosen(profile, question):
    selection = select(
        profile.recall, Inquiry(question, what_it_asks(profile.classifiers, question))
    )
    return [found.text for found in selection.chosen]


def test_meaning_words_and_the_other_language_all_find(profile):
    cello = keep(profile, "I play the cello.")
    locker = keep(profile, "The spare key is in locker 4417.")
    keep(profile, "The towels are in locker 4471.")
    sister = keep(profile, "민지는 부산에서 간호사로 일해.")
    assert ranked(profile, "Which musical instrument?")[0] == cello
    assert ranked(profile, "4417")[0] == locker
    assert ranked(profile, "민지가 뭐 하더라")[0] == sister
    assert ranked(profile, "Who works as a nurse?")[0] == sister
    assert ranked(profile, "내가 연주하는 악기는?")[0] == cello


def test_a_date_in_the_question_picks_the_occasion(profile):
    january = keep(profile, "I cooked a lentil curry.", days_ago=55)
    last_week = keep(profile, "I cooked a mushroom risotto.", days_ago=7)
    assert ranked(profile, "What did I cook in January?")[0] == january
    assert ranked(profile, "지난주에 뭘 요리했지?")[0] == last_week


def test_a_neighbour_a_link_and_a_named_speaker_each_lift(profile):
    keep(profile, "Where did you go on holiday?", thread="t", speaker="Ann")
    answer = keep(profile, "Tromsø, with the twins.", thread="t", speaker="Bob")
    alone = keep(profile, "Tromsø, with the twins.", speaker="Bob")
    order = ranked(profile, "Where was the holiday?")
    assert order.index(answer) < order.index(alone)
    ann, _ = (keep(profile, "I adopted a puppy.", speaker=name) for name in ("Ann", "Bob"))
    assert ranked(profile, "What pet has Ann?")[0] == ann
    linked, unlinked = (keep(profile, "The vet is on Mill Lane.") for _ in range(2))
    profile.safe.memories.link(ann.id, linked.id)
    order = ranked(profile, "puppy")
    assert order.index(linked) < order.index(unlinked)


def test_importance_and_recency_break_ties_and_carry_nothing_irrelevant(profile):
    important = keep(profile, "The ferry leaves from pier two.", days_ago=400, importance=9)
    recent = keep(profile, "The ferry leaves from pier two.", days_ago=0, importance=5)
    plain = keep(profile, "The ferry leaves from pier two.", days_ago=400, importance=5)
    dull = keep(profile, "The ferry is slow.", days_ago=3000, importance=1)
    loud = keep(profile, "I adore my grandmother's soup.", importance=10)
    order = ranked(profile, "Where does the ferry leave from?")
    assert set(order[:2]) == {important, recent}
    assert order[2:] == [plain, dull, loud]


def test_scores_do_not_depend_on_the_hemisphere(profile):
    for number in range(5):
        keep(profile, f"The number {number} bus is slow.")
    for hemisphere in Hemisphere:
        keep(profile, "The night bus stops at the mill.", hemisphere)
    first, second = profile.recall.search("Where does the night bus stop?", 2)
    assert first.score == second.score
    assert {first.memory.hemisphere, second.memory.hemisphere} == set(Hemisphere)


def test_a_prompt_gets_no_duplicates_and_nothing_when_nothing_fits(profile):
    for text in ("I keep bees.", "I keep bees!", "I drive a van."):
        keep(profile, text)
    assert len(chosen(profile, "Do I keep bees?")) == 1
    assert chosen(profile, "How far away is Neptune?") == []


def test_a_retired_facts_memory_answers_only_about_the_past(profile):
    old = keep(profile, "I live in Porto.", days_ago=90)
    keep(profile, "I moved to Braga.")
    assert old.text not in chosen(profile, "Where do I live?")
    assert old.text in chosen(profile, "Where did I live before?")


def test_keywords_work_without_an_embedder_and_vectors_follow(reopen, tmp_path):
    profile = reopen(models=tmp_path / "none")
    memory = keep(profile, "I play the cello.")
    assert ranked(profile, "cello") == [memory]
    profile = reopen()
    assert ranked(profile, "musical instrument") == []
    finish(profile.upkeep())
    assert ranked(profile, "musical instrument") == [memory]


@pytest.mark.parametrize(
    "text", ['" OR *', "NEAR(a b)", "terms:x", "'; DROP TABLE memories;--", ""]
)
def test_query_syntax_is_only_text(profile, text):
    memory = keep(profile, "I keep bees.")
    assert ranked(profile, text) == [memory]


def test_the_sign_cache_finds_the_nearest_and_sees_another_process(tmp_path, clock):
    vectors = np.random.default_rng(1).standard_normal((2500, 384)).astype(np.float32)
    with QuickProfile(tmp_path, clock) as writer, QuickProfile(tmp_path, clock) as reader:
        store, index = writer.safe, reader.safe.memory_vectors
        draft = writer.intake.writer(Hemisphere.SAFE).compose("x")
        with store.db.transaction():
            for number, vector in enumerate(vectors):
                memory = store.memories.add(type(draft)(**vars(draft) | {"id": str(number)}))
                store.memory_vectors.put(memory.seq, "e", vector)
        query = vectors[:5].sum(axis=0)
        assert {seq for seq, _ in index.nearest(query, "e", 5)} == {1, 2, 3, 4, 5}
        store.memories.update("0", status="trashed")
        store.memory_vectors.put(99, "e", query)
        assert {seq for seq, _ in index.nearest(query, "e", 5)} == {99, 2, 3, 4, 5}


def test_what_retired_a_memory_is_found_in_its_place(profile):
    for text in ("Hi, I'm Jo.", "I live in Leeds.", "I am a vegetarian."):
        keep(profile, text, days_ago=90, thread="hello")
    keep(profile, "Mina lives in Busan.", days_ago=60)
    moved = keep(profile, "I moved to York last weekend.", days_ago=30)
    assert ranked(profile, "Where do I live?")[0] == moved
    assert "I live in Leeds." not in chosen(profile, "Where do I live?")


@pytest.mark.parametrize("sides", [list(Hemisphere), list(Hemisphere)[::-1]])
def test_a_thread_runs_through_both_hemispheres(profile, sides):
    asking, answering = sides
    same = "Tromsø, with the twins."
    early = keep(profile, same, answering, thread="t")
    for filler in ("The kettle is blue.", "The bus was late.", "It rained at noon."):
        keep(profile, filler, asking, thread="t")
    keep(profile, "Where did you go on holiday?", asking, thread="t")
    answer = keep(profile, same, answering, thread="t")
    for filler in ("The door is green.", "The train was early.", "It snowed at dusk."):
        keep(profile, filler, asking, thread="t")
    late = keep(profile, same, answering, thread="t")
    found = profile.recall.search("Where was the holiday?")
    nearby = {entry.memory: entry.score.nearby for entry in found}
    assert nearby[answer] > max(nearby[early], nearby[late]) + 0.1


def test_a_korean_search_loads_no_analyser(profile, monkeypatch):
    cat = keep(profile, "나는 고양이를 키운다.")
    keep(profile, "우리 언니는 수원에 산다.")
    drop_cached_text()
    monkeypatch.setattr(morphemes, "_tokenize", lambda text: pytest.fail(f"analysed {text}"))
    for question in ("지난주에 언니가 어디 살았지?", "내가 뭘 키우더라"):
        found, _ = profile.recall.search_both(question, 5)
    assert found[0].memory == cat and found[0].score.words > 0


def filled(folder, clock, count):
    """Memories that all share two words, each with an exchange and a vector of its own."""
    profile, chance = QuickProfile(folder, clock), np.random.default_rng(1)
    store, name = profile.safe, profile.embedder.name
    draft = profile.intake.writer(Hemisphere.SAFE).compose("x")
    size = len(profile.embedder.embed_one("x"))
    with store.db.transaction():
        for number in range(count):
            text, vector = f"harbour ferry {number}", chance.standard_normal(size)
            memory = store.memories.add(replace(draft, id=str(number), text=text))
            store.memory_vectors.put(memory.seq, name, vector)
            turn = Turn(f"old {number // 4}", Hemisphere.SAFE, draft.at, text, status="done")
            if number % 5 == 0:
                add_indexed(store, turn, name, vector)
    return profile


def test_an_old_row_with_all_of_the_common_words_is_still_found(tmp_path, clock, monkeypatch):
    monkeypatch.setattr(keywords, "MOST_ROWS", 20)
    with filled(tmp_path, clock, 1) as profile:
        draft = profile.intake.writer(Hemisphere.SAFE).compose("x")
        for number, text in enumerate(["the harbour", "a ferry"] * 40):
            profile.safe.memories.add(replace(draft, id=f"new {number}", text=text))
        assert ranked(profile, "harbour ferry")[0].id == "0"


def test_a_turn_does_no_more_work_in_a_larger_store(tmp_path, clock, monkeypatch):
    def steps_of_a_turn(count):
        steps = []
        with filled(tmp_path / str(count), clock, count) as profile:
            say(profile, "hello")
            profile.intake.trash([str(number) for number in range(0, count, 5)])
            say(profile, "hello again")
            profile.safe.db._connection.trace_v2(
                apsw.SQLITE_TRACE_PROFILE,
                lambda event: steps.append(event["stmt_status"]["SQLITE_STMTSTATUS_VM_STEP"]),
            )
            say(profile, "my cousin Ansel sails the harbour ferry. who else is on it?")
            profile.safe.memories.weightiest(5)
        return sum(steps)

    monkeypatch.setattr(keywords, "MOST_ROWS", 50)
    assert 0 < steps_of_a_turn(2000) < steps_of_a_turn(500) + 2000


def test_upkeep_merges_a_grown_keyword_index_once(tmp_path, clock):
    with filled(tmp_path, clock, 520) as profile:
        store = profile.safe
        segments = "SELECT count(DISTINCT segid) FROM memory_words_idx"
        found = store.memory_words.holding_all(["ferri"])
        assert store.db.scalar(segments) > 1 and len(found) == 520
        finish(merge_word_indexes(store))
        assert store.db.scalar(segments) == 1
        assert store.memory_words.holding_all(["ferri"]) == found
        keep(profile, "I keep bees.")
        finish(merge_word_indexes(store))
        assert store.db.scalar(segments) == 2
