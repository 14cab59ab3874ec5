"""A provider's model: builds the exact bytes, sends them through the gate, reads the reply."""

import json
import math
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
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
from bicameral.models.providers import ollama
from bicameral.models.providers.anthropic_wire import AnthropicWire
from bicameral.models.providers.config import ModelInfo, Protocol, Provider, Quirk
from bicameral.models.providers.failures import NO_IMAGES, Refusal, retry_after
from bicameral.models.providers.openai_wire import OpenAIWire
from bicameral.models.providers.reply_limits import ReplyLimits
from bicameral.models.providers.responses_wire import ResponsesWire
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
TOOLS_OFF = Phrase(
    "provider.tools_off", "{model} refused the memory tools, so they are off; see Settings."
)
WINDOW_SHRANK = Phrase(
    "provider.window_shrank",
    "{name} now gives {model} room for only {tokens} tokens and would drop the rest, so this was "
    "not sent; try again, and it is fitted to that.",
)

KEY_TEST, MODEL_LIST = "key test", "model list"  # purposes in the ledger

MOST_RETRIES = 3
FIRST_WAIT = 1.0  # seconds, doubled each time, when the server names no wait
LONGEST_WAIT = 60.0
PATIENCE = 300.0  # seconds without a piece of the reply, however many keep-alives come
USUAL_LONGEST_REPLY = 32_000  # for a model that has not stated its own

_WIRES: dict[Protocol, Wire] = {
    Protocol.ANTHROPIC: AnthropicWire(),
    Protocol.OPENAI: OpenAIWire(),
    Protocol.RESPONSES: ResponsesWire(),
}
_WITHOUT_TOOLS = {Quirk.NO_TOOLS, Quirk.TOOLS_NEED_RESPONSES}
_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
_LONGEST_ERROR = 64_000
_MOST_PAGES = 20


