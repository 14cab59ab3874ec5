"""Erasing a word or a name everywhere, and Stop sending."""

import json
import random
import unicodedata
from threading import Event

import pytest

from bicameral.base.progress import finish
from bicameral.chat.draft import Draft
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.removal import sweep
from bicameral.memory.wall_rules import RuleKind, WallRules
from bicameral.models.interface import TextDelta
from bicameral.privacy.dependents import DependentKind
from tests.privacy.scenes import (
    SAFE,
    SPICY,
    assert_sound,
    found_anywhere,
    memory_with,
    opened,
    talk,
    texts,
)
from tests.support.egress import failure

# How the user asks for it, the ways it is written, words that must stay, and pieces to look for.
SUBJECTS = [
    (
        "Renee D'Arvo",
        [
            "Renée D’Arvo",
            "RENEE D'ARVO",
            "renee  darvo",
            unicodedata.normalize("NFD", "Renée d'Arvo"),
        ],
        ["Darvocet", "Irenee"],
        ["d’arvo", "d'arvo", "darvo ", "darvo.", "darvo,"],
    ),
    (
        "Ulla-Britt",
        ["Ulla‑Britt", "Ulla-Britt", "ulla britt", "Ulla\u00ad-Britt", "UllaBritt", "Ulla\nBritt"],
        ["Mulla", "Brittany"],
        ["‑britt", "-britt", "ulla britt", "ullabritt"],
    ),
    (
        "73,918",
        ["73918", "73,918", "７３９１８"],
        ["173918", "739185", "173,918"],
        [" 73918 ", " 73,918"],
    ),
    (
        "Tavi",
        ["Tavi", "tavi", "TAVÍ", "Ｔａｖｉ"],
        ["Octavia", "Tavish"],
        [" tavi ", " tavi,", " tavi."],
    ),
    ("곽두팔", ["곽두팔", "곽 두팔", unicodedata.normalize("NFD", "곽두팔")], ["곽두식"], ["두팔"]),
]
FRAMES = [
    "I met {} at the market.",
    "write a toast for {}, short",
    'She said "{}" twice',
    "My neighbour likes {} a lot.",
    "```\nowner = {}\n```",
    "my secret is about {} and me",
]


def said(profile):
    """Every text that the user can read, in a fixed order."""
    turns = [turn for store in profile.stores for turn in store.turns.where("1")]
    return [
        *(text for t in turns for text in (t.text, t.reply, *(a.text for a in t.attachments))),
        *(text for store in profile.stores for text in texts(store)),
        profile.conversations.draft("talk 0"),
    ]


def bodies(profile):
    chats = (entry for entry in profile.ledger.entries() if not entry.is_local)
    return [json.loads(profile.ledger.contents(entry.number).body) for entry in chats]


def with_markers(value, spellings):
    """What is expected afterwards, by plain replacement of the spellings that were used."""
    if isinstance(value, list):
        return [with_markers(item, spellings) for item in value]
    if isinstance(value, dict):
        return {name: with_markers(item, spellings) for name, item in value.items()}
    for spelling in spellings if isinstance(value, str) else ():
        for before, after in ((" ", " "), (" ", ","), ('"', '"'), (" ", "\n")):
            for written in (spelling, " ".join(unicodedata.normalize("NFC", spelling).split())):
                value = value.replace(before + written + after, f"{before}[erased]{after}")
    return value


@pytest.mark.parametrize("seed", range(len(SUBJECTS)))
def test_whatever_was_sent_is_found_and_an_erase_changes_only_those_words(tmp_path, clock, seed):
    chance, (phrase, spellings, neighbours, needles) = random.Random(seed), SUBJECTS[seed]

    def line():
        return chance.choice(FRAMES).format(chance.choice(chance.choice([spellings, neighbours])))

    with opened(tmp_path / "profile", clock) as profile:
        for _ in range(12):
            files = (Attachment("notes.txt", line()),) if chance.random() < 0.3 else ()
            talk(profile, line(), line(), f"talk {chance.randrange(5)}", attachments=files)
            if chance.random() < 0.3:
                profile.intake.remember(line(), hemisphere=chance.choice([SAFE, SPICY]))
            profile.catch_up()
        profile.conversations.save_draft("talk 0", line())
        before, sent = said(profile), bodies(profile)
        holding = [n for n, body in enumerate(sent, 1) if with_markers(body, spellings) != body]
        for spelling in (phrase, *spellings):
            found = profile.auditor.departures_of_phrase(spelling).entries
            assert holding and [entry.number for entry in found] == holding

        result = profile.privacy.erase_phrases([phrase])

        assert said(profile) == with_markers(before, spellings)
        assert bodies(profile) == with_markers(sent, spellings)
        assert found_anywhere(profile, *needles) == {}
        assert not any(place.kind is DependentKind.CONTEXT for place in result.remaining.places)
        export = finish(profile.exporter.run(tmp_path / "all.jsonl", include_spicy=True)).path
        assert not [needle for needle in needles if needle in export.read_text().lower()]
        assert not profile.auditor.departures_of_phrase(phrase).left
        assert_sound(profile)


