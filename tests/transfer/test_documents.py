"""Notes as documents: what becomes a memory, whose it is, and what a later version replaces."""

import pytest

from bicameral.base.progress import finish
from bicameral.memory.memories.about_you import about_you
from bicameral.memory.memories.table import MemoryStatus
from tests.support.fakes import text_of
from tests.support.talk import say
from tests.transfer.samples import bring_in, chatgpt, dump, texts

SOUP = """\
---
serves: 4
cssclass: wide
---
## What I would change next time

## Ingredients
- 2 leeks
- Smoked haddock

## Method
1. Soften the leeks in butter.
2. Add the haddock and poach for six minutes.

## Notes
- My father made this every Easter.
- [ ] Buy a bigger pan

> I live in Cullen, says the cook.
"""
TALK = """\
14/03/2025, 18:02 - Wies Brand: I live in Delft.
14/03/2025, 18:03 - Wies Brand: haha ok
14/03/2025, 18:05 - Abel Roos: I live in Gouda.
"""


def pieces(store):
    replaced = {id for c in store.turns.documents() for id in store.turns.superseded(c)}
    return [turn.words for turn in store.turns.where("document") if turn.id not in replaced]


def request_for(profile, question):
    say(profile, question, question)
    return text_of(profile.local_model.requests[-1])


def users_facts(profile):
    facts = (fact for store in profile.stores for fact in store.facts.all())
    return sorted(fact.value for fact in facts if fact.subject == "user")


def test_a_note_is_archived_whole_and_only_its_statements_are_memories(quick, file):
    record = bring_in(quick, file("Cullen skink.md", SOUP)).record
    assert texts(quick.safe) == ["My father made this every Easter."]
    assert pieces(quick.safe) == [
        "serves: 4",
        "- 2 leeks\n- Smoked haddock",
        "1. Soften the leeks in butter.\n2. Add the haddock and poach for six minutes.",
        "- My father made this every Easter.",
        "- [ ] Buy a bigger pan\n> I live in Cullen, says the cook.",
    ]
    assert (record.documents, record.conversations, quick.conversations.all()) == (1, 0, [])
    request = request_for(quick, "how long do I poach the haddock?")
    assert "Cullen skink › Method" in request and "six minutes" in request
    assert request_for(quick, "what did my father make at Easter?").count("every Easter") == 1


def test_erasing_or_moving_a_memory_touches_no_other_line(quick, file):
    path = file("a.md", "- I keep quail.\n- I row on Sundays.\n- My boat is called Zorblat.\n")
    bring_in(quick, path)
    quail, _, boat = quick.safe.memories.all()
    quick.privacy.erase([boat.id])
    quick.privacy.move_to_spicy([quail.id])
    assert (texts(quick.safe), pieces(quick.safe)) == (
        ["I row on Sundays."],
        ["- I row on Sundays."],
    )
    assert pieces(quick.spicy) == ["- I keep quail."]
    assert not bring_in(quick, path).record.added
    assert "Zorblat" not in repr([dump(store) for store in quick.stores])


def test_private_running_text_takes_its_section_along(quick, file):
    diary = (
        "# Monday\nI told her the secret. She cried.\n\nWe sat a long time. Then I left.\n"
        "# Tuesday\nWe walked to the mill. It was shut.\n"
    )
    bring_in(quick, file("a.md", diary))
    assert pieces(quick.safe) == ["We walked to the mill. It was shut."]


def test_a_name_in_a_private_list_keeps_other_lines_with_it_private(quick, file):
    file("all/a.md", "- I had lunch with Tobiah Wrenfield.\n- I like figs.")
    bring_in(quick, file("all/b.md", "- [ ] Meet Tobiah Wrenfield in secret").parent)
    assert texts(quick.safe) == ["I like figs."]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Ilse Varga.md", "My name is Ilse. I live in Graz."),
        ("Ilse Varga.md", "---\ncity: Graz\n---\n"),
        ("notes.md", "## Letter from Peter\nI live in Graz."),
        ("notes.md", "Ilse: I live in Graz."),
        ("clip.md", "---\nauthor: A. Writer\n---\nI live in Graz."),
        ("people.csv", "name,note\nIlse Varga,I live in Graz."),
    ],
)
def test_other_peoples_words_say_nothing_of_the_user(quick, file, name, content):
    quick.intake.remember("I live in Porto.")
    bring_in(quick, file(name, content))
    assert "Graz" in texts(quick.safe)[-1]
    assert users_facts(quick) == ["Porto"]
    assert [line.words for line in about_you(quick.safe)] == ["I live in Porto."]


def test_the_same_line_under_two_names_is_two_memories(quick, file):
    file("all/Ilse Varga.md", "- Birthday is 9 May\n- Likes opera")
    bring_in(quick, file("all/Peter Holm.md", "- Birthday is 9 May\n- Likes opera").parent)
    assert [m.heading for m in quick.safe.memories.all()] == ["Ilse Varga"] * 2 + ["Peter Holm"] * 2


@pytest.mark.parametrize("release_first", [False, True])
def test_a_speaker_is_the_user_only_once_they_say_so(quick, file, release_first):
    record = bring_in(quick, file("chat.txt", TALK), release=release_first).record
    assert quick.importer.unknown_speakers(record) == ["Wies Brand", "Abel Roos"]
    assert users_facts(quick) == []
    quick.importer.set_own_name("abel roos")
    finish(quick.importer.release(record.id))
    assert [(m.speaker, m.text) for m in quick.safe.memories.all()] == [
        ("Wies Brand", "I live in Delft."),
        ("", "I live in Gouda."),
    ]
    assert users_facts(quick) == ["Gouda"]
    assert quick.importer.learned(record).about_you == 1

    longer = TALK + "14/03/2025, 19:00 - Abel Roos: I work at Kaasmarkt.\n"
    later = bring_in(quick, file("chat.txt", longer)).record
    assert not quick.importer.unknown_speakers(later)
    assert texts(quick.safe) == ["I live in Delft.", "I live in Gouda.", "I work at Kaasmarkt."]
    assert len(pieces(quick.safe)) == 1


