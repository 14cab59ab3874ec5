"""Editing or deleting a memory that a dream had folded into another loses nothing else."""

from tests.dream.scenes import HOME, WORK, contents, dream, proposal, said, texts, with_model

MOVED = "Mina lives in Braga near the cathedral."
RUN = "I ran along the canal with Jonas."


def refined(profile):
    change, sources = proposal(profile)
    profile.dreams.accept(change.id)
    return sources


def found(profile, question):
    return [entry.memory.text for entry in profile.recall.search(question)]


def test_deleting_one_source_of_a_refinement_brings_the_other_back(quick):
    home, _ = refined(quick)
    before = contents(quick.safe)
    batch = quick.intake.trash([home.id])
    assert found(quick, "Mina in Porto") == [WORK]
    assert [fact.sources for fact in quick.safe.facts.all() if home.id in fact.sources] == []
    quick.intake.undo(batch)
    assert contents(quick.safe) == before


def test_editing_one_source_of_a_refinement_leaves_both_to_be_found(quick):
    home, _ = refined(quick)
    quick.intake.edit(home.id, MOVED)
    assert sorted(found(quick, "Mina")) == [MOVED, WORK]
    assert any("Braga" in fact.value for fact in quick.safe.facts.all())


def test_a_duplicate_stays_inside_the_source_that_comes_back(quick):
    said(quick, WORK, WORK)
    dream(quick, "merge")
    quick.local_model.capable = True
    quick.local_model.default = f"{WORK[:-1]} and lives in Porto near the old market."
    (home,) = said(quick, HOME)
    (change,) = dream(quick, "refine")
    quick.dreams.accept(change.id)
    quick.intake.trash([home.id])
    assert (texts(quick.safe), texts(quick.safe, "merged")) == ([WORK], [WORK])


def test_an_edited_duplicate_stands_alone_again(quick):
    first, _ = said(quick, HOME, HOME)
    dream(quick, "merge")
    assert quick.intake.find(first.id).status == "merged"
    quick.intake.edit(first.id, "Mina sings in the cathedral.")
    assert found(quick, "cathedral")[0] == "Mina sings in the cathedral."
    assert HOME in texts(quick.safe)


def test_restoring_a_deleted_refinement_brings_its_sources_and_facts_back(quick):
    refined(quick)
    (memory,) = quick.safe.memories.all()
    facts = [fact.statement() for fact in quick.safe.facts.all()]
    quick.intake.trash([memory.id])
    quick.intake.restore([memory.id])
    assert (texts(quick.safe, "merged"), texts(quick.safe, "trashed")) == ([HOME, WORK], [])
    assert [fact.statement() for fact in quick.safe.facts.all()] == facts != []
    assert quick.safe.withdrawals.in_force() == []


def test_deleting_a_clients_duplicate_leaves_the_fuller_memory(quick):
    fuller = "I live in Ghent with my brother."
    first, _ = said(quick, "I live in Ghent.", fuller, author="client:notes")
    quick.dreams.accept(dream(quick, "merge")[0].id)
    quick.intake.trash([first.id])
    assert texts(quick.safe) == [fuller]


def with_an_insight(profile, clock):
    """The same words on three days are three occasions."""
    with_model(profile, "I often run along the canal with Jonas.")
    for _ in range(3):
        clock.advance(days=1)
        (last,) = said(profile, RUN)
    (change,) = dream(profile, "insight")
    profile.dreams.accept(change.id)
    return last, change.revision.details["result"]


def test_deleting_an_insight_leaves_the_events_that_a_dream_merged(quick, clock):
    last, insight = with_an_insight(quick, clock)
    said(quick, RUN)
    assert dream(quick, "merge")
    quick.intake.trash([insight])
    assert quick.intake.find(last.id).status == "active"
    assert [withdrawal.memory for withdrawal in quick.safe.withdrawals.in_force()] == [insight]


def test_deleting_an_insight_leaves_the_events_that_the_user_merged(quick, clock):
    last, insight = with_an_insight(quick, clock)
    quick.merge_and_split.merge([last, *said(quick, HOME)], f"{RUN} {HOME}", "by hand")
    quick.intake.trash([insight])
    assert texts(quick.safe, "merged") == [RUN, HOME]
