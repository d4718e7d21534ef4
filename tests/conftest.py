import os
import socket

import pytest
from hypothesis import HealthCheck, settings

from catchwords.cache.store import Cache
from catchwords.core.home import Home

# Test workers run side by side, and threads within each would only fight for the cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=40, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _no_outside_network():
    """A citation that the library lacks would be fetched, so all but loopback goes to a proxy that refuses."""
    with socket.socket() as refusing, pytest.MonkeyPatch.context() as patch:
        refusing.bind(("127.0.0.1", 0))
        for name in ("http_proxy", "https_proxy"):
            patch.setenv(name, f"http://127.0.0.1:{refusing.getsockname()[1]}")
        patch.setenv("no_proxy", "127.0.0.1")
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CATCHWORDS_HOME", str(tmp_path / "home"))
    return Home.throwaway(tmp_path / "home")


@pytest.fixture
def cache(home):
    return Cache(home.cache)
