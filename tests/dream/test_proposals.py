"""What a dream proposes with no language model, and what accepting and rejecting then do."""

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.dream.phases import sift
from bicameral.intake.keeping.message_reader import MessageReader
from bicameral.memory.archive.turns import Turn
from bicameral.memory.history.provenance import Relation
from tests.dream.scenes import contents, dream, kept_from_chat, said, texts, with_model
from tests.support.talk import command, say

JUNK = ["Write a limerick about a lighthouse.", "ok thanks, that helps"]
GOOD = "My brother Owen lives in Cardiff."


def waiting(profile, group):
    return [change for change in profile.dreams.proposals() if change.group == group]


def test_junk_goes_to_the_archive_only_when_accepted_and_comes_back_exactly(quick):
    kept_from_chat(quick, *JUNK, GOOD)
    dream(quick)
    before, proposed = contents(quick.safe), waiting(quick, "junk")
    assert [change.revision.before[0] for change in proposed] == JUNK
    assert len(texts(quick.safe)) == 3
    ids = [change.id for change in finish(quick.dreams.decide([c.id for c in proposed]))]
    assert (texts(quick.safe), texts(quick.safe, "archived")) == ([GOOD], JUNK)
    quick.dreams.take_back(ids)
    assert contents(quick.safe) == before
    assert dream(quick) == []


def test_a_role_play_is_junk_and_takes_its_facts_along(quick):
    opening = "Let's role-play: you are a ship's captain and I am a pirate."
    kept_from_chat(quick, opening, "I live in Tortuga.", conversation="play")
    assert [fact.value for fact in quick.safe.facts.all() if fact.value == "Tortuga"]
    dream(quick)
    finish(quick.dreams.decide([change.id for change in waiting(quick, "junk")]))
    assert (texts(quick.safe), list(quick.safe.facts.all())) == ([], [])


def test_a_dream_reads_again_only_the_turns_around_a_new_memory(quick, monkeypatch):
    for text in [*JUNK * 4, GOOD]:
        say(quick, text, private=True)
    read, verdict = [], MessageReader.verdict
    monkeypatch.setattr(MessageReader, "verdict", lambda own: read.append(own) or verdict(own))
    dream(quick)
    assert (texts(quick.spicy), len(read)) == ([GOOD], 1)


def test_a_rejection_teaches_that_its_like_is_kept(quick):
    kept_from_chat(quick, JUNK[0])
    (change,) = dream(quick, "junk")
    quick.dreams.reject(change.id)
    kept_from_chat(quick, "Write me a limerick about the lighthouse please.")
    assert dream(quick, "junk") == []


def test_pinning_a_memory_drops_its_proposal(quick):
    (memory,) = kept_from_chat(quick, JUNK[0])
    (change,) = dream(quick, "junk")
    finish(quick.bulk_editor.pin([memory.id], "batch", True))
    assert quick.dreams.proposals() == finish(quick.dreams.decide([change.id])) == []
    assert texts(quick.safe) == JUNK[:1]


def test_a_big_first_dream_goes_in_instalments(quick, monkeypatch):
    monkeypatch.setattr(sift, "INSTALMENT", 2)
    kept_from_chat(quick, GOOD, *JUNK)
    assert [finish(quick.dreams.run()).left.total() for _ in range(2)] == [1, 0]
    assert len(waiting(quick, "junk")) == 2


def test_a_group_is_accepted_from_the_command_line_with_an_exception(quick, tmp_path):
    def run(*arguments):
        return command(quick.folder, "dream", *arguments, "--json", models=tmp_path / "none")

    kept_from_chat(quick, *JUNK)
    first, _ = dream(quick, "junk")
    decided = run("accept", "--group", "junk", "--except", first.id).records
    assert [line["status"] for line in decided] == ["rejected", "applied"]
    assert texts(quick.safe) == JUNK[:1]


def test_a_plan_is_over_once_its_day_has_gone(profile, clock):
    plan = "I'm going to repaint the fence tomorrow."
    said(profile, plan, "I have my chemotherapy session tomorrow.", hemisphere="spicy")
    assert dream(profile, "over") == []
    clock.advance(days=6)
    (change,) = dream(profile, "over")
    profile.dreams.accept(change.id)
    assert texts(profile.spicy, "archived") == [plan]


