"""Our requests and the loopback server's replies, checked against the vendors' own packages."""

import json
import typing

import pytest

from bicameral.models.interface import ChatMessage, ThinkingDelta, ToolCall, ToolSpec
from tests.support.egress import ask, question, text_of, with_results
from tests.support.provider import KEY, Fault, Reply, stream_of

SCHEMA = {"type": "object", "properties": {"query": {"type": "string"}}}
PIXEL = "data:image/png;base64,iVBORw0KGgo="
EVERYTHING = question(
    messages=(
        ChatMessage("user", "Hello"),
        ChatMessage("assistant", "Hi"),
        ChatMessage("user", "Who is she?", images=(PIXEL,)),
    ),
    tools=(ToolSpec("search", "Search memory.", SCHEMA),),
    stable_messages=2,
    json_schema=SCHEMA,
    temperature=0.5,
)
REPLY = Reply("Her name is 민지.", tool_calls=[("search", {"query": "언니"})], input_tokens=40)


def second_round(providers, server, protocol, thinking="Hm, who?"):
    """The events of a request that answers two calls, which is then the only one on record."""
    server.install(providers, protocol)
    server.default = REPLY
    server.script(Reply("Looking.", thinking, [("search", {"query": "민지"}), ("search", {})]))
    request = with_results(EVERYTHING, ask(providers.model(), EVERYTHING))
    server.requests.clear()
    return ask(providers.model(), request)


def fits(value, kind):
    """Whether JSON matches one of the packages' parameter types, with no field unknown to it."""
    origin, options = typing.get_origin(kind), typing.get_args(kind)
    if hasattr(kind, "__required_keys__"):
        hints = typing.get_type_hints(kind, include_extras=True)
        needed = {name for name in hints if typing.get_origin(hints[name]) is typing.Required}
        return (
            isinstance(value, dict)
            and needed <= value.keys() <= hints.keys()
            and all(fits(value[name], hints[name]) for name in value)
        )
    if origin in (typing.Required, typing.Annotated):
        return fits(value, options[0])
    if origin is typing.Literal:
        return value in options
    if origin in (typing.Union, type(int | str)):
        return any(fits(value, option) for option in options)
    if origin is dict:
        return isinstance(value, dict)
    if origin:
        return isinstance(value, list) and all(fits(item, options[0]) for item in value)
    return kind is object or isinstance(value, kind)


def assert_same_request(ours, theirs, key_headers):
    assert (ours.path, ours.json) == (theirs.path, theirs.json)
    for name in ("content-type", *key_headers):
        assert ours.headers[name] == theirs.headers[name]


def test_anthropic(providers, server):
    import anthropic
    from anthropic.types.message_create_params import MessageCreateParamsStreaming

    events = second_round(providers, server, "anthropic")
    body = server.chats[0].json
    assert fits(body, MessageCreateParamsStreaming)
    assert not fits(body | {"messages": [{"role": "tool"}]}, MessageCreateParamsStreaming)

    del body["stream"]
    with anthropic.DefaultHttpxClient(trust_env=False) as http:
        client = anthropic.Anthropic(
            api_key=KEY, base_url=server.url("anthropic"), http_client=http
        )
        with client.messages.stream(**body) as stream:
            text, call = stream.get_final_message().content
    assert_same_request(*server.chats, ["authorization"])
    ours, theirs = (chat.headers["anthropic-version"] for chat in server.chats)
    assert ours <= theirs  # versions are dates, and a newer package must not fail this
    assert server.chats[0].headers["x-api-key"] == KEY
    assert (text.text, call.input) == (text_of(events), events[-2].arguments)


