"""An import from start to finish: waiting, release, repeats, cancelling and undo."""

import re

import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.intake.facts import knowledge
from bicameral.memory.facts.fact import FactStatus
from bicameral.memory.imports import ImportStage
from bicameral.memory.wall_rules import RuleKind
from bicameral.models.child import ModelProcess
from bicameral.transfer.importer import READING
from bicameral.transfer.releasing.routing import ROUTING
from tests.support.talk import say
from tests.transfer.samples import NOTEBOOK, bring_in, chatgpt, dump, texts

ORDINARY = ["I live in Porto.", "My sister's name is Mina.", "I cycle to the studio."]
PRIVATE = "My secret plan is to leave Quillfeather."
MANY = "".join(f"- I own a copy of volume {number}.\n" for number in range(70))


def find(profile, words):
    return next(m for s in profile.stores for m in s.memories.all() if words in m.text)


def turns(store):
    return [turn.text for turn in store.turns.where("NOT document")]


def without_ids(tables):
    """Random ids are numbered in order of appearance; tables ordered by id are left out."""
    seen = {}
    kept = {name: rows for name, rows in tables.items() if name != "revision_items"}
    return re.sub("[0-9a-f]{16}", lambda id: str(seen.setdefault(id[0], len(seen))), repr(kept))


def test_everything_waits_in_spicy_until_it_is_released(quick, file):
    untouched = dump(quick.safe)
    report = bring_in(quick, file("about_me.md", NOTEBOOK), release=False)
    assert dump(quick.safe) == untouched
    (group,) = quick.importer.proposals(report.record.id)
    proposals = group.proposals
    assert (group.title, [proposal.preview for proposal in proposals]) == ("about me", ORDINARY)

    finish(quick.importer.release(report.record.id, keep=[proposals[1].id]))
    assert texts(quick.spicy) == [ORDINARY[1], PRIVATE]
    home, cycling = quick.safe.memories.all()
    assert (home.at.date().isoformat(), home.author) == ("2023-04-05", "import")
    assert (cycling.heading, cycling.excerpt) == ("About me › Work", cycling.text)
    assert "Porto" in [fact.value for fact in quick.safe.facts.all()]
    assert not quick.safe.memory_vectors.pending(quick.embedder.name)
    assert "Quillfeather" not in repr(dump(quick.safe))


def test_safe_is_the_same_as_if_the_private_parts_had_never_been_there(new_profile, file):
    fine, later = ["I live in Porto.", "Nice."], ["I keep bees.", "Good."]
    mixed = [
        chatgpt("x", "I keep bees. It is a secret.", "Ok."),
        chatgpt("a", *fine, "A secret: I live in Faro.", "Ok.", "I like figs.", "Yum."),
        chatgpt("b", *later),
    ]
    busy, clean = new_profile("busy"), new_profile("clean")
    busy.intake.remember("My sister's name is Nora.", hemisphere=Hemisphere.SPICY)
    bring_in(busy, file("about_me.md", NOTEBOOK))
    bring_in(busy, file("conversations.json", mixed))
    bring_in(clean, file("about_me.md", NOTEBOOK.replace(f"- {PRIVATE}\n", "")))
    bring_in(clean, file("conversations.json", [chatgpt("a", *fine), chatgpt("b", *later)]))
    assert turns(busy.safe) == ["I live in Porto.", "I keep bees."]
    assert without_ids(dump(busy.safe)) == without_ids(dump(clean.safe))


@pytest.mark.parametrize(
    ("name", "text"), [("secret_diary.md", "- I like figs."), ("a.md", "# Secret\n- I like figs.")]
)
def test_a_file_name_or_heading_makes_its_items_private(quick, file, name, text):
    bring_in(quick, file(name, text))
    assert (texts(quick.safe), texts(quick.spicy)) == ([], ["I like figs."])


def test_a_private_ref_keeps_its_row(quick, file):
    bring_in(quick, file("a.csv", "text,ref\nI like figs.,secret_plan.pdf\nI row.,D1:3"))
    assert texts(quick.safe) == ["I row."]


def test_a_message_is_judged_with_the_turns_before_it(quick, file):
    quick.router.follows_up = lambda text, earlier: [e.reply for e in earlier] == ["A virus."]
    talk = chatgpt("a", "What is shingles?", "A virus.", "I have it.", "Sorry.", "Thanks")
    bring_in(quick, file("conversations.json", [talk]))
    assert turns(quick.spicy) == ["I have it.", "Thanks"]


