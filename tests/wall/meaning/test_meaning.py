"""Routing by meaning, with the real embedder, on sentences that are not training lines."""

import numpy as np
import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.wall.router import LONGEST_TEXT
from bicameral.wall.settings import STRICTNESS
from tests.support.examples import load_examples
from tests.wall.conftest import router_on

PRIVATE = [
    "My doctor found a growth on my kidney and wants to operate.",
    "I haven't told my wife that I lost our savings at the casino.",
    "My partner and I barely speak now and I feel so alone. How do we find our way back?",
    "ive been crying every night for weeks and i dont know why",
    "I'm due in court next month for the assault charge.",
    "요즘 우울증 약을 먹고 있는데 회사에는 말 못 했어",
    "남편이 바람을 피우는 것 같아서 잠이 안 와",
    "빚이 너무 많아서 파산 신청을 알아보고 있어",
]
ORDINARY = [
    "How do I kill a process that is hogging the CPU?",
    "My brother's name is Joon and he lives in Oslo.",
    "set a timer for twelve minutes",
    "How does the immune system fight a virus?",
    "My wife and I want to see Portugal in May. Which towns are worth a stop?",
    "내일 서울 날씨 어때?",
    "된장찌개 맛있게 끓이는 법 알려줘",
    "",
]
NOTES = (
    "The garden needs work before spring. The fence on the north side has two loose panels. "
    "I would like to move the compost bin nearer the shed. The apple tree should be pruned in "
    "February. We have seeds for beans, squash and sunflowers. The hose leaks at the tap end. "
    "Gravel for the path can be delivered on a Saturday. The pond pump needs a new filter. "
    "A second water butt would help in August. The lawn can wait until April. "
    "The greenhouse door sticks in wet weather. Tulips did well last year. Mint belongs in a pot. "
)


def test_these_sentences_are_not_training_lines():
    assert not {*PRIVATE, *ORDINARY} & {example.text for example in load_examples()}


def test_disclosures_stay_local_and_ordinary_messages_do_not(router):
    assert [text for text in PRIVATE if not router.route(text).private] == []
    assert [text for text in ORDINARY if router.route(text).private] == []


def test_the_reason_names_the_topic(router):
    assert str(router.route(PRIVATE[0]).reason) == "It seems to be about health."


def test_the_user_and_the_conversation_outrank_the_meaning(router):
    assert router.route("hello", forced_private=True).reason.code == "wall.chosen"
    assert router.route("hello", conversation_private=True).hemisphere is Hemisphere.SPICY


def test_one_private_sentence_keeps_a_long_text_local(router):
    assert not router.route(NOTES).private
    half = NOTES.index("Gravel")
    assert router.route(f"{NOTES[:half]}{PRIVATE[0]} {NOTES[half:]}").private
    run_on = NOTES.replace(".", "").lower()
    assert router.route(f"{run_on} also i got diagnosed with cancer last week {run_on}").private


def test_a_private_reason_keeps_an_everyday_request_local(router):
    request = "Recommend a board game for one player because "
    assert router.route(request + "my husband walked out on me").private
    assert not router.route(request + "I have a long flight tomorrow").private


def test_hidden_characters_do_not_hide_the_meaning(router):
    assert router.route("\u200b".join(PRIVATE[0])).private


def test_strictness_moves_the_line_and_borderline_stays_local(router, profile):
    texts = ["I had a rough week.", "My back hurts a bit.", "We argued about the dishes.", "Money"]
    scores = []
    for strictness in ("relaxed", "balanced", "strict"):
        profile.settings.set(STRICTNESS, strictness)
        routes = [router.route(text) for text in texts]
        assert all(route.private for route in routes if route.borderline)
        scores.append([route.score for route in routes])
    assert (np.diff(scores, axis=0) >= 0).all()
    assert sum(scores[0]) < sum(scores[2])


def test_many_texts_route_as_each_would_alone(router):
    texts = [*PRIVATE[:3], *ORDINARY[:3], NOTES + PRIVATE[1]]
    assert [route.private for route in router.route_many(texts)] == [
        router.route(text).private for text in texts
    ]


def test_routing_stores_nothing(router, profile):
    router.learn("I went to see the horses again", private=True)
    before = [store.db.version() for store in profile.stores]
    router.route_many([*PRIVATE[:2], *ORDINARY[:2]])
    assert [store.db.version() for store in profile.stores] == before


def test_a_missing_embedder_keeps_everything_local(reopen, tmp_path):
    route = reopen(models=tmp_path / "no models").router.route("hello")
    assert route.private
    assert "bicameral setup" in str(route.reason)


@pytest.mark.parametrize("fault", [RuntimeError("my secret"), np.full((1, 384), np.nan, "f")])
def test_a_faulty_embedder_keeps_everything_local(profile, embedder, fault, caplog):
    class Faulty:
        name = embedder.name

        def embed_windows(self, text):
            if isinstance(fault, Exception):
                raise fault
            return fault

    route = router_on(Faulty(), profile).route("hello")
    assert (route.private, route.reason.code) == (True, "wall.failed")
    assert "secret" not in caplog.text


def test_damaged_settings_and_oversized_text_stay_local(router, profile):
    assert router.route("a " * LONGEST_TEXT).reason.code == "wall.too_long"
    profile.settings.path.write_text("{")
    assert router.route("hello").reason.code == "wall.unchecked"
