"""What is known of one provider."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.egress.addresses import check_address
from bicameral.egress.masking import secrets_in
from bicameral.models.interface import LOCAL

BAD_NAME = Phrase(
    "provider.bad_name", "Give the provider a name of 1 to 60 characters, other than “local”."
)
BAD_PROTOCOL = Phrase("provider.bad_protocol", "The protocol must be anthropic or openai.")
NO_MODEL = Phrase("provider.no_model", "Name a model, in at most 200 characters.")
BAD_CONTEXT = Phrase(
    "provider.bad_context", "The context must be between {least} and {most} tokens."
)
KEY_IN_URL = Phrase(
    "provider.key_in_url",
    "The address seems to hold a key or a password; give it as the provider's key instead.",
)
BAD_KEY = Phrase(
    "provider.bad_key", "The key holds spaces or characters that no key has; copy it again."
)

CONTEXT_BOUNDS = (256, 10_000_000)


class Protocol(StrEnum):
    ANTHROPIC = "anthropic"
    OPENAI = "openai"


class Quirk(StrEnum):
    """How a server differs from its protocol, learned from its refusals."""

    MAX_COMPLETION_TOKENS = "max_completion_tokens"
    NO_TOOLS = "no_tools"
    NO_USAGE = "no_usage"
    NO_TEMPERATURE = "no_temperature"
    NO_SCHEMA = "no_schema"
    NO_CACHE_MARKS = "no_cache_marks"
    THOUGHT_SIGNATURES = "thought_signatures"


@dataclass(frozen=True)
class ModelInfo:
    id: str
    context_tokens: int | None = None


@dataclass(frozen=True)
class Provider:
    name: str
    protocol: Protocol
    url: str  # the base, as the vendors' SDKs take it
    model: str
    context_tokens: int
    allow_plain_http: bool = False
    quirks: frozenset[Quirk] = frozenset()

    def endpoint(self, path: str, query: str = "") -> str:
        base = urlsplit(self.url)
        query = "&".join(filter(None, (base.query, query)))
        return urlunsplit((base.scheme, base.netloc, base.path.rstrip("/") + path, query, ""))

    def with_quirk(self, quirk: Quirk) -> "Provider":
        return replace(self, quirks=self.quirks | {quirk})

    def check_url(self) -> None:
        if secrets_in(self.url, {}):
            raise UserError(KEY_IN_URL())
        check_address(self.url, allow_plain_http=self.allow_plain_http)

    def check(self) -> None:
        if not _is_label(self.name, 60) or self.name.casefold() == LOCAL:
            raise UserError(BAD_NAME())
        self.check_url()
        if not _is_label(self.model, 200):
            raise UserError(NO_MODEL())
        least, most = CONTEXT_BOUNDS
        if not least <= self.context_tokens <= most:
            raise UserError(BAD_CONTEXT(least=least, most=most))

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"protocol": self.protocol.value, "quirks": sorted(self.quirks)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Provider":
        return cls(
            name=str(data["name"]),
            protocol=Protocol(data["protocol"]),
            url=str(data["url"]),
            model=str(data["model"]),
            context_tokens=int(data["context_tokens"]),
            allow_plain_http=data.get("allow_plain_http") is True,
            quirks=frozenset(quirk for quirk in Quirk if quirk in data.get("quirks", ())),
        )


def protocol_named(name: str) -> Protocol:
    try:
        return Protocol(name)
    except ValueError:
        raise UserError(BAD_PROTOCOL()) from None


def clean_key(key: str) -> str:
    """Pasted keys come with stray white space around them."""
    key = key.strip()
    if not re.fullmatch(r"[!-~]{0,8000}", key):
        raise UserError(BAD_KEY())
    return key


def _is_label(text: str, longest: int) -> bool:
    return 0 < len(text) <= longest and text.isprintable()
