import pytest

from tests.privacy.scenes import opened


@pytest.fixture
def quick(tmp_path, clock):
    with opened(tmp_path / "quick", clock) as profile:
        yield profile
