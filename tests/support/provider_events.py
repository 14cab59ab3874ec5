"""The loopback provider's streams. tests/providers checks them with the vendors' own clients."""

import json
import re
import secrets


def _words(text):
    return re.findall(r"\s*\S+|\s+", text)


def _halves(arguments):
    text = json.dumps(arguments, ensure_ascii=False)
    return text[: len(text) // 2], text[len(text) // 2 :]


def _data(payload):
    return f"data: {json.dumps(payload, ensure_ascii=False)}\n\n"


def _event(kind, **fields):
    return f"event: {kind}\n" + _data({"type": kind, **fields})


def error_event(protocol):
    if protocol == "anthropic":
        return _event("error", error={"type": "overloaded_error", "message": "Overloaded"})
    return _data({"error": {"type": "server_error", "message": "Overloaded"}})


def anthropic_events(reply, input_tokens):
    """The events that hold the content, and those that end the stream."""
    blocks = []
    if reply.thinking:
        deltas = [{"type": "thinking_delta", "thinking": word} for word in _words(reply.thinking)]
        blocks.append(({"type": "thinking", "thinking": "", "signature": ""}, deltas))
    if reply.text:
        deltas = [{"type": "text_delta", "text": word} for word in _words(reply.text)]
        blocks.append(({"type": "text", "text": ""}, deltas))
    for name, arguments in reply.tool_calls:
        start = {"type": "tool_use", "id": f"toolu_{secrets.token_hex(8)}", "name": name}
        deltas = [{"type": "input_json_delta", "partial_json": half} for half in _halves(arguments)]
        blocks.append((start | {"input": {}}, deltas))

    cached = input_tokens // 2
    usage = {"input_tokens": input_tokens - cached, "cache_read_input_tokens": cached}
    message = {
        "id": f"msg_{secrets.token_hex(8)}",
        "type": "message",
        "role": "assistant",
        "model": "loopback-model",
        "content": [],
        "usage": usage | {"output_tokens": 0},
    }
    content = [_event("message_start", message=message), _event("ping")]
    for index, (start, deltas) in enumerate(blocks):
        content.append(_event("content_block_start", index=index, content_block=start))
        content += [_event("content_block_delta", index=index, delta=delta) for delta in deltas]
        content.append(_event("content_block_stop", index=index))
    reason = "tool_use" if reply.tool_calls else "end_turn"
    last = _event(
        "message_delta",
        delta={"stop_reason": "max_tokens" if reply.out_of_tokens else reason},
        usage={"output_tokens": len(_words(reply.text))},
    )
    return content, [last, _event("message_stop")]


def openai_events(reply, input_tokens):
    """The events that hold the content, and those that end the stream."""
    envelope = {
        "id": f"chatcmpl-{secrets.token_hex(8)}",
        "object": "chat.completion.chunk",
        "created": 1,
        "model": "loopback-model",
    }

    def chunk(delta, reason=None):
        return _data(
            envelope | {"choices": [{"index": 0, "delta": delta, "finish_reason": reason}]}
        )

    content = [chunk({"role": "assistant", "content": ""})]
    content += [chunk({"reasoning_content": word}) for word in _words(reply.thinking)]
    content += [chunk({"content": word}) for word in _words(reply.text)]
    for index, (name, arguments) in enumerate(reply.tool_calls):
        start = {"index": index, "id": f"call_{secrets.token_hex(8)}", "type": "function"}
        content.append(
            chunk({"tool_calls": [start | {"function": {"name": name, "arguments": ""}}]})
        )
        for half in _halves(arguments):
            content.append(
                chunk({"tool_calls": [{"index": index, "function": {"arguments": half}}]})
            )
    reason = "tool_calls" if reply.tool_calls else "stop"
    output_tokens = len(_words(reply.text))
    usage = {
        "prompt_tokens": input_tokens,
        "completion_tokens": output_tokens,
        "total_tokens": input_tokens + output_tokens,
    }
    return content, [
        chunk({}, "length" if reply.out_of_tokens else reason),
        _data(envelope | {"choices": [], "usage": usage}),
        "data: [DONE]\n\n",
    ]