def test_openai(providers, server):
    import openai
    from openai.types.chat.completion_create_params import CompletionCreateParamsStreaming

    events = second_round(providers, server, "openai", thinking="")
    body = server.chats[0].json
    assert fits(body, CompletionCreateParamsStreaming)
    assert not fits(body | {"tools": [{"name": "search"}]}, CompletionCreateParamsStreaming)

    del body["stream"]
    with openai.DefaultHttpxClient(trust_env=False) as http:
        client = openai.OpenAI(api_key=KEY, base_url=server.url("openai"), http_client=http)
        with client.chat.completions.stream(**body) as stream:
            completion = stream.until_done().current_completion_snapshot
    assert_same_request(*server.chats, ["authorization"])
    message = completion.choices[0].message
    assert message.content == text_of(events)
    assert json.loads(message.tool_calls[0].function.arguments) == events[-2].arguments
    assert completion.usage.prompt_tokens == events[-1].input_tokens


def test_responses(providers, server):
    import openai
    from openai.types.responses.response_create_params import ResponseCreateParamsStreaming

    events = second_round(providers, server, "responses")
    body = server.chats[0].json
    assert body["store"] is False
    assert fits(body, ResponseCreateParamsStreaming)
    assert not fits(body | {"input": [{"role": "tool"}]}, ResponseCreateParamsStreaming)

    del body["stream"]
    with openai.DefaultHttpxClient(trust_env=False) as http:
        client = openai.OpenAI(api_key=KEY, base_url=server.url("responses"), http_client=http)
        with client.responses.stream(**body) as stream:
            response = stream.get_final_response()
    assert_same_request(*server.chats, ["authorization"])
    assert response.output_text == text_of(events)
    assert json.loads(response.output[-1].arguments) == events[-2].arguments
    assert response.usage.input_tokens == events[-1].input_tokens


def test_anthropic_cache_marks_end_the_stable_prefix(providers, server):
    second_round(providers, server, "anthropic")
    body = server.chats[0].json
    assert body["system"][-1]["cache_control"] == {"type": "ephemeral"}
    marked = ["cache_control" in json.dumps(message) for message in body["messages"]]
    assert marked == [False, True, False, False, False]
    assert [block["type"] for block in body["messages"][-1]["content"]] == ["tool_result"] * 2


@pytest.mark.parametrize("protocol", ["anthropic", "openai"])
def test_an_empty_reply_in_the_history_keeps_turns_alternating(providers, server, protocol):
    server.install(providers, protocol)
    messages = (
        ChatMessage("user", "One"),
        ChatMessage("assistant", " "),
        ChatMessage("user", "Two"),
    )
    body = json.loads(
        providers.model().prepare(question(messages=messages, stable_messages=2)).body
    )
    (turn,) = [message for message in body["messages"] if message["role"] != "system"]
    assert "One" in str(turn) and "Two" in str(turn)


@pytest.mark.parametrize(
    ("complaint", "gone", "added"),
    [
        (
            "'max_tokens' is not supported. Use 'max_completion_tokens' instead.",
            "max_tokens",
            "max_completion_tokens",
        ),
        ('Unknown name "stream_options"', "stream_options", "model"),
        ("'temperature' does not support 0.5 with this model", "temperature", "model"),
        ("response_format is unavailable", "response_format", "model"),
        ("The `reasoning_content` must be passed back to the API.", "nothing", "reasoning_content"),
    ],
)
def test_a_servers_quirk_is_learned_once(providers, server, complaint, gone, added):
    server.install(providers)
    server.script(Fault(400, complaint))
    for _ in range(2):
        ask(providers.model(), EVERYTHING)
    first, second, third = server.bodies
    assert first != second == third
    assert f'"{gone}":' not in second and f'"{added}":' in second


def test_inline_thinking_and_calls_without_an_index(providers, server):
    server.install(providers)
    calls = [
        {"id": "a", "function": {"name": "one", "arguments": {"n": 1}}},
        {"id": "b", "function": {"name": "two", "arguments": "{broken"}},
    ]
    words = ({"content": text} for text in ("<th", "ink>hm</think>", "Yes"))
    server.script(stream_of(*words, {"tool_calls": calls}))
    events = ask(providers.model())
    assert (events[0], text_of(events)) == (ThinkingDelta("hm"), "Yes")
    assert events[-3:-1] == [ToolCall("a", "one", {"n": 1}), ToolCall("b", "two", {})]
