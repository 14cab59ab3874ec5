"""Proposals, and reverting."""

import pytest

from bicameral.base.errors import UserError
from bicameral.base.progress import finish
from bicameral.dream.settings import AUTO_ACCEPT
from bicameral.intake.intake import SensitiveEdit
from bicameral.memory.history.revisions import RevisionConflict
from bicameral.models.interface import Finished, TextDelta
from tests.dream.scenes import (
    BOTH,
    HOME,
    WORK,
    contents,
    dream,
    notes_in,
    proposal,
    said,
    texts,
    with_model,
)
from tests.support.fakes import text_of

PAINTS = "Mina paints in Porto near the old bridge."
ALL_THREE = f"{BOTH[:-1]} and paints in Porto near the old bridge."
RUNS = [f"I ran along the canal with Jonas {when}." for when in ("today", "yesterday", "again")]


def test_a_models_text_waits_and_stays_marked_as_a_models(quick):
    change, sources = proposal(quick)
    assert (change.status, change.verdict.accepted) == ("proposed", True)
    assert texts(quick.safe) == [HOME, WORK]
    assert quick.local_model.requests[0].purpose == "dream"
    quick.dreams.accept(change.id)
    (refined,) = quick.safe.memories.all()
    assert (refined.text, refined.author) == (BOTH, "model:scripted")
    linked = {link.source for link in quick.safe.provenance.sources_of(refined.id)}
    assert linked == {source.id for source in sources}
    assert quick.safe.memory_vectors.pending(quick.embedder.name) == []


def test_the_toy_writes_only_when_asked(quick):
    quick.local_model.default = BOTH
    said(quick, HOME, WORK)
    assert dream(quick, "refine") == []
    assert len(dream(quick, "refine", any_model=True)) == 1


@pytest.mark.parametrize("flag", ["by_hand", "pinned"])
def test_a_protected_memory_is_never_offered_for_rewriting(quick, flag):
    with_model(quick, BOTH)
    said(quick, HOME, **{flag: True})
    said(quick, WORK)
    dream(quick)
    assert quick.local_model.requests == []


@pytest.mark.parametrize(("author", "status"), [("rule", "applied"), ("user", "proposed")])
def test_auto_accept_never_rewrites_the_users_own_words(quick, author, status):
    quick.settings.set(AUTO_ACCEPT, True)
    assert proposal(quick, author=author)[0].status == status


def test_a_rejected_attempt_is_shown_and_cannot_be_applied(quick):
    with_model(quick, BOTH.replace("works in Porto", "works in Braga"))
    said(quick, HOME, WORK)
    (change,) = dream(quick, "refine")
    assert (change.status, change.verdict.ungrounded) == ("rejected", ("Braga",))
    with pytest.raises(UserError, match="not waiting"):
        quick.dreams.accept(change.id)
    assert texts(quick.safe) == [HOME, WORK]


def test_a_reply_that_was_cut_off_is_rejected(quick):
    quick.local_model.stream = lambda *_: (event for event in [TextDelta(BOTH), Finished("length")])
    assert proposal(quick)[0].status == "rejected"


@pytest.mark.parametrize("accept_first", [False, True])
def test_a_refused_pair_is_not_proposed_again_even_with_a_newcomer(quick, accept_first):
    change, _ = proposal(quick)
    if accept_first:
        quick.dreams.accept(change.id)
    quick.dreams.revert(change.dream)
    said(quick, PAINTS)
    dream(quick)
    later = quick.local_model.requests[1:]
    assert later
    assert not any({HOME, WORK} <= set(notes_in(request)) for request in later)


def test_a_second_refinement_is_written_and_judged_from_the_originals(quick):
    first, _ = proposal(quick)
    quick.dreams.accept(first.id)
    with_model(quick, ALL_THREE)
    said(quick, PAINTS)
    (second,) = dream(quick, "refine")
    assert notes_in(quick.local_model.requests[-1]) == [HOME, WORK, PAINTS]
    assert [memory.text for memory in quick.dreams.evidence(second)] == [HOME, WORK, PAINTS]
    quick.dreams.accept(second.id)
    with pytest.raises(RevisionConflict, match="builds on"):
        quick.dreams.revert(first.id)
    quick.safe.memories.note_recalled(memory.id for memory in quick.safe.memories.all())
    (entry,) = quick.dreams.health().most_recalled
    assert (entry.originals, entry.drift) == ((HOME, WORK, PAINTS), 0)
    quick.dreams.restore_originals(entry.made_by)
    assert texts(quick.safe) == [HOME, WORK, PAINTS]


def test_withdrawn_wording_reaches_no_prompt(quick, clock):
    with_model(quick, "NONE")
    for text in RUNS:
        clock.advance(days=1)
        (run,) = said(quick, text.replace("Jonas", "Quillon"))
        quick.intake.edit(run.id, text)
    quick.intake.trash([said(quick, "I ran along the canal with Quillon twice.")[0].id])
    dream(quick)
    (request,) = quick.local_model.requests
    assert "Jonas" in text_of(request)
    assert "Quillon" not in text_of(request)


