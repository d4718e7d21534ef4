"""What someone has asked, and where."""

import re
from dataclasses import dataclass

import msgspec

from catchwords.commands.line import is_pasted

_CONTROL = re.compile(r"<([^<>|]*)(?:\|([^<>]*))?>")
_FORMATTED = re.compile(r"(```|[`*_])(.+)\1", re.DOTALL)


class File(msgspec.Struct, frozen=True):
    id: str = ""
    name: str | None = None
    mimetype: str | None = None
    size: int | None = None
    url_private: str | None = None
    url_private_download: str | None = None
    is_external: bool | None = None


class Press(msgspec.Struct, frozen=True):
    """A button's value. It holds all that is needed to answer, so the button outlives the process that drew it."""

    line: str
    after: str
    thread: str | None


@dataclass(frozen=True)
class Question:
    id: str  # the same for every delivery of it
    line: str
    channel: str
    user: str
    thread: str | None = None
    files: tuple[File, ...] = ()
    after: str | None = None
    message: str | None = None  # the timestamp of the message that asked
    response_url: str | None = None  # where the answer is for the asker's eyes alone

    @property
    def is_direct(self) -> bool:
        return self.channel.startswith("D")

    @property
    def conversation(self) -> str:
        """A thread is shared by all who are in it. A direct message, or a person's slash commands, are theirs."""
        return f"slack:{self.channel}:{self.user if self.is_direct else self.thread or self.user}"

    @property
    def is_heavy(self) -> bool:
        return bool(self.files) or is_pasted(self.line)


def typed(text: str) -> str:
    """What the person typed, without the markup that Slack put into it."""
    prose = is_pasted(text)
    line = _CONTROL.sub(lambda control: _plain(control[1], control[2], prose), text).strip()
    if formatted := _FORMATTED.fullmatch(line):
        line = formatted[2].strip()
    # Not html.unescape, which would read "&section=" in a link as "§ion=".
    return line.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _plain(target: str, label: str | None, prose: bool) -> str:
    if target.startswith(("@", "!")):
        return ""
    # Slack makes a link of anything shaped like a host's name, such as "notes.md".
    guessed = label is not None and target == f"http://{label}" and "/" not in label
    if label and (prose or guessed or not target.startswith("http")):
        return label
    return target
