import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.intake.intake import MAX_MEMORY_CHARACTERS, SensitiveEdit
from bicameral.memory.history.revisions import Revision, RevisionConflict, RevisionStatus
from tests.support.pages import holds

WHY = Phrase("test.why", "Because.")


def best(profile, question):
    return [found.memory.text for found in profile.recall.search(question, 1)]


def test_an_edit_is_embedded_at_once_and_can_be_undone_and_redone(profile):
    profile.intake.remember("I keep bees.")
    memory = profile.intake.remember("I drive a van.")
    batch = profile.intake.edit(memory.id, "I play the cello.")
    assert best(profile, "musical instrument") == ["I play the cello."]
    assert profile.intake.find(memory.id).excerpt == "I drive a van."
    edit = profile.safe.revisions.of_item(memory.id)[-1]
    assert (edit.author, edit.before, edit.after) == ("user", (memory.text,), "I play the cello.")
    profile.intake.undo(batch)
    assert profile.intake.find(memory.id) == memory
    assert best(profile, "van") == ["I drive a van."]
    profile.intake.redo(batch)
    assert best(profile, "cello") == ["I play the cello."]


def test_reverting_under_a_later_edit_asks_first(profile):
    memory = profile.intake.remember("I drive a van.")
    first = profile.intake.edit(memory.id, "I drive a bus.")
    profile.intake.edit(memory.id, "I drive a tram.")
    with pytest.raises(RevisionConflict):
        profile.intake.undo(first)
    assert profile.intake.find(memory.id).text == "I drive a tram."
    profile.intake.undo(first, force=True)
    assert profile.intake.find(memory.id).text == "I drive a van."


def test_a_proposal_changes_nothing_until_it_is_applied(profile):
    memory = profile.intake.remember("I drive a van.")
    proposal = Revision("batch", "refine", "model:x", WHY(), status=RevisionStatus.PROPOSED)
    with profile.safe.revisions.record(proposal):
        profile.safe.memories.update(memory.id, importance=9)
    assert profile.intake.find(memory.id) == memory
    profile.safe.revisions.apply(proposal.id)
    assert profile.intake.find(memory.id).importance == 9


def test_the_trash_is_out_of_recall_until_restored(profile):
    memory = profile.intake.remember("I keep bees.")
    assert best(profile, "bees") == [memory.text]
    profile.intake.trash([memory.id])
    assert best(profile, "bees") == []
    profile.intake.restore([memory.id])
    assert best(profile, "honey insects") == [memory.text]


def test_a_private_edit_of_a_safe_memory_is_never_written_to_safe(profile):
    memory = profile.intake.remember("I drive a van.")
    with pytest.raises(SensitiveEdit):
        profile.intake.edit(memory.id, "I was diagnosed with glorbnax disease and I am scared.")
    assert not holds(profile.safe.db, "glorbnax")


@pytest.mark.parametrize("text", ["", " \n", "x" * (MAX_MEMORY_CHARACTERS + 1)])
def test_empty_and_oversized_memories_are_refused(profile, text):
    with pytest.raises(UserError):
        profile.intake.remember(text, hemisphere=Hemisphere.SAFE)
    assert profile.safe.memories.count() == 0
