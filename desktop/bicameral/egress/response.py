"""A reply as it arrives, and what its reader wants noted in the ledger."""

import time
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from bicameral.egress.masking import mask_reply
from bicameral.egress.request import PreparedRequest

if TYPE_CHECKING:
    from bicameral.egress.connection import Connection


class Response:
    def __init__(self, request: PreparedRequest, connection: "Connection") -> None:
        self._request = request
        self._connection = connection
        self.url = request.url
        self.status = 0
        self.headers: Mapping[str, str] = {}  # names in any case
        self.history: list[Mapping[str, str]] = []  # the headers of each redirect, first to last
        self.tokens: tuple[int | None, int | None] = (None, None)  # in and out, for the ledger
        self.detail = ""  # for the ledger

    def expect_within(self, seconds: float) -> None:
        """Reading fails after this long, whatever bytes arrive, unless this is called again."""
        self._connection.deadline = time.monotonic() + seconds

    def iter_bytes(self) -> Iterator[bytes]:
        return self._connection.chunks()

    def iter_events(self) -> Iterator[str]:
        """The data of each server-sent event."""
        return self._connection.events()

    def read(self, limit: int = 32_000_000) -> bytes:
        """The whole body, or as much as the limit allows."""
        body = bytearray()
        for chunk in self.iter_bytes():
            body += chunk
            if len(body) >= limit:
                break
        return bytes(body[:limit])

    def mask(self, text: str) -> str:
        """Make the server's words fit to show or store."""
        return mask_reply(text, self._request.secrets)
