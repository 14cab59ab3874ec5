import pytest

from tests.privacy.scenes import opened, talk


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "profile"


@pytest.fixture
def quick(folder, clock):
    """An open profile with a safe and a private conversation. A test may close it."""
    with opened(folder, clock) as profile:
        talk(profile, "My dog is called Zorblatt.")
        talk(profile, "My secret doctor is Quillfeather.", conversation="private")
        yield profile
