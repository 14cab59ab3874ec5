import shutil
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import apsw
import pytest

from bicameral.vault import cipher
from bicameral.vault.database import Database
from bicameral.vault.vault import Vault
from tests.support.pages import every_page, holds
from tests.vault.helpers import FILLED, NOTES, PASSPHRASE, child, fill, notes_in, refused

ADD_COLUMN = "ALTER TABLE notes ADD COLUMN weight INTEGER DEFAULT 3"
INSERT = "INSERT INTO notes (text) VALUES (?)"


@pytest.fixture
def database(vault):
    return vault.open("safe", NOTES)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(cipher, "BUSY_TIMEOUT_MS", 20)


def test_a_nested_transaction_rolls_back_alone(database):
    with database.transaction():
        database.execute(INSERT, ["kept"])
        with pytest.raises(KeyError), database.transaction():
            database.execute(INSERT, ["dropped"])
            raise KeyError
    assert database.rows("SELECT text FROM notes") == [{"text": "kept"}]
    assert database.rows("SELECT text FROM notes WHERE 0") == []


def test_a_mistake_in_sql_is_a_bug_not_the_users_error(database):
    with pytest.raises(apsw.SQLError):
        database.query("SELECT * FROM nowhere")


def test_the_hook_sees_the_old_format_and_only_before_a_migration(vault, tmp_path):
    vault.before_migration = lambda name: vault.snapshot(tmp_path / f"before-{name}")
    fill(vault)
    vault.open("safe", NOTES)
    assert not list(tmp_path.glob("before-*"))
    migrated = vault.open("safe", [*NOTES, ADD_COLUMN])
    assert migrated.query("SELECT * FROM notes") == [("note in safe", 3)]
    assert notes_in(tmp_path / "before-safe", PASSPHRASE) == FILLED


def test_no_migration_without_its_backup(vault, database):
    def failing_backup(name):
        raise OSError("no room")

    vault.before_migration = failing_backup
    with pytest.raises(OSError, match="no room"):
        vault.open("safe", [*NOTES, ADD_COLUMN])
    assert database.scalar("PRAGMA user_version") == 1


def test_a_failing_migration_leaves_the_one_before_it(vault, database):
    database.execute(INSERT, ["kept"])
    with pytest.raises(apsw.SQLError):
        vault.open("safe", [*NOTES, ADD_COLUMN, "DELETE FROM notes; SELECT * FROM nowhere"])
    assert database.scalar("PRAGMA user_version") == 2
    assert database.scalar("SELECT text FROM notes") == "kept"


def test_a_newer_file_is_left_alone(vault, folder):
    vault.open("safe", [*NOTES, ADD_COLUMN]).close()
    before = (folder / "safe.db").read_bytes()
    with refused("newer_version"):
        vault.open("safe", NOTES)
    assert (folder / "safe.db").read_bytes() == before


def test_a_full_disk_loses_nothing_and_is_survived(database):
    database.execute(INSERT, ["kept"])
    database.execute("PRAGMA max_page_count = 3")
    with refused("disk_full"), database.transaction():
        database.execute_many(INSERT, [["x" * 1000]] * 100)
    database.execute("PRAGMA max_page_count = 1000")
    database.execute(INSERT, ["later"])
    assert database.query("SELECT text FROM notes") == [("kept",), ("later",)]


def test_carrying_on_after_a_full_disk_cannot_commit_half_a_transaction(database):
    database.execute("PRAGMA max_page_count = 3")
    with refused("disk_full"), database.transaction():
        database.execute(INSERT, ["first half"])
        with refused("disk_full"):
            database.execute(INSERT, ["x" * 100_000])
        database.execute(INSERT, ["second half"])
    assert database.query("SELECT text FROM notes") == []


def test_a_failed_write_loses_nothing(vault, folder):
    fill(vault)
    vault.close()
    assert child("actors", "write_past_size_limit", folder).communicate()[0] == "vault.io_error\n"
    assert notes_in(folder, PASSPHRASE) == FILLED