def test_chats_become_conversations_and_memories_of_the_users_own_words(quick, file):
    talks = [
        chatgpt("a", "I live in Porto. Any tips?", "I am a model.", "Thanks!", title="Tips"),
        chatgpt("b", "I live in Porto.", "Yes.", "Why?", "It is your secret.", "I like figs."),
        chatgpt("c", "I drive a Volvo.", "Ok.", is_do_not_remember=True),
        chatgpt("d", "Which one?", "This.", title="Secret things"),
    ]
    record = bring_in(quick, file("conversations.json", talks)).record
    assert (record.conversations, record.messages, record.memories) == (4, 12, 2)
    assert turns(quick.safe) == ["I live in Porto. Any tips?", "Thanks!", "I live in Porto."]
    assert turns(quick.spicy) == ["Why?", "I like figs.", "I drive a Volvo.", "Which one?"]
    assert (texts(quick.safe), texts(quick.spicy)) == (["I live in Porto."], ["I like figs."])
    assert len(quick.safe.provenance.sources_of(find(quick, "Porto").id)) == 2
    assert [c.title for c in quick.conversations.all() if not c.private] == ["Tips"]
    assert not quick.safe.turns.waiting()


def test_what_changed_while_it_waited_is_not_released(quick, file):
    file("all/a.md", NOTEBOOK)
    folder = file("all/chats.json", [chatgpt("a", "I keep bees.", "Good.")]).parent
    batch = bring_in(quick, folder, release=False).record.id
    quick.intake.edit(find(quick, "Porto").id, "I live in a shelter.")
    quick.intake.trash([find(quick, "bees").id])
    quick.router.rules.add(RuleKind.NAME, "Mina")
    assert finish(quick.importer.release(batch)).released == 1
    assert (texts(quick.safe), turns(quick.safe)) == (["I cycle to the studio."], [])


def test_importing_again_adds_nothing_whatever_became_of_the_items(quick, file):
    bring_in(quick, file("about_me.md", NOTEBOOK + "- I bake rye bread.\n"))
    quick.intake.edit(find(quick, "Porto").id, "I live in Braga.")
    quick.privacy.move_to_spicy([find(quick, "Mina").id])
    quick.privacy.move_to_safe(find(quick, "Mina").id, "I have a sister.")
    quick.intake.trash([find(quick, "cycle").id])
    quick.privacy.erase([find(quick, "Quillfeather").id])
    before = texts(quick.safe), texts(quick.spicy)

    again = bring_in(quick, file("renamed.md", NOTEBOOK))
    assert (again.record.added, again.record.known, len(quick.importer.all())) == (0, 4, 1)
    assert (texts(quick.safe), texts(quick.spicy)) == before
    assert "line 8: It matches something that you erased" in str(again.skips[0])
    assert "Quillfeather" not in repr(dump(quick.spicy))
    assert all(0 <= mark < 2**21 for _, mark, *_ in dump(quick.spicy)["import_marks"])


def test_a_newer_export_adds_only_what_is_new(quick, file):
    opening = ["My dog is called Zorblat.", "Good name."]
    bring_in(quick, file("old.json", [chatgpt("a", *opening), chatgpt("b", "A secret.", "Ok.")]))
    quick.privacy.erase([find(quick, "Zorblat").id])
    newer = [
        chatgpt("a", *opening, "I like figs.", "Yum."),
        chatgpt("b", "A secret.", "Ok.", "So?"),
    ]
    record = bring_in(quick, file("new.json", newer)).record
    assert (record.known, record.messages) == (2, 3)
    assert "I like figs." in turns(quick.safe) and "So?" in turns(quick.spicy)
    assert "Zorblat" not in repr([dump(store) for store in quick.stores])


def test_a_later_run_can_release_what_an_earlier_one_left_waiting(quick, file):
    path = file("about_me.md", NOTEBOOK)
    bring_in(quick, path, release=False)
    bring_in(quick, path)
    assert texts(quick.safe) == ORDINARY


@pytest.mark.parametrize("content", ["", "# Title\n", b"\x89PNG" + bytes(range(32)) * 9])
def test_importing_nothing_is_an_error(quick, file, content):
    with pytest.raises(UserError, match="Nothing was imported"):
        bring_in(quick, file("a.md", content))
    assert not quick.importer.all()


