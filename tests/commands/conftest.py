import pytest
from talk import Talk


@pytest.fixture
def talk(home):
    """A chat with an empty library."""
    return Talk(home)


@pytest.fixture(scope="session")
def _stocked(tmp_path_factory):
    return Talk.with_samples(tmp_path_factory.mktemp("stocked"))


@pytest.fixture
def stocked(_stocked):
    """A new conversation over a library of the samples, which the test must leave as it is."""
    _stocked("forget")
    return _stocked
