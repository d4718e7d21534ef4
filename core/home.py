"""Where a user's settings, library and cache are kept."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec
import platformdirs

from catchwords.core.errors import CatchwordsError


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of `settings.toml`. A relative path starts at the home folder."""

    parser: str = "compact"  # or "stanford", or a folder of Stanza models
    concepts: str | None = None  # a file that replaces the concept tree
    extra_concepts: str | None = None  # a file that adds to it
    courtlistener_token: str | None = None


@dataclass(frozen=True)
class Home:
    folder: Path
    cache: Path

    @classmethod
    def at(cls, folder: Path) -> "Home":
        return cls(folder, folder / "cache")

    @classmethod
    def throwaway(cls, folder: Path) -> "Home":
        """The only kind of home whose library takes the invented samples."""
        home = cls.at(folder)
        home.file("throwaway")
        return home

    @property
    def is_throwaway(self) -> bool:
        return (self.folder / "throwaway").exists()

    @classmethod
    def default(cls) -> "Home":
        if moved := os.environ.get("CATCHWORDS_HOME"):
            return cls.at(Path(moved).expanduser().absolute())
        folders = platformdirs.PlatformDirs("catchwords", appauthor=False)
        return cls(folders.user_data_path, folders.user_cache_path)

    def make(self) -> None:
        """Make the folder, for its owner alone. One that already has other uses keeps its permissions."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if all(path.name == "settings.toml" for path in self.folder.iterdir()):
            self.folder.chmod(0o700)

    def file(self, name: str) -> Path:
        """A file of user data, made readable by its owner alone."""
        self.make()
        path = self.folder / name
        if not path.exists():
            path.touch(mode=0o600)
        return path

    @cached_property
    def settings(self) -> Settings:
        path = self.folder / "settings.toml"
        try:
            return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=Settings)
        except FileNotFoundError:
            return Settings()
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise CatchwordsError(f"settings.toml cannot be used: {error}.") from error
