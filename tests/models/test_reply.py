from itertools import groupby

import pytest

from bicameral.models.interface import TextDelta, ThinkingDelta, ToolCall, ToolSpec
from bicameral.models.reply import ReplySplitter

SEARCH = ToolSpec("search", "", {"properties": {"q": {"type": "string"}, "k": {"type": "integer"}}})
JSON_CALL = '<tool_call>\n{"name": "search", "arguments": {"q": "동생"}}\n</tool_call>'
XML_CALL = (
    "<tool_call>\n<function=search>\n<parameter=q>\n42\n</parameter>\n"
    "<parameter=k>\n3\n</parameter>\n</function>\n</tool_call>"
)


def split(raw, size, **options):
    splitter = ReplySplitter(**options)
    events = [e for n in range(0, len(raw), size) for e in splitter.feed(raw[n : n + size])]
    joined = []
    for kind, run in groupby([*events, *splitter.flush()], type):
        if kind is ToolCall:
            joined += [(call.name, call.arguments) for call in run]
        else:
            joined.append(kind("".join(event.text for event in run)))
    return joined


@pytest.mark.parametrize("size", [1, 3, 1000])
@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("<think>hm</think>\n\nYes", [ThinkingDelta("hm"), TextDelta("Yes")]),
        ("<think>cut off </thi", [ThinkingDelta("cut off </thi")]),
        ("Use <think> tags, as 1 <", [TextDelta("Use <think> tags, as 1 <")]),
        ("Wait." + JSON_CALL, [TextDelta("Wait."), ("search", {"q": "동생"})]),
        (f"{JSON_CALL}\n{XML_CALL}", [("search", {"q": "동생"}), ("search", {"q": "42", "k": 3})]),
        (JSON_CALL.removesuffix("</tool_call>"), [("search", {"q": "동생"})]),
        (f"<think>{JSON_CALL}</think>", [ThinkingDelta(JSON_CALL)]),
        ("<tool_call>{oops</tool_call>", [TextDelta("{oops")]),
    ],
)
def test_output_splits_the_same_however_it_arrives(raw, expected, size):
    assert split(raw, size, tools=[SEARCH]) == expected


def test_a_call_is_only_text_when_no_tools_were_offered():
    assert split(JSON_CALL, 2) == [TextDelta(JSON_CALL)]


def test_a_model_with_no_template_does_not_speak_for_the_user():
    assert split(" Hello.\nUser: I agree", 2, plain=True) == [TextDelta("Hello.")]
