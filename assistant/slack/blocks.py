"""Block Kit's pieces and limits. Only `plain_text` and `rich_text` are used: Slack reads no markup in either."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from catchwords.commands.wording import printable

Block = dict[str, Any]

SECTION_LENGTH = 3000
HEADER_LENGTH = 150
OPTION_LENGTH = 75
CHECKBOXES = 10
_BLOCKS_IN_MESSAGE = 50
_MESSAGE_LENGTH = 10_000  # Slack refuses a message somewhat above this, though it documents no such limit
_LAST_BREAK = re.compile(r".*\n|.*\s", re.DOTALL)


def length(text: str) -> int:
    """As JavaScript counts, since an emoji or a rare Chinese character may count twice."""
    return len(text.encode("utf-16-le")) // 2


def pieces(text: str, limit: int = SECTION_LENGTH) -> Iterator[str]:
    """The text in runs that fit, broken at the end of a line or a word where it can be."""
    text, start = printable(text), 0
    while start < len(text):
        piece = text[start : start + limit]
        if length(piece) > limit:
            piece = piece[: limit // 2]
        if start + len(piece) < len(text) and (broken := _LAST_BREAK.match(piece)):
            piece = broken[0]
        start += len(piece)
        if piece.strip():
            yield piece


def plain(text: str) -> Block:
    return {"type": "plain_text", "text": printable(text), "emoji": False}


def sections(text: str, accessory: Block | None = None) -> list[Block]:
    blocks: list[Block] = [{"type": "section", "text": plain(piece)} for piece in pieces(text)]
    if accessory and blocks:
        blocks[0]["accessory"] = accessory
    return blocks


def context(text: str) -> list[Block]:
    return [{"type": "context", "elements": [plain(piece)]} for piece in pieces(text)]


def header(text: str) -> list[Block]:
    if text.strip() and length(printable(text)) <= HEADER_LENGTH:
        return [{"type": "header", "text": plain(text)}]
    return rich("section", bold=text)


def rich(kind: str, text: str = "", bold: str = "") -> list[Block]:
    """A section, quote or preformatted run: `bold`, then `text`."""
    runs: list[Block] = [{"type": "text", "text": piece, "style": {"bold": True}} for piece in pieces(bold)]
    runs += [{"type": "text", "text": piece} for piece in pieces(text)]
    groups = _grouped(runs, SECTION_LENGTH)
    return [{"type": "rich_text", "elements": [{"type": f"rich_text_{kind}", "elements": group}]} for group in groups]


def merged(rich_blocks: Iterable[Block]) -> list[Block]:
    """Rich sections in as few blocks as will hold them."""
    elements = [element for block in rich_blocks for element in block["elements"]]
    return [{"type": "rich_text", "elements": group} for group in _grouped(elements, SECTION_LENGTH)]


def messages(blocks: Sequence[Block]) -> list[list[Block]]:
    return _grouped(blocks, _MESSAGE_LENGTH)


def text_of(block: Block) -> str:
    """What a block says, without its buttons."""
    if block["type"] in ("button", "checkboxes"):
        return "\n".join(option["text"]["text"] for option in block.get("options", ()))
    if "text" in block:
        return block["text"] if isinstance(block["text"], str) else text_of(block["text"])
    joiner = "" if block["type"].startswith("rich_text_") else "\n"
    return joiner.join(filter(None, map(text_of, block.get("elements", ()))))


def _grouped(blocks: Iterable[Block], limit: int) -> list[list[Block]]:
    groups: list[list[Block]] = []
    room = 0
    for block in blocks:
        size = length(text_of(block)) + 1
        if not groups or size > room or len(groups[-1]) == _BLOCKS_IN_MESSAGE:
            groups.append([])
            room = limit
        groups[-1].append(block)
        room -= size
    return groups
