"""Reads a provider's refusal: its cause, and whether to retry or change the request."""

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
from bicameral.models.providers.wire import well_formed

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
NEEDS_WORKSPACE = Phrase(
    "provider.needs_workspace",
    "{name} needs the ID of a workspace for this key ({detail}); give it in Settings, "
    "or with --workspace-id.",
)
NO_IMAGES = Phrase("provider.no_images", "{model} does not take images; choose another model.")

_LONGEST_NAMED_WAIT = 86_400
_LEAST_REPLY_LIMIT = 256
_PASSING = {408, 429, 500, 502, 503, 504, 529}
_PASSING_IN_STREAM = re.compile(r"overloaded|rate_limit|api_error|server_error")
_NO_CREDIT = re.compile(r"insufficient_quota|credit balance|billing_error")
_TOO_LONG = re.compile(r"context.(length|size|window)|prompt is too long|too many tokens")
_NO_IMAGES = re.compile(
    r"(support|unknown|expected).{0,60}(image|vision)|(image|vision).{0,80}support|not.{0,9}multimodal"
)
_ABOUT_THE_REPLY_LIMIT = re.compile(r"max_(completion_|output_|new_)?tokens|maxoutputtokens")
# The ways in which Anthropic, OpenAI, DeepSeek, Groq and others name a model's longest reply.
_REPLY_LIMIT = re.compile(
    r"(?:\d > |at most |<= ?|less than or equal to |\[1, ?|between 1 and |limited to |maximum of )"
    r"[`'\"]?(\d{3,7})"
)
_AFFORDABLE = re.compile(r"can only afford (\d{1,7})")  # OpenRouter holds credit for the limit
_UNWANTED = r"unsupported|not supported|not permitted|not allowed|unknown|unrecognized|forbidden"
# A quirk, the body's field that it removes or changes, and how servers complain of that field.
_SYMPTOMS = (
    (Quirk.MAX_COMPLETION_TOKENS, "max_tokens", r"(use|instead).{0,30}max_completion_tokens"),
    (Quirk.TOOLS_NEED_RESPONSES, "tools", r"tools.{0,200}use /v1/responses"),
    (
        Quirk.REASONING_ON_EVERY_MESSAGE,
        "messages",
        r"reasoning_content.{0,60}(passed back|missing)|missing.{0,9}reasoning_content",
    ),
    (
        Quirk.NO_REASONING_BACK,
        "reasoning(_content|_details)?",
        rf"reasoning.{{0,80}}({_UNWANTED})|({_UNWANTED}).{{0,80}}reasoning",
    ),
    (Quirk.NO_ENCRYPTED_REASONING, "include", r"encrypted.content.{0,30}not supported"),
    (Quirk.NO_USAGE, "stream_options", r"stream_options|include_usage"),
    (Quirk.NO_TEMPERATURE, "temperature", r"temperature"),
    (Quirk.NO_CACHE_MARKS, "cache_control", r"cache_control"),
    (Quirk.NO_SCHEMA, "response_format", r"response_format|json_schema"),
    (Quirk.NO_SCHEMA, "format", r"output_config|output format|text\.format|json_schema"),
    (
        Quirk.NO_TOOLS,
        "tools",
        r"(support|unknown|unrecognized|unexpected).{0,60}(tool|function.call)"
        r"|(tool|function.call).{0,60}(support|not enabled|not allowed|not permitted|requires)",
    ),
)
_ASKS_FOR_A_CHANGE = (400, 404, 416, 422, 500, 501)


