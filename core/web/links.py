"""A link as it is pasted: from an email, in brackets, or at the end of a sentence."""

import re
from urllib.parse import parse_qs, urlsplit

_LINK = re.compile(
    r"""(?ix) https?://[^\s<>"“”|]+
    | (?<![^\s<(\["“'‘]) (?:[a-z0-9-]{1,63}\.){1,5} (?:hk|uk|au|sg|nz|ca|org|com|gov) / [^\s<>"“”|]*"""
)
_PUNCTUATION = ".,;:!?'’*。，；）】\u200b"
_OPENERS = {")": "(", "]": "[", "}": "{"}
# Hosts that wrap a link, and the parameter that holds it.
_WRAPPERS = {
    ".safelinks.protection.outlook.com": "url",
    ".safelinks.protection.office365.us": "url",
    ".google.com": "q",
}
_LONGEST = 8000


def link_in(text: str) -> str | None:
    """The first link in the text, unwrapped and without the punctuation that has stuck to its end."""
    if not (match := _LINK.search(text)):
        return None
    link = _trimmed(match[0][:_LONGEST])
    if not link.lower().startswith(("http://", "https://")):
        link = f"https://{link}"
    return link_in(_wrapped_by(link)) or link


def _trimmed(link: str) -> str:
    while link[-1] in _PUNCTUATION or (link[-1] in _OPENERS and link.count(link[-1]) > link.count(_OPENERS[link[-1]])):
        link = link[:-1]
    return link


def _wrapped_by(link: str) -> str:
    try:
        parts = urlsplit(link)
    except ValueError:
        return ""
    names = [name for host, name in _WRAPPERS.items() if f".{parts.hostname}".endswith(host)]
    return parse_qs(parts.query).get(names[0], [""])[0] if names else ""
