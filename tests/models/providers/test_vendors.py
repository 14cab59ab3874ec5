"""Each vendor's own rules, on loopback servers that refuse in that vendor's words."""

import json

import pytest

from bicameral.base.hemisphere import Hemisphere
from bicameral.models.interface import ToolCall, ToolSpec
from bicameral.models.providers.config import ModelInfo
from bicameral.models.providers.settings import PROVIDERS
from bicameral.models.providers.switched_off import switched_off
from tests.support.egress import ask, failure, question, text_of, with_results
from tests.support.fakes import QuickProfile
from tests.support.provider import MODEL, Fault, Raw, Reply, json_reply, stream_of
from tests.support.talk import say

ASKING = question(tools=(ToolSpec("search", "Search memory.", {"type": "object"}),))
CALL = {"id": "own_9", "type": "function", "function": {"name": "search", "arguments": '{"a": 1}'}}


def sent_back(providers, server, step):
    """The assistant's message in the request after `step`, and the tool's."""
    server.script(step)
    ask(providers.model(), with_results(ASKING, ask(providers.model(), ASKING)))
    return server.chats[-1].json["messages"][-2:]


@pytest.mark.parametrize(
    ("url", "path"),
    [
        ("https://api.openai.com/v1/", "/v1/responses"),
        ("https://EU.api.openai.com/v1", "/v1/responses"),
        ("https://api.openai.com.provider.invalid/v1", "/v1/chat/completions"),
        ("https://provider.invalid/api.openai.com", "/chat/completions"),
    ],
)
def test_only_openai_itself_is_moved_to_responses(providers, settings, lookups, url, path):
    saved = {"name": "old", "protocol": "openai", "url": url, "model": MODEL}
    settings.set(PROVIDERS, [saved | {"context_tokens": 9000, "quirks": ["no_tools"]}])
    model = providers.model("old")
    assert model.prepare(ASKING).url.endswith(path)  # prepared, never sent
    assert (model.supports_tools, lookups) == (path == "/v1/responses", [])


def test_deepseeks_reasoning_and_geminis_signature_go_back(providers, server):
    server.install(providers)
    signed = CALL | {"extra_content": {"google": {"thought_signature": "Q2lV+/="}}}
    thoughts = ({"reasoning_content": word} for word in ("Ask ", "memory."))
    asking, result = sent_back(providers, server, stream_of(*thoughts, {"tool_calls": [signed]}))
    assert asking == {
        "role": "assistant",
        "content": None,
        "reasoning_content": "Ask memory.",
        "tool_calls": [signed],
    }
    assert result["tool_call_id"] == "own_9"


def test_openrouters_reasoning_details_go_back_as_whole_blocks(providers, server):
    server.install(providers)
    block = {"type": "reasoning.text", "format": "anthropic-claude-v1", "index": 0}
    sealed = {"type": "reasoning.encrypted", "data": "c2Vj", "index": 0}
    pieces = (
        block | {"text": "Let"},
        block | {"text": " me"},
        block | {"signature": "Et8="},
        sealed,
    )
    deltas = ({"reasoning_details": [piece]} for piece in pieces)
    asking, _ = sent_back(providers, server, stream_of(*deltas, {"tool_calls": [CALL]}))
    assert asking["reasoning_details"] == [block | {"text": "Let me", "signature": "Et8="}, sealed]


def test_anthropics_redacted_and_empty_thinking_go_back_in_order(providers, server):
    server.install(providers, "anthropic")
    content = [
        {"type": "thinking", "thinking": "", "signature": "Eo8="},
        {"type": "redacted_thinking", "data": "Em8="},
        {"type": "tool_use", "id": "toolu_9", "name": "search", "input": {}},
    ]
    blank = {"type": "text", "text": ""}
    asking, _ = sent_back(providers, server, json_reply(200, {"content": [blank, *content]}))
    assert asking["content"] == content


def test_a_server_that_refuses_its_own_reasoning_keeps_its_tools(providers, server):
    server.install(providers)
    server.script(Reply("", "Hm.", [("search", {})]))
    server.script(Fault(400, "property 'reasoning_content' is unsupported with tool calls"))
    ask(providers.model(), with_results(ASKING, ask(providers.model(), ASKING)))
    assert ["Hm." in body for body in server.bodies] == [False, True, False]
    assert "tools" in server.chats[-1].json


@pytest.mark.parametrize(
    ("protocol", "proof"),
    [("anthropic", "signed+"), ("openai", "reasoning_content"), ("responses", "gAAAA")],
)
def test_a_turn_returns_reasoning_through_stand_ins_and_keeps_none(
    tmp_path, clock, server, protocol, proof
):
    with QuickProfile(tmp_path / "quick", clock) as profile:
        server.install(profile.providers, protocol)
        profile.intake.remember("Joon's address is joon@example.org.", hemisphere=Hemisphere.SAFE)
        rounds = [Reply("", f"Is [EMAIL_1] it, {n}?", [("list_tasks", {})]) for n in (1, 2)]
        server.script(*rounds, "It is [EMAIL_1].")
        turn = say(profile, "Is Joon's address joon@example.org?", "talk")
        say(profile, "Thanks", "talk")
        *_, last_round, next_turn = server.bodies
        assert turn.reply == "It is joon@example.org."
        assert last_round.count(proof) == 2
        assert all(reply.thinking in last_round for reply in rounds)
        assert proof not in next_turn + json.dumps(profile.chat.context_of(turn).to_json())
        assert "example.org" not in "".join(server.bodies)