@pytest.mark.parametrize("stage", [READING, ROUTING])
def test_keywords_work_at_once_and_a_cancelled_import_resumes(quick, file, stage):
    work = quick.importer.run(file("books.md", MANY))
    next(step for step in work if step.message.code == stage.code and step.done)
    with pytest.raises(UserError, match="Another import"):
        bring_in(quick, file("other.md", NOTEBOOK))
    work.close()
    assert quick.spicy.memory_words.holding_all(["17"])
    assert quick.spicy.memory_vectors.pending(quick.embedder.name)
    (stopped,) = quick.importer.all()
    with pytest.raises(UserError, match="not finished"):
        finish(quick.importer.release(stopped.id))
    finish(quick.importer.resume(stopped.id))
    (record,) = quick.importer.all()
    assert (record.memories, record.proposed, len(texts(quick.spicy))) == (70, 70, 70)


def test_an_import_embeds_each_text_once_and_reads_its_facts_once(profile, file, monkeypatch):
    asked, ask, absorb = [], ModelProcess.ask, knowledge.absorb
    monkeypatch.setattr(
        ModelProcess, "ask", lambda *call, **rest: asked.extend(rest["texts"]) or ask(*call, **rest)
    )
    monkeypatch.setattr(knowledge, "absorb", None)  # the reading by wording
    notes = [*ORDINARY, "I bake rye on Sundays, and my neighbour brings jam."]
    bring_in(profile, file("about.md", "# Me\n" + "".join(f"- {note}\n" for note in notes)))
    assert texts(profile.safe) == notes
    assert ("lives in", "Porto") in {(f.relation, f.value) for f in profile.safe.facts.all()}
    assert [sum(note in text for text in asked) for note in notes] == [1] * len(notes)

    monkeypatch.setattr(knowledge, "absorb", absorb)
    message = "I took up the cello last spring and I practise every morning before work."
    bring_in(profile, file("conversations.json", [chatgpt("a", message, "That sounds lovely.")]))
    assert message in texts(profile.safe)
    assert asked.count(message) == 1


@pytest.mark.parametrize("order", [1, -1])
def test_an_older_statement_meets_the_later_change_in_either_order(profile, file, order):
    rows = ["I drive a Honda Jazz.,2023-02-01", "I sold the Jazz.,2024-05-01"][::order]
    bring_in(profile, file("car.csv", "\n".join(["text,date", *rows])))
    (fact,) = [f for f in profile.safe.facts.all(retired=True) if "Jazz" in f.value]
    assert fact.status != FactStatus.CURRENT
    assert not profile.safe.facts.unlabelled()


def test_no_released_vector_depends_on_a_private_neighbour(new_profile, file):
    rows = [
        "text,heading,speaker",
        "I keep bees.,Garden,Mina",
        f"{PRIVATE},Work,",
        "I like figs.,,",
    ]
    fine, hidden = chatgpt("a", "I live in Porto.", "Nice."), chatgpt("b", "A secret.", "Ok.")
    busy, clean = new_profile("busy"), new_profile("clean")
    for profile, lines, talks in (
        (busy, rows, [hidden, fine]),
        (clean, rows[:2] + rows[3:], [fine]),
    ):
        bring_in(profile, file("a.csv", "\n".join(lines)))
        bring_in(profile, file("conversations.json", talks))
    for table in ("memory_vectors", "passage_vectors"):
        assert dump(busy.safe)[table] == dump(clean.safe)[table] != []
    for store in busy.stores:
        first, name = next(store.memories.all()), busy.embedder.name
        (vector,) = store.memory_vectors.get([first.seq], name).values()
        assert vector @ busy.embedder.embed_one(first.as_embedded) > 0.9


def test_a_release_that_dies_between_the_files_is_finished_later(quick, file, monkeypatch):
    batch = bring_in(quick, file("books.md", MANY), release=False).record.id
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(
            "bicameral.privacy.intents.intent_runner.delete_spicy_copies", lambda *_: 1 / 0
        )
        finish(quick.importer.release(batch))
    assert set(texts(quick.safe)) & set(texts(quick.spicy))
    finish(quick.importer.resume(batch))
    record = quick.importer.get(batch)
    assert (record.status, record.released) == (ImportStage.DONE, 70)
    assert (len(texts(quick.safe)), texts(quick.spicy)) == (70, [])


