"""Files that people upload, fetched from Slack's own file host."""

import re
from collections.abc import Sequence
from contextlib import suppress
from urllib.parse import urlsplit

import msgspec
from slack_sdk import WebClient

from catchwords.assistant.slack.api import explained, lacks
from catchwords.assistant.slack.question import File
from catchwords.commands.reply import Attachment
from catchwords.commands.wording import shortened
from catchwords.core.errors import CatchwordsError
from catchwords.core.web.network import Network
from catchwords.core.web.page import NotFound, Refused
from catchwords.core.web.site import on_hosts
from catchwords.core.web.visit import Visit

_NETWORK = Network(seconds=120, megabytes=100)
_SLACK_HOSTS = ("slack.com", "slack-gov.com", "slack-files.com", "slack-edge.com")
_HTML = re.compile(rb"\s*<(?:!doctype html|html)", re.IGNORECASE)
_SIGN_IN = re.compile(rb"<title>[^<]{0,200}(?:slack|sign in)|sign in to [^<]{0,80}(?:slack|workspace)", re.IGNORECASE)


def download(files: Sequence[File], client: WebClient) -> tuple[Attachment, ...]:
    described = [_described(file, client) for file in files]
    if sum(file.size or 0 for file in described) > _NETWORK.megabytes * 2**20:
        raise CatchwordsError(f"That upload is over the limit of {_NETWORK.megabytes} MB for one message.")
    return tuple(Attachment(file.name or "upload", _content(file, client)) for file in described)


def is_file_host(address: str, api: str) -> bool:
    """files.slack.com for slack.com, and likewise for GovSlack; or the API's own origin, where it is neither."""
    with suppress(ValueError):
        file, home = urlsplit(address), urlsplit(api)
        if on_hosts(home.hostname or "", _SLACK_HOSTS):
            return (file.scheme, file.netloc) == ("https", f"files.{'.'.join(home.netloc.split('.')[-2:])}")
        return (file.scheme, file.netloc) == (home.scheme, home.netloc)
    return False


def _described(file: File, client: WebClient) -> File:
    """In a channel shared with another organisation, Slack sends little more than the file's id."""
    if file.url_private or file.url_private_download or file.is_external:
        return file
    with explained(scope="files:read"):
        return msgspec.convert(client.files_info(file=file.id)["file"], File, strict=False)


def _content(file: File, client: WebClient) -> bytes:
    name, address = shortened(file.name or "That file"), file.url_private_download or file.url_private or ""
    outside = CatchwordsError(f"{name} is kept outside Slack, so download it and upload the file itself.")

    def elsewhere(url: str) -> bool:
        return not is_file_host(url, client.base_url)

    if file.is_external or elsewhere(address):
        raise outside
    try:
        page = Visit(_NETWORK, public_only=False).get(address, f"Bearer {client.token}", stop_at=elsewhere)
        if elsewhere(page.url):
            if not on_hosts(urlsplit(page.url).hostname or "", _SLACK_HOSTS):
                raise outside
            page = Visit(_NETWORK, True, lambda host: on_hosts(host, _SLACK_HOSTS)).get(page.url)
    except Refused as error:
        raise CatchwordsError(lacks("files:read")) from error
    except NotFound as error:
        raise CatchwordsError(f"{name} is no longer in Slack, so upload it again.") from error
    if _is_sign_in_page(page.content, file):
        raise CatchwordsError(lacks("files:read"))
    return page.content


def _is_sign_in_page(content: bytes, file: File) -> bool:
    """Slack sends it with status 200. A judgement may be HTML too, but then it is the size that was declared."""
    if not _HTML.match(content):
        return False
    may_be_html = (file.mimetype or "text/").startswith(("text/", "application/xhtml"))
    if _SIGN_IN.search(content):
        return not may_be_html or len(content) != file.size
    return not may_be_html and len(content) != file.size
