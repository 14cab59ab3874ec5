import pytest

from tests.support.fakes import QuickProfile


@pytest.fixture
def quick(tmp_path, clock):
    with QuickProfile(tmp_path / "quick", clock) as profile:
        yield profile
