"""Mechanical merges: what counts as a duplicate, and what a merge keeps."""

import pytest

from bicameral.dream.comparing.duplicates import extends, paraphrases
from bicameral.language.matching import says_the_same
from tests.dream.scenes import contents, dream, said, texts

SAME = [
    ("I like green tea.", "i like green tea"),
    ("I really like green tea!", "I like green tea."),
    ("My dog's name is Pepper.", "My dog is called Pepper."),
    ("I'm allergic to walnuts.", "By the way, I am allergic to walnuts."),
    ("I don't eat pork.", "I do not eat pork"),
    ("The rent is 1,200 euros.", "The rent is 1200 euros."),
    ("On Tuesdays I swim at the lido.", "I swim at the lido on Tuesdays."),
    ("I live in Ghent with my brother.", "I live in Ghent."),
    ("I live in Ghent, Belgium.", "I live in Ghent."),
    ("My sister is Mina. She is a nurse.", "My sister is Mina."),
    ("저는 부산에 살아요.", "나는 부산에 살아"),
    ("내 동생 이름은 지훈이야.", "내 동생 이름은 지훈이야!"),
]
DIFFERENT = [
    ("I like green tea.", "I don't like green tea."),
    ("The rent is 1200 euros.", "The rent is 1300 euros."),
    ("The dose is 1.5 mg.", "The dose is 15 mg."),
    ("The freezer is at -18 degrees.", "The freezer is at 18 degrees."),
    ("The ticket costs $40.", "The ticket costs €40."),
    ("Ada manages Ben.", "Ben manages Ada."),
    ("I take the pill before lunch.", "I take the pill after lunch."),
    ("I live in Ghent.", "I lived in Ghent."),
    ("I can swim.", "I can't swim."),
    ("Sam is my manager's son.", "Sam is my manager."),
    ("My blood type is A positive.", "My blood type is positive."),
    ("I take vitamin A daily.", "I take vitamin daily."),
    ("I don't drink coffee at night.", "I don't drink coffee."),
    ("I live in Ghent in my dreams.", "I live in Ghent."),
    ("I own a yacht. Just kidding.", "I own a yacht."),
    ("I have few friends.", "I have a few friends."),
    ("I write C++ at work.", "I write C at work."),
    ("I am learning Czech.", "I am teaching Czech."),
    ("I send Ada 60 euros a month.", "I send Ada 60 euros."),
    ("Mina is a nurse?", "Mina is a nurse."),
    ("나는 고기를 먹어.", "나는 고기를 안 먹어."),
    ("나는 부산에 살아.", "나는 부산에 살았어."),
    ("민지가 준호를 좋아해.", "준호가 민지를 좋아해."),
    ("월세는 50만 원이야.", "월세는 60만 원이야."),
]


@pytest.mark.parametrize(("fuller", "other"), SAME)
def test_a_duplicate_is_recognised(fuller, other):
    assert says_the_same(fuller, other) or extends(fuller, other)


@pytest.mark.parametrize(("one", "other"), DIFFERENT)
def test_one_differing_detail_keeps_two_texts_apart(one, other):
    for first, second in ((one, other), (other, one)):
        assert not says_the_same(first, second)
        assert not extends(first, second)
        assert not paraphrases(first, second, cosine=1.0)


def test_a_merge_keeps_every_source_the_facts_and_the_higher_importance(quick):
    (short,) = said(quick, "I live in Ghent.", importance=8)
    again, fuller = said(quick, "i live in Ghent", "I live in Ghent with my brother.")
    exact, further = dream(quick)
    assert (exact.action, exact.status, exact.revision.author) == ("merge", "applied", "dream")
    assert (further.status, len(texts(quick.safe))) == ("proposed", 2)
    quick.dreams.accept(further.id)
    (survivor,) = quick.safe.memories.all()
    assert (survivor.text, survivor.importance, survivor.consolidated) == (fuller.text, 8, True)
    assert {s.source for s in quick.safe.provenance.sources_of(fuller.id)} == {short.id, again.id}
    (home,) = [fact for fact in quick.safe.facts.all() if fact.value == "Ghent"]
    assert home.sources == (fuller.id,)


