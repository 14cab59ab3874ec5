"""Pairs the messages of any assistant's export into exchanges."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.turns import Attachment
from bicameral.transfer import limits
from bicameral.transfer.reading.values import tidied
from bicameral.transfer.records import ImportedExchange

NO_MESSAGES = Phrase("import.no_messages", "It has no messages.")
MESSAGE_TOO_LONG = Phrase(
    "import.message_too_long", "A message in it has over {limit} characters; shorten that message."
)


@dataclass(frozen=True)
class ExportedMessage:
    key: str
    by_user: bool
    text: str
    at: datetime | None
    model: str = ""
    attachments: tuple[Attachment, ...] = ()


def path_to(leaf: str, nodes: Mapping[str, Any], parent_of: Callable[[Any], object]) -> list[str]:
    """The keys from the root down to this leaf. A cycle ends the walk."""
    path: dict[str, None] = {}
    key: object = leaf
    while isinstance(key, str) and key in nodes and key not in path:
        path[key] = None
        key = parent_of(nodes[key])
    return list(reversed(path))


def exchanges_of(
    messages: list[ExportedMessage], started: datetime | None
) -> list[ImportedExchange]:
    """Each message of the user with all that the assistant said before the next one."""
    exchanges: list[ImportedExchange] = []
    replies: list[list[str]] = []
    at = started or next((said.at for said in messages if said.at), None)
    for said in messages:
        at = said.at or at
        longest = max([len(said.text), *(len(file.text) for file in said.attachments)])
        if longest > limits.MESSAGE_CHARACTERS:
            raise UserError(MESSAGE_TOO_LONG(limit=limits.MESSAGE_CHARACTERS))
        text = cleaned(tidied(said.text))
        if said.by_user or not exchanges:  # even one that was only a picture
            asked = text if said.by_user else ""
            exchanges.append(ImportedExchange(said.key, at, asked, attachments=said.attachments))
            replies.append([])
        if text and not said.by_user:
            replies[-1].append(text)
            exchanges[-1] = replace(exchanges[-1], model=said.model or exchanges[-1].model)
    exchanges = [
        replace(exchange, reply="\n\n".join(parts))
        for exchange, parts in zip(exchanges, replies, strict=True)
        if exchange.text or exchange.attachments or parts
    ]
    if not exchanges:
        raise UserError(NO_MESSAGES())
    return exchanges
