"""Streaming, tools and every way a reply can fail, on each protocol."""

import json
from threading import Event

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.egress.entries import RequestOutcome
from bicameral.egress.settings import REVIEW_REQUESTS
from bicameral.models.interface import (
    Finished,
    TextDelta,
    ThinkingDelta,
    ToolCall,
    ToolSpec,
    Waiting,
)
from bicameral.models.providers import cloud
from tests.support.egress import ask, failure, memories, question, text_of
from tests.support.pages import holds
from tests.support.provider import KEY, Fault, LoopbackProvider, Raw, Reply

TOOLS = (ToolSpec("search", "Search memory.", {"type": "object", "properties": {}}),)


@pytest.fixture(params=["anthropic", "openai", "responses"])
def model(request, providers, server, monkeypatch):
    monkeypatch.setattr(cloud, "FIRST_WAIT", 0.001)
    server.install(providers, request.param)
    return providers.model()


class NoWaiting(Event):
    def wait(self, timeout=None):
        self.waited = [*getattr(self, "waited", []), timeout]
        return False


def test_text_thinking_and_usage_arrive_and_are_ledgered(model, server, ledger):
    server.script(Reply("안녕 \u2028하세요 🙂", thinking="Let me see", input_tokens=41))
    request = question("민지는 누구?", carried=memories("0123abcd"))
    events = ask(model, request)
    assert text_of(events) == "안녕 \u2028하세요 🙂"
    assert "".join(e.text for e in events if isinstance(e, ThinkingDelta)) == "Let me see"
    assert events[-1] == Finished("end", 41, 3)
    assert model.prepare(request).text == server.bodies[0] == ledger.contents(1).body
    assert "민지는 누구?" in server.bodies[0]
    assert "0123abcd" not in server.bodies[0]
    assert ledger.contents(1).carried == ("0123abcd",)
    assert [(e.input_tokens, e.output_tokens, e.status) for e in ledger.entries()] == [(41, 3, 200)]


def test_a_spicy_request_is_refused_and_leaves_no_trace(model, ledger, lookups):
    spicy = question(hemisphere=Hemisphere.SPICY)
    assert failure(ask, model, spicy).code == "provider.spicy_refused"
    assert failure(model.prepare, spicy).code == "provider.spicy_refused"
    assert (lookups, list(ledger.entries())) == ([], [])


def test_tool_calls_are_assembled(model, server):
    calls = [("search", {"query": '민지 "언니"'}), ("list_tasks", {})]
    server.script(Reply("Looking.", tool_calls=calls))
    events = ask(model, question(tools=TOOLS))
    assert [(e.name, e.arguments) for e in events if isinstance(e, ToolCall)] == calls
    assert events[-1].reason == "tools"


def test_a_call_cut_off_by_the_token_limit_is_not_run(model, server):
    server.script(Reply(tool_calls=[("search", {})], out_of_tokens=True))
    events = ask(model, question(tools=TOOLS))
    assert events[-1].reason == "length"
    assert not any(isinstance(event, ToolCall) for event in events)


def test_a_model_that_rejects_tools_still_chats(model, server, providers):
    server.script(Fault(400, "registry/gemma does not support tools"))
    events = ask(model, question(tools=TOOLS))
    assert (events[0].message.code, text_of(events)) == ("provider.tools_off", "Noted.")
    assert "tools" not in server.chats[1].json
    assert not providers.model().supports_tools
    assert providers.model(model="loopback-large").supports_tools
    providers.try_again("loopback")
    assert providers.model().supports_tools


def test_a_refused_key_is_not_retried_or_repeated(model, server, ledger):
    server.key = "the right one"
    error = failure(ask, model)
    assert (error.code, len(server.requests)) == ("provider.key_refused", 1)
    assert "Incorrect API key" in ledger.contents(1).detail
    assert KEY not in str(error)
    assert not holds(ledger.db, KEY)


def test_retry_after_is_honoured_as_seconds_and_as_a_date(model, server, ledger):
    in_nine_seconds = "Tue, 10 Mar 2026 12:00:09 GMT"
    server.script(Fault(429, retry_after="7"), Fault(529, retry_after=in_nine_seconds))
    events = list(model.stream(question(), stop := NoWaiting()))
    assert stop.waited == [7, 9]
    assert [type(event) for event in events] == [Waiting, Waiting, TextDelta, Finished]
    assert [entry.status for entry in ledger.entries()] == [429, 529, 200]


