"""XML, parsed without following or expanding anything that it points to."""

import re

from lxml import etree

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.refusals import MAX_MARKUP_BYTES, MAX_TAGS, check_count, check_size, damaged

Element = etree._Element

EMPHASIS = re.compile(r"bold|italic|underline")  # in a style or a class
_POINTS = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835, "px": 0.75, "em": 12}


def parse_xml(content: bytes, kind: str) -> Element:
    check_size(len(content), MAX_MARKUP_BYTES, f"The {kind}")
    check_count(content.count(b"<"), MAX_TAGS, "tags", f"The {kind}")
    if b"<!ENTITY" in content:
        raise CatchwordsError(f"The {kind} declares XML entities, which can expand without limit, so it is not read.")
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise damaged(kind) from error


def points(style: str, name: str) -> float:
    """A length in an inline style, or 0."""
    length = re.search(rf"{name}: ?(-?\d{{0,5}}\.?\d{{1,5}}) ?(pt|in|cm|mm|px|em)", style) if name in style else None
    return float(length[1]) * _POINTS[length[2]] if length else 0
