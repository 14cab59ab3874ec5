"""The ledger keeps exact bodies, and Verify notices any change to them."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bicameral.egress.chain import HEAD_FILE, Chain
from bicameral.egress.entries import RequestOutcome
from bicameral.egress.ledger import Ledger
from bicameral.vault.vault import Vault
from tests.support.egress import PASSPHRASE, chat_body, post, record

WRITER = """
import sys
from pathlib import Path
from bicameral.base.clock import Clock
from bicameral.egress.ledger import Ledger
from bicameral.vault.vault import Vault

ledger = Ledger(Vault.unlock(Path(sys.argv[1]), sys.argv[2]), Clock())
print("ready", flush=True)
for number in range(int(sys.argv[3])):
    ledger.record_local("mcp", "another process", f"answer {number}")
    print(number, flush=True)
"""


@pytest.fixture
def filled(ledger):
    turns = []
    for number in range(3):
        turns += [f"question {number}", f"answer {number}"]
        record(ledger, chat_body(*turns[:-1]), carried=[f"memory{number}"], detail=f"note {number}")
    return ledger


def codes(ledger):
    return {problem.code for problem in ledger.verify().problems}


def start_writer(vault, count):
    command = [sys.executable, "-c", WRITER, str(vault.folder), PASSPHRASE, str(count)]
    writer = subprocess.Popen(command, stdout=subprocess.PIPE)
    assert writer.stdout.readline() == b"ready\n"
    return writer


def cut_last_request(ledger):
    ledger.db.execute("DELETE FROM requests WHERE number = 3; DELETE FROM chain WHERE request = 3")


@settings(
    max_examples=40, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.text() | st.sampled_from([',{"role":"user"', '[{"role":', ',"tools":', "\0"])))
def test_any_text_reads_back_exactly(ledger, parts):
    number = ledger.record_local("mcp", "client", "".join(parts))
    assert ledger.contents(number).body == "".join(parts)


def test_new_and_untouched_ledgers_verify(ledger, request):
    assert ledger.verify().intact
    verification = request.getfixturevalue("filled").verify()
    assert (verification.intact, verification.requests) == (True, 3)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ("UPDATE requests SET url = 'https://other.invalid' WHERE number = 2", "edited"),
        ("UPDATE requests SET at = '2020-01-01T00:00:00+00:00' WHERE number = 3", "edited"),
        ("UPDATE requests SET carried = '[]' WHERE number = 2", "edited"),
        ("UPDATE requests SET body = 'not a list' WHERE number = 2", "edited"),
        ("UPDATE requests SET body = (SELECT min(body) FROM requests)", "edited"),
        ("UPDATE pieces SET text = replace(text, 'question 1', 'question 7')", "edited"),
        ("UPDATE pieces SET text = '[erased]', salt = NULL WHERE text LIKE '%answer 1%'", "edited"),
        ("DELETE FROM pieces WHERE text LIKE '%answer 0%'", "edited"),
        ("UPDATE links SET parent = 0", "edited"),
        ("UPDATE requests SET status = 500 WHERE number = 1", "outcome_edited"),
        ("UPDATE requests SET outcome = 'unreached' WHERE number = 3", "outcome_edited"),
        ("UPDATE requests SET input_tokens = 1", "outcome_edited"),
        ("UPDATE pieces SET text = 'fine' WHERE text = 'note 1'", "outcome_edited"),
        ("DELETE FROM requests WHERE number = 2", "removed"),
        ("DELETE FROM requests WHERE number = 1; DELETE FROM chain WHERE request = 1", "gap"),
        ("DELETE FROM requests WHERE number = 3; DELETE FROM chain WHERE request = 3", "truncated"),
        ("DELETE FROM requests; DELETE FROM chain; DELETE FROM sqlite_sequence", "truncated"),
        ("DELETE FROM chain WHERE request = 2", "unsealed"),
    ],
)
def test_verify_notices(filled, change, code):
    filled.db.execute(change)
    assert f"ledger.{code}" in codes(filled)
    for entry in filled.entries():  # a damaged ledger can still be read
        filled.contents(entry.number)


def test_verify_names_the_edited_request(filled):
    filled.db.execute("UPDATE pieces SET text = replace(text, 'question 2', 'hello')")
    assert [problem.parameters for problem in filled.verify().problems] == [{"number": 3}]


def test_an_outcome_added_by_hand_is_noticed(ledger):
    ledger.record(post("https://provider.invalid"))
    assert ledger.verify().intact
    ledger.db.execute("UPDATE requests SET outcome = 'unreached'")
    assert codes(ledger) == {"ledger.outcome_edited"}


def test_later_requests_do_not_heal_a_cut_end(filled):
    cut_last_request(filled)
    record(filled, chat_body("later"))
    assert codes(filled) == {"ledger.gap"}


@pytest.mark.parametrize("head", [None, b"", b'{"position": 4, "seal": "", "signature": ""}'])
def test_losing_the_head_as_well_does_not_hide_a_cut_end(filled, vault, head):
    cut_last_request(filled)
    path = vault.folder / HEAD_FILE
    path.unlink() if head is None else path.write_bytes(head)
    assert codes(filled) == {"ledger.no_head"}
    record(filled, chat_body("later"))
    assert codes(filled) == {"ledger.head_was_lost"}


@pytest.mark.parametrize("earlier", [0, 2])
def test_a_crash_before_the_head_moves_is_no_alarm(ledger, monkeypatch, earlier):
    for _ in range(earlier):
        record(ledger, chat_body("earlier"))
    with monkeypatch.context() as crashed:
        crashed.setattr(Chain, "advance_head", lambda chain: None)
        ledger.record(post("https://provider.invalid"))
    assert ledger.verify().intact
    record(ledger, chat_body("after the restart"))
    assert ledger.verify().intact
    assert [entry.outcome for entry in ledger.entries()][-2:] == [
        RequestOutcome.UNKNOWN,
        RequestOutcome.DONE,
    ]


def test_two_processes_and_two_threads_share_one_chain(ledger, vault):
    def write(number):
        record(ledger, chat_body(f"mine {number}"))
        return ledger.verify().intact

    with start_writer(vault, 20) as writer, ThreadPoolExecutor(2) as threads:
        assert all(threads.map(write, range(20)))
        writer.communicate()
    verification = ledger.verify()
    assert (verification.intact, verification.requests) == (True, 40)


def test_a_killed_writer_loses_nothing_that_it_acknowledged(ledger, vault):
    with start_writer(vault, 100_000) as writer:
        for _ in range(5):
            writer.stdout.readline()
        writer.kill()
    verification = ledger.verify()
    assert verification.intact
    assert verification.requests >= 5


def test_a_backup_taken_with_its_head_verifies(filled, vault, clock, tmp_path):
    (copy := tmp_path / "copy").mkdir()
    filled.copy_head(copy)
    record(filled, chat_body("between the two steps"))
    vault.snapshot(copy)
    with closing(Vault.unlock(copy, PASSPHRASE)) as restored:
        verification = Ledger(restored, clock).verify()
    assert (verification.intact, verification.requests) == (True, 4)


def test_each_turn_of_a_conversation_adds_the_same_amount(ledger):
    def stored():
        text = ledger.db.scalar("SELECT sum(length(text)) FROM pieces")
        return text + 50 * ledger.db.scalar("SELECT count(*) FROM links")

    turns, sizes = [], []
    for number in range(10, 70):
        turns += [f"question {number} " * 10, f"answer {number} " * 20]
        ledger.record(post("https://provider.invalid", chat_body(*turns, system=f"Day {number}")))
        sizes.append(stored())
    assert sizes[-1] - sizes[-11] == sizes[11] - sizes[1]
