"""Errors that are fit to show."""


class CatchwordsError(Exception):
    """Its message is one sentence for the user: the cause, and what to do where that is not obvious."""
