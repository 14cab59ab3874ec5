"""Fifty dreams with auto-accept on, while the same memories are recalled every day."""

import random
import re

import pytest

from bicameral.dream.comparing.verbatim import keeps_every_word
from bicameral.dream.settings import AUTO_ACCEPT
from tests.dream.scenes import dream, notes_in, said, texts, with_model

PEOPLE = ["Odalys", "Bram", "Ysolde", "Kenji", "Thandi"]
PLACES = ["Ghent", "Turin", "Porto", "Bergen", "Cork"]
CRAFTS = ["violin", "pottery", "chess", "fencing", "weaving"]
ENGLISH = [
    "{who} teaches {craft} in {where} at the {craft} club to {n} pupils.",
    "{who} does not charge for {craft} in {where} at the {craft} club.",
    "{who} keeps {n} {craft} books in {where} at the {craft} club.",
    "{who} never brings {craft} guests in {where} to the {craft} club.",
]
KOREAN = [
    "{who}는 {where} {craft} 학원에서 학생 {n}명을 가르쳐.",
    "{who}는 {where} {craft} 학원에서 점심을 안 먹어.",
]
KOREAN_CASTS = [("민지", "부산", "피아노"), ("준호", "대전", "태권도"), ("수아", "광주", "미술")]
CASTS = list(zip(PEOPLE, PLACES, CRAFTS, strict=True))
MEMORIES = [
    template.format(who=who, where=where, craft=craft, n=11 + 7 * number)
    for templates, casts in ((ENGLISH, CASTS), (KOREAN, KOREAN_CASTS))
    for template in templates
    for number, (who, where, craft) in enumerate(casts)
]
DETAILS = [
    (r"\d+", "99"),
    (r"does not charge", "does charge"),
    (r"never ", ""),
    (r"안 ", ""),
    (r"Ghent|Turin|Porto|Bergen|Cork", "Malmo"),
    (r"부산|대전|광주", "울산"),
    (r"teaches", "studies"),
    (r"keeps", "hoards"),
    (r"pupils", "gifted pupils"),
    (r"books", "trophies"),
]


def faithful(request):
    first, *rest = notes_in(request)
    subject = first.split()[0]
    if not all(note.startswith(subject) for note in rest):
        return "NONE"
    if not first.isascii():
        return first.replace("가르쳐.", "가르치고") + rest[0].removeprefix(subject)
    return " and".join([first[:-1], *(note.removeprefix(subject)[:-1] for note in rest)]) + "."


def mush(request):
    subject = notes_in(request)[0].split()[0]
    if not subject.isascii():
        return f"{subject} 학원에서 다양한 활동을 하며 의미 있는 경험을 해."
    return f"{subject} has various meaningful interests and values activities at the club."


def one_detail_changed(seed):
    chance = random.Random(seed)

    def answer(request):
        text = faithful(request)
        if text == "NONE":
            return text
        pattern, replacement = chance.choice([d for d in DETAILS if re.search(d[0], text)])
        return re.sub(pattern, replacement, text, count=1)

    return answer


def fifty_dreams(profile, clock, model):
    profile.settings.set(AUTO_ACCEPT, True)
    with_model(profile, model)
    for night in range(50):
        said(profile, *MEMORIES[night : night + 1])
        profile.safe.memories.note_recalled(m.id for m in profile.safe.memories.all())
        dream(profile)
        clock.advance(days=1)
    return [change for change in profile.dreams.log() if change.action == "refine"]


@pytest.mark.parametrize("model", [mush, one_detail_changed(seed=1)])
def test_a_bad_model_changes_nothing(quick, clock, model):
    attempts = fifty_dreams(quick, clock, model)
    assert len(attempts) >= 10
    assert "applied" not in {change.status for change in attempts}
    assert texts(quick.safe) == MEMORIES


def test_a_faithful_models_merges_land_and_lose_nothing(quick, clock):
    attempts = fifty_dreams(quick, clock, faithful)
    landed = [change.revision.after for change in attempts if change.status == "applied"]
    assert len(landed) >= 10
    assert not all(text.isascii() for text in landed)
    now = texts(quick.safe)
    assert len(now) <= len(MEMORIES) // 2
    for original in MEMORIES:
        subject, predicate = original[:-1].removesuffix("쳐").split(" ", 1)
        assert any(text.startswith(subject) and predicate in text for text in now), original


@pytest.mark.parametrize(
    ("sources", "rewrite"),
    [
        (["Ada paints.", "Ben sails.", "Ada cooks."], "Ada paints, Ben sails and cooks."),
        (["I hated Turin.", "Ada loved Cork."], "Ada loved Cork and hated Turin."),
        (["I do not eat pork.", "I eat fish."], "I do not eat pork and fish."),
        (["Ada has 2 cats.", "Ada has 3 dogs."], "Ada has 3 cats and 2 dogs."),
        (["Ada swims before work.", "Ada paints."], "Ada swims after work and paints."),
        (["Ada lived in Cork.", "Ada paints."], "Ada lives in Cork and paints."),
        (["Ada's dose is <5 mg.", "Ada paints."], "Ada's dose is >5 mg and Ada paints."),
        (["Ada calls at 9 am.", "Ada paints."], "Ada calls at 9 and paints."),
        (["Ada takes vitamin A.", "Ada paints."], "Ada takes vitamin and paints."),
        (["Ada dives for 5 m.", "Ada paints."], "Ada dives for 5 s and paints."),
        (
            ["민지는 커피나 차를 마셔.", "민지는 부산에 살아."],
            "민지는 커피와 차를 마시고 부산에 살아.",
        ),
        (["민지는 커피만 마셔.", "민지는 부산에 살아."], "민지는 커피도 마시고 부산에 살아."),
    ],
)
def test_the_same_words_rearranged_are_not_accepted_unasked(sources, rewrite):
    assert not keeps_every_word(sources, rewrite)


def test_korean_sentences_may_be_joined_unasked():
    sources = ["민지는 부산에 살아.", "민지는 병원에서 일해."]
    assert keeps_every_word(sources, "민지는 부산에 살고 병원에서 일해.")
