"""Which files make the tree: the shipped ones, a firm's own, or both."""

import hashlib
from functools import cache, lru_cache
from pathlib import Path

from catchwords.core.concepts.outline import concepts_of, read_outline
from catchwords.core.concepts.tree import ConceptTree
from catchwords.core.errors import CatchwordsError
from catchwords.core.home import Home

FIELDS = Path(__file__).parent / "fields"

_File = tuple[str, str]  # its name and its text


def concept_tree(home: Home | None = None) -> ConceptTree:
    """The shipped tree, as the home's settings replace it or add to it."""
    return _tree(_files(home))


def concepts_version(home: Home | None = None) -> str:
    """That tree's version, without the cost of building it."""
    return _version(_files(home))


def _files(home: Home | None) -> tuple[_File, ...]:
    if home is None:
        return _shipped()
    settings = home.settings
    files = (_firm_file(home, settings.concepts),) if settings.concepts else _shipped()
    if settings.extra_concepts:
        files += (_firm_file(home, settings.extra_concepts),)
    return files


@cache
def _shipped() -> tuple[_File, ...]:
    return tuple((path.name, path.read_text(encoding="utf-8")) for path in sorted(FIELDS.glob("*.txt")))


def _firm_file(home: Home, setting: str) -> _File:
    from catchwords.core.reading.draft import printable
    from catchwords.core.reading.encodings import text_of  # slow to import, and most users have no such file

    path = home.folder / Path(setting).expanduser()
    try:
        return path.name, printable(text_of(path.read_bytes()))
    except OSError as error:
        raise CatchwordsError(f"The concept file {path.name} cannot be read: {error.strerror}.") from error
    except CatchwordsError as error:
        raise CatchwordsError(f"The concept file {path.name} is not plain text.") from error


@lru_cache(maxsize=4)
def _tree(files: tuple[_File, ...]) -> ConceptTree:
    concepts = concepts_of(line for name, text in files for line in read_outline(text, name))
    if not concepts:
        raise CatchwordsError(f"The concept file {files[0][0]} has no terms in it.")
    return ConceptTree(concepts, _version(files))


@lru_cache(maxsize=4)
def _version(files: tuple[_File, ...]) -> str:
    return hashlib.sha256("\n".join(text for _, text in files).encode()).hexdigest()[:16]
