"""XML, parsed without following or expanding anything that it points to."""

from lxml import etree

from catchwords.core.errors import CatchwordsError
from catchwords.core.reading.refusals import MAX_MARKUP_BYTES, check_size, damaged

Element = etree._Element


def parse_xml(content: bytes, kind: str) -> Element:
    check_size(len(content), MAX_MARKUP_BYTES, f"The {kind}")
    if b"<!ENTITY" in content:
        raise CatchwordsError(f"The {kind} declares XML entities, which can expand without limit, so it is not read.")
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, remove_pis=True)
    try:
        return etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise damaged(kind) from error
