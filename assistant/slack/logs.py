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
        message = record.getMessage()
        if record.exc_info and (error := record.exc_info[1]):
            message = f"{message.removesuffix(str(error))} ({_fault(error)})"
        if not record.name.startswith("catchwords"):
            message = _PAYLOAD.sub("…", message)
        return f"{self.formatTime(record)} {record.levelname} {_SECRET.sub('…', message)}"


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    logging.basicConfig(level=logging.ERROR, handlers=[handler], force=True)
    logging.getLogger("catchwords").setLevel(logging.INFO)


def _fault(error: BaseException) -> str:
    """Its type and where it arose. Its message might quote the judgement."""
    frames = reversed(traceback.extract_tb(error.__traceback__)[-3:])
    return f"{type(error).__name__} at {' < '.join(f'{Path(frame.filename).name}:{frame.lineno}' for frame in frames)}"
