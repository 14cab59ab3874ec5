import itertools
import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from threading import Event
from types import SimpleNamespace

import psutil
import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.progress import finish
from bicameral.base.settings import Settings
from bicameral.models import MODEL_PROCESS_FLAG
from bicameral.models.computer import backend, machine
from bicameral.models.interface import (
    ChatMessage,
    ChatRequest,
    Finished,
    TextDelta,
    ToolCall,
    ToolSpec,
    Waiting,
)
from bicameral.models.local import LocalModel
from bicameral.models.process.engine import CHAT_SLOT, Engine
from bicameral.models.process.prompt import Vocabulary
from bicameral.models.settings import CONTEXT_TOKENS, IDLE_MINUTES, USE_GPU
from tests.support.models import offline_library
from tests.support.tiny_models import write_chat_model


def ask(text, max_tokens=12, **options):
    messages = (ChatMessage("user", text),)
    return ChatRequest(
        Hemisphere.SPICY, "Be brief.", messages, max_tokens, temperature=0, **options
    )


QUESTION = ask("My sister is called Marta. What is my sister called?")
STORY = ask("Write a long story about a lighthouse.", max_tokens=400)


def answer(model, request):
    events = list(model.stream(request, Event()))
    return "".join(event.text for event in events if isinstance(event, TextDelta)), events[-1]


def begun(model, request, stop=None):
    events = model.stream(request, stop or Event())
    next(event for event in events if isinstance(event, TextDelta))
    return events


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    with closing(LocalModel(offline_library(profile), Settings(profile))) as model:
        yield model


@pytest.fixture
def tiny(tmp_path, model_settings):
    """A local model over the file tiny.gguf, which a test may rewrite."""
    library = offline_library(model_settings.path.parent, tmp_path / "models")
    finish(library.fetch_chat_model(write_chat_model(tmp_path / "tiny.gguf")))
    with closing(LocalModel(library, model_settings)) as model:
        yield model


def test_the_starter_answers_from_its_prompt(starter):
    text, end = answer(starter, QUESTION)
    assert "Marta" in text
    assert end.input_tokens > starter.count_tokens(QUESTION.system)
    assert (starter.capable, starter.supports_tools, starter.speaks("ko")) == (False, False, False)


def test_the_cache_is_reused_within_a_hemisphere_only(starter):
    first, end = answer(starter, QUESTION)
    answer(starter, ask("Give this a title.", max_tokens=1, purpose="title"))
    assert answer(starter, QUESTION)[0] == first
    assert starter.reused_tokens == end.input_tokens - 1
    answer(starter, replace(QUESTION, hemisphere=Hemisphere.SAFE, max_tokens=1))
    assert starter.reused_tokens == 0


def test_what_was_read_ahead_is_not_read_again(tiny):
    history = (ChatMessage("user", "a" * 200), ChatMessage("assistant", "b" * 50))
    draft, sent = (
        replace(QUESTION, messages=(*history, ChatMessage("user", text)), max_tokens=1)
        for text in ("x", "y" * 30)
    )
    assert not tiny.loaded
    tiny.read_ahead(draft, Event())
    assert tiny.loaded
    *events, end = tiny.stream(sent, Event())
    assert not [event for event in events if isinstance(event, Waiting)]
    assert end.input_tokens - tiny.reused_tokens == 30 + 3 + len("assistant")

    tiny.read_ahead(draft, Event(), whole=True)
    tiny.read_ahead(draft, Event())  # must not drop the rest
    _, end = answer(tiny, draft)
    assert tiny.reused_tokens == end.input_tokens - 1
    tiny.read_ahead(replace(draft, hemisphere=Hemisphere.SAFE), Event())
    waits = [e.message for e in tiny.stream(draft, Event()) if isinstance(e, Waiting)]
    assert [wait.parameters["percent"] for wait in waits] == [0, 41, 82]


def test_a_schema_gives_json_in_its_own_order(starter):
    properties = {"sure": {"type": "boolean"}, "kind": {"enum": ["사람", "장소"]}}
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    parsed = json.loads(answer(starter, ask("Seoul", max_tokens=40, json_schema=schema))[0])
    assert list(parsed) == ["sure", "kind"]
    assert parsed["kind"] in ("사람", "장소")


def test_stopping_or_abandoning_a_reply_leaves_the_process_usable(starter):
    stop = Event()
    events = begun(starter, STORY, stop)
    pid = starter.pid
    assert starter.count_tokens("count during a reply") == 4
    stop.set()
    assert list(events) == [Finished("stopped")]
    begun(starter, STORY).close()
    assert "Marta" in answer(starter, QUESTION)[0]
    assert starter.pid == pid


def test_stop_cuts_into_a_batch_of_the_prompt(tmp_path):
    path = str(write_chat_model(tmp_path / "tiny.gguf"))
    engine = Engine({"path": path, "context": 512, "threads": 1, "gpu": False}, Vocabulary(path))
    prompt, checks = [50] * 300, itertools.count()
    engine.evaluate(CHAT_SLOT, prompt, SimpleNamespace(is_set=lambda: next(checks) > 3), str)
    assert engine.begin("spicy", CHAT_SLOT, prompt, 1) == 0
    left = []
    engine.evaluate(CHAT_SLOT, prompt, Event(), left.append)
    assert left == [300, 172, 44]
    assert engine.begin("spicy", CHAT_SLOT, prompt, 1) == 299


def test_a_kill_mid_reply_is_reported_and_the_next_turn_works(starter):
    events = begun(starter, STORY)
    psutil.Process(starter.pid).kill()
    with pytest.raises(UserError, match="stopped unexpectedly"):
        list(events)
    assert "Marta" in answer(starter, QUESTION)[0]


