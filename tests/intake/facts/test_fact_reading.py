"""What remarks do to facts, with the real embedder."""

from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.intake.facts.reading import read
from bicameral.intake.facts.recipes import ATTRIBUTE, PERSON, REMARKS
from bicameral.memory.facts.relations import catalog
from bicameral.models.classifier.shelf import Classifiers
from bicameral.models.embedder import LocalEmbedder
from tests.benchmarks.updates import Histories
from tests.support.models import offline_library, test_models_folder

JUMBLE = (
    "I we my the a not now and , . ? ' \" : to in at am is moved quit live sister Mina 3 called 's "
    "나는 내 언니 민수가 에서 으로 안 살아 이름은 했어 我 住在 😀 \n"
)


@pytest.fixture(scope="module")
def classifiers(tmp_path_factory):
    folder = tmp_path_factory.mktemp("facts")
    with closing(LocalEmbedder(offline_library(folder, test_models_folder()))) as embedder:
        yield Classifiers(embedder, folder)


@pytest.fixture(scope="module")
def after(classifiers):
    histories = Histories(classifiers)
    return lambda *said: {f.statement(): str(f.status) for f in histories.facts_after(said)}


@pytest.mark.parametrize(
    ("text", "statements"),
    [
        ("I'm a nurse at Mercy.", ["The user works at Mercy", "The user works as nurse"]),
        (
            "im allergic to figs and kiwi",
            [f"The user is allergic to {x}" for x in ("figs", "kiwi")],
        ),
        ("My dentist is Dr. Vale.", ["The user's dentist: Dr. Vale"]),
        ("My brother moved to Liege.", ["The user's brother lives in Liege"]),
        ("my nephew is a vet", ["The user's nephew works as vet"]),
        ("my sister has a lurcher", ["The user's sister's pet: lurcher"]),
        ("im corvin", ["The user's name: corvin"]),
        ("i play the bassoon", ["The user plays bassoon"]),
        ("The gate code is 8812.", ["The user's gate code: 8812"]),
        ("내 여동생 이름은 미나야.", ["The user's younger sister: 미나"]),
        ("우리 집 고양이 이름은 후추야.", ["The user's cat: 후추"]),
        ("I wish I lived in Rome. Should I move to Milan?", []),
        ('She said "I work at Boeing".', []),
        ("Let's role-play. I live in Atlantis.", []),
        ("My job is exhausting. My car is making a noise.", []),
        ("I live in [erased]. I play the [erased].", []),
        ("울릉도에 살고 싶다.", []),
    ],
)
def test_what_a_remark_states(after, text, statements):
    assert list(after(text)) == statements


@pytest.mark.parametrize(
    ("fact", "remark"),
    [
        ("I drive a Lada.", "I drive my flatmates mad."),
        ("I work at Quarrel Books.", "I joined Kaisa for a swim."),
        ("I live in Ghent.", "I live in dread of Mondays."),
        ("I live in Ghent.", "I lived in Bonn as a child."),
        ("we just moved to otley", "we went to keswick last yr and loved it"),
        ("I play the tuba.", "My nephew gave up the tuba."),
        ("My pancake recipe is 200 g flour and 2 eggs.", "Nice, now triple it."),
        ("나는 을지로에서 일해.", "내 친구 이름은 최서준이고 구로에서 일해."),
    ],
)
def test_a_near_miss_leaves_a_fact_alone(after, fact, remark):
    before = after(fact)
    assert before and before.items() <= after(fact, remark).items()
    assert [
        s for s in after(fact, remark).keys() - before.keys() if s.startswith("The user ")
    ] == []


@pytest.mark.parametrize(
    ("said", "old", "new"),
    [
        (("나는 대전에 살아.", "광주로 이사했어."), "대전", "The user lives in 광주"),
        (("I use Vim.", "I switched from Vim to Kakoune."), "Vim", "The user uses Kakoune"),
        (("I drive a green Lada.", "I sold the Lada."), "Lada", None),
        (("I work at Quarrel Books.", "I got laid off."), "Quarrel", None),
        (
            (
                "Tove is assigned to the Maple project.",
                "Tove was moved from the Maple project to the Cedar project.",
            ),
            "Maple",
            "Tove works on Cedar project",
        ),
    ],
)
def test_a_plain_change_retires(after, said, old, new):
    facts = after(*said)
    assert [status for statement, status in facts.items() if old in statement] == ["retired"]
    assert [s for s, status in facts.items() if status == "current"] == ([new] if new else [])


@pytest.mark.parametrize(
    ("said", "old", "new"),
    [
        (("I live in Ghent.", "unpacked at last, we're Bruges people now"), "Ghent", "Bruges"),
        (("Vivo en Teruel.", "Nos hemos mudado a Huesca."), "Teruel", "Huesca"),
        (("Ich wohne in Trier.", "Ich bin nach Passau gezogen."), "Trier", "Passau"),
        (("我住在昆明。", "我搬到宁波了。"), "昆明", "宁波"),
        (("熊本に住んでいます。", "松本に引っ越しました。"), "熊本", "松本"),
    ],
)
def test_a_change_that_only_the_classifier_reads_casts_doubt(after, said, old, new):
    assert after(*said) == {
        f"The user lives in {old}": "doubted",
        f"The user lives in {new}": "current",
    }


def test_a_move_to_a_database_retires_no_home(after):
    assert (
        after("I live in Ghent.", "We moved to Postgres.")["The user lives in Ghent"] != "retired"
    )


def test_a_move_of_long_ago_ends_nothing_current(after):
    assert after("I live in Ghent.", "In 2006 I moved to Odense for a job.") == {
        "The user lives in Odense": "retired",
        "The user lives in Ghent": "current",
    }
    assert after("I moved to Odense in 2006.") == {"The user lives in Odense": "current"}


def test_two_people_with_one_first_name_stay_two(after):
    said = ("My cousin Robin lives in Sligo.", "My dentist Robin lives in Tralee.")
    facts = after(*said)
    assert facts["Robin lives in Sligo"] == facts["Robin (dentist) lives in Tralee"] == "current"
    facts = after(*said, "My dentist Robin moved to Ennis.")
    assert (facts["Robin lives in Sligo"], facts["Robin (dentist) lives in Tralee"]) == (
        "current",
        "retired",
    )
    assert after(*said, "Robin moved to Ennis.")["Robin lives in Sligo"] == "doubted"


def test_the_shipped_labels_are_those_of_the_catalog(classifiers):
    heads = classifiers.get(REMARKS).heads
    assert set(heads["relation"]) - set(catalog()) == {PERSON, ATTRIBUTE}
    assert {relation.topic for relation in catalog().values()} == set(heads["topic"])


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(JUMBLE.split(" ")), max_size=9).map(" ".join))
def test_any_jumble_is_read_and_every_value_is_a_piece_of_it(text):
    assert all(reading.value in text for reading in read(text))