def test_a_read_only_folder_is_named():
    # Not under tmp_path, which an unprivileged child cannot enter.
    folder = Path(tempfile.mkdtemp())
    try:
        with closing(Vault.create(folder, PASSPHRASE)) as vault:
            fill(vault)
        for path in folder.iterdir():
            path.chmod(0o444)
        folder.chmod(0o555)
        said = child("actors", "open_without_privileges", folder).communicate()[0]
        assert said == "vault.read_only\n"
    finally:
        folder.chmod(0o700)
        shutil.rmtree(folder)


def test_a_damaged_page_is_named_found_and_never_copied(vault, database, tmp_path):
    database.execute_many(INSERT, [["x" * 1000]] * 50)
    assert database.check_integrity() == []
    database.close()
    data = bytearray(database.path.read_bytes())
    data[5 * 4096 + 2000] ^= 1
    database.path.write_bytes(data)
    database = vault.open("safe", NOTES)
    for read in (database.query, database.rows):
        with refused("damaged"):
            read("SELECT text FROM notes")
    assert database.check_integrity()
    with refused("damaged"):
        vault.snapshot(tmp_path / "copy")
    assert not list((tmp_path / "copy").iterdir())
    with refused("damaged"):
        vault.set_passphrase("new")
    assert vault.accepts(PASSPHRASE)
    assert database.path.read_bytes() == data


def test_a_writer_that_stays_is_named_and_does_not_block_opening(impatient, vault, database):
    with database.transaction():
        other = vault.open("safe", NOTES)
        with refused("busy"):
            other.execute(INSERT, ["late"])


def test_truncating_the_log_fails_loudly_under_a_reader(impatient, vault, database):
    reader, log = vault.open("safe", NOTES), Path(f"{database.path}-wal")
    reader.query("BEGIN; SELECT * FROM notes")
    database.execute(INSERT, ["secret"])
    with refused("log_not_truncated"):
        database.truncate_log()
    reader.query("COMMIT")
    assert log.stat().st_size > 0
    database.truncate_log()
    assert log.stat().st_size == 0


def test_snapshots_are_consistent_while_another_thread_writes(database, tmp_path):
    database.execute_many(INSERT, [["x" * 1000]] * 200)
    stop = threading.Event()

    def write_pairs():
        while not stop.is_set():
            database.execute_many(INSERT, [["x" * 3000]] * 2)

    writer = threading.Thread(target=write_pairs)
    writer.start()
    try:
        for number in range(5):
            database.snapshot(tmp_path / f"{number}.db")
    finally:
        stop.set()
        writer.join()
    for number in range(5):
        assert b"xxxxxxxx" not in (tmp_path / f"{number}.db").read_bytes()
        with closing(Database(tmp_path / f"{number}.db", database.key, NOTES)) as copy:
            count = copy.scalar("SELECT count(*) FROM notes")
            assert count >= 200 and count % 2 == 0
            assert copy.check_integrity() == []
    with refused("would_overwrite"):
        database.snapshot(tmp_path / "0.db")


@pytest.mark.parametrize("secure_delete", [False, True])
def test_the_page_reader_finds_what_a_careless_delete_leaves(database, secure_delete):
    if not secure_delete:
        database.execute("PRAGMA secure_delete = off")
    database.execute(INSERT, ["x" * 9000 + "zorblat" + "x" * 9000])
    database.truncate_log()
    database.execute("DELETE FROM notes")
    database.truncate_log()
    assert database.scalar("PRAGMA freelist_count") > 0
    assert len(every_page(database)) == database.scalar("PRAGMA page_count")
    assert holds(database, "zorblat") != secure_delete


def test_the_page_reader_finds_what_only_the_log_holds(database):
    database.execute(INSERT, ["비밀말"])
    database.execute("DELETE FROM notes")
    assert holds(database, "비밀말")
    database.truncate_log()
    assert not holds(database, "비밀말")