def die_with_calls_waiting(model, calls):
    """The errors of calls that were all waiting on one process when it was killed."""
    waiting = [model.stream(QUESTION, Event()) for _ in range(calls)]
    model.count_tokens(str(time.monotonic()))  # starts the process
    process = psutil.Process(model.pid)
    process.suspend()
    with ThreadPoolExecutor(calls) as pool:
        results = [pool.submit(list, events) for events in waiting]
        while model.process._users < calls:
            time.sleep(0.01)
        process.kill()
    return [result.exception().code for result in results]


def test_one_death_is_one_however_many_calls_it_fails(tiny):
    assert die_with_calls_waiting(tiny, 4) == ["models.stopped"] * 4
    assert answer(tiny, QUESTION)[1].output_tokens


def test_three_deaths_with_no_word_between_them_rest_the_file(tiny):
    for _ in range(3):
        assert die_with_calls_waiting(tiny, 1) == ["models.stopped"]
    with pytest.raises(UserError, match="could not be loaded"):
        answer(tiny, QUESTION)


def test_tools_and_their_calls_reach_a_template_that_takes_them(tiny, tmp_path):
    call = ToolCall("1", "search", {"q": "bees"})
    messages = (
        ChatMessage("assistant", "", (call,)),
        ChatMessage("tool", "hive", tool_call_id="1"),
    )
    request = replace(QUESTION, messages=messages, tools=(ToolSpec("search", "", {}),))

    def prompt_tokens(request):
        return answer(tiny, replace(request, max_tokens=1))[1].input_tokens

    assert not tiny.supports_tools
    assert prompt_tokens(request) == prompt_tokens(replace(request, tools=()))

    template = (
        "{{ tools[0].function.name }}<tool_call>"
        "{{ messages[1].tool_calls[0].function.arguments.q }}{{ messages[2].content }}"
    )
    write_chat_model(tmp_path / "tiny.gguf", template)
    assert tiny.supports_tools
    assert prompt_tokens(request) == len("search<tool_call>beeshive")  # a token a byte


def test_a_request_never_overflows(tiny, model_settings):
    model_settings.set(CONTEXT_TOKENS, 512)
    with pytest.raises(UserError, match="no room for a reply"):
        answer(tiny, ask("x" * 600))
    for purpose in ("chat", "title", "chat"):  # each needs the room that the other one holds
        _, end = answer(tiny, ask(purpose[0] * 400, max_tokens=5000, purpose=purpose))
        assert (end.reason, end.input_tokens + end.output_tokens) == ("length", 512)


def test_the_process_has_no_keys_and_unloads_when_idle(tiny, model_settings, monkeypatch):
    monkeypatch.setenv("BICAMERAL_PASSPHRASE", "hunter2")
    monkeypatch.setenv("ANY_NAME", "sk-hunter2")
    assert isinstance(next(tiny.stream(QUESTION, Event())), Waiting)
    assert "hunter2" not in str(psutil.Process(tiny.pid).environ())

    later = time.monotonic() + 60 * model_settings.get(IDLE_MINUTES) + 60
    with closing(begun(tiny, ask("x", max_tokens=100))):
        tiny.process.unload_if_idle(later)
        assert tiny.pid
    tiny.process.unload_if_idle(time.monotonic())
    assert tiny.pid
    tiny.process.unload_if_idle(later)
    assert tiny.pid is None


def test_a_file_that_will_not_load_is_not_tried_again_until_it_changes(tiny, tmp_path, monkeypatch):
    path = tmp_path / "tiny.gguf"
    whole = path.read_bytes()
    path.write_bytes(whole.replace(b"blk.0.attn_q.weight", b"blk.0.attn_z.weight"))
    with pytest.raises(UserError, match="could not be loaded"):
        tiny.warm()
    with monkeypatch.context() as patch, pytest.raises(UserError, match="could not be loaded"):
        patch.setattr(subprocess, "Popen", None)
        answer(tiny, QUESTION)
    path.write_bytes(whole + bytes(32))
    assert answer(tiny, QUESTION)[1].output_tokens


def test_an_oversized_or_missing_model_starts_no_process(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "total_ram", lambda: 10**8)
    with pytest.raises(UserError, match="of RAM"):
        answer(tiny, QUESTION)
    (tmp_path / "tiny.gguf").unlink()
    with pytest.raises(UserError, match="No local model"):
        answer(tiny, QUESTION)
    assert (tiny.pid, tiny.ready) == (None, False)


@pytest.mark.skipif(bool(backend.built_gpu_backend()), reason="needs a build for the processor")
def test_the_backend_named_is_the_one_in_use(tiny, model_settings, monkeypatch):
    assert (tiny.describe_backend().code, tiny.pid) == ("models.gpu_not_built", None)
    monkeypatch.setattr(backend, "built_gpu_backend", lambda: "CUDA")
    assert "on the processor: CUDA found no graphics card" in str(tiny.describe_backend())
    tiny.process.gpu_failed = True
    assert tiny.describe_backend().code == "models.gpu_failed"
    model_settings.set(USE_GPU, False)
    assert tiny.describe_backend().code == "models.gpu_off"


def test_a_process_exits_when_its_pipe_closes():
    command = [sys.executable, "-m", "bicameral", MODEL_PROCESS_FLAG, "embed"]
    assert subprocess.run(command, input=b'{"folder": ""}\n', timeout=60).returncode == 0


def test_a_process_may_not_use_the_network(hub):
    script = (
        "from bicameral.models.process.main import confine; confine(); "
        f"import urllib.request; urllib.request.urlopen('{hub.url}')"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "may not use the network" in result.stderr
    assert hub.requests == []
