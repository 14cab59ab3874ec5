"""The values in which the ledger gives back its requests."""

from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import Any

from bicameral.base.messages import Message

LOCAL_METHOD = "LOCAL"  # an export, a backup or an answer to another program: no connection


class RequestOutcome(StrEnum):
    UNKNOWN = "unknown"  # under way, or the app ended first
    DONE = "done"
    REDIRECTED = "redirected"
    REJECTED = "rejected"  # the server answered with an error status
    FAILED = "failed"  # the reply was cut, or held an error
    STOPPED = "stopped"
    UNREACHED = "unreached"  # no connection was made, so nothing of it was sent


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    number: int
    at: str
    method: str
    url: str
    destination: str
    purpose: str
    proxy: str
    outcome: RequestOutcome
    status: int | None
    input_tokens: int | None
    output_tokens: int | None
    erased: bool
    recipient: str = ""  # the provider's name at the time, where one was recorded

    @property
    def is_local(self) -> bool:
        return self.method == LOCAL_METHOD

    @property
    def day(self) -> str:
        """The date where the user was at the time, as YYYY-MM-DD."""
        return self.at[:10]


@dataclass(frozen=True)
class RequestContents:
    headers: str  # one a line, keys masked
    body: str
    carried: tuple[str, ...]  # memory ids; an erased one is the erasure marker
    detail: str  # what went wrong, if anything did


@dataclass(frozen=True)
class Verification:
    requests: int
    erased: int
    problems: tuple[Message, ...]

    @property
    def intact(self) -> bool:
        return not self.problems


RECORD_FIELDS = tuple(
    field.name for kind in (LedgerEntry, RequestContents) for field in fields(kind)
)


def as_record(entry: LedgerEntry, contents: RequestContents | None = None) -> dict[str, Any]:
    """The fields that the command line and reports publish."""
    return asdict(entry) | (asdict(contents) if contents else {})
