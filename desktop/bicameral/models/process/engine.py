"""A loaded chat model: evaluates prompts, reusing what it can, and samples replies."""

import contextlib
import json
from collections.abc import Callable, Iterator
from threading import Event
from typing import Any

from bicameral.base.errors import UserError
from bicameral.models.process import native
from bicameral.models.process.native import llama
from bicameral.models.process.pipe import Frame
from bicameral.models.process.prompt import Vocabulary

PROMPT_BATCH = 128
AHEAD_BATCH = 32  # what a reply may have to wait for; as fast a token on a processor
ABORTED = 2  # what llama_decode returns when the abort callback says so

# Titles and dreams get a cache slot of their own, so that they leave the conversation's alone.
CHAT_SLOT, SIDE_SLOT = 0, 1

# Qwen3's advice for answering without thinking, and a sound default for others.
TEMPERATURE, TOP_K, TOP_P = 0.7, 20, 0.8
REPEAT_PENALTY, REPEAT_WINDOW = 1.05, 64


class Engine:
    def __init__(self, options: Frame, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._capacity: int = options["context"]
        self.on_gpu = bool(options["gpu"] and llama.llama_supports_gpu_offload())
        try:
            self._context = _load(options, self.on_gpu)
        except UserError:
            if not self.on_gpu:
                raise
            self.on_gpu = False
            self._context = _load(options, gpu=False)
        self._memory = llama.llama_get_memory(self._context)
        self._batch = native.Batch(PROMPT_BATCH)
        self._cached: list[list[int]] = [[], []]
        self._hemisphere = ""

    def begin(self, hemisphere: str, slot: int, prompt: list[int], reply_tokens: int) -> int:
        """Drop whatever this prompt cannot use; returns how many of its tokens are cached."""
        if self._hemisphere not in ("", hemisphere):
            self._wipe()
        self._hemisphere = hemisphere
        other = SIDE_SLOT if slot == CHAT_SLOT else CHAT_SLOT
        self._truncate(other, max(0, self._capacity - len(prompt) - reply_tokens))
        # The last token is always evaluated again, for its logits.
        self._truncate(slot, common_prefix(self._cached[slot], prompt[:-1]))
        return len(self._cached[slot])

    def evaluate(
        self, slot: int, prompt: list[int], stop: Event, report: Callable[[int], object]
    ) -> None:
        """Read the rest of the prompt, unless stopped. `report` is told how much is left."""
        cached = self._cached[slot]
        with self._abortable(stop):
            while len(cached) < len(prompt) and not stop.is_set():
                report(len(prompt) - len(cached))
                tokens = prompt[len(cached) : len(cached) + PROMPT_BATCH]
                self._decode(slot, tokens, logits=len(cached) + len(tokens) == len(prompt))

    def read_ahead(self, hemisphere: str, prompt: list[int], stop: Event) -> None:
        """A batch that has begun is finished, since what stops it usually needs those tokens."""
        cached = self._cached[CHAT_SLOT]
        if hemisphere == self._hemisphere and cached[: len(prompt)] == prompt:
            return
        self.begin(hemisphere, CHAT_SLOT, prompt, 0)
        size = PROMPT_BATCH if self.on_gpu else AHEAD_BATCH
        while len(cached) < len(prompt) and not stop.is_set():
            self._decode(CHAT_SLOT, prompt[len(cached) : len(cached) + size], logits=False)

    def generate(self, slot: int, request: Frame, limit: int, stop: Event) -> Iterator[int]:
        """Tokens, until the model ends its turn, the limit is reached or it is stopped."""
        with self._sampler(request) as sampler:
            for remaining in reversed(range(limit)):
                if stop.is_set():
                    return
                token = llama.llama_sampler_sample(sampler, self._context, -1)
                if llama.llama_vocab_is_eog(self._vocabulary.native, token):
                    return
                yield token
                if remaining:
                    self._decode(slot, [token], logits=True)

    def _decode(self, slot: int, tokens: list[int], *, logits: bool) -> None:
        cached = self._cached[slot]
        self._batch.fill([(slot, len(cached), tokens)], outputs=False)
        if logits:
            self._batch.output_last()
        status = llama.llama_decode(self._context, self._batch.native)
        if status == 0:
            cached += tokens
        elif status == ABORTED:
            self._truncate(slot, len(cached))
        else:
            self._wipe()
            raise RuntimeError("llama_decode failed")

    def _truncate(self, slot: int, length: int) -> None:
        cached = self._cached[slot]
        del cached[length:]
        # Recurrent models cannot step back, and start again.
        if not llama.llama_memory_seq_rm(self._memory, slot, len(cached), -1):
            llama.llama_memory_seq_rm(self._memory, slot, -1, -1)
            cached.clear()

    def _wipe(self) -> None:
        llama.llama_memory_clear(self._memory, True)
        for cached in self._cached:
            cached.clear()

    @contextlib.contextmanager
    def _abortable(self, stop: Event) -> Iterator[None]:
        """Lets Stop cut into a batch. It runs after every operation, too often for generation."""
        callback = llama.ggml_abort_callback(lambda _data: stop.is_set())
        llama.llama_set_abort_callback(self._context, callback, None)
        try:
            yield
        finally:
            llama.llama_set_abort_callback(self._context, llama.ggml_abort_callback(0), None)

    @contextlib.contextmanager
    def _sampler(self, request: Frame) -> Iterator[Any]:
        chain = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
        try:
            for stage in self._stages(request):
                llama.llama_sampler_chain_add(chain, stage)
            yield chain
        finally:
            llama.llama_sampler_free(chain)

    def _stages(self, request: Frame) -> Iterator[Any]:
        schema, temperature = request["json_schema"], request["temperature"]
        if schema is not None:
            yield self._grammar(schema)
        yield llama.llama_sampler_init_top_k(TOP_K)
        if schema is None:  # JSON has to repeat itself, and to quote
            yield llama.llama_sampler_init_penalties(
                self._vocabulary.size, REPEAT_WINDOW, REPEAT_PENALTY, 0.0, 0.0
            )
        if temperature == 0:
            yield llama.llama_sampler_init_greedy()
            return
        yield llama.llama_sampler_init_top_p(TOP_P, 1)
        yield llama.llama_sampler_init_temp(temperature or TEMPERATURE)
        yield llama.llama_sampler_init_dist(llama.LLAMA_DEFAULT_SEED)

    def _grammar(self, schema: Frame) -> Any:
        from llama_cpp.llama_grammar import json_schema_to_gbnf

        # Left to itself, the converter would put the properties in alphabetical order.
        rules = json_schema_to_gbnf(json.dumps(schema), list(schema.get("properties", ())))
        stage = llama.llama_sampler_init_grammar(self._vocabulary.native, rules.encode(), b"root")
        if not stage:
            raise ValueError("unusable schema")
        return stage


def _load(options: Frame, gpu: bool) -> Any:
    path = options["path"]
    return native.new_context(
        native.load_model(path, n_gpu_layers=-1 if gpu else 0),
        path,
        options["threads"],
        n_ctx=options["context"],
        n_batch=PROMPT_BATCH,
        n_ubatch=PROMPT_BATCH,
        n_seq_max=2,
        kv_unified=True,
        offload_kqv=gpu,
        op_offload=gpu,
    )


def common_prefix(first: list[int], second: list[int]) -> int:
    differing = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differing, min(len(first), len(second)))
