import pytest

from bicameral import demo
from bicameral.base.progress import finish
from bicameral.intake.facts.review import ReviewKind, review_queue
from bicameral.memory.memories.table import MemoryStatus


@pytest.mark.parametrize("has_models", [True, False])
def test_the_demo_has_a_life_a_dream_and_an_audit(reopen, tmp_path, has_models):
    profile = reopen() if has_models else reopen(models=tmp_path / "none")
    finish(demo.live(profile))
    assert all(store.memories.count() for store in profile.stores)
    homes = {
        f.value: f.status for f in profile.safe.facts.all(retired=True) if "live" in f.relation
    }
    assert (homes["Leeds"], homes["York"]) == ("retired", "current")
    if has_models:
        repeats = [change for change in profile.dreams.proposals() if change.group == "repeats"]
        assert len({change.hemisphere for change in repeats}) == 2
        assert profile.safe.memories.count(MemoryStatus.ARCHIVED)
    asked = {item.question for item in review_queue(profile.safe, profile.spicy)}
    assert asked == {ReviewKind.DOUBT, ReviewKind.SHADOW}
    assert len(profile.conversations.all()) == 4
    assert [task.text for task in profile.tasks.all() if task.due] == ["Order more glue"]
    assert [entry.purpose for entry in profile.ledger.entries()] == ["mcp"] * 4
    assert not finish(profile.auditor.check_wall()).findings
    notes = (profile.safe if has_models else profile.spicy).turns.where("document")
    assert any("linen thread" in piece.words for piece in notes)
