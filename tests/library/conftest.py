import pytest

from catchwords.core.library import Library


@pytest.fixture
def library(home):
    library = Library(home)
    yield library
    library.close()
