"""Erasing blanks the spans, and nothing else, and leaves no way back to them."""

import json
import random
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bicameral.egress.json_strings import rewritten
from bicameral.egress.request import PreparedRequest
from bicameral.language.phrase_set import ERASED, PhraseSet
from tests.support.egress import chat_body, erase_words, record
from tests.support.pages import every_page, holds


@pytest.mark.parametrize("escaped", [False, True])
@pytest.mark.parametrize(
    ("said", "phrase", "left"),
    [
        ("I see Dr. Zorblat weekly", "zorblat", "I see Dr. [erased] weekly"),
        ("ZORBLAT and Zorblats", "Zorblat", "[erased] and Zorblats"),
        ('She said "no\\yes"\nthen left', 'said "no\\yes" then', "She [erased] left"),
        ("the   debt\tis large", "the debt is", "[erased] large"),
        ("민지가 우울증 약을 먹어", "우울증", "민지가 [erased] 약을 먹어"),
        (unicodedata.normalize("NFD", "우울증") + "!", "우울증", "[erased]!"),
        ("한국 하늘", "하", "한국 하늘"),
        ("was [erased] here", "was erased", "was [erased] here"),
        ("Straße 🙈 gone", "STRASSE 🙈", "[erased] gone"),
        ("Max got the maximum\nMax", "max", "[erased] got the maximum\n[erased]"),
        ("the user has content", "content", "the user has [erased]"),
        ("PIN 1024", "1024", "PIN [erased]"),
        ("C:\\users\\nancy", "nancy", "C:\\users\\[erased]"),
        (json.dumps({"a": '우울증 "x" y'}), '우울증 "x" y', '{"a": "[erased]"}'),
    ],
)
def test_only_the_span_is_blanked(said, phrase, left, escaped):
    body = chat_body(said, escaped=escaped)
    assert rewritten(body, PhraseSet([phrase]).blank) == chat_body(left, escaped=escaped)


@settings(max_examples=150, deadline=None)
@given(st.text(), st.text(st.characters(exclude_categories=["Cs", "M"])), st.booleans())
def test_any_phrase_goes_and_the_body_stays_json(before, middle, escaped):
    phrase = f"qzx{middle}xzq"
    body = chat_body(f"{before} {phrase} after", escaped=escaped)
    erased = json.loads(rewritten(body, PhraseSet([phrase]).blank))
    assert erased["messages"][1]["content"] == f"{before} {ERASED} after"


def test_every_copy_goes_and_the_chain_still_verifies(ledger):
    record(ledger, chat_body("Hello"))
    record(ledger, chat_body("I take Zorblat"), carried=["aaaa1111", "bbbb2222"])
    record(ledger, chat_body("I take Zorblat", "Zorblat, noted", "Thanks"))
    record(ledger, chat_body("Hm"), detail="flagged: zorblat")

    assert erase_words(ledger, ["zorblat", "", " "], ["aaaa1111"]) == 3
    assert [entry.erased for entry in ledger.entries()] == [False, True, True, True]
    assert ledger.contents(2).carried == (ERASED, "bbbb2222")
    assert ledger.contents(3).body == chat_body("I take [erased]", "[erased], noted", "Thanks")
    assert ledger.contents(4).detail == "flagged: [erased]"
    assert ledger.verify().intact
    assert erase_words(ledger, ["zorblat", "erased"], ["aaaa1111"]) == 0


def test_no_page_keeps_the_words_or_what_would_confirm_a_guess(ledger):
    chance = random.Random(1)
    with ledger.db.transaction():
        for number in range(150):
            secret = "Zorblat" if number % 7 == 0 else "nothing"
            record(ledger, chat_body(f"{number} {'filler ' * chance.randrange(900)}{secret}"))
    clues = ledger.db.query("SELECT salt, lookup FROM pieces WHERE text LIKE '%Zorblat%'")
    assert holds(ledger.db, "Zorblat")
    assert holds(ledger.db, clues[0][0])

    erase_words(ledger, ["zorblat"])
    assert ledger.db.path.with_name(ledger.db.path.name + "-wal").stat().st_size == 0
    pages = b"".join(every_page(ledger.db))
    assert b"Zorblat" not in pages
    for salt, lookup in clues:
        assert salt not in pages
        assert lookup.to_bytes(7) not in pages


def test_erased_text_cannot_be_edited_unnoticed(ledger):
    record(ledger, chat_body("I take Zorblat daily"))
    erase_words(ledger, ["zorblat"])
    ledger.db.execute("UPDATE pieces SET text = replace(text, 'daily', 'never')")
    assert not ledger.verify().intact


def test_words_sent_again_after_erasing_are_recorded_exactly(ledger):
    body = chat_body("I take Zorblat", "Noted", "Thanks")
    record(ledger, body)
    erase_words(ledger, ["zorblat"])
    assert ledger.contents(record(ledger, body)).body == body
    assert [entry.erased for entry in ledger.entries()] == [True, False]
    assert ledger.verify().intact


def test_headers_are_not_the_users_words(ledger):
    headers = {"anthropic-version": "2023-06-01"}
    ledger.record(PreparedRequest("GET", "https://provider.invalid", "model list", headers))
    assert erase_words(ledger, ["2023"]) == 0