@pytest.mark.parametrize(
    ("fault", "code", "attempts"),
    [
        (Fault(429), "rate_limited", 4),
        (Fault(529, retry_after=None), "overloaded", 4),
        (Fault(503, retry_after="nan"), "overloaded", 4),
        (Fault(429, retry_after="3600"), "wait_long", 1),
        (Fault(429, retry_after="Mon, 01 Jan 9000 00:00:00 GMT"), "rate_limited", 1),
        (Raw(400, b'{"a":' * 30_000), "rejected", 1),
        (Fault(400, "odd \ud83c"), "rejected", 1),
        (Fault(429, "insufficient_quota"), "no_credit", 1),
        (Fault(404, "no such model"), "not_found", 1),
        (Fault(400, "prompt is too long"), "too_long", 1),
        (Fault(400, "{odd} <b>thing</b>"), "rejected", 1),
        (Raw(502, b"<html>Bad gateway</html>"), "overloaded", 4),
        (Raw(200, b"<html>Log in</html>", {"content-type": "text/html"}), "not_understood", 1),
        (Raw(200, b"data: [1]\n\n"), "not_understood", 1),
        (Raw(200, b"{}", {"content-type": "application/json"}), "not_understood", 1),
        (Raw(200, b""), "cut_short", 1),
    ],
)
def test_failures_are_explained_and_retries_bounded(model, server, fault, code, attempts):
    server.default = fault
    assert (failure(ask, model).code, len(server.requests)) == (f"provider.{code}", attempts)


@pytest.mark.parametrize(
    ("fault", "code"),
    [("error", "provider.failed_midway"), ("cut", "egress.cut"), ("close", "provider.cut_short")],
)
def test_a_broken_stream_keeps_its_text_and_runs_no_tool(model, server, ledger, fault, code):
    server.script(Reply("Half a", tool_calls=[("search", {})], fault=fault))
    events = []
    assert failure(events.extend, model.stream(question(), Event())).code == code
    assert events == [TextDelta("Half"), TextDelta(" a")]
    assert [entry.outcome for entry in ledger.entries()] == [RequestOutcome.FAILED]


def test_an_overload_before_any_text_is_retried(model, server):
    server.script(Reply("", fault="error"))
    assert text_of(ask(model)) == "Noted."


def test_no_network(providers, ledger):
    with LoopbackProvider() as gone:
        gone.install(providers)
    assert failure(ask, providers.model()).code == "egress.unreachable"
    assert [entry.outcome for entry in ledger.entries()] == [RequestOutcome.UNREACHED]


@pytest.mark.parametrize("step", [Reply("Wait", fault="hang"), Fault(429, retry_after="50")])
def test_stop_ends_a_silent_stream_and_a_wait(model, server, step):
    server.script(step)
    events = model.stream(question(), stop := Event())
    next(events)
    stop.set()
    assert list(events) == [Finished("stopped")]
    assert len(server.requests) == 1


def test_review_is_asked_again_only_for_different_bytes(model, server, gate, settings):
    settings.set(REVIEW_REQUESTS, True)
    shown = []
    gate.reviewer = lambda request: shown.append(request.text) or True
    server.script(Fault(429), Fault(400, "tools are not supported"))
    ask(model, question(tools=TOOLS))
    assert shown == server.bodies[1:]


def test_a_server_that_does_not_stream_is_understood(model, server):
    whole = {
        "content": [{"type": "text", "text": "Whole"}],
        "choices": [{"message": {"content": "Whole"}}],
        "output": [{"type": "message", "content": [{"type": "output_text", "text": "Whole"}]}],
    }
    server.script(Raw(200, json.dumps(whole).encode(), {"content-type": "application/json"}))
    assert ask(model) == [TextDelta("Whole"), Finished("end")]


def test_keep_alives_do_not_keep_an_empty_reply_waited_for(model, server, ledger, monkeypatch):
    monkeypatch.setattr(cloud, "PATIENCE", 0.2)
    server.script(Reply("", fault="drip"))
    assert failure(ask, model).code == "egress.silent"
    assert [entry.outcome for entry in ledger.entries()] == [RequestOutcome.FAILED]


def test_a_reply_that_ignores_its_limit_is_cut(model, server):
    server.script(Reply(f"{'and' * 1000} " * 30, tool_calls=[("search", {})], fault="hang"))
    events = ask(model, question(tools=TOOLS))
    assert (len(text_of(events)), events[-1].reason) == (20_640, "length")
    assert not any(isinstance(event, ToolCall) for event in events)