class CloudModel:
    """Retries what may pass, and tells `on_learned` what a refusal shows about the model."""

    def __init__(
        self,
        provider: Provider,
        key: Callable[[], str],
        gate: Gate,
        on_learned: Callable[[Provider], None] = lambda _: None,
    ) -> None:
        self.provider = provider
        self._key = cache(key)  # a keyring can block, so it is asked late and once
        self._gate = gate
        self._on_learned = on_learned
        self._wire = _WIRES[provider.speaks]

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
    def longest_reply(self) -> int:
        return self.provider.model_info.reply_tokens or USUAL_LONGEST_REPLY

    @property
    def small(self) -> bool:
        return False

    @property
    def reading_speed(self) -> float:
        return math.inf

    @property
    def supports_tools(self) -> bool:
        return not _WITHOUT_TOOLS & self.provider.quirks

    def count_tokens(self, text: str) -> int:
        """On the high side: digits and Hangul take far more tokens than English letters."""
        narrow = len(text.encode("ascii", "ignore"))
        digits = sum(map(text.count, "0123456789"))
        return math.ceil((narrow - digits) / 3.5 + digits + (len(text) - narrow) * 1.5)

    def prepare(self, request: ChatRequest) -> PreparedRequest:
        """Exactly what `stream` would send. Sends and stores nothing."""
        if request.hemisphere != Hemisphere.SAFE:
            raise UserError(SPICY_REFUSED(name=self.name))
        known = self.provider.model_info
        if known.takes_images is False and _has_images(request):
            raise UserError(NO_IMAGES(model=self.model))
        if known.reply_tokens:
            request = replace(request, max_tokens=min(request.max_tokens, known.reply_tokens))
        if not (self.supports_tools and request.tools):
            request = without_tools(request)
        return PreparedRequest(
            "POST",
            self.provider.endpoint(self._wire.chat_path),
            request.purpose,
            self._headers(with_body=True),
            encode(self._wire.body(self.provider, request)),
            request.carried,
            self.provider.allow_plain_http,
            self.name,
        )

    def stream(self, request: ChatRequest, stop: Event) -> Generator[ChatEvent, None, None]:
        try:
            if ollama.is_ollama(self.provider) and request.messages[-1].role != "tool":
                self.prepare(request)  # what it refuses must not lead to any request
                self._check_ollama_window(request, stop)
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
        body = self._fetch(self._wire.models_url(self.provider, after), b"", stop)
        try:
            listing = json.loads(body)
            more = isinstance(listing, dict) and listing.get("has_more")
            return models_in(listing), str(listing.get("last_id") or "") if more else ""
        except _MALFORMED:
            raise self._not_understood() from None

    def _headers(self, *, with_body: bool) -> dict[str, str]:
        kind = {"content-type": "application/json"} if with_body else {}
        return kind | self._wire.headers(self.provider, self._key())

    def _fetch(self, url: str, body: bytes, stop: Event) -> bytes:
        """A question about the provider's models, which tells it nothing of the user."""
        request = PreparedRequest(
            "POST" if body else "GET",
            url,
            MODEL_LIST,
            self._headers(with_body=bool(body)),
            body,
            allow_plain_http=self.provider.allow_plain_http,
        )
        with self._gate.send(request, stop) as response:
            response.expect_within(PATIENCE)
            self._check_status(response)
            return response.read()

    def _check_ollama_window(self, request: ChatRequest, stop: Event) -> None:
        """Ollama drops what does not fit without a word, and its window can change at any time."""
        assumed = self.context_tokens
        try:
            window = ollama.window_of(self.provider, lambda url, body: self._fetch(url, body, stop))
        except (Refusal, *_MALFORMED):  # not Ollama after all, or the chat will name the cause
            return
        if not window or window == assumed:
            return
        self.provider = self.provider.with_window(window)
        self._learn(replace(self.provider.model_info, context_tokens=window))
        texts = [request.system, *(m.text for m in request.messages), *map(repr, request.tools)]
        if sum(map(self.count_tokens, texts)) > window - window // 4 and window < assumed:
            raise UserError(WINDOW_SHRANK(name=self.name, model=self.model, tokens=window))

    def _with_retries(self, request: ChatRequest, stop: Event) -> Iterator[ChatEvent]:
        retries, approved = 0, b""
        while True:
            prepared = self.prepare(request)
            reader, limits = self._wire.reader(), ReplyLimits(request.max_tokens)
            answering = False
            try:
                with self._gate.send(
                    prepared, stop, reviewed=prepared.body == approved
                ) as response:
                    approved = prepared.body
                    for event in self._read(response, reader, limits):
                        answering = True
                        yield event
            except Refusal as refusal:
                if answering:
                    raise  # a second attempt would repeat what the user has already read
                had_tools = self.supports_tools
                if lesson := self._lesson(refusal, request, prepared):
                    self._learn(lesson)
                    if had_tools and not self.supports_tools:
                        yield Waiting(TOOLS_OFF(model=self.model))
                    continue
                if retries == MOST_RETRIES:
                    raise
                if (tokens := refusal.affordable_tokens) and tokens < request.max_tokens:
                    request = replace(request, max_tokens=tokens)
                elif refusal.may_pass:
                    yield from self._wait(refusal, retries, stop)
                else:
                    raise
                retries += 1
            else:
                if (
                    reader.fingerprint == ollama.FINGERPRINT
                    and Quirk.OLLAMA not in self.provider.quirks
                ):
                    self._learn(self._with_quirk(Quirk.OLLAMA))
                # Only now: the ledger already holds the outcome.
                yield from limits.within(reader.finish())
                return

    def _lesson(
        self, refusal: Refusal, request: ChatRequest, sent: PreparedRequest
    ) -> ModelInfo | None:
        """What the refusal shows about the model that was not known, if anything."""
        known = self.provider.model_info
        if _has_images(request) and refusal.is_about_images:
            return replace(known, takes_images=False)
        limit = refusal.reply_limit
        if limit and limit < min(request.max_tokens, known.reply_tokens or request.max_tokens):
            return replace(known, reply_tokens=limit)
        quirk = refusal.quirk(sent.text)
        return self._with_quirk(quirk) if quirk else None

    def _read(
        self, response: Response, reader: ReplyReader, limits: ReplyLimits
    ) -> Iterator[ChatEvent]:
        response.expect_within(PATIENCE)
        self._check_status(response)
        kind = response.headers.get("content-type", "").lower()
        if "html" in kind:
            raise self._not_understood()
        try:
            if "json" in kind:
                yield from limits.within(reader.read_whole(json.loads(response.read())))
            else:
                yield from _streamed(response, reader, limits)
        except StreamError as error:
            raise Refusal(self.provider, response, compact_json(error.payload)) from None
        except NetworkError:
            if reader.reason is None:
                raise
        except _MALFORMED:
            raise self._not_understood() from None
        finally:
            response.tokens = (reader.input_tokens, reader.output_tokens)
        if limits.exceeded:
            reader.reason = "length"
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

    def _with_quirk(self, quirk: Quirk) -> ModelInfo:
        return replace(self.provider.model_info, quirks=self.provider.quirks | {quirk})

    def _learn(self, info: ModelInfo) -> None:
        self.provider = self.provider.knowing(info)
        self._on_learned(self.provider)

    def _not_understood(self) -> UserError:
        return UserError(NOT_UNDERSTOOD(name=self.name, protocol=self.provider.speaks.value))


def _streamed(response: Response, reader: ReplyReader, limits: ReplyLimits) -> Iterator[ChatEvent]:
    for data in filter(None, response.iter_events()):
        pieces = reader.pieces
        limits.streamed += len(data)
        yield from limits.within(reader.read_event(data))
        if reader.ended or limits.exceeded:
            return
        if reader.pieces > pieces:
            response.expect_within(PATIENCE)


def _has_images(request: ChatRequest) -> bool:
    return any(message.images for message in request.messages)