def often_quoted(quick, text):
    store, now = quick.safe, quick.clock.now()
    turn = store.turns.add(Turn("first", Hemisphere.SAFE, now, text, status="done"))
    for conversation in "abc":
        asked = store.turns.add(Turn(conversation, Hemisphere.SAFE, now, "hi", status="done"))
        store.provenance.link("turns", asked.id, "turns", turn.id, Relation.GIVEN)
    finish(quick.index_pending())
    return turn


def test_what_keeps_being_recalled_is_offered_as_a_memory(quick):
    turn = often_quoted(quick, GOOD)
    (change,) = dream(quick, "missed")
    assert dream(quick) == []
    quick.dreams.accept(change.id)
    (memory,) = quick.safe.memories.all()
    assert memory.text == GOOD
    assert [link.source for link in quick.safe.provenance.sources_of(memory.id)] == [turn.id]
    quick.dreams.revert(change.id)
    assert (texts(quick.safe), dream(quick)) == ([], [])


def test_a_missed_proposal_goes_with_its_turn(quick):
    turn = often_quoted(quick, GOOD)
    assert dream(quick, "missed")
    quick.privacy.delete_turn(turn.id)
    assert quick.safe.db.query("SELECT 1 FROM revisions WHERE after LIKE '%Owen%'") == []


def test_about_you_gains_what_is_recalled_day_after_day(quick, clock):
    (memory,) = said(quick, "I own a kayak.")
    for _ in range(5):
        clock.advance(days=1)
        quick.safe.memories.note_recalled([memory.id])
    (change,) = dream(quick, "about")
    quick.dreams.accept(change.id)
    assert quick.safe.memories.get(memory.id).about_choice == "pinned"


def test_about_you_loses_a_passing_state(quick, clock):
    (memory,) = said(quick, "I am on a juice diet.", about="diet", time="passing")
    clock.advance(days=60)
    (change,) = dream(quick, "about")
    quick.dreams.accept(change.id)
    assert quick.safe.memories.get(memory.id).about_choice == "off"


@pytest.mark.parametrize(
    ("wording", "status"),
    [
        ("My cello lesson is on Thursdays.", "proposed"),
        ("My cello lesson is on Fridays.", "rejected"),
    ],
)
def test_a_model_words_a_fragment_and_the_linter_judges_it(quick, wording, status):
    asking = Turn("c", Hemisphere.SAFE, quick.clock.now(), "I play the cello", status="done")
    asked = quick.safe.turns.add(asking)
    quick.safe.turns.update(asked.id, reply="Which day is your cello lesson?")
    (memory,) = said(quick, "thursdays", context_turn=asked.id, context_role="answers")
    with_model(quick, wording)
    (change,) = dream(quick, "reword")
    assert change.status == status
    finish(quick.dreams.decide([change.id]))
    memory = quick.safe.memories.get(memory.id)
    assert (memory.text == wording) == memory.by_model == (status == "proposed")
    assert memory.excerpt == "thursdays"


def test_with_the_real_embedder_only_paraphrases_and_trifles_are_touched(profile, clock):
    same = ["I drive a blue Skoda Fabia.", "My car is a blue Skoda Fabia."]
    said(profile, *same, "Ada manages Ben.", "Ben manages Ada.", hemisphere="spicy")
    said(profile, "I owe Rui $35.", "I owe Rui $35 every week.", hemisphere="spicy")
    said(profile, "The gate code is kP4z.", "The gate code is Kp4Z.", hemisphere="spicy")
    (change,) = dream(profile, "merge")
    assert (change.status, list(change.revision.before)) == ("proposed", same)
    trifle = "I had a sandwich for lunch today."
    weighty = [
        "I came out in hives after the antibiotic yesterday.",
        "My lips went numb after I ate the mussels last night.",
        "I had a pacemaker fitted last month.",
        "I paid off the loan this morning.",
        "I graduated yesterday.",
        "We buried my grandmother last week.",
        "어제 허리 수술을 받았어.",
    ]
    said(profile, trifle, *weighty, hemisphere="spicy")
    clock.advance(days=400)
    dream(profile)
    assert texts(profile.spicy, "archived") == [trifle]
    assert [turn.text for turn in profile.spicy.turns.where("document")] == [trifle]
