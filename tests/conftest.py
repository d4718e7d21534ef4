import os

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


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CATCHWORDS_HOME", str(tmp_path / "home"))
    return Home.throwaway(tmp_path / "home")


@pytest.fixture
def cache(home):
    return Cache(home.cache)
