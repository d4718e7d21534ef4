"""The shipped models. `README.md` beside them says what each is made from."""

from pathlib import Path

MODELS = Path(__file__).parent
