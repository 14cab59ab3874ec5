"""The chat model's process. Replies take turns; counting and Stop are answered meanwhile."""

import codecs
import queue
from functools import cached_property
from threading import Event, Thread

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.models.process.engine import (
    CHAT_SLOT,
    PROMPT_BATCH,
    SIDE_SLOT,
    Engine,
    common_prefix,
)
from bicameral.models.process.native import llama
from bicameral.models.process.pipe import Frame, Pipe
from bicameral.models.process.prompt import Template, Vocabulary
from bicameral.models.reply import THINK

LEAST_REPLY_TOKENS = 16

OVERFLOW = Phrase(
    "models.overflow",
    "This request takes {tokens} tokens, which leaves no room for a reply in the local model's "
    "{limit}. Shorten it, or raise the local context size in Settings.",
)


def serve(pipe: Pipe) -> None:
    _Server(pipe).run()


class _Server:
    def __init__(self, pipe: Pipe) -> None:
        self._pipe = pipe
        self._options = pipe.options
        self._counts: queue.SimpleQueue[Frame] = queue.SimpleQueue()
        self._jobs: queue.SimpleQueue[Frame] = queue.SimpleQueue()
        self._stops: dict[int, Event] = {}
        self._reading_ahead = Event()  # the stop of the latest such job
        self._engine: Engine | None = None

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self._options["path"])

    @cached_property
    def _template(self) -> Template:
        return Template(self._options["template"], self._vocabulary)

    def run(self) -> None:
        self._pipe.listen(self._accept)
        Thread(target=self._count_forever, daemon=True).start()
        while True:
            request = self._jobs.get()
            stop = self._stops[request["call"]]
            with self._pipe.reporting_errors(request):
                if request["action"] == "load":
                    on_gpu = self._loaded(request).on_gpu
                    has_card = llama.llama_supports_gpu_offload()
                    self._pipe.finish(request, on_gpu=on_gpu, has_card=has_card)
                elif request["action"] == "read":
                    self._read_ahead(request, stop)
                elif not stop.is_set():
                    self._reply(request, stop)
            del self._stops[request["call"]]

    def _accept(self, request: Frame) -> None:
        if request["action"] == "cancel":
            self._stops.get(request["call"], Event()).set()
        elif request["action"] == "count":
            self._counts.put(request)
        else:
            self._reading_ahead.set()  # it gives way to any other job
            stop = self._stops[request["call"]] = Event()
            if request["action"] == "read":
                self._reading_ahead = stop
            self._jobs.put(request)

    def _count_forever(self) -> None:
        while True:
            request = self._counts.get()
            with self._pipe.reporting_errors(request):
                tokens = self._vocabulary.tokens(self._vocabulary.inert(request["text"]))
                self._pipe.finish(request, count=len(tokens))

    def _loaded(self, request: Frame) -> Engine:
        if not self._engine:
            gpu = self._options["gpu"] and llama.llama_supports_gpu_offload()
            self._pipe.send(request, loading=True, gpu=gpu)
            self._engine = Engine(self._options, self._vocabulary)
        self._pipe.send(request, loaded=True)
        return self._engine

    def _read_ahead(self, request: Frame, stop: Event) -> None:
        if not stop.is_set():
            _, prompt = self._template.prompt(request)
            if "unlike" in request:  # only what the two have in common will be needed
                _, other = self._template.prompt(request | {"messages": request["unlike"]})
                prompt = prompt[: common_prefix(prompt, other)]
            if len(prompt) < self._options["context"]:
                self._loaded(request).read_ahead(request["hemisphere"], prompt, stop)
        self._pipe.finish(request)

    def _reply(self, request: Frame, stop: Event) -> None:
        text, prompt = self._template.prompt(request)
        room = self._options["context"] - len(prompt)
        if room < min(request["max_tokens"], LEAST_REPLY_TOKENS):
            raise UserError(OVERFLOW(tokens=len(prompt), limit=self._options["context"]))
        limit = min(request["max_tokens"], room)
        slot = CHAT_SLOT if request["purpose"] == "chat" else SIDE_SLOT

        engine = self._loaded(request)
        reused = engine.begin(request["hemisphere"], slot, prompt, limit)
        unread = len(prompt) - reused

        def report(left: int) -> None:
            if unread > PROMPT_BATCH:
                self._pipe.send(request, percent_read=100 * (unread - left) // unread)

        engine.evaluate(slot, prompt, stop, report)
        if text.rstrip().endswith(THINK) and request["json_schema"] is None:
            self._pipe.send(request, text=THINK)  # some templates open the thought themselves

        # A Korean syllable can take three tokens.
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        count = 0
        for token in engine.generate(slot, request, limit, stop):
            count += 1
            if piece := decoder.decode(self._vocabulary.piece(token)):
                self._pipe.send(request, text=piece)
        self._pipe.finish(
            request,
            reason="length" if count == limit else "end",
            input_tokens=len(prompt),
            output_tokens=count,
            reused_tokens=reused,
        )