@pytest.mark.parametrize(
    "text",
    [
        "I delivered the chairs to Hanbit.",
        "Delivered 40 chairs to Hanbit",
        "Hanbit: 40 chairs",
        "I'm driving the chairs to Hanbit.",
        "한빛상사에 의자 40개를 납품했다.",
        "한빛상사 의자 40개 납품 완료",
    ],
)
def test_two_deliveries_to_one_client_are_two_events(quick, clock, text):
    for hours in (5, 48):
        said(quick, text)
        clock.advance(hours=hours)
    said(quick, text, text)
    (merge,) = dream(quick, "merge")
    assert len(merge.revision.before) == 2
    assert texts(quick.safe) == [text] * 3


def test_a_state_said_on_two_days_is_one_memory_with_the_later_date(quick, clock):
    said(quick, "My sister is called Mina.")
    clock.advance(days=9)
    said(quick, "My sister is called Mina.")
    dream(quick)
    assert [memory.at for memory in quick.safe.memories.all()] == [clock.now()]


@pytest.mark.parametrize("field", ["speaker", "heading"])
def test_speakers_and_headings_stay_apart(quick, field):
    for value in ("Ada", "Ben"):
        said(quick, "I like green tea.", **{field: value})
    assert dream(quick, "merge") == []


def test_a_pronoun_in_another_conversation_may_be_another_person(quick):
    for thread in ("one", "two"):
        said(quick, "She is a dentist.", thread=thread)
    assert dream(quick, "merge") == []


@pytest.mark.parametrize("flag", ["by_hand", "pinned"])
def test_a_protected_memory_is_never_absorbed(quick, flag):
    kept = said(quick, "I live in Ghent.", "I live in Ghent.", **{flag: True})
    said(quick, "I live in Ghent", "I live in Ghent with my brother.")
    dream(quick)
    assert quick.safe.memories.by_ids(m.id for m in kept) == list(quick.safe.memories.all())[:2]
    assert texts(quick.safe, "merged") == ["I live in Ghent"]


def test_the_users_wording_outlives_a_duplicate_from_chat(quick):
    quick.intake.remember("My dog's name is Pepper.")
    said(quick, "My dog is called Pepper.")
    dream(quick)
    assert texts(quick.safe) == ["My dog's name is Pepper."]


def test_the_hemispheres_never_merge(quick):
    said(quick, "I like green tea.")
    said(quick, "I like green tea.", hemisphere="spicy")
    assert dream(quick) == []


def test_many_copies_become_one_and_a_second_dream_changes_nothing(quick):
    said(quick, *["I like green tea."] * 40)
    dream(quick)
    assert texts(quick.safe) == ["I like green tea."]
    version = quick.safe.db.version()
    assert dream(quick) == []
    assert quick.safe.db.version() == version


def test_a_dry_run_lists_what_a_dream_then_does(quick):
    said(quick, "I like green tea.", "i like green tea", "I like green tea!", "I own a kayak.")
    before = contents(quick.safe)
    planned = dream(quick, dry_run=True)
    assert [change.status for change in planned] == ["planned"]
    assert contents(quick.safe) == before
    assert quick.dreams.log() == []
    assert [c.revision.before for c in dream(quick)] == [c.revision.before for c in planned]


def test_an_import_is_left_alone_until_it_is_reviewed(quick):
    held, _ = said(quick, "I like green tea", "I like green tea.", hemisphere="spicy")
    item = "INSERT INTO import_items VALUES (NULL, 'batch', 'memories', ?, 'waiting', '{}')"
    quick.spicy.db.execute(item, (held.id,))
    assert dream(quick) == []
    quick.spicy.db.execute("UPDATE import_items SET state = 'private'")
    assert len(dream(quick, "merge")) == 1


def test_a_memory_with_no_content_word_does_not_stop_a_dream(quick):
    said(quick, "네.", "네", "...", "I own a kayak.", "I own a kayak")
    dream(quick)
    assert "I own a kayak." in texts(quick.safe, "merged")