def test_an_edited_note_replaces_its_earlier_version_until_that_is_undone(quick, file):
    old = "- The gate code is on the fridge.\n- Choir is on Monday.\n- I play the oboe.\n- Twine\n"
    new = "- The gate code is on the fridge.\n- Choir is on Thursday.\n- Twine\n- Nails\n"
    bring_in(quick, file("old/Home.md", old))
    oboe = list(quick.safe.memories.all())[-1]
    quick.intake.edit(oboe.id, "I play the bassoon.")
    before, untouched = texts(quick.safe), dump(quick.safe)

    record = bring_in(quick, file("new/Home.md", new), release=False).record
    assert (record.known, record.replaced, dump(quick.safe)) == (1, 3, untouched)
    finish(quick.importer.release(record.id))
    assert texts(quick.safe) == [before[0], "I play the bassoon.", "Choir is on Thursday."]
    assert [m.text for m in quick.safe.memories.all(MemoryStatus.TRASHED)] == [before[1]]
    request = request_for(quick, "which day is choir?")
    assert "Thursday" in request and "Monday." not in request

    finish(quick.importer.undo(record.id))
    assert texts(quick.safe) == before and "- Twine" in pieces(quick.safe)


def test_a_note_may_change_back_or_only_lose_a_line(quick, file):
    for day in ("Monday", "Friday", "Monday"):
        bring_in(quick, file("a.md", f"- Choir is on {day}.\n- I keep quail."))
    assert sorted(texts(quick.safe)) == ["Choir is on Monday.", "I keep quail."]
    bring_in(quick, file("a.md", "- I keep quail."))
    assert (texts(quick.safe), pieces(quick.safe)) == (["I keep quail."], ["- I keep quail."])


@pytest.mark.parametrize("last", ["Monday", "Friday", "Sunday"])
def test_a_version_that_was_never_released_does_not_stand_in_the_way(quick, file, last):
    for day, release in (("Monday", True), ("Friday", False), (last, True)):
        bring_in(quick, file("a.md", f"- Choir is on {day}."), release=release)
    assert (texts(quick.safe), texts(quick.spicy)) == ([f"Choir is on {last}."], [])
    assert last in request_for(quick, "which day is choir?")


def test_another_note_of_the_same_name_replaces_nothing(quick, file):
    bring_in(quick, file("home/notes.md", "- I keep quail."))
    bring_in(quick, file("work/notes.md", "- I share a desk with the auditors."))
    assert len(texts(quick.safe)) == 2


def test_editing_a_list_does_not_release_what_was_unticked(quick, file):
    batch = bring_in(quick, file("Shopping.md", "- Twine\n- Nails"), release=False).record.id
    (group,) = quick.importer.proposals(batch)
    finish(quick.importer.release(batch, keep=[group.proposals[0].id]))
    bring_in(quick, file("Shopping.md", "- Twine\n- Nails\n- Glue"))
    assert (pieces(quick.safe), pieces(quick.spicy)) == ([], ["- Twine\n- Nails\n- Glue"])


def test_documents_come_back_from_an_export(new_profile, file):
    source, target = new_profile("source"), new_profile("target")
    bring_in(source, file("Cullen skink.md", SOUP + "\n- A secret: I add cream to mine."))
    bring_in(target, finish(source.exporter.run(file("out.jsonl", ""), include_spicy=True)).path)
    for ours, theirs in zip(source.stores, target.stores, strict=True):
        assert (pieces(ours), texts(ours)) == (pieces(theirs), texts(theirs))
    assert not target.conversations.all()


def test_the_review_puts_the_doubtful_first_and_the_end_says_what_was_learned(quick, file):
    file("all/a.md", "- I live in Porto.")
    folder = file("all/b.md", "- I like figs.\n- I have a secret den.").parent
    record = bring_in(quick, folder, release=False).record
    groups = quick.importer.proposals(record.id)
    assert [(group.title, group.most_doubtful.reason.code) for group in groups] == [
        ("b", "import.beside_private"),
        ("a", "import.ordinary"),
    ]
    learned = quick.importer.learned(finish(quick.importer.release(record.id)))
    assert (learned.documents, learned.memories, learned.about_you, learned.private) == (2, 3, 1, 1)


def test_a_pasted_list_is_a_models_and_reaches_no_file(quick):
    record = finish(quick.importer.paste("- Keeps quail\n- Lives in Graz")).record
    finish(quick.importer.release(record.id))
    assert {m.author for m in quick.safe.memories.all()} == {"model:assistant"}
    assert (texts(quick.safe), users_facts(quick)) == (["Keeps quail", "Lives in Graz"], [])


def test_an_imported_chat_takes_back_as_a_live_one_does(quick, file):
    talk = chatgpt("a", "I live in Narnia.", "Oh?", "just kidding", "Ha.", "Write a poem.", "No.")
    record = bring_in(quick, file("conversations.json", [talk])).record
    assert (record.memories, texts(quick.safe), texts(quick.spicy)) == (0, [], [])
    assert len(quick.safe.turns.where("1")) == 3
