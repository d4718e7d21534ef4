import os

import pytest
from fake_web import FakeWeb

from catchwords.core.home import Settings
from catchwords.core.web.fetching import fetch


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "exempt.example")  # with any such variable, the system's own settings are ignored


@pytest.fixture
def web():
    with FakeWeb() as web:
        yield web


@pytest.fixture
def get(web, cache):
    def get(source, guest=False, token=None, **limits):
        return fetch(source, cache, Settings(courtlistener_token=token), guest, web.network(**limits))

    return get
