"""The app's own chat model: llama.cpp in a child process."""

import hashlib
import math
from collections.abc import Generator
from contextlib import closing, suppress
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.messages import Message, Phrase
from bicameral.base.settings import Settings
from bicameral.models.chat_process import ChatProcess
from bicameral.models.child import Frame, ModelProcess, ProcessDied
from bicameral.models.computer import backend
from bicameral.models.computer.machine import physical_cores
from bicameral.models.files.chat_file import ChatFile
from bicameral.models.files.gguf_header import UNLOADABLE
from bicameral.models.interface import (
    LOCAL,
    ChatEvent,
    ChatMessage,
    ChatRequest,
    Finished,
    TextDelta,
    ToolSpec,
    Waiting,
)
from bicameral.models.library import ModelLibrary
from bicameral.models.reply import ReplySplitter
from bicameral.models.settings import CONTEXT_TOKENS, THINKING, THREADS, USE_GPU

REMEMBERED_COUNTS = 8192
LONGEST_COUNTED = 4_000_000  # characters; far past any context
WEIGHTS_READ_PER_THREAD = 4e10  # a second: two threads read 47 tokens with 1.7 billion weights

MISSING = Phrase(
    "models.chat_missing",
    "No local model is ready; choose one in Settings, or run `bicameral setup`.",
)
LOADING = Phrase("models.loading", "Loading {name}")
READING = Phrase("models.reading", "Reading the conversation: {percent}%")


