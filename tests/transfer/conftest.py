import pytest

from tests.support.fakes import QuickProfile, given_route
from tests.transfer.samples import write


@pytest.fixture
def new_profile(tmp_path, clock):
    """Makes profiles with no model processes, in which the word "secret" is what is private."""
    made = []

    def make(name):
        profile = QuickProfile(tmp_path / name, clock)
        profile.router.route_many = lambda texts, *_, **__: [given_route(text) for text in texts]
        profile.router.refit = lambda: iter(())
        made.append(profile)
        return profile

    yield make
    for profile in made:
        profile.close()


@pytest.fixture
def quick(new_profile):
    return new_profile("quick")


@pytest.fixture
def file(tmp_path):
    return lambda name, content: write(tmp_path / "files" / name, content)
