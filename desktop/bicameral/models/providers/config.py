"""A provider's address, protocol and models, as they are saved."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any
from urllib.parse import urlsplit, urlunsplit

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.egress.addresses import check_address, origin_of
from bicameral.egress.masking import secrets_in
from bicameral.models.interface import LOCAL

BAD_NAME = Phrase(
    "provider.bad_name", "Give the provider a name of 1 to 60 characters, other than “local”."
)
BAD_PROTOCOL = Phrase(
    "provider.bad_protocol", "The protocol must be anthropic, openai or responses."
)
BAD_WORKSPACE = Phrase(
    "provider.bad_workspace",
    "A workspace ID has only letters, digits, - and _, and is for the anthropic protocol.",
)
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
_OPENAI_HOST = re.compile(r"(?:[a-z]+\.)?api\.openai\.com\.?")  # with its regions, such as eu


class Protocol(StrEnum):
    ANTHROPIC = "anthropic"
    OPENAI = "openai"  # Chat Completions, except at OpenAI itself
    RESPONSES = "responses"


class Quirk(StrEnum):
    """How a server differs from its protocol, learned from its refusals."""

    MAX_COMPLETION_TOKENS = "max_completion_tokens"
    NO_TOOLS = "no_tools"
    NO_USAGE = "no_usage"
    NO_TEMPERATURE = "no_temperature"
    NO_SCHEMA = "no_schema"
    NO_CACHE_MARKS = "no_cache_marks"
    NO_REASONING_BACK = "no_reasoning_back"
    NO_ENCRYPTED_REASONING = "no_encrypted_reasoning"
    TOOLS_NEED_RESPONSES = "tools_need_responses"
    REASONING_ON_EVERY_MESSAGE = "reasoning_on_every_message"
    OLLAMA = "ollama"


@dataclass(frozen=True)
class ModelInfo:
    """What a provider's list or its refusals have told of one model. None is unknown."""

    id: str
    context_tokens: int | None = None
    reply_tokens: int | None = None
    takes_images: bool | None = None
    quirks: frozenset[Quirk] = frozenset()

    def updated_by(self, listed: "ModelInfo") -> "ModelInfo":
        """What the list states replaces what was known, and the rest is kept."""
        stated: dict[str, Any] = {k: v for k, v in vars(listed).items() if v is not None}
        return replace(replace(self, **stated), quirks=self.quirks)

    def to_json(self) -> dict[str, Any]:
        return vars(self) | {"quirks": sorted(self.quirks)}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "ModelInfo":
        window, reply = (data.get(name) for name in ("context_tokens", "reply_tokens"))
        return cls(
            str(data["id"]),
            int(window) if window else None,
            int(reply) if reply else None,
            data.get("takes_images"),
            _quirks_named(data.get("quirks", ())),
        )


@dataclass(frozen=True)
class Provider:
    name: str
    protocol: Protocol
    url: str  # the base, as the vendors' SDKs take it
    model: str
    context_tokens: int
    allow_plain_http: bool = False
    workspace: str = ""  # for an Anthropic key that belongs to no single workspace
    models: tuple[ModelInfo, ...] = ()  # those that the user has used

    @property
    def speaks(self) -> Protocol:
        """OpenAI's reasoning models take tools only over Responses."""
        is_openai = self.protocol is Protocol.OPENAI and is_openai_address(self.url)
        return Protocol.RESPONSES if is_openai else self.protocol

    @property
    def model_info(self) -> ModelInfo:
        return next((info for info in self.models if info.id == self.model), ModelInfo(self.model))

    @property
    def quirks(self) -> frozenset[Quirk]:
        return self.model_info.quirks

    @property
    def model_ids(self) -> list[str]:
        return list(dict.fromkeys([self.model, *(info.id for info in self.models)]))

    def using(self, model: str) -> "Provider":
        """The same provider with another of its models."""
        if model in ("", self.model):
            return self
        other = replace(self, model=model)
        return other.with_window(other.model_info.context_tokens or self.context_tokens)

    def with_window(self, tokens: int) -> "Provider":
        least, most = CONTEXT_BOUNDS
        return replace(self, context_tokens=min(most, max(least, tokens)))

    def knowing(self, info: ModelInfo) -> "Provider":
        models = {known.id: known for known in self.models} | {info.id: info}
        return replace(self, models=tuple(models.values()))

    def endpoint(self, path: str, query: str = "") -> str:
        base = urlsplit(self.url)
        query = "&".join(filter(None, (base.query, query)))
        return urlunsplit((base.scheme, base.netloc, base.path.rstrip("/") + path, query, ""))

    def check_url(self) -> None:
        if secrets_in(self.url, {}):
            raise UserError(KEY_IN_URL())
        check_address(self.url, allow_plain_http=self.allow_plain_http)
        fits = self.protocol is Protocol.ANTHROPIC and re.fullmatch(r"(?a)[\w-]+", self.workspace)
        if self.workspace and not fits:
            raise UserError(BAD_WORKSPACE())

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
        models = [info.to_json() for info in self.models]
        return vars(self) | {"protocol": self.protocol.value, "models": models}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Provider":
        provider = cls(
            name=str(data["name"]),
            protocol=Protocol(data["protocol"]),
            url=str(data["url"]),
            model=str(data["model"]),
            context_tokens=int(data["context_tokens"]),
            allow_plain_http=data.get("allow_plain_http") is True,
            workspace=str(data.get("workspace", "")),
            models=tuple(map(ModelInfo.from_json, data.get("models", ()))),
        )
        # Format 1 kept one set of quirks, and learned OpenAI's over another protocol.
        if data.get("quirks") and provider.speaks is provider.protocol:
            return provider.knowing(ModelInfo(provider.model, quirks=_quirks_named(data["quirks"])))
        return provider


def is_openai_address(url: str) -> bool:
    try:
        return bool(_OPENAI_HOST.fullmatch(origin_of(url)[1]))
    except UserError:
        return False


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


def _quirks_named(names: Iterable[str]) -> frozenset[Quirk]:
    return frozenset(quirk for quirk in Quirk if quirk in names)


def _is_label(text: str, longest: int) -> bool:
    return 0 < len(text) <= longest and text.isprintable()
