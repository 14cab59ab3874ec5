"""What a provider's refusal means, and what to do about it."""

import json
import math
import re
from collections.abc import Mapping
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.egress.response import Response
from bicameral.models.providers.config import Provider, Quirk

KEY_REFUSED = Phrase(
    "provider.key_refused", "{name} refused the key ({detail}); check it in Settings."
)
NO_CREDIT = Phrase(
    "provider.no_credit", "Your account at {name} is out of credit ({detail}); check its billing."
)
NOT_FOUND = Phrase(
    "provider.not_found",
    "{name} does not know that address or model ({detail}); check both in Settings.",
)
TOO_LONG = Phrase(
    "provider.too_long",
    "The request is too long for {name} ({detail}); lower the provider's context in Settings.",
)
RATE_LIMITED = Phrase(
    "provider.rate_limited", "{name} is limiting your requests ({detail}); try again later."
)
WAIT_LONG = Phrase(
    "provider.wait_long", "{name} asks you to wait {seconds} seconds ({detail}); try again then."
)
OVERLOADED = Phrase(
    "provider.overloaded", "{name} is overloaded or down ({detail}); try again later."
)
REJECTED = Phrase(
    "provider.rejected", "{name} rejected the request ({detail}); check its settings."
)
FAILED_MIDWAY = Phrase(
    "provider.failed_midway", "{name} failed while answering ({detail}); try again."
)

_PASSING = {408, 429, 500, 502, 503, 504, 529}
_PASSING_IN_STREAM = re.compile(r"overloaded|rate_limit|api_error|server_error")
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing_error")
_TOO_LONG = re.compile(r"context.(length|size|window)|prompt is too long|too many tokens")
# A quirk, the body's field that it removes or changes, and how servers complain of that field.
_SYMPTOMS = (
    (Quirk.MAX_COMPLETION_TOKENS, "max_tokens", r"(use|instead).{0,30}max_completion_tokens"),
    (Quirk.THOUGHT_SIGNATURES, "tool_calls", r"thought.?signature"),
    (Quirk.NO_USAGE, "stream_options", r"stream_options|include_usage"),
    (Quirk.NO_TEMPERATURE, "temperature", r"temperature"),
    (Quirk.NO_CACHE_MARKS, "cache_control", r"cache_control"),
    (Quirk.NO_SCHEMA, "response_format", r"response_format|json_schema"),
    (Quirk.NO_SCHEMA, "output_config", r"output_config|output format"),
    (
        Quirk.NO_TOOLS,
        "tools",
        r"(support|unknown|unrecognized|unexpected).{0,60}(tool|function.call)"
        r"|(tool|function.call).{0,60}(support|not enabled|not allowed|not permitted|requires)",
    ),
)


class Refusal(UserError):
    """An error status, or an error inside a stream (then the status is 200)."""

    def __init__(self, provider: Provider, response: Response, body: str) -> None:
        self.status = response.status
        self.headers = response.headers
        body = response.mask(body)
        self._words = body.lower()
        self._name = provider.name
        self._detail = _detail(self.status, body)
        response.detail = self._detail
        super().__init__(self._explain())

    @property
    def may_pass(self) -> bool:
        if self.status == 200:
            return bool(_PASSING_IN_STREAM.search(self._words))
        return self.status in _PASSING and not _NO_CREDIT.search(self._words)

    def quirk(self, provider: Provider, sent: str) -> Quirk | None:
        """A change to the request that the server's complaint asks for."""
        if self.status in (400, 404, 422, 500, 501):
            for quirk, field, complaint in _SYMPTOMS:
                untried = quirk not in provider.quirks and f'"{field}":' in sent
                if untried and re.search(complaint, self._words):
                    return quirk
        return None

    def wait_too_long(self, seconds: float) -> UserError:
        return UserError(WAIT_LONG(name=self._name, seconds=round(seconds), detail=self._detail))

    def _explain(self) -> Message:
        if self.status == 402 or _NO_CREDIT.search(self._words):
            phrase = NO_CREDIT
        elif self.status in (401, 403) or (self.status == 400 and "api key" in self._words):
            phrase = KEY_REFUSED
        elif self.status == 429:
            phrase = RATE_LIMITED
        elif self.status == 413 or _TOO_LONG.search(self._words):
            phrase = TOO_LONG
        elif self.status in (404, 405):
            phrase = NOT_FOUND
        elif self.status >= 500 or self.status == 408:
            phrase = OVERLOADED
        else:
            phrase = FAILED_MIDWAY if self.status == 200 else REJECTED
        return phrase(name=self._name, detail=self._detail)


def retry_after(headers: Mapping[str, str], now: datetime) -> float | None:
    """The wait that the server asks for, in seconds; it may give a number or a date."""
    asked = headers.get("retry-after", "")
    try:
        seconds = float(asked)
    except ValueError:
        try:
            seconds = (parsedate_to_datetime(asked) - now).total_seconds()
        except (ValueError, TypeError):
            return None
    return max(0.0, seconds) if math.isfinite(seconds) else None


def _detail(status: int, body: str) -> str:
    try:
        words = _message_in(json.loads(body))
    except ValueError:
        words = "" if body.lstrip().startswith("<") else body
    words = "".join(filter(str.isprintable, " ".join(words.split())))[:300].rstrip(".")
    return ": ".join(filter(None, ("" if status == 200 else f"HTTP {status}", words))) or "?"


def _message_in(payload: Any) -> str:
    if isinstance(payload, list) and payload:
        return _message_in(payload[0])
    if isinstance(payload, dict):
        for name in ("error", "message", "detail", "msg", "type"):
            if payload.get(name):
                return _message_in(payload[name])
    return payload if isinstance(payload, str) else ""