def test_the_preview_lists_each_place_and_spelling_and_follows_the_ticks(quick):
    plain = talk(quick, "Spell Oriel Vantongeren", "O-r-i", "one")
    typo = talk(quick, "is oriel vantongren late?", conversation="two")
    short = talk(quick, "Ask Vantongeren", conversation="three")
    talk(quick, "See this", attachments=(Attachment("a.txt", "By Oriel Vantongeren."),))
    kept = quick.intake.remember("I cycle with Oriel Vantongeren.", hemisphere=SPICY)
    quick.tasks.add("Phone Oriel Vantongeren")
    quick.conversations.save_draft("one", "oriel vantongeren again")
    entry = WallRules(quick.spicy).add(RuleKind.NAME, "Oriel Vantongeren")

    places = quick.privacy.places_of(["Oriel Vantongeren"])

    assert {place.kind.value for place in places if place.ticked} >= {
        *("memory", "message", "document", "task", "draft", "title", "request")
    }
    assert {(place.kind.value, place.preview) for place in places if not place.ticked} == {
        ("spelling", "oriel vantongren"),
        ("short_form", "Oriel"),
        ("short_form", "Vantongeren"),
        ("short_form", "vantongren"),
        ("private_entry", entry.text),
    }

    result = quick.privacy.erase_phrases(
        ["Oriel Vantongeren"], keep=[kept.id], also=["spelling:oriel vantongren"]
    )

    now = quick.safe.turns.by_ids([plain.id, typo.id, short.id])
    assert [turn.text for turn in now] == ["Spell [erased]", "is [erased] late?", short.text]
    assert now[0].reply == "O-r-i" and texts(quick.spicy) == [kept.text]
    assert {place.id for place in result.remaining.places} >= {kept.id, short.id, entry.id}
    assert found_anywhere(quick, "ongren") == {}


def test_a_memory_that_was_only_the_name_goes_and_no_fact_is_made_of_the_marker(quick):
    for text in ("Wrenna", "My sister is Wrenna.", "I live in Porto."):
        quick.intake.remember(text)
    result = quick.privacy.erase_phrases(["wrenna"])
    finish(quick.upkeep())
    assert texts(quick.safe) == ["My sister is [erased].", "I live in Porto."]
    assert [fact.value for fact in quick.safe.facts.all()] == ["Porto"]
    assert result.remaining.verdict.code == "privacy.found_nowhere"


def test_the_apps_own_values_are_never_taken_for_the_users_words(quick):
    for text in ("I live in Porto.", "I need to buy stamps tomorrow.", "My secret is yoga."):
        talk(quick, text)
    quick.privacy.stop_sending([quick.intake.remember("I went sailing yesterday.").id])
    quick.catch_up()
    prose = " ".join(text for store in quick.stores for text in sweep.said_texts(store)).lower()
    for store in quick.stores:
        rows = (
            r for t in sweep.tables(store.db) for r in store.db.rows(f'SELECT * FROM "{t.name}"')
        )
        values = {v for row in rows for v in row.values() if isinstance(v, str) and " " not in v}
        ours = [v for v in values if v.isprintable() and v[:1] not in '[{"' and len(v) != 16]
        search = sweep.PhraseSet(v for v in ours if v.lower() not in f"{prose} talk loopback")
        changed = {
            (hit.table.name, column)
            for hit in sweep.hits(store.db, search)
            for column in hit.blanked
            if " " not in hit.row[column] and hit.row[column][0] not in '[{"'
        }
        assert changed == set()


def test_a_reply_that_is_being_written_with_the_words_in_view_is_dropped(quick):
    talk(quick, "Who is Wrenna?")
    quick.server.default.text = "You asked about Wrenna earlier on."
    running = quick.chat.send(Draft("Who did I ask about?", "talk"), Event())
    next(event for event in running if isinstance(event, TextDelta))
    quick.privacy.erase_phrases(["Wrenna"])
    list(running)
    assert found_anywhere(quick, "renna") == {}


@pytest.mark.parametrize(
    ("phrase", "code"),
    [(" ?! ", "no_words"), ("[erased]", "no_words"), ("a " * 1500, "phrase_too_long")],
)
def test_a_phrase_that_cannot_be_erased_is_refused(quick, phrase, code):
    assert failure(quick.privacy.erase_phrases, [phrase]).code == f"privacy.{code}"


def test_a_deleted_message_leaves_the_transcript_and_later_requests_but_not_the_ledger(quick):
    first = talk(quick, "How tall is Everest?")
    earlier = talk(quick, "My parrot is called Quince.", "Nice.")
    again = talk(quick, earlier.text, "Quince is a fine name.", replaces=earlier.id)
    quick.privacy.delete_turn(again.id)
    last = talk(quick, "What is my parrot called?")
    assert [turn.id for turn in quick.safe.turns.of("talk")] == [first.id, last.id]
    assert "Quince" not in quick.server.chats[-1].text
    assert quick.safe.memories.count("trashed") == 1
    assert quick.auditor.departures_of_phrase("Quince").left
    assert_sound(quick)


def test_stop_sending_holds_back_every_copy_until_it_is_lifted(quick):
    def asked():
        talk(quick, "Where does my sister live?", conversation=f"ask {len(quick.server.chats)}")
        return quick.server.chats[-1].text

    talk(quick, "My sister lives in Varnhem.", "Varnhem is pretty.")
    talk(quick, "Always call me Skipper.")
    quick.catch_up()
    assert "Varnhem" in asked() and "Skipper" in asked()
    sister, rule = (memory_with(quick, word).id for word in ("Varnhem", "Skipper"))
    quick.privacy.stop_sending([sister])
    quick.privacy.stop_sending([rule])
    assert talk(quick, "And how tall is Everest?").reply == "Noted."
    sent = quick.server.chats[-1].text + asked()
    assert "Varnhem" not in sent and "Skipper" not in sent
    quick.privacy.resume_sending([sister])
    assert "Varnhem" in asked() and "Skipper" not in asked()
