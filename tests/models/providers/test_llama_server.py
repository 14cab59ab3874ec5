"""Both protocols against a real llama-server running the starter model."""

import shutil
import subprocess
from threading import Event

import psutil
import pytest

from bicameral.base.errors import UserError
from bicameral.models.interface import ChatMessage, Finished, ToolSpec
from tests.support.egress import ask, failure, question, text_of, with_results
from tests.support.models import offline_library
from tests.support.provider import KEY, Reply

pytestmark = pytest.mark.skipif(not shutil.which("llama-server"), reason="no llama-server on PATH")


@pytest.fixture(scope="module")
def origin(tmp_path_factory):
    folder = tmp_path_factory.mktemp("llama-server")
    starter = offline_library(folder).find("starter").path
    command = ["llama-server", "-m", starter, "-c", "1024", "-t", "1", "-np", "1", "--offline"]
    command += ["--host", "127.0.0.1", "--port", "0", "--api-key", KEY, "--no-warmup"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        try:
            assert any(b"listening on" in line for line in process.stderr), "it did not start"
            (listening,) = psutil.Process(process.pid).net_connections()
            yield f"http://127.0.0.1:{listening.laddr.port}"
        finally:
            process.kill()


@pytest.fixture(params=["anthropic", "openai", "responses"])
def model(request, providers, origin):
    url = origin if request.param == "anthropic" else f"{origin}/v1"
    providers.add("llama", request.param, url, "starter", key=KEY)
    return providers.model()


def test_it_answers_and_counts_tokens(model, providers, ledger):
    history = (
        ChatMessage("user", "Hello"),
        ChatMessage("assistant", "Hi."),
        ChatMessage("user", "Name a colour."),
    )
    events = ask(model, question(messages=history, stable_messages=2, max_tokens=16))
    assert text_of(events).strip()
    assert events[-1].input_tokens > 20
    assert 0 < events[-1].output_tokens <= 16
    assert next(ledger.entries()).input_tokens == events[-1].input_tokens
    assert providers.list_models("llama")


def test_it_takes_tools_and_their_results(model, providers, server):
    """The starter cannot call a tool, so the loopback server makes the call for it."""
    tools = (ToolSpec("search", "Search.", {"type": "object", "properties": {}}),)
    request = question("Who?", tools=tools, max_tokens=3)
    server.install(providers, model.provider.protocol)
    server.script(Reply("", tool_calls=[("search", {"query": "sister"})]))
    events = ask(model, with_results(request, ask(providers.model(), request)))
    assert events[-1].output_tokens > 0


def test_stop(model):
    events = model.stream(question("Tell a long story.", max_tokens=500), stop := Event())
    next(events)
    stop.set()
    assert list(events)[-1] == Finished("stopped")


def test_its_refusals_are_explained(model, providers):
    assert failure(providers.test_key, "llama", "wrong-key").code == "provider.key_refused"
    with pytest.raises(UserError, match="too long"):
        ask(model, question("word " * 3000))