@pytest.mark.parametrize(("hours_apart", "insights"), [(2, 0), (24, 1)])
def test_an_insight_needs_three_days_and_stands_beside_them(quick, clock, hours_apart, insights):
    with_model(quick, "I often run along the canal with Jonas.")
    for text in RUNS:
        said(quick, text)
        clock.advance(hours=hours_apart)
    found = dream(quick, "insight")
    assert len(found) == insights
    for change in found:
        quick.dreams.accept(change.id)
    assert texts(quick.safe)[:3] == RUNS
    assert len(texts(quick.safe)) == 3 + insights


def test_an_insight_may_not_generalise_from_one_occasion(quick, clock):
    with_model(quick, "I missed the early train to Bruges again.")
    for ending in ("today", "to Bruges", "again"):
        said(quick, f"I missed the early train {ending}.")
        clock.advance(days=1)
    (change,) = dream(quick, "insight")
    assert "dream.one_off" in [reason.code for reason in change.verdict.reasons]


def test_the_notes_copied_out_are_no_refinement(quick):
    with_model(quick, f"{HOME} - {WORK}")
    said(quick, HOME, WORK)
    assert [change.status for change in dream(quick, "refine")] == ["rejected"]


def test_a_proposal_lapses_when_a_source_is_edited(quick):
    change, (home, _) = proposal(quick)
    quick.intake.edit(home.id, "Mina lives in Braga.")
    with pytest.raises(UserError, match="dropped"):
        quick.dreams.accept(change.id)
    assert quick.dreams.waiting() == []
    assert texts(quick.safe) == ["Mina lives in Braga.", WORK]


def test_an_edit_made_while_the_model_writes_wins(quick):
    home, _ = said(quick, HOME, WORK)
    with_model(quick, lambda _: quick.intake.edit(home.id, "Mina lives in Braga.") and BOTH)
    assert dream(quick, "refine") == []


def test_an_edited_proposal_is_routed_first_and_becomes_the_users(quick):
    change, _ = proposal(quick)
    before = contents(quick.safe)
    with pytest.raises(SensitiveEdit):
        quick.dreams.accept(change.id, "Mina has a secret flat in Porto.")
    assert contents(quick.safe) == before
    quick.dreams.accept(change.id, "Mina lives and works in Porto.")
    (memory,) = quick.safe.memories.all()
    assert (memory.text, memory.author, memory.by_hand) == (
        "Mina lives and works in Porto.",
        "user",
        True,
    )
    quick.dreams.revert(change.dream)
    assert texts(quick.safe) == [HOME, WORK]


def test_reverting_a_whole_dream_is_exact_and_final(quick, clock):
    quick.settings.set(AUTO_ACCEPT, True)
    with_model(quick, lambda request: BOTH if HOME in notes_in(request) else "NONE")
    said(quick, "I watched a film last night.", HOME, WORK, "My secret is 4.", "my secret is 4")
    said(quick, "I live in Ghent.", importance=8)
    said(quick, "I live in Ghent with my brother.")
    clock.advance(days=200)
    before = [contents(store) for store in quick.stores]
    changes = dream(quick)
    assert {change.action for change in changes} == {"merge", "link", "refine", "prune"}
    quick.dreams.revert(changes[0].dream)
    assert [contents(store) for store in quick.stores] == before
    assert dream(quick) == []


def test_a_revert_after_an_edit_asks_and_then_keeps_the_edit(quick):
    change, _ = proposal(quick)
    quick.dreams.accept(change.id)
    (refined,) = quick.safe.memories.all()
    quick.intake.edit(refined.id, "Mina adores Porto.")
    before = contents(quick.safe)
    with pytest.raises(RevisionConflict, match="edited since"):
        quick.dreams.revert(change.dream)
    assert contents(quick.safe) == before
    quick.dreams.revert(change.dream, force=True)
    assert texts(quick.safe) == [HOME, WORK, "Mina adores Porto."]
    assert "lives in" in {fact.relation for fact in quick.safe.facts.all()}


def test_a_conflict_in_one_hemisphere_reverts_neither(quick):
    *_, survivor = said(
        quick, "My secret is 4.", "my secret is 4", "I own a kayak.", "I own a kayak"
    )
    first, _ = dream(quick)
    quick.intake.edit(survivor.id, "I own a canoe.")
    with pytest.raises(RevisionConflict):
        quick.dreams.revert(first.dream)
    assert {change.status for change in quick.dreams.log()} == {"applied"}


def test_deleting_a_survivor_withdraws_what_it_absorbed_in_any_dream(quick):
    for text in ("I live in Ghent", "I live in Ghent.", "I live in Ghent with my brother."):
        (last,) = said(quick, text)
        finish(quick.dreams.decide([change.id for change in dream(quick)]))
    quick.intake.trash([last.id])
    assert len(quick.safe.withdrawals.in_force()) == 3
    assert list(quick.safe.facts.all()) == []


@pytest.mark.parametrize("answer", [BOTH, "Mina enjoys various things near the market."])
def test_erasing_a_source_leaves_no_word_of_it_in_any_dream(quick, answer):
    with_model(quick, answer)
    home, _ = said(quick, HOME, WORK)
    assert dream(quick, "refine")
    quick.privacy.erase([home.id])
    assert "market" not in str(quick.safe.db.query("SELECT * FROM revisions"))
    assert quick.dreams.log() == []
