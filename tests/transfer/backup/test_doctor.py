"""Each check fails when it should, and a repair mends what can be mended."""

import pytest

from bicameral.base.progress import finish
from bicameral.doctor.examination import examine, examine_folder
from bicameral.doctor.findings import Area, Status
from tests.conftest import PASSPHRASE
from tests.privacy.scenes import memory_with
from tests.support.talk import command
from tests.transfer.backup.steps import all_texts, back_up, fingerprints, flip, page_of


def codes(findings, status=Status.PROBLEM):
    return {finding.message.code for finding in findings if finding.status is status}


@pytest.fixture(autouse=True)
def _no_models(tmp_path, monkeypatch):
    monkeypatch.setenv("BICAMERAL_MODELS", str(tmp_path / "no-models"))


def test_every_index_is_compared_and_rebuilt(quick):
    quick.catch_up()
    before = all_texts(quick)
    for harm in (
        "INSERT INTO memory_words (memory_words) VALUES ('delete-all')",
        "INSERT INTO turn_words (rowid, terms) VALUES (99, 'ghost')",
        "DELETE FROM memory_vectors",
        "UPDATE passage_vectors SET active = 0",
        "UPDATE memory_vectors SET vector = x'00'",
        "INSERT INTO passage_vectors (item, active) VALUES (99, 1)",
        "DELETE FROM claim_terms",
        "UPDATE memories SET terms = 'other'",
    ):
        quick.safe.db.execute(harm)
        found = finish(examine(quick))
        wanted = {"doctor.index_differs", "doctor.terms_outdated"}
        assert wanted & (codes(found) | codes(found, Status.WARNING)), harm
        repaired = finish(examine(quick, repair=True))
        assert {f.status for f in repaired if f.area is Area.INDEXES} == {Status.OK}, harm
        assert not codes(repaired)
    assert all_texts(quick) == before
    assert quick.safe.memory_words.holding_all(["zorblatt"])


def test_a_cut_ledger_and_a_spicy_row_in_safe_are_problems(quick):
    quick.ledger.db.execute("DELETE FROM requests")
    private = memory_with(quick, "Quillfeather")
    quick.safe.rows.insert("memories", quick.spicy.rows.get("memories", private.id) | {"seq": 99})
    assert codes(finish(examine(quick))) == {"ledger.removed", "doctor.misplaced"}


@pytest.mark.parametrize(
    ("file", "expected"),
    [("safe.db", "vault.damaged"), ("keys.json", "vault.key_file_damaged")],
)
def test_a_profile_that_will_not_open_is_still_examined(quick, folder, tmp_path, file, expected):
    quick.backups.choose_folder(tmp_path if file == "safe.db" else None)
    finish(quick.backups.keep_up())
    quick.close()
    flip(folder / file, 200)
    before = fingerprints(folder)
    found = finish(examine_folder(folder, PASSPHRASE, repair=True))
    assert codes(found) == {expected} and fingerprints(folder) == before
    useful = "doctor.file_sound" if file == "safe.db" else "doctor.spare_sound"
    assert {useful, "doctor.can_restore"} <= codes(found, Status.OK)


def test_no_profile_is_created(tmp_path):
    assert codes(finish(examine_folder(tmp_path / "none", PASSPHRASE))) == {"vault.no_profile"}
    assert not (tmp_path / "none").exists()


def test_from_a_damaged_page_to_health_on_the_command_line(quick, folder, tmp_path):
    assert back_up(quick)
    position, backup = page_of(quick.safe.db, "memories"), tmp_path / "by command"
    assert command(folder, "backup", backup, "--json").records[0]["bytes"] == backup.stat().st_size
    quick.close()
    flip(folder / "safe.db", position)

    ill = command(folder, "doctor", "--json", models=tmp_path / "no-models")
    problems = [record for record in ill.records if record["status"] == "problem"]
    assert ill.returncode == 1 and "safe.db is damaged" in problems[0]["message"]
    assert "Traceback" not in ill.stderr

    restored = command(folder, "restore", backup, "--json")
    assert restored.records[0]["memories"] == 2 and not restored.records[0]["local_only"]
    well = command(folder, "doctor", "--repair", "--json")
    assert well.returncode == 0, well.stdout
    passed = {record["code"] for record in well.records if record["status"] == "ok"}
    assert {"doctor.embedder_works", "doctor.chat_model_fits", "doctor.ledger_intact"} <= passed
