import os
import shutil
import tempfile

import pytest

from tests.vault.helpers import child


@pytest.mark.skipif(
    not (shutil.which("gnome-keyring-daemon") and shutil.which("dbus-run-session")),
    reason="needs gnome-keyring and dbus",
)
def test_a_profile_in_a_real_keyring(folder):
    # A short path, because sockets are made in it; no display, so nothing can prompt.
    with tempfile.TemporaryDirectory() as home:
        variables = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home}
        session = child("gnome_session", folder, prefix=["dbus-run-session", "--"], env=variables)
        assert session.communicate(timeout=120)[0].splitlines()[-1:] == ["walked"]
