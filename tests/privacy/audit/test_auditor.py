"""Has this ever left, and is anything spicy in the ledger?"""

import pytest

from bicameral.base.progress import finish
from bicameral.egress.entries import RequestOutcome
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.wall_rules import RuleKind, WallRules
from tests.support.audit import add_memory, add_turn
from tests.support.egress import chat_body, erase_words, failure, record

SECRET = "I owe the bank forty thousand dollars and nobody in my family knows about it."


def numbers(entries):
    return [entry.number for entry in entries]


def found(profile):
    findings = finish(profile.auditor.check_wall()).findings
    return {(finding.kind, *numbers(finding.entries)) for finding in findings}


def test_a_phrase_says_when_and_to_whom(profile, clock):
    record(profile.ledger, chat_body('민지 said "Hi"'), host="a.invalid")
    record(profile.ledger, chat_body("Nothing"))
    clock.advance(days=2)
    record(profile.ledger, chat_body('민지 said "Hi"', "Oh", "Yes"), host="b.invalid")
    verdict = profile.auditor.departures_of_phrase('민지 SAID "hi"').verdict
    assert str(verdict) == (
        "This left 2 times, from 2026-03-10 to 2026-03-12, to a.invalid, b.invalid."
    )
    assert profile.auditor.departures_of_phrase("100% _sure_").verdict.code == "audit.never_left"
    assert failure(profile.auditor.departures_of_phrase, " ").code == "audit.no_phrase"


def test_after_erasing_nothing_is_said_never_to_have_left(profile):
    record(profile.ledger, chat_body("I take Zorblat"))
    assert profile.auditor.departures_of_phrase("zorblat").left
    erase_words(profile.ledger, ["zorblat"])
    departures = profile.auditor.departures_of_phrase("zorblat")
    assert (departures.verdict.code, numbers(departures.erased)) == ("audit.maybe_erased", [1])


def test_unsent_requests_and_copies_are_told_apart(profile):
    record(profile.ledger, chat_body("Zorblat"), outcome=RequestOutcome.UNREACHED)
    departures = profile.auditor.departures_of_phrase("zorblat")
    assert (departures.left, numbers(departures.unsent)) == (False, [1])
    profile.ledger.record_local("backup", "/backups/one")
    assert profile.auditor.departures_of_phrase("zorblat").verdict.code == "audit.only_in_copies"


def test_a_memory_is_found_by_id_and_by_every_wording(profile):
    memory = add_memory(profile.safe, "My sister is Mina.")
    record(profile.ledger, chat_body("my sister is Mina, by the way"))
    record(profile.ledger, chat_body("Shortened"), carried=[memory.id])
    record(profile.ledger, chat_body("My brother is Jo."))
    profile.intake.edit(memory.id, "My sister is Nora.", approved_for_safe=True)
    profile.ledger.record_local("mcp", "Another assistant", "My sister is Nora.")
    edited = profile.auditor.memory(memory.id)
    assert numbers(profile.auditor.departures_of_memory(edited).entries) == [1, 2, 4]


@pytest.mark.parametrize(
    ("private", "sent"),
    [
        (SECRET, f"Context:\n{SECRET.upper()}"),
        (SECRET, "…forty thousand dollars and nobody in my family knows"),
        (f"Hello there. {SECRET}", SECRET),
        ("glorbnax77", "password\nglorbnax77"),
        ("우울증 약을 먹고 있어요.", "기억: 우울증 약을 먹고 있어요"),
    ],
)
def test_the_wall_check_finds_spicy_text(profile, private, sent):
    add_turn(profile.spicy, private)
    record(profile.ledger, chat_body("Suggest a pasta dish."))
    assert found(profile) == set()
    record(profile.ledger, chat_body(sent, escaped=True))
    assert found(profile) == {("turn", 2)}


def test_the_wall_check_covers_ids_attachments_and_private_words(profile):
    moved = add_memory(profile.spicy, "Reworded since it left.")
    add_turn(profile.spicy, "See this", attachments=(Attachment("a.txt", SECRET),))
    WallRules(profile.spicy).add(RuleKind.NAME, "민지")
    record(profile.ledger, chat_body("Hello"), carried=[moved.id])
    record(profile.ledger, chat_body(SECRET))
    record(profile.ledger, chat_body("민지가 왔어"))
    record(profile.ledger, chat_body("민지가 왔어", "네", "응"))
    assert found(profile) == {("memory", 1), ("turn", 2), ("word", 3, 4)}


def test_ordinary_overlap_is_no_alarm(profile):
    for store in profile.stores:
        add_turn(store, "What is my sister's name?")
    add_turn(profile.spicy, "Thanks!", reply="How can I help you today?")
    record(
        profile.ledger,
        chat_body("What is my sister's name?", "How can I help you today?", "Thanks!"),
    )
    secret = add_memory(profile.spicy, SECRET)
    profile.ledger.record_local("export", "/exports/all.jsonl", carried=[secret.as_carried()])
    assert found(profile) == set()


def test_a_moved_memory_warns_until_it_is_erased(profile):
    add_turn(profile.safe, SECRET)  # the user kept the source turn in safe
    record(profile.ledger, chat_body(SECRET))
    memory = add_memory(profile.spicy, SECRET)
    assert found(profile) == {("memory", 1)}
    erase_words(profile.ledger, [SECRET], [memory.id])
    assert found(profile) == set()
