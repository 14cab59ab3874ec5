import pytest

from bicameral.intake.tagging import categories, tag


@pytest.mark.parametrize(
    ("text", "importance"),
    [
        ("The meeting is at three.", 5),
        ("I'm worried about the results.", 8),
        ("I miss my grandmother.", 8),
        ("I love this city.", 8),
        ("I'm furious with the landlord.", 9),
        ("I'm so afraid of the surgery.", 9),
        ("Don't miss the bus.", 5),
        ("Miss Jones teaches piano.", 5),
        ("I missed the train.", 5),
        ("I'm not worried about it.", 5),
        ("I bought new gloves.", 5),
        ("회의는 세 시야.", 5),
        ("할머니가 보고 싶어.", 8),
        ("검사 결과가 너무 걱정돼.", 9),
        ("사랑니를 뽑았어.", 5),
        ("하나도 안 무서워.", 5),
    ],
)
def test_emotion_lifts_importance(text, importance):
    assert tag(text).importance == importance


@pytest.mark.parametrize(
    ("text", "kind", "category"),
    [
        ("My sister is called Mina.", "semantic", "family"),
        ("I went to the dentist yesterday.", "episodic", "health"),
        ("I swim every Tuesday.", "semantic", "hobbies"),
        ("I'm worried about my mortgage.", "semantic", "money"),
        ("Always answer in metric.", "procedural", "instructions"),
        ("The sky is wide.", "semantic", "general"),
        ("어제 회사에서 야근했어.", "episodic", "work"),
        ("나는 고양이를 키우고 있어.", "semantic", "pets"),
        ("항상 미터법으로 대답해 줘.", "procedural", "instructions"),
    ],
)
def test_kind_and_category(text, kind, category):
    tags = tag(text)
    assert (tags.kind, tags.category) == (kind, category)
    assert category in categories()