class Refusal(UserError):
    """An error status, or an error inside a stream (then the status is 200, unless it has one)."""

    def __init__(self, provider: Provider, response: Response, body: str) -> None:
        body = response.mask(body)
        payload = _parsed(body)
        self.status = _status_in(payload) if response.status == 200 else response.status
        self.headers = response.headers
        words = _message_in(payload)
        self._words = f"{words} {body}".lower()  # a body may have < and > escaped
        self._provider = provider
        self._detail = _detail(self.status, response.mask(words))
        response.detail = self._detail
        super().__init__(self._explain())

    @property
    def may_pass(self) -> bool:
        if self.status == 200:
            return bool(_PASSING_IN_STREAM.search(self._words))
        return self.status in _PASSING and not _NO_CREDIT.search(self._words)

    @property
    def is_about_images(self) -> bool:
        return self.status in _ASKS_FOR_A_CHANGE and bool(_NO_IMAGES.search(self._words))

    @property
    def reply_limit(self) -> int | None:
        """The model's longest reply, if the complaint is that we asked for more."""
        about_it = _ABOUT_THE_REPLY_LIMIT.search(self._words) and not _TOO_LONG.search(self._words)
        return self._tokens(_REPLY_LIMIT) if about_it and self.status != 429 else None

    @property
    def affordable_tokens(self) -> int | None:
        return self._tokens(_AFFORDABLE)

    def quirk(self, sent: str) -> Quirk | None:
        """A change to the request that the server's complaint asks for."""
        # A server that has just called a tool takes tools, whatever else it dislikes.
        in_tool_loop = re.search(r'"(tool_call_id|tool_use_id|call_id)":', sent)
        for quirk, field, complaint in _SYMPTOMS if self.status in _ASKS_FOR_A_CHANGE else ():
            untried = quirk not in self._provider.quirks and re.search(f'"{field}":', sent)
            if untried and re.search(complaint, self._words):
                return None if quirk is Quirk.NO_TOOLS and in_tool_loop else quirk
        return None

    def wait_too_long(self, seconds: float) -> UserError:
        if seconds > _LONGEST_NAMED_WAIT:
            return self
        name = self._provider.name
        return UserError(WAIT_LONG(name=name, seconds=round(seconds), detail=self._detail))

    def _tokens(self, pattern: re.Pattern[str]) -> int | None:
        found = pattern.search(self._words)
        return int(found[1]) if found and int(found[1]) >= _LEAST_REPLY_LIMIT else None

    def _explain(self) -> Message:
        if self.status == 402 or _NO_CREDIT.search(self._words):
            phrase = NO_CREDIT
        elif "anthropic-workspace-id" in self._words:
            phrase = NEEDS_WORKSPACE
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
        return phrase(name=self._provider.name, detail=self._detail)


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


def _detail(status: int, words: str) -> str:
    words = "".join(filter(str.isprintable, " ".join(words.split())))[:300].rstrip(".")
    return ": ".join(filter(None, ("" if status == 200 else f"HTTP {status}", words))) or "?"


def _parsed(body: str) -> Any:
    try:
        return json.loads(body)
    except ValueError:
        return "" if body.lstrip().startswith("<") else body
    except RecursionError:
        return ""


def _status_in(payload: Any) -> int:
    """OpenRouter answers 200 first, and gives the upstream's status inside the stream."""
    error = payload.get("error") if isinstance(payload, dict) else None
    code = error.get("code") if isinstance(error, dict) else None
    return code if isinstance(code, int) and 400 <= code < 600 else 200


def _message_in(payload: Any, depth: int = 8) -> str:
    if depth and isinstance(payload, list) and payload:
        return _message_in(payload[0], depth - 1)
    if depth and isinstance(payload, dict):
        # OpenRouter says only "Provider returned error", and quotes the cause here.
        if isinstance(about := payload.get("metadata"), dict) and (raw := about.get("raw")):
            cause = _message_in(_parsed(raw) if isinstance(raw, str) else raw, depth - 1)
            if cause:
                return ": ".join(filter(None, (_message_in(about.get("provider_name"), 0), cause)))
        for name in ("error", "message", "detail", "msg", "type"):
            if payload.get(name):
                return _message_in(payload[name], depth - 1)
    return well_formed(payload) if isinstance(payload, str) else ""
