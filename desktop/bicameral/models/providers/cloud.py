"""A provider's model: builds the exact bytes, sends them through the gate, reads the reply."""

import json
import math
from collections.abc import Callable, Generator, Iterator
from functools import cache
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.egress.errors import NetworkError, Stopped
from bicameral.egress.gate import Gate
from bicameral.egress.request import PreparedRequest
from bicameral.egress.response import Response
from bicameral.models.interface import ChatEvent, ChatMessage, ChatRequest, Finished, Waiting
from bicameral.models.providers.anthropic_wire import AnthropicWire
from bicameral.models.providers.config import ModelInfo, Protocol, Provider, Quirk
from bicameral.models.providers.failures import Refusal, retry_after
from bicameral.models.providers.openai_wire import OpenAIWire
from bicameral.models.providers.wire import (
    ReplyReader,
    StreamError,
    Wire,
    compact_json,
    encode,
    models_in,
    without_tools,
)

SPICY_REFUSED = Phrase(
    "provider.spicy_refused",
    "A private turn never goes to {name}; only the local model answers it.",
)
RETRYING = Phrase("provider.retrying", "{name} is busy; trying again in {seconds} s.")
CUT_SHORT = Phrase("provider.cut_short", "The reply from {name} ended early; try again.")
NOT_UNDERSTOOD = Phrase(
    "provider.not_understood",
    "{name} did not answer in the {protocol} protocol; check its address and protocol in Settings.",
)
WITHHELD = Phrase(
    "provider.withheld", "{name} declined to finish this reply; rephrase it, or answer locally."
)

KEY_TEST, MODEL_LIST = "key test", "model list"  # purposes in the ledger

MOST_RETRIES = 3
FIRST_WAIT = 1.0  # seconds, doubled each time, when the server names no wait
LONGEST_WAIT = 60.0

_WIRES: dict[Protocol, Wire] = {Protocol.ANTHROPIC: AnthropicWire(), Protocol.OPENAI: OpenAIWire()}
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
_LONGEST_ERROR = 64_000
_MOST_PAGES = 20


