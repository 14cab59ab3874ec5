import pytest

from tests.support.fakes import QuickProfile


@pytest.fixture
def quick(tmp_path, clock):
    with QuickProfile(tmp_path / "profile", clock) as profile:
        yield profile
