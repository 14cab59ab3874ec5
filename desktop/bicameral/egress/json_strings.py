"""Reads and rewrites the text inside a piece of a request, leaving the protocol's own words."""

import json
import re
from collections.abc import Callable, Iterator

from bicameral.language.protocol import Span

_JSON_START = re.compile(r'\{?"\w+":')
_TOOLS = '"tools":'
# Pieces are cut only between strings. One that ends early is a server's shortened error.
_STRING = re.compile(
    r'"(?:role|type|model|id|tool_call_id|tool_use_id|call_id|kind|category)": ?"[^"\\]*"'
    r'|"(?:data|signature|thought_signature|encrypted_content)":"[A-Za-z0-9+/=_-]{40,}"'
    r'|"(?:image_)?url":"data:image/\w+;base64,[A-Za-z0-9+/=]+"|"media_type":"image/\w+"'
    r'|"ids":\[(?:"[^"]*",?)*\]|"\w+":|"(?P<inner>[^"\\]*+(?:\\.[^"\\]*+)*+)"?',
    re.DOTALL,
)


def strings_in(piece: str) -> list[str]:
    """The decoded strings of a piece of JSON, or else the piece itself."""
    return [text for _, text in _located(piece)] if _JSON_START.match(piece) else [piece]


def rewritten(piece: str, change: Callable[[str], str]) -> str:
    """The piece with each string changed. Those that stay the same keep their exact bytes."""
    if not _JSON_START.match(piece):
        return change(piece)
    parts, at = [], 0
    for (start, end), text in _located(piece):
        if (changed := change(text)) != text:
            escaped = json.dumps(changed, ensure_ascii=piece[start:end].isascii())
            parts += [piece[at:start], escaped[1:-1]]
            at = end
    return "".join([*parts, piece[at:]])


def _located(piece: str) -> Iterator[tuple[Span, str]]:
    for match in () if piece.startswith(_TOOLS) else _STRING.finditer(piece):
        if inner := match["inner"]:
            try:
                yield match.span("inner"), json.loads(f'"{inner}"') if "\\" in inner else inner
            except ValueError:
                yield match.span("inner"), inner
