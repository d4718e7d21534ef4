"""How slow work says where it has got to."""

from collections.abc import Callable

Progress = Callable[[str, int, int | None], None]  # what is being done, how many are done, of how many


def silent(doing: str, done: int, total: int | None) -> None:
    return None
