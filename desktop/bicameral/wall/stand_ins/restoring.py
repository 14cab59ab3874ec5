"""Turns placeholders back into their values, in a whole text or in one that is still arriving."""

import json
import re
from collections.abc import Mapping

from bicameral.wall.stand_ins.hiding import StandIn

# Models escape a placeholder for Markdown, change its case, drop its brackets or make a link of it.
_WRITTEN = re.compile(
    r"\\?\[(?P<bracketed>[A-Za-z_\\ ]{5,13}\d{1,9})\\?\](?P<link>\((?:mailto|tel):)?"
    r"|(?<![A-Za-z\d_])(?P<bare>[A-Z][A-Z_\\]{4,12}_\d{1,9})(?!\d)"
)
_UNFINISHED = re.compile(
    r"(?:\\?\[[A-Za-z_\\ ]{0,13}\d{0,9}\\?(?:\](?:\([a-z]{0,6})?)?"
    r"|(?<![A-Za-z\d_])[A-Z][A-Z_\\]{0,13}\d{0,9}|\\)\Z"
)
_LONGEST_UNFINISHED = 36


class StandInRestorer:
    """Holds back the end of a stream for as long as it could be the start of a placeholder."""

    def __init__(self, used: Mapping[str, StandIn], *, in_json: bool = False) -> None:
        self._used = used
        self._in_json = in_json
        self._held = ""

    def feed(self, text: str) -> str:
        text = self._held + text
        unfinished = _UNFINISHED.search(text, max(0, len(text) - _LONGEST_UNFINISHED))
        end = unfinished.start() if unfinished and self._used else len(text)
        self._held = text[end:]
        return self.restore(text[:end])

    def flush(self) -> str:
        held, self._held = self._held, ""
        return self.restore(held)

    def restore(self, text: str) -> str:
        return _WRITTEN.sub(self._value_for, text)

    def _value_for(self, written: re.Match[str]) -> str:
        name = (written["bracketed"] or written["bare"]).replace("\\", "").replace(" ", "_")
        stand_in = self._used.get(f"[{name.upper()}]")
        if stand_in is None:
            return written[0]
        value = json.dumps(stand_in.value)[1:-1] if self._in_json else stand_in.value
        return f"[{value}]{written['link']}" if written["link"] else value
