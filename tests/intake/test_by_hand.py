import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.by_hand import bulk_changes
from bicameral.memory.archive.redaction import Redactor
from bicameral.memory.history.revisions import RevisionConflict
from tests.support.fakes import QuickProfile, text_of
from tests.support.many_memories import fill
from tests.support.talk import say


@pytest.fixture
def profile(tmp_path, clock):
    with QuickProfile(tmp_path / "quick", clock) as profile:
        yield profile


def texts(store, status="active"):
    return sorted(memory.text for memory in store.memories.all(status))


def values(store):
    return sorted(fact.value for fact in store.facts.all())


def everything_in(store):
    tables = ("memories", "revisions", "withdrawals", "derived_from", "claims")
    return repr([store.db.query(f"SELECT * FROM {table}") for table in tables])


def test_labels_change_in_both_hemispheres_and_undo_as_one(profile):
    memories = [profile.intake.remember(text) for text in ("I like tea.", "A secret plan.")]
    ids, editor = [memory.id for memory in memories], profile.bulk_editor
    finish(editor.pin(ids, "batch", True))
    finish(editor.mark_reviewed(ids, "batch", True))
    finish(editor.set_kind(ids, "batch", "procedural"))
    finish(editor.set_importance(ids, "batch", 2))
    finish(editor.recategorise(ids, "batch", " Odds  and ends "))
    changed = list(map(profile.intake.find, ids))
    assert {(m.pinned, m.reviewed, m.kind, m.importance, m.category) for m in changed} == {
        (True, True, "procedural", 2, "Odds and ends")
    }
    editor.replay("batch", backward=True)
    assert list(map(profile.intake.find, ids)) == memories
    editor.replay("batch", backward=False)
    assert list(map(profile.intake.find, ids)) == changed


def test_a_private_category_name_never_reaches_safe(profile):
    safe, spicy = (profile.intake.remember(text) for text in ("I like tea.", "A secret plan."))
    with pytest.raises(UserError, match="looks private"):
        finish(profile.bulk_editor.recategorise([safe.id, spicy.id], "one", "secret affair"))
    finish(profile.bulk_editor.recategorise([spicy.id], "two", "secret affair"))
    assert profile.intake.find(spicy.id).category == "secret affair"
    assert "affair" not in everything_in(profile.safe)


@pytest.mark.parametrize(
    ("method", "count", "value"),
    [
        ("recategorise", 1, " "),
        ("recategorise", 1, "x" * 41),
        ("set_importance", 1, 11),
        ("pin", bulk_changes.MOST_AT_ONCE + 1, True),
    ],
)
def test_bad_input_changes_nothing(profile, method, count, value):
    memory = profile.intake.remember("I like tea.")
    with pytest.raises(UserError):
        finish(getattr(profile.bulk_editor, method)([memory.id] * count, "batch", value))
    assert profile.intake.find(memory.id) == memory


def test_work_cancelled_halfway_can_be_undone(profile):
    fill(profile.safe, 60)
    work = profile.bulk_editor.trash([memory.id for memory in profile.safe.memories.all()], "batch")
    next(work)
    work.close()
    assert profile.safe.memories.count() == 60 - bulk_changes.PER_TRANSACTION
    profile.bulk_editor.replay("batch", backward=True)
    assert profile.safe.memories.count() == 60


def test_a_conflict_in_spicy_leaves_safe_as_it_was(profile):
    ids = [profile.intake.remember(text).id for text in ("I like tea.", "A secret plan.")]
    finish(profile.bulk_editor.set_importance(ids, "first", 2))
    finish(profile.bulk_editor.set_importance(ids[1:], "second", 9))
    with pytest.raises(RevisionConflict):
        profile.bulk_editor.replay("first", backward=True)
    assert [profile.intake.find(id).importance for id in ids] == [2, 9]


def test_an_erased_memory_does_not_come_back_by_undo(profile):
    memory = profile.intake.remember("I keep a quolloth.")
    finish(profile.bulk_editor.trash([memory.id], "batch"))
    profile.privacy.erase([memory.id])
    with pytest.raises(UserError, match="no longer in the history"):
        profile.bulk_editor.replay("batch", backward=True, force=True)