class CloudModel:
    def __init__(
        self,
        provider: Provider,
        key: Callable[[], str],
        gate: Gate,
        on_quirk: Callable[[Provider], None] | None = None,
    ) -> None:
        self.provider = provider
        self._key = cache(key)  # a keyring can block, so it is asked late and once
        self._gate = gate
        self._on_quirk = on_quirk
        self._wire = _WIRES[provider.protocol]

    @property
    def name(self) -> str:
        return self.provider.name

    @property
    def model(self) -> str:
        return self.provider.model

    @property
    def context_tokens(self) -> int:
        return self.provider.context_tokens

    @property
    def toy(self) -> bool:
        return False

    @property
    def supports_tools(self) -> bool:
        return Quirk.NO_TOOLS not in self.provider.quirks

    def count_tokens(self, text: str) -> int:
        """On the high side: digits and Hangul take far more tokens than English letters."""
        narrow = len(text.encode("ascii", "ignore"))
        digits = sum(map(text.count, "0123456789"))
        return math.ceil((narrow - digits) / 3.5 + digits + (len(text) - narrow) * 1.5)

    def prepare(self, request: ChatRequest) -> PreparedRequest:
        """Exactly what `stream` would send. Sends and stores nothing."""
        if request.hemisphere != Hemisphere.SAFE:
            raise UserError(SPICY_REFUSED(name=self.name))
        if not (self.supports_tools and request.tools):
            request = without_tools(request)
        return PreparedRequest(
            "POST",
            self.provider.endpoint(self._wire.chat_path),
            request.purpose,
            {"content-type": "application/json"} | self._wire.headers(self._key()),
            encode(self._wire.body(self.provider, request)),
            request.carried,
            self.provider.allow_plain_http,
            self.name,
        )

    def stream(self, request: ChatRequest, stop: Event) -> Generator[ChatEvent, None, None]:
        try:
            yield from self._with_retries(request, stop)
        except Stopped:
            yield Finished("stopped")

    def test_key(self, stop: Event) -> None:
        """Say "Hi": some providers list their models to anyone, so a list proves nothing."""
        hello = ChatRequest(Hemisphere.SAFE, "", (ChatMessage("user", "Hi"),), 16, purpose=KEY_TEST)
        for _ in self.stream(hello, stop):
            pass

    def list_models(self, stop: Event) -> list[ModelInfo]:
        models: dict[str, ModelInfo] = {}
        after = ""
        for _ in range(_MOST_PAGES):
            page, last = self._model_page(after, stop)
            models |= {model.id: model for model in page}
            if last in ("", after):
                break
            after = last
        return list(models.values())

    def _model_page(self, after: str, stop: Event) -> tuple[list[ModelInfo], str]:
        request = PreparedRequest(
            "GET",
            self._wire.models_url(self.provider, after),
            MODEL_LIST,
            self._wire.headers(self._key()),
            allow_plain_http=self.provider.allow_plain_http,
        )
        with self._gate.send(request, stop) as response:
            self._check_status(response)
            try:
                listing = json.loads(response.read())
                more = isinstance(listing, dict) and listing.get("has_more")
                return models_in(listing), str(listing.get("last_id") or "") if more else ""
            except _MALFORMED:
                raise self._not_understood() from None

    def _with_retries(self, request: ChatRequest, stop: Event) -> Iterator[ChatEvent]:
        retries, approved = 0, b""
        while True:
            prepared = self.prepare(request)
            reader = self._wire.reader()
            answering = False
            try:
                with self._gate.send(
                    prepared, stop, reviewed=prepared.body == approved
                ) as response:
                    approved = prepared.body
                    for event in self._read(response, reader):
                        answering = True
                        yield event
            except Refusal as refusal:
                if answering:
                    raise  # a second attempt would repeat what the user has already read
                if quirk := refusal.quirk(self.provider, prepared.text):
                    self._learn(quirk)
                elif refusal.may_pass and retries < MOST_RETRIES:
                    yield from self._wait(refusal, retries, stop)
                    retries += 1
                else:
                    raise
            else:
                yield from reader.finish()  # only now: the ledger already holds the outcome
                return

    def _read(self, response: Response, reader: ReplyReader) -> Iterator[ChatEvent]:
        self._check_status(response)
        kind = response.headers.get("content-type", "").lower()
        if "html" in kind:
            raise self._not_understood()
        try:
            if "json" in kind:
                yield from reader.read_whole(json.loads(response.read()))
            else:
                for data in filter(None, response.iter_events()):
                    yield from reader.read_event(data)
                    if reader.ended:
                        break
        except StreamError as error:
            raise Refusal(self.provider, response, compact_json(error.payload)) from None
        except NetworkError:
            if reader.reason is None:
                raise
        except _MALFORMED:
            raise self._not_understood() from None
        finally:
            response.tokens = (reader.input_tokens, reader.output_tokens)
        if reader.reason is None:
            raise NetworkError(CUT_SHORT(name=self.name))
        if reader.refused:
            raise UserError(WITHHELD(name=self.name))

    def _check_status(self, response: Response) -> None:
        if response.status != 200:
            try:
                body = response.read(_LONGEST_ERROR).decode(errors="replace")
            except NetworkError:
                body = ""
            raise Refusal(self.provider, response, body)

    def _wait(self, refusal: Refusal, retries: int, stop: Event) -> Iterator[ChatEvent]:
        seconds = retry_after(refusal.headers, self._gate.ledger.clock.now())
        if seconds is None:
            seconds = FIRST_WAIT * 2**retries
        if seconds > LONGEST_WAIT:
            raise refusal.wait_too_long(seconds)
        yield Waiting(RETRYING(name=self.name, seconds=math.ceil(seconds)))
        if stop.wait(seconds):
            raise Stopped

    def _learn(self, quirk: Quirk) -> None:
        self.provider = self.provider.with_quirk(quirk)
        if self._on_quirk:
            self._on_quirk(self.provider)

    def _not_understood(self) -> UserError:
        return UserError(NOT_UNDERSTOOD(name=self.name, protocol=self.provider.protocol.value))
