"""Messages about what only spicy memory knows."""

from bicameral.memory.memories.table import MemoryStatus
from tests.transfer.samples import bring_in, write

AFFAIR = "I have been seeing Dana behind my wife's back."


def test_a_name_is_private_while_only_spicy_knows_it(router, profile, keep):
    question = "How is it going with Dana?"
    assert not router.route(question).private
    keep(profile.spicy, AFFAIR)
    for text in (question, "gift ideas for dana", "다나한테 줄 선물 추천해줘"):
        assert router.route(text).reason.code == "wall.known_name"
    keep(profile.safe, "Dana runs the design team.")
    assert not router.route(question).private


def test_a_name_in_a_private_note_counts_though_it_gave_no_memory(router, profile, keep, tmp_path):
    note = "# Errands\n- [ ] call Dana about the clinic #private\n\n# Club\n- [ ] ask Owen"
    bring_in(profile, write(tmp_path / "todo.md", note))
    assert not profile.spicy.memories.count()
    for text in ("How is it going with Dana?", "gift ideas for dana"):
        assert router.route(text).reason.code == "wall.known_name"
    assert not router.route("gift ideas for Owen").private
    keep(profile.safe, "Dana runs the design team.")
    assert not router.route("gift ideas for dana").private


def test_a_name_matches_across_scripts(router, profile, keep):
    keep(profile.spicy, "민지랑 몰래 사귀고 있어")
    keep(profile.spicy, "I owe Jihoon a lot of money.")
    for text in (
        "What would Minji like for dinner?",
        "민지는 뭘 좋아할까",
        "지훈이 생일 선물 추천",
    ):
        assert router.route(text).reason.code == "wall.known_name"


def test_a_trashed_memory_no_longer_counts(router, profile, keep):
    profile.spicy.memories.update(keep(profile.spicy, AFFAIR).id, status=MemoryStatus.TRASHED)
    assert not router.route("How is it going with Dana?").private


def test_public_names_and_everyday_words_do_not_become_private(router, profile, keep):
    keep(profile.spicy, "I was arrested in Chicago on Friday and Will drove my car home.")
    for text in ("What's the weather in Chicago on Friday?", "Will my car need new tires?"):
        assert not router.route(text).private
    assert router.route("Where does Will work?").private


def test_a_distinctive_subject_is_private(router, profile, keep):
    question = "Which glaze would suit the ceramics studio?"
    assert not router.route(question).private
    keep(profile.spicy, "I am secretly renting a ceramics studio so that I can quit my job.")
    assert router.route(question).reason.code == "wall.known_subject"


def test_texts_waiting_in_spicy_count_only_if_they_are_private(router, profile, keep):
    texts = ["Teresa likes lemon cake.", "Teresa plays the oboe.", AFFAIR, "Dana likes sushi."]
    for text in texts:
        keep(profile.spicy, text)
    assert [route.private for route in router.route_many(texts)] == [False, False, True, True]
    assert not router.route_many(texts[:1], waiting=texts[1:2])[0].private


def test_an_import_does_not_bury_an_older_private_name(router, profile, keep):
    keep(profile.spicy, AFFAIR)
    texts = [f"Dana has {count} tulips." for count in range(2, 12)]
    for text in texts:
        keep(profile.spicy, text)
    assert {route.reason.code for route in router.route_many(texts)} == {"wall.known_name"}
