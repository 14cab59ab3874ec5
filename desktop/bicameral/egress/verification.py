"""Checks every row of the ledger against the chain, and the chain against its head."""

from collections.abc import Iterator, Sequence
from typing import Any

from bicameral.base.messages import Message, Phrase
from bicameral.egress import schema
from bicameral.egress.chain import HEAD_LOST, OUTCOME, REQUEST, Chain, ChainHead
from bicameral.egress.pieces import Pieces, digest_of_strands
from bicameral.vault.database import Database, Row

EDITED = Phrase("ledger.edited", "Request {number} was changed after it was recorded.")
OUTCOME_EDITED = Phrase(
    "ledger.outcome_edited", "The outcome of request {number} was changed after it was recorded."
)
REMOVED = Phrase("ledger.removed", "Request {number} was removed.")
GAP = Phrase("ledger.gap", "Records are missing just before request {number}.")
UNSEALED = Phrase("ledger.unsealed", "Request {number} is not part of the chain.")
TRUNCATED = Phrase("ledger.truncated", "The newest records were cut off or replaced.")
NO_HEAD = Phrase(
    "ledger.no_head",
    "The file ledger.head is missing or damaged, so the newest records may have been cut off.",
)
HEAD_WAS_LOST = Phrase(
    "ledger.head_was_lost",
    "The file ledger.head was missing at request {number}, so records may have been cut off there.",
)

_SEALED: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    REQUEST: (schema.REQUEST_FIELDS, schema.REQUEST_TEXTS),
    OUTCOME: (schema.OUTCOME_FIELDS, schema.OUTCOME_TEXTS),
}


def find_problems(db: Database, chain: Chain, pieces: Pieces) -> list[Message]:
    with db.transaction():  # one moment's view, while other processes go on writing
        head = chain.head()
        records = db.query("SELECT position, kind, request, seal FROM chain ORDER BY position")
        requests = {row["number"]: row for row in db.rows("SELECT * FROM requests")}
        ever_used = bool(db.scalar("SELECT count(*) FROM sqlite_sequence"))
    problems = [
        *_broken_seals(chain, records, requests, pieces.true_fingerprints()),
        *_unsealed_rows(records, requests),
    ]
    if head is None:
        problems += [NO_HEAD()] if ever_used else []
    elif head.position and not any(ChainHead(record[0], record[3]) == head for record in records):
        problems.append(TRUNCATED())
    return list({str(problem): problem for problem in problems}.values())


def _broken_seals(
    chain: Chain,
    records: Sequence[tuple[Any, ...]],
    requests: dict[int, Row],
    fingerprints: dict[int, bytes],
) -> Iterator[Message]:
    last = ChainHead()
    for position, kind, number, seal in records:
        if position != last.position + 1:
            yield GAP(number=number)
        elif kind == HEAD_LOST:
            yield HEAD_WAS_LOST(number=number)
        elif number not in requests:
            yield REMOVED(number=number)
        else:
            facts = _facts(kind, requests[number], fingerprints)
            if seal != chain.seal(last.seal, position, kind, number, facts):
                yield OUTCOME_EDITED(number=number) if kind == OUTCOME else EDITED(number=number)
        last = ChainHead(position, seal)


def _facts(kind: str, row: Row, fingerprints: dict[int, bytes]) -> list[Any]:
    fields, texts = _SEALED.get(kind, ((), ()))
    if kind == REQUEST and (row["told"], row["recipient"]) != (None, None):
        fields, texts = (*fields, *schema.LATER_FIELDS), (*texts, *schema.LATER_TEXTS)
    digests = [
        digest_of_strands([fingerprints.get(tip, b"broken") for tip in schema.tips_in(row[name])])
        for name in texts
    ]
    return [*(row[name] for name in fields), *digests]


def _unsealed_rows(
    records: Sequence[tuple[Any, ...]], requests: dict[int, Row]
) -> Iterator[Message]:
    sealed = {(kind, number) for _, kind, number, _ in records}
    for number, row in requests.items():
        has_outcome = any(row[name] is not None for names in _SEALED[OUTCOME] for name in names)
        if (REQUEST, number) not in sealed:
            yield UNSEALED(number=number)
        elif has_outcome and (OUTCOME, number) not in sealed:
            yield OUTCOME_EDITED(number=number)