class LocalModel:
    """Streams replies from llama.cpp, in a child process that starts on first use.

    It is the only chat model that may be given anything spicy. It raises UserError if no model is
    installed.
    """

    name = LOCAL

    def __init__(self, library: ModelLibrary, settings: Settings) -> None:
        self.reused_tokens = 0  # of the last finished request's prompt, found in the cache
        self.process = ChatProcess(settings)
        self._library = library
        self._settings = settings
        self._counts: dict[tuple[ChatFile, bytes], int] = {}
        self._died_early: set[ModelProcess] = set()  # one death fails every call that was waiting
        self._loaded_in: int | None = None  # the process that last loaded the weights

    @property
    def ready(self) -> bool:
        return self._library.chat_ready

    @property
    def capable(self) -> bool:
        """Whether it is worth asking to extract or rewrite."""
        file = self._readable_file()
        return file is not None and file.capable

    @property
    def model(self) -> str:
        file = self._library.selected
        return file.title if file else ""

    @property
    def context_tokens(self) -> int:
        file, wanted = self._readable_file(), self._settings.get(CONTEXT_TOKENS)
        return file.context_tokens(wanted) if file else wanted

    @property
    def longest_reply(self) -> int:
        return self.context_tokens

    @property
    def supports_tools(self) -> bool:
        file = self._readable_file()
        return file is not None and file.supports_tools

    @property
    def small(self) -> bool:
        file = self._readable_file()
        return file is not None and file.small

    @property
    def reading_speed(self) -> float:
        """Estimated, since a speed timed on private turns would then shape safe ones."""
        file = self._readable_file()
        if file is None or (backend.built_gpu_backend() and self._settings.get(USE_GPU)):
            return math.inf
        threads = min(self._settings.get(THREADS) or math.inf, physical_cores())
        return WEIGHTS_READ_PER_THREAD * threads / max(1, file.header.parameters)

    @property
    def pid(self) -> int | None:
        return self.process.pid

    @property
    def loaded(self) -> bool:
        return self._loaded_in is not None and self._loaded_in == self.pid

    def speaks(self, language: str) -> bool:
        file = self._readable_file()
        return file is not None and file.speaks(language)

    def count_tokens(self, text: str) -> int:
        """Needs only the vocabulary, so it neither loads the weights nor waits for a reply."""
        if len(text) > LONGEST_COUNTED:
            return self.count_tokens(text[:100_000]) * (len(text) // 100_000 + 1)
        key = self._file(), hashlib.sha256(text.encode(errors="replace")).digest()
        count = self._counts.get(key)
        if count is None:
            if len(self._counts) >= REMEMBERED_COUNTS:
                self._counts.clear()
            count = self._counts[key] = self._count(text)
        return count

    def stream(self, request: ChatRequest, stop: Event) -> Generator[ChatEvent, None, None]:
        file = self._file()
        tools = request.tools if file.supports_tools else ()
        splitter = ReplySplitter(tools, plain=not file.header.template)
        end = Finished("stopped")
        with closing(self._frames("reply", self._arguments(request), stop)) as frames:
            for frame in frames:
                if "loading" in frame:
                    yield Waiting(LOADING(name=file.title))
                elif "percent_read" in frame:
                    yield Waiting(READING(percent=frame["percent_read"]))
                elif "text" in frame and request.json_schema is not None:
                    yield TextDelta(frame["text"])
                elif "text" in frame:
                    yield from splitter.feed(frame["text"])
                elif "done" in frame:
                    self.reused_tokens = frame["reused_tokens"]
                    end = Finished(frame["reason"], frame["input_tokens"], frame["output_tokens"])
                if splitter.ended:
                    end = Finished("end")
                    break
        if end.reason == "stopped":
            splitter.drop_unfinished_call()
        yield from splitter.flush()
        if splitter.called_tools and end.reason != "stopped":
            end = Finished("tools", end.input_tokens, end.output_tokens)
        yield end

    def read_ahead(self, request: ChatRequest, stop: Event, *, whole: bool = False) -> None:
        """Read what the request will begin with: its stable messages, or all of it.

        It gives way to any other work, and leaves a failure for the real request to report.
        """
        with suppress(UserError):
            arguments = self._arguments(request)
            if not whole:
                *stable, last = arguments["messages"]
                arguments["unlike"] = [*stable, last | {"content": "\N{SECTION SIGN}"}]
            for _ in self._frames("read", arguments, stop):
                pass

    def warm(self, stop: Event | None = None) -> None:
        """Load the weights now, and wait for that until `stop` is set."""
        for _ in self._frames("load", {}, stop or Event()):
            pass

    def describe_backend(self) -> Message:
        """What the model really runs on. With a graphics card, only loading it can tell."""
        built = backend.built_gpu_backend()
        if not built:
            return backend.NOT_BUILT()
        if not self._settings.get(USE_GPU):
            return backend.SWITCHED_OFF(backend=built)
        if self._readable_file() is None:
            return backend.UNTRIED(backend=built)
        *_, loaded = self._frames("load", {}, Event())
        if loaded["on_gpu"]:
            return backend.ON_GPU(backend=built)
        failed = loaded["has_card"] or self.process.gpu_failed
        return (backend.GPU_FAILED if failed else backend.NO_CARD)(backend=built)

    def close(self) -> None:
        """End the process, and with it all it has read; the next call starts afresh."""
        self._counts.clear()
        self.process.close()

    def _file(self) -> ChatFile:
        file = self._library.selected
        if not file:
            raise UserError(MISSING())
        return file

    def _readable_file(self) -> ChatFile | None:
        try:
            file = self._file()
            return file if file.header else None
        except UserError:
            return None  # the next request says what is wrong

    def _count(self, text: str) -> int:
        with self.process.using(self._file()) as child:
            try:
                return int(child.ask("count", text=text)["count"])
            except UserError as error:
                self._note_failure(child, error)
                raise

    def _frames(self, action: str, arguments: Frame, stop: Event) -> Generator[Frame, None, None]:
        """The process's answers, until the last or until `stop` is set."""
        file = self._file()
        self._library.require_runnable(file)
        loading_on_gpu = False
        with self.process.using(file) as child:
            try:
                with child.call(action, **arguments) as call:
                    while not call.done and not stop.is_set():
                        if frame := call.poll():
                            loading_on_gpu = frame.get("gpu", False)
                            if "loaded" in frame:
                                self._loaded_in = child.pid
                            if "text" in frame or call.done:
                                self._died_early.clear()
                            yield frame
                return
            except UserError as error:
                if not (loading_on_gpu and isinstance(error, ProcessDied)):
                    self._note_failure(child, error)
                    raise
        self.process.gpu_failed = True  # a driver's failure takes the process with it
        yield from self._frames(action, arguments, stop)

    def _note_failure(self, child: ModelProcess, error: UserError) -> None:
        """One death is an accident; three with no word between them is the file."""
        if isinstance(error, ProcessDied) and not child.closed:
            self._died_early.add(child)
        if error.code == UNLOADABLE.code or len(self._died_early) >= 3:
            self._died_early.clear()
            self.process.rest(child, UNLOADABLE(path=child.options["path"]))

    def _arguments(self, request: ChatRequest) -> Frame:
        system = [{"role": "system", "content": request.system}] if request.system else []
        may_think = request.purpose == "chat" and request.json_schema is None
        return {
            "hemisphere": request.hemisphere,
            "purpose": request.purpose,
            "messages": system + [_message(message) for message in request.messages],
            "tools": [_tool(tool) for tool in request.tools] if self.supports_tools else [],
            "thinking": may_think and self._settings.get(THINKING),
            "max_tokens": max(1, request.max_tokens),
            "temperature": request.temperature,
            "json_schema": request.json_schema,
        }


def _message(message: ChatMessage) -> Frame:
    """In the shape that chat templates expect."""
    shaped: Frame = {"role": message.role, "content": message.text}
    if message.tool_call_id:
        shaped["tool_call_id"] = message.tool_call_id
    if message.tool_calls:
        shaped["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.name, "arguments": call.arguments},
            }
            for call in message.tool_calls
        ]
    return shaped


def _tool(tool: ToolSpec) -> Frame:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.parameters}
    return {"type": "function", "function": function}
