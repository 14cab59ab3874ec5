"""The loopback provider's streams. The tests of providers check them with the vendors' clients.

Ids and signatures follow from `seed`, so that the same request gets the same reply.
"""

import json
import re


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
    if protocol == "responses":
        failed = {"status": "failed", "error": {"code": "server_error", "message": "Overloaded"}}
        return _event("response.failed", response=failed)
    return _data({"error": {"type": "server_error", "message": "Overloaded"}})


def anthropic_events(reply, input_tokens, seed):
    """The events that hold the content, and those that end the stream."""
    blocks = []
    if reply.thinking:
        deltas = [{"type": "thinking_delta", "thinking": word} for word in _words(reply.thinking)]
        deltas.append({"type": "signature_delta", "signature": f"signed+{seed}=="})
        blocks.append(({"type": "thinking", "thinking": "", "signature": ""}, deltas))
    if reply.text:
        deltas = [{"type": "text_delta", "text": word} for word in _words(reply.text)]
        blocks.append(({"type": "text", "text": ""}, deltas))
    for name, arguments in reply.tool_calls:
        start = {"type": "tool_use", "id": f"toolu_{seed}{len(blocks)}", "name": name}
        deltas = [{"type": "input_json_delta", "partial_json": half} for half in _halves(arguments)]
        blocks.append((start | {"input": {}}, deltas))

    cached = input_tokens // 2
    usage = {"input_tokens": input_tokens - cached, "cache_read_input_tokens": cached}
    message = {
        "id": f"msg_{seed}",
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


def openai_events(reply, input_tokens, seed):
    """The events that hold the content, and those that end the stream."""
    envelope = {
        "id": f"chatcmpl-{seed}",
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
        start = {"index": index, "id": f"call_{seed}{index}", "type": "function"}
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


def responses_events(reply, input_tokens, seed):
    """The events that hold the content, and those that end the stream."""
    items = []  # as added, as done, and the events between
    if reply.thinking:
        added = {"id": f"rs_{seed}", "type": "reasoning", "summary": [], "encrypted_content": "gAA"}
        summary = [{"type": "summary_text", "text": reply.thinking}]
        deltas = [
            ("reasoning_summary_text.delta", {"delta": word, "summary_index": 0})
            for word in _words(reply.thinking)
        ]
        items.append((added, {"summary": summary, "encrypted_content": f"gAAAA{seed}"}, deltas))
    if reply.text:
        added = {"id": f"msg_{seed}", "type": "message", "role": "assistant", "content": []}
        part, place = {"type": "output_text", "text": "", "annotations": []}, {"content_index": 0}
        deltas = [("content_part.added", place | {"part": part})] + [
            ("output_text.delta", place | {"delta": word, "logprobs": []})
            for word in _words(reply.text)
        ]
        done = {"content": [part | {"text": reply.text}], "status": "completed"}
        items.append((added, done | {"phase": "commentary"}, deltas))
    for name, arguments in reply.tool_calls:
        ids = {"id": f"fc_{seed}{len(items)}", "call_id": f"call_{seed}{len(items)}"}
        added = ids | {"type": "function_call", "name": name, "arguments": ""}
        deltas = [("function_call_arguments.delta", {"delta": half}) for half in _halves(arguments)]
        items.append((added, {"arguments": "".join(_halves(arguments))}, deltas))

    response = {"id": f"resp_{seed}", "object": "response", "model": "loopback-model", "output": []}
    content = [_event("response.created", response=response)]
    for index, (added, done, deltas) in enumerate(items):
        content.append(_event("response.output_item.added", output_index=index, item=added))
        content += [
            _event(f"response.{kind}", output_index=index, item_id=added["id"], **fields)
            for kind, fields in deltas
        ]
        content.append(_event("response.output_item.done", output_index=index, item=added | done))
    status = "incomplete" if reply.out_of_tokens else "completed"
    ended = response | {
        "status": status,
        "incomplete_details": {"reason": "max_output_tokens"} if reply.out_of_tokens else None,
        "output": [added | done for added, done, _ in items],
        "usage": {"input_tokens": input_tokens, "output_tokens": len(_words(reply.text))},
    }
    return content, [_event(f"response.{status}", response=ended)]


EVENTS = {"anthropic": anthropic_events, "openai": openai_events, "responses": responses_events}