def test_merging_keeps_facts_and_their_dates(profile, clock):
    old = profile.intake.remember("I live in Porto.")
    clock.advance(days=30)
    profile.intake.remember("I live in Berlin.")
    clock.advance(days=30)
    other = profile.intake.remember("My sister is called Mina.", pinned=True, importance=9)
    merged = profile.merge_and_split.merge([other, old], f"{old.text} {other.text}", "batch")
    assert (merged.hemisphere, merged.pinned, merged.importance) == (Hemisphere.SAFE, True, 9)
    assert texts(profile.safe, "merged") == [old.text, other.text]
    assert {link.source for link in profile.safe.provenance.sources_of(merged.id)} == {
        old.id,
        other.id,
    }
    assert values(profile.safe) == ["Berlin", "Mina"]
    assert profile.safe.withdrawals.in_force() == []


@pytest.mark.parametrize("reshape", ["merge", "split"])
def test_dropped_wording_reaches_no_prompt_until_it_is_undone(profile, reshape):
    def next_prompt():
        say(profile, "What do you know about my family and my dog?")
        return text_of(profile.local_model.requests[-1])

    say(profile, "My sister is called Mina, I live in Porto and my dog is called Zorblat.")
    say(profile, "My brother is called Tomas.")
    memories, before = list(profile.safe.memories.all()), texts(profile.safe)
    if reshape == "merge":
        results = [profile.merge_and_split.merge(memories, "My sister is called Mina.", "batch")]
    else:
        pieces = ["My sister is called Mina.", "I live in Porto."]
        results = profile.merge_and_split.split(memories[0], pieces, "batch")
    prompt = next_prompt()
    assert "Mina" in prompt
    assert "Zorblat" not in prompt
    assert "Zorblat" not in values(profile.safe)
    assert not [m for m in results if "Zorblat" in Redactor(profile.stores).receipt(m)]
    profile.bulk_editor.replay("batch", backward=True)
    assert texts(profile.safe) == before
    assert "Zorblat" in next_prompt()
    profile.bulk_editor.replay("batch", backward=False)
    assert {memory.text for memory in results} <= set(texts(profile.safe))


@pytest.mark.parametrize(
    ("second", "merged_text"),
    [
        ("The secret is a quolloth.", "I like tea and a quolloth."),
        ("I like cake.", "I like tea, cake and a secret quolloth."),
    ],
)
def test_a_private_merge_leaves_no_trace_in_safe(profile, second, merged_text):
    parts = [profile.intake.remember(text) for text in ("I like tea.", second)]
    merged = profile.merge_and_split.merge(parts, merged_text, "batch")
    assert (texts(profile.safe), texts(profile.spicy)) == ([], [merged_text])
    assert "quolloth" not in everything_in(profile.safe)
    assert merged.id not in everything_in(profile.safe)
    profile.bulk_editor.replay("batch", backward=True)
    assert sorted(texts(profile.safe) + texts(profile.spicy)) == sorted(p.text for p in parts)


def test_each_piece_of_a_split_is_routed(profile):
    whole = profile.intake.remember("I like tea and I live in Porto.")
    pieces = ["A secret quolloth.", "I like tea.", "", "I live in Porto."]
    profile.merge_and_split.split(whole, pieces, "batch")
    assert texts(profile.safe) == ["I like tea.", "I live in Porto."]
    assert texts(profile.spicy) == ["A secret quolloth."]
    assert "quolloth" not in everything_in(profile.safe)
    assert "Porto" in values(profile.safe)


def test_pieces_of_a_spicy_memory_stay_spicy(profile):
    whole = profile.intake.remember("I like tea and cake.", hemisphere=Hemisphere.SPICY)
    profile.merge_and_split.split(whole, ["I like tea.", "I like cake."], "batch")
    assert (texts(profile.safe), len(texts(profile.spicy))) == ([], 2)


def test_reshaping_refuses_what_it_cannot_do_faithfully(profile):
    tea, cake = (profile.intake.remember(text) for text in ("I like tea.", "I like cake."))
    hers = profile.intake.remember("I like jam.", speaker="Mina")
    with pytest.raises(UserError, match="Different people"):
        profile.merge_and_split.merge([tea, hers], "I like tea and jam.", "batch")
    with pytest.raises(UserError, match="different parts"):
        profile.merge_and_split.split(tea, ["I like tea.", "I like tea."], "batch")
    profile.intake.edit(cake.id, "I like pie.")
    with pytest.raises(UserError, match="meanwhile"):
        profile.merge_and_split.merge([tea, cake], "I like tea and cake.", "batch")
    assert texts(profile.safe) == ["I like jam.", "I like pie.", "I like tea."]
