import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.intake.extraction.reader import read
from tests.benchmarks.updates import DEVELOPMENT_SET, Histories

WORDS = [
    "I",
    "we",
    "my",
    "our",
    "the",
    "a",
    "not",
    "no",
    "now",
    "and",
    "but",
    ",",
    ".",
    "?",
    "'",
    '"',
    ":",
    "from",
    "to",
    "in",
    "at",
    "with",
    "for",
    "am",
    "is",
    "was",
    "have",
    "had",
    "got",
    "moved",
    "quit",
    "sold",
    "switched",
    "live",
    "sister",
    "car",
    "Mina",
    "Porto",
    "3",
    "Monday",
    "it",
    "called",
    "used",
    "new",
    "'s",
    "나는",
    "내",
    "언니",
    "민수가",
    "차를",
    "에서",
    "으로",
    "안",
    "살아",
    "샀어",
    "팔고",
    "바꿨어",
    "이야",
    "아니라",
    "중이야",
    "이름은",
    "했어",
]


@pytest.fixture(scope="module")
def histories():
    return Histories()


@pytest.mark.parametrize(
    ("said", "statements"),
    [
        (["I'm a nurse at Mercy."], ["The user works as nurse", "The user works at Mercy"]),
        (["I switched from Vim to Helix last week."], ["The user uses Helix"]),
        (
            ["My sister is Ines.", "My other sister, Marta, is here."],
            ["The user's sister: Ines", "The user's sister: Marta"],
        ),
        (
            ["I live in Ghent.", "My brother moved to Liege."],
            ["The user lives in Ghent", "The user's brother lives in Liege"],
        ),
        (["I love oranges.", "That orange was horrible."], ["The user likes oranges"]),
        (["I drive a Fiat.", "Picked up a rental car."], ["The user drives Fiat"]),
        (["I wish I lived in Rome. Should I move to Milan?"], []),
        (['She said "I work at Boeing".'], []),
        (["My job is stressful. My car is broken."], []),
        (["나는 대전에 살아.", "광주로 이사했어."], ["The user lives in 광주"]),
        (["내 여동생 이름은 미나야."], ["The user's younger sister: 미나"]),
        (["요즘 한국어 수업을 들어요."], ["The user learns 한국어 수업"]),
        (["제주도에 살고 싶다."], []),
    ],
)
def test_what_is_current_after(histories, said, statements):
    facts = histories.facts_after(said)
    assert [fact.statement() for fact in facts if fact.status == "current"] == statements


def test_the_development_histories_do_not_regress(histories):
    total = histories.measure(DEVELOPMENT_SET)
    assert total["stale"] <= 0.04 * total["cases"]
    assert total["wrongly_retired"] <= 0.005 * total["cases"]
    assert total["captured"] >= 0.88 * total["expected"]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_any_jumble_is_read_and_no_value_spills_over_a_question_mark(text):
    assert all("?" not in reading.value for reading in read(text, "user"))
