"""Slack's Web API: the settings that reach it, and its refusals in plain words."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.http_retry import RetryHandler
from slack_sdk.http_retry.builtin_handlers import (
    ConnectionErrorRetryHandler,
    RateLimitErrorRetryHandler,
    ServerErrorRetryHandler,
)
from slack_sdk.webhook import WebhookClient

from catchwords.core.errors import CatchwordsError
from catchwords.core.web.network import proxy_for

C = TypeVar("C", WebClient, WebhookClient)

SCOPES = {
    "chat:write": "answer",
    "app_mentions:read": "hear mentions",
    "im:history": "hear direct messages",
    "commands": "offer /catchwords",
    "files:read": "read uploads",
    "files:write": "attach files",
}
_BAD_TOKEN = (
    "invalid_auth",
    "not_authed",
    "token_revoked",
    "token_expired",
    "account_inactive",
    "not_allowed_token_type",
)

_log = logging.getLogger(__name__)


def token(variable: str, prefix: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value.startswith(prefix):
        fault = "is the wrong kind of token" if value else "is not set"
        raise CatchwordsError(
            f"{variable} {fault}: it must be the token that starts with {prefix} (see docs/slack.md)."
        )
    return value


def web_client(bot_token: str) -> WebClient:
    address = (os.environ.get("CATCHWORDS_SLACK_API_URL") or WebClient.BASE_URL).strip().rstrip("/") + "/"
    if not address.startswith(("https://", "http://")):
        raise CatchwordsError("CATCHWORDS_SLACK_API_URL must be an address such as https://slack-gov.com/api/.")
    return _routed(WebClient(bot_token, address, retry_handlers=_patience()), address)


def webhook_client(address: str) -> WebhookClient:
    return _routed(WebhookClient(address, retry_handlers=_patience()), address)


def lacks(scope: str) -> str:
    return f"The Slack app needs the {scope} scope to {SCOPES.get(scope, 'do that')}; add it and reinstall the app."


def check_scopes(client: WebClient) -> None:
    with explained("SLACK_BOT_TOKEN"):
        headers = {name.lower(): value for name, value in client.auth_test().headers.items()}
    granted = headers.get("x-oauth-scopes", ",".join(SCOPES)).replace(" ", "").split(",")
    for scope in (scope for scope in SCOPES if scope not in granted):
        if scope == "chat:write":
            raise CatchwordsError(lacks(scope))
        _log.warning(lacks(scope))


@contextmanager
def explained(variable: str = "SLACK_BOT_TOKEN", scope: str | None = None) -> Iterator[None]:
    """Names the token that was used, or the scope that the call needs."""
    try:
        yield
    except SlackApiError as error:
        answer = error.response.data if isinstance(error.response.data, dict) else {}
        code = answer.get("error", "an unreadable reply")
        if code == "missing_scope":
            raise CatchwordsError(lacks(answer.get("needed") or scope or "missing")) from error
        cause = f"Slack refused {variable}" if code in _BAD_TOKEN else "Slack refused the request"
        raise CatchwordsError(f"{cause} ({str(code)[:60]}).") from error
    except (OSError, ValueError) as error:
        raise CatchwordsError("Slack could not be reached, so check the connection and any proxy settings.") from error


def _patience() -> list[RetryHandler]:
    return [ConnectionErrorRetryHandler(3), ServerErrorRetryHandler(2), RateLimitErrorRetryHandler(100)]


def _routed(client: C, address: str) -> C:
    client.proxy = proxy_for(address)  # the SDK's own choice ignores no_proxy
    return client
