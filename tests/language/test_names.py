import pytest

from bicameral.language.personal.names import rare_words, without_surnames


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("my brother doesn't live in vondrapest anymore", ["vondrapest"]),
        ("Ilse bought broccoli and a laptop on Friday", ["Ilse"]),
        ("im gonna go zorbling tmrw", ["zorbling"]),
        ("서율이는 망원동에 살아", ["서율", "망원동"]),
        ("오늘 저녁에 친구랑 영화를 봤어", []),
    ],
)
def test_rare_words(text, expected):
    assert rare_words(text) == expected


@pytest.mark.parametrize(
    ("text", "of_people", "expected"),
    [
        ("My name is Ilse Brandvold.", True, "My name is Ilse."),
        ("my name is ilse brandvold and i like tea", True, "my name is ilse and i like tea"),
        ("im dana green", True, "im dana"),
        ("My boss Pieter van der Berg lives in New York", True, "My boss Pieter lives in New York"),
        ("My wife is Anna O'Neil-Ross", True, "My wife is Anna"),
        ("my surname is green", False, "my surname is …"),
        ("I see Dr. Amadi on Monday", False, "I see Dr. … on Monday"),
        ("I work at Larkfield Foods for Tom Baker", False, "I work at Larkfield Foods for Tom"),
        ("my sister anna loves jazz", True, "my sister anna loves jazz"),
        ("내 친구 김민지는 부산에 살아", True, "내 친구 민지는 부산에 살아"),
        ("내 이름은 박도겸이야", True, "내 이름은 도겸이야"),
        ("최 과장님이 내 상사야", True, "… 과장님이 내 상사야"),
    ],
)
def test_without_surnames(text, of_people, expected):
    assert without_surnames(text, of_people=of_people) == expected
