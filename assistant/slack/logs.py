"""Logs that hold no judgement's text and no token."""

import logging
import re
import traceback
from pathlib import Path

_SECRET = re.compile(r"\b(?:xox[a-z]|xapp)-[\w-]+|ticket=[\w-]+")
# Slack's libraries quote what they were sent, or what they got back, as JSON.
_PAYLOAD = re.compile(r"[{\n].*", re.DOTALL)


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        """A fault is its type and where it arose. Its message might quote the judgement."""
        message = _SECRET.sub("…", _PAYLOAD.sub("…", record.getMessage()))
        if record.exc_info and (error := record.exc_info[1]):
            frames = reversed(traceback.extract_tb(error.__traceback__)[-3:])
            places = " < ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
            message = (
                f"{message.replace(str(error), '') if str(error) else message} ({type(error).__name__} at {places})"
            )
        return f"{self.formatTime(record)} {record.levelname} {message}"


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("catchwords").setLevel(logging.INFO)
