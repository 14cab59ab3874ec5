"""What macOS and Windows do differently, played by stand-ins for their system calls."""

import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from types import SimpleNamespace

from bicameral.base import local_time, paths
from bicameral.base.clock import with_offset
from bicameral.vault import cipher

SEOUL = timezone(timedelta(hours=9))


class WindowsTime(datetime):
    """In Seoul, with a system that knows no local time before 1970."""

    def astimezone(self, tz=None):
        if tz is None and self.year < 1970:
            raise OSError(22, "Invalid argument")
        aware = self if self.tzinfo else self.replace(tzinfo=SEOUL)
        return datetime.astimezone(aware, tz or SEOUL)


def test_a_birthday_before_1970_has_a_local_time_on_windows(monkeypatch):
    monkeypatch.setattr(local_time, "_EPOCH", WindowsTime(1970, 1, 1, tzinfo=UTC))
    born = with_offset(WindowsTime(1964, 2, 29, 7))
    assert born.isoformat() == "1964-02-29T07:00:00+09:00"
    assert local_time.from_epoch(born.timestamp()).isoformat() == born.isoformat()


def test_macos_is_asked_to_empty_the_drives_cache(tmp_path, monkeypatch):
    cipher.create_empty(tmp_path / "a.db", bytes(32))
    with closing(cipher.connect(tmp_path / "a.db", bytes(32))) as connection:
        assert connection.pragma("fullfsync") == 1

    asked = []
    fcntl = SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, command: asked.append(command))
    monkeypatch.setitem(sys.modules, "fcntl", fcntl)
    monkeypatch.setattr(paths, "sys", SimpleNamespace(platform="darwin"))
    paths.write_atomically(tmp_path / "settings", b"{}")
    assert asked[0] == 51