@pytest.mark.parametrize(
    "complaint",
    [
        "max_tokens: 30000 > 8192, which is the maximum allowed number of output tokens for it",
        "max_tokens is too large: 30000. This model supports at most 8192 completion tokens",
        "Invalid max_tokens value, the valid range of max_tokens is [1, 8192]",
        "`max_tokens` must be less than or equal to `8192`",
        "max_completion_tokens is above maximum value, expected a value <= 8192, but got 30000",
    ],
)
def test_a_models_longest_reply_is_learned_from_its_refusal(providers, server, complaint):
    server.install(providers)
    server.script(Fault(400, complaint))
    assert text_of(ask(providers.model(), question(max_tokens=30_000))) == "Noted."
    assert [chat.json["max_tokens"] for chat in server.chats] == [30_000, 8192]
    assert providers.model().longest_reply == 8192
    assert "8192" in str(*switched_off(providers.default()))


def test_low_credit_shortens_one_reply_and_is_not_remembered(providers, server):
    server.install(providers)
    server.script(Fault(402, "You requested up to 30000 tokens, but can only afford 2100."))
    for _ in range(2):
        ask(providers.model(), question(max_tokens=30_000))
    assert [chat.json["max_tokens"] for chat in server.chats] == [30_000, 2100, 30_000]


def test_model_lists_give_the_longest_reply_and_whether_images_are_taken(providers, server):
    server.install(providers)
    sees = {"image_input": {"supported": True}}
    claude = {"id": "a", "max_input_tokens": 9000, "max_tokens": 700, "capabilities": sees}
    routed = {"id": "b", "context_length": 8000, "top_provider": {"max_completion_tokens": 600}}
    routed["architecture"] = {"input_modalities": ["text"]}
    server.script(json_reply(200, {"data": [claude, routed]}))
    assert providers.list_models("loopback") == [
        ModelInfo("a", 9000, 700, True),
        ModelInfo("b", 8000, 600, False),
    ]


@pytest.mark.parametrize("in_stream", [False, True])
def test_openrouters_real_cause_is_shown(providers, server, in_stream):
    server.install(providers)
    raw = json.dumps({"error": {"message": "Region is closed"}})
    about = {"raw": raw, "provider_name": "Upstream"}
    error = {"error": {"message": "Provider returned error", "code": 400, "metadata": about}}
    stream = Raw(body=f"data: {json.dumps(error)}\n\n".encode())
    server.script(stream if in_stream else json_reply(400, error))
    assert "HTTP 400: Upstream: Region is closed" in str(failure(ask, providers.model()))


def test_an_anthropic_key_that_needs_a_workspace(providers, server):
    def needs_one(request):
        if request.headers.get("anthropic-workspace-id") == "wrkspc_01":
            return "Noted."
        return Fault(400, "anthropic-workspace-id is required with an identity-linked API key")

    server.default = needs_one
    server.install(providers, "anthropic")
    assert failure(ask, providers.model()).code == "provider.needs_workspace"
    server.install(providers, "anthropic", workspace=" wrkspc_01 ")
    assert text_of(ask(providers.model())) == "Noted."
    providers.list_models("loopback")
    assert server.requests[-1].headers["anthropic-workspace-id"] == "wrkspc_01"


def running(window=None):
    models = [{"name": f"{MODEL}:latest", "context_length": window}] if window else []
    return json_reply(200, {"models": [{"name": "other", "context_length": 512}, *models]})


def test_ollama_is_known_by_its_replies_and_asked_for_its_window(providers, server):
    server.install(providers)
    server.script(stream_of({"content": "Hi"}, system_fingerprint="fp_ollama"))
    server.script(running(), json_reply(200, {"done": True}), running(262_144))
    for _ in range(2):
        ask(providers.model())
    paths = [request.path for request in server.requests]
    assert paths[1:] == ["/api/ps", "/api/generate", "/api/ps", "/v1/chat/completions"]
    assert server.requests[2].json == {"model": MODEL, "stream": False}
    assert providers.model().context_tokens == 262_144


def test_what_ollama_would_drop_in_silence_is_not_sent(providers, server):
    server.install(providers, name="Ollama", context_tokens=32_768)
    server.script(running(4096))
    error = failure(ask, providers.model(), question("word " * 4000))
    assert (error.code, server.chats) == ("provider.window_shrank", [])
    assert providers.model().context_tokens == 4096


def test_an_emoji_split_between_events_is_joined(providers, server):
    server.install(providers)
    halves = ({"content": text} for text in ("Look \ud83c", "\udf32 and \udf32"))
    server.script(stream_of(*halves, {"tool_calls": [CALL | {"id": "\ud83c"}]}))
    events = ask(providers.model(), ASKING)
    assert text_of(events) == "Look 🌲 and \ufffd"
    assert "Look 🌲" in providers.model().prepare(with_results(ASKING, events)).text


@pytest.mark.parametrize(
    ("arguments", "read"),
    [
        ('{"a": "\\ubbfc \\ud83c"}', {"a": "민 \ufffd"}),
        ('{"a": NaN}', {}),
        ('{"a": 1e999}', {}),
        ('{"a": ' + "[" * 500 + "]" * 500 + "}", {}),
        ('{"a": ' + "[" * 9000, {}),
    ],
    ids=["escapes", "nan", "infinite", "deep", "deeper"],
)
def test_odd_arguments_go_back_as_plain_json(providers, server, arguments, read):
    server.install(providers)
    call = CALL | {"function": {"name": "search", "arguments": arguments}}
    server.script(stream_of({"tool_calls": [call]}))
    *_, asked, end = ask(providers.model(), ASKING)
    returned = json.loads(end.received)[0]["tool_calls"][0]["function"]["arguments"]
    assert (asked, json.loads(returned)) == (ToolCall("own_9", "search", read), read)
    assert "\\u" not in returned
