"""Editing or deleting a memory that a dream had folded into another loses nothing else."""

from tests.dream.scenes import HOME, WORK, contents, dream, proposal, said, texts

MOVED = "Mina lives in Braga near the cathedral."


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
    quick.intake.edit(first.id, MOVED)
    assert found(quick, "Braga cathedral")[0] == MOVED