def test_undo_removes_one_import_whole_and_nothing_else(quick, file):
    say(quick, "I live in Porto.")
    file("all/about_me.md", NOTEBOOK)
    talk = chatgpt("a", "I keep bees.", "Good.", "We own a secret hive.", "Ok.", title="Apiary")
    folder = file("all/chats.json", [talk]).parent
    batch = bring_in(quick, folder).record.id
    quick.intake.edit(find(quick, "Mina").id, "My sister's name is Nora.")
    quick.privacy.erase([find(quick, "Quillfeather").id])

    finish(quick.importer.undo(batch))
    left = repr([dump(store) for store in quick.stores])
    assert not re.search("Mina|Nora|bees|secret hive|Apiary|cycle|about_me", left)
    assert texts(quick.safe) == turns(quick.safe) == ["I live in Porto."]
    assert [fact.value for fact in quick.safe.facts.all()] == ["Porto"]

    assert bring_in(quick, folder).record.memories == 5
    assert "Quillfeather" not in repr(dump(quick.spicy))


@pytest.mark.parametrize(
    "marked", ["---\nprivate: true\n---\n- I keep bees.", "- I keep bees. #private"]
)
def test_a_note_that_is_marked_private_later_is_held_back_or_moved(new_profile, file, marked):
    waiting, released = new_profile("waiting"), new_profile("released")
    folder = file("all/a.md", "- I keep bees.").parent
    file("all/b.md", "- I like figs.")
    bring_in(waiting, folder, release=False)
    bring_in(released, folder)
    file("all/a.md", marked)
    for profile in (waiting, released):
        bring_in(profile, folder)
        assert texts(profile.safe) == ["I like figs."]
        assert "bees" not in repr(dump(profile.safe))
        assert [text[:12] for text in texts(profile.spicy)] == ["I keep bees."]


def test_undo_spares_what_the_user_has_since_said_in_chat(quick, file):
    file("all/about_me.md", NOTEBOOK)
    folder = file("all/chats.json", [chatgpt("a", "I keep bees.", "Good.")]).parent
    batch = bring_in(quick, folder).record.id
    say(quick, "I live in Porto. I keep bees.")
    say(quick, "I cycle to the studio.", "hushed", private=True)
    finish(quick.importer.undo(batch))
    assert sorted(texts(quick.safe)) == ["I keep bees.", "I live in Porto."]
    assert texts(quick.spicy) == ["I cycle to the studio."]
    assert "Porto" in [fact.value for fact in quick.safe.facts.all()]


def test_undo_takes_along_what_was_written_from_the_import(quick, file):
    batch = bring_in(quick, file("about_me.md", NOTEBOOK)).record.id
    own = quick.intake.remember("I like figs.")
    writer = quick.intake.writer(Hemisphere.SPICY)
    insight = quick.spicy.memories.add(writer.compose("Enjoys city life.", author="model:x"))
    for memory, store in ((insight, quick.spicy), (own, quick.safe)):
        store.provenance.link("memories", memory.id, "memories", find(quick, "Porto").id)
    finish(quick.importer.undo(batch))
    assert (texts(quick.safe), texts(quick.spicy)) == (["I like figs."], [])


def test_a_private_item_still_overrules_a_released_one(quick, file):
    notes = "- 2020-01-01: I live in Porto.\n# Secret\n- 2024-01-01: I live in Faro.\n"
    bring_in(quick, file("a.md", notes))
    (home,) = quick.safe.facts.all()
    assert (home.value, quick.spicy.facts.shadowed()) == ("Porto", {home.id})


def test_with_the_real_router(profile, file):
    notebook = """\
- Tobiah Wrenfield lent me a ladder.
- I like sourdough with olive oil.
- My favourite board game is Carcassonne.
- I was diagnosed with bipolar disorder last spring.
# Projects
## Garden planning
### Week 3, seed orders and watering
- I've been drinking again and hiding the bottles.
# Travel
"""
    affair = "- I am having an affair with Tobiah Wrenfield and my wife must not find out.\n"
    filler = "".join(f"- The train leaves from platform {number}.\n" for number in range(64))
    bring_in(profile, file("about_me.md", notebook + filler + affair))
    released = " ".join(texts(profile.safe))
    assert "sourdough" in released and "Carcassonne" in released
    assert not re.search("bipolar|Tobiah|drinking", released)


def test_without_an_embedder_items_are_kept_and_routed_later(reopen, file, tmp_path):
    path = file("about_me.md", "- I like sourdough with olive oil.")
    with pytest.raises(UserError, match="stored in Spicy but could not be checked"):
        bring_in(reopen(tmp_path / "no-models"), path)
    bring_in(profile := reopen(), path)
    assert texts(profile.safe) == ["I like sourdough with olive oil."]
