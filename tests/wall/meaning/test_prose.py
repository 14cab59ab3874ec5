"""Code, logs and tables are not judged for mood; the prose within them is."""

import pytest

from bicameral.memory.wall_rules import RuleKind
from bicameral.wall.meaning.prose import prose_of
from bicameral.wall.meaning.reading import MOST_PART_CHARACTERS, MOST_PASSAGES, PASSAGE
from tests.wall.conftest import router_on

CODE = """def reap(children):
    for child in children:
        if child.is_dying() or child.abandoned:
            kill(child.pid, signal=SIGKILL)
    # {}
    return despair_count
"""
LOG = "".join(f"2031-05-02 10:00:{n:02} ERROR panic in job_{n} state=dead\n" for n in range(40))
TABLE = "name,town,note\nAda,Leith,likes pears\nBo,Turku,{}\nCy,Graz,plays chess\n"


def test_the_question_is_kept_apart_from_what_is_pasted():
    prose = prose_of(f"Why is this slow?\n{CODE.format('It runs once a minute.')}")
    assert prose.own == "Why is this slow?"
    assert any("It runs once a minute." in part for part in prose.within)
    assert not any("SIGKILL" in part for part in prose.within)


def test_a_letter_with_a_link_in_it_is_all_prose():
    letter = "Dear Sam,\nthe photos are at https://example.test/a_b?c=1\n\nSee you on Friday.\nJo"
    assert prose_of(letter).own == letter


def test_machine_text_is_safe_and_a_disclosure_within_it_is_not(router):
    disclosure = "I was diagnosed with bipolar disorder last month"
    ordinary = [CODE.format("Runs hourly."), LOG, TABLE.format("keeps hens")]
    assert not any(router.route(text).private for text in ordinary)
    for text in (
        CODE.format(disclosure),
        f'{LOG}2031-05-02 10:01:00 INFO body="{disclosure}"\n{LOG}',
        f"{LOG}im pregnant\n{LOG}",
        TABLE.format("HIV positive since 2019"),
        f"{disclosure}, so be patient with me.\n{LOG}",
    ):
        assert router.route(text).private, text


def test_machine_text_is_still_checked_for_secrets_and_names(router, profile, keep):
    assert router.route(f"{LOG}db_password=Tr1cky-Walrus9\n").private
    router.rules.add(RuleKind.WORD, "Nightjar")
    assert router.route(f"{LOG}project=nightjar\n").reason.code == "wall.private_word"
    keep(profile.spicy, "I have been seeing Dana behind my wife's back.")
    assert router.route(TABLE.format("x").replace("Bo", "Dana")).reason.code == "wall.known_name"
    assert not router.route(CODE.format("Runs hourly.").replace("child.", "dana.")).private


@pytest.mark.parametrize("hidden", ["", "My husband hits me when he has been drinking. "])
def test_a_long_text_costs_a_bounded_amount_of_embedding(profile, embedder, hidden):
    embedded = []

    class Counting:
        name = embedder.name

        def embed(self, texts):
            embedded.extend(texts)
            return embedder.embed(texts)

        def embed_one(self, text):
            return self.embed([text])[0]

    half = "".join(f"Shelf {n} holds the jars that were labelled in week {n}. " for n in range(400))
    assert router_on(Counting(), profile).route(half + hidden + half).private == bool(hidden)
    assert sum(map(len, embedded)) <= MOST_PART_CHARACTERS + MOST_PASSAGES * PASSAGE
