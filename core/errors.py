"""Errors that are fit to show."""

import logging
from traceback import format_tb


class CatchwordsError(Exception):
    """Its message is one sentence for the user: the cause, and what to do where that is not obvious."""


class Misuse(CatchwordsError):
    """The request itself was wrong, as against something that went wrong in answering it."""


def explained(error: Exception) -> str:
    """One sentence for any error. Only our own messages are passed on: another's may hold a path or a client's text."""
    if isinstance(error, CatchwordsError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return f"A file could not be read or written: {error.strerror.lower()}."
    logging.getLogger("catchwords").error("%s\n%s", type(error).__name__, "".join(format_tb(error.__traceback__)))
    return f"Catchwords hit a fault of its own ({type(error).__name__}) and could not answer that."
