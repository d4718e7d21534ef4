"""Real judgements and corpora are kept beside the checkout, never in it."""

from pathlib import Path

import pytest

SHARED = Path(__file__).parents[2] / "shared"
needs_shared = pytest.mark.skipif(not (SHARED / "judgements").is_dir(), reason="the outside data is absent")
