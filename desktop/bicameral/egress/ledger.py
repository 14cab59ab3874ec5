"""The record of everything that left, written before it leaves."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any, TypeVar

from bicameral.base.clock import Clock
from bicameral.egress import schema
from bicameral.egress.carried import Carried, CarriedKind, memory_ids
from bicameral.egress.chain import OUTCOME, REQUEST, Chain
from bicameral.egress.entries import (
    LOCAL_METHOD,
    LedgerEntry,
    RequestContents,
    RequestOutcome,
    Verification,
)
from bicameral.egress.errors import NoLongerAllowed
from bicameral.egress.images import with_images_erased
from bicameral.egress.json_strings import rewritten, strings_in
from bicameral.egress.masking import mask_body, mask_url
from bicameral.egress.pieces import Pieces
from bicameral.egress.request import PreparedRequest
from bicameral.egress.schema import tips_in
from bicameral.egress.verification import find_problems
from bicameral.language.decoding import encodable
from bicameral.language.phrase_set import ERASED, PhraseSet
from bicameral.vault.vault import Vault

Key = TypeVar("Key")

_TEXTS = (*schema.REQUEST_TEXTS, *schema.LATER_TEXTS, *schema.OUTCOME_TEXTS)
_OUTCOMES = {outcome.value: outcome for outcome in RequestOutcome}
_BATCH = 1000
_FEW_IDS = 20  # looking for each costs less than decoding a piece


class Ledger:
    """Appends requests and their outcomes to a keyed chain, searches them, and erases words.

    Texts are stored as pieces that requests share, so each search reads a message once however
    often it was sent. A write that fails raises, and the caller must then send nothing.
    """

    def __init__(self, vault: Vault, clock: Clock) -> None:
        self.db = vault.open("ledger", schema.MIGRATIONS)
        self.clock = clock
        self.pieces = Pieces(self.db, vault.derive_key("ledger pieces"))
        self._chain = Chain(self.db, vault.derive_key("ledger chain"), vault.folder)
        self._erased: tuple[set[int], set[int]] = (set(), set())  # pieces, and their requests

    def record(
        self, request: PreparedRequest, proxy: str = "", allowed: Callable[[], bool] = lambda: True
    ) -> int:
        """Commit a request, synced, and return its number. Only then may it be sent.

        `allowed` is asked under the write lock. So an erase either comes first and stops the
        request, or comes second and finds it here. Call `advance_head` next.
        """
        headers = "\n".join(f"{name}: {value}" for name, value in request.masked_headers.items())
        secrets = request.secrets
        return self._insert(
            (request.method, request.masked_url, request.destination, request.purpose),
            (headers, mask_body(request.text, secrets), " ".join(memory_ids(request.carried))),
            [replace(item, words=mask_body(item.words, secrets)) for item in request.carried],
            proxy=mask_url(proxy),
            recipient=request.recipient,
            allowed=allowed,
        )

    def advance_head(self) -> None:
        """From then on, cutting the latest rows off the ledger shows."""
        self._chain.advance_head()

    def record_outcome(
        self,
        number: int,
        outcome: RequestOutcome,
        status: int | None = None,
        tokens: tuple[int | None, int | None] = (None, None),
        detail: str = "",
    ) -> None:
        fields = [outcome.value, status, *tokens]
        with self.db.transaction():
            stored = self.pieces.store(encodable(detail))
            self.db.execute(
                "UPDATE requests SET outcome = ?, status = ?, input_tokens = ?, output_tokens = ?, "
                "detail = ? WHERE number = ?",
                (*fields, json.dumps(stored.tips), number),
            )
            self._chain.append(OUTCOME, number, [*fields, stored.digest])
        self._chain.advance_head()

    def record_local(
        self, purpose: str, destination: str, body: str = "", carried: Sequence[Carried] = ()
    ) -> int:
        """Note something handed over without a connection: a backup or an MCP answer."""
        what = (LOCAL_METHOD, destination, destination, purpose)
        number = self._insert(what, ("", body, " ".join(memory_ids(carried))), carried)
        self.record_outcome(number, RequestOutcome.DONE)
        return number

    def begin_local(self, purpose: str, destination: str, headers: str, ids: Sequence[str]) -> int:
        """Commit the row of a file that is about to be written, and return its number."""
        what = (LOCAL_METHOD, destination, destination, purpose)
        number = self._insert(what, (headers, "", " ".join(ids)), ())
        self.advance_head()
        return number

    def unfinished_local(self) -> list[tuple[Any, ...]]:
        """The number and destination of each local row that has no outcome."""
        sql = "SELECT number, destination FROM requests WHERE outcome IS NULL AND method = ?"
        return self.db.query(sql, (LOCAL_METHOD,))

    def adopt(self, entry: LedgerEntry, other: "Ledger") -> None:
        """Append a request from another ledger, with its own date: a restore keeps both."""
        what = (entry.method, entry.url, entry.destination, entry.purpose)
        contents, told = other.contents(entry.number), other.told(entry.number)
        texts = (contents.headers, contents.body, " ".join(contents.carried))
        number = self._insert(
            what, texts, told, proxy=entry.proxy, recipient=entry.recipient, at=entry.at
        )
        tokens = (entry.input_tokens, entry.output_tokens)
        self.record_outcome(number, entry.outcome, entry.status, tokens, contents.detail)
        if entry.erased:  # or a search would say that the words never left
            with self.db.transaction():
                select = f"SELECT {', '.join(_TEXTS)} FROM requests WHERE number = ?"
                for column in self.db.query(select, (number,))[0]:
                    for piece, text in self.pieces.read(tips_in(column)):
                        if ERASED in text:
                            self.pieces.overwrite(piece, text)

    def entries(self, after: int = 0) -> Iterator[LedgerEntry]:
        """Oldest first."""
        erased = self.erased_requests()
        columns = (*schema.REQUEST_FIELDS, *schema.LATER_FIELDS, *schema.OUTCOME_FIELDS)
        for number, *fields, recipient, outcome, status, sent, received in self._scan(
            columns, after
        ):
            at, method, url, destination, purpose, proxy = map(str, fields)
            yield LedgerEntry(
                number=number,
                at=at,
                method=method,
                url=url,
                destination=destination,
                purpose=purpose,
                proxy=proxy,
                outcome=_OUTCOMES.get(outcome, RequestOutcome.UNKNOWN),
                status=status,
                input_tokens=sent,
                output_tokens=received,
                erased=number in erased,
                recipient=str(recipient or ""),
            )

    def contents(self, number: int) -> RequestContents:
        rows = self.db.query(
            "SELECT headers, body, carried, detail FROM requests WHERE number = ?", (number,)
        )
        headers, body, carried, detail = (
            self.pieces.text(tips_in(column)) for column in (rows[0] if rows else [None] * 4)
        )
        return RequestContents(headers, body, tuple(carried.split()), detail)

    def told(self, number: int) -> list[Carried] | None:
        """What the request told of the user. None for a row of format 1, which did not say."""
        stored = self.db.scalar("SELECT told FROM requests WHERE number = ?", (number,))
        if stored is None:
            return None
        items = (Carried.from_text(text) for _, text in self.pieces.read(tips_in(stored)))
        return list(filter(None, items))

    def tips(self, *columns: str) -> Iterator[tuple[int, list[int]]]:
        """Each request's number, with the last links of these texts."""
        for number, *stored in self._scan(columns):
            yield number, [tip for column in stored for tip in tips_in(column)]

    def telling_tips(self, after: int) -> Iterator[tuple[int, str, list[int], list[int]]]:
        """Each later request's number and purpose, and the tips of what it told or of its body."""
        for number, purpose, told, body in self._scan(("purpose", "told", "body"), after):
            yield number, purpose, tips_in(told), [] if told and told != "[]" else tips_in(body)

    def strings(self) -> Iterator[tuple[int, str]]:
        """Each piece's id with each text in it, decoded. The protocols' own words are left out."""
        ours = self._pieces_of("headers") | self._pieces_of("carried")
        for piece, raw in self.pieces.texts():
            if piece not in ours:
                yield from ((piece, text) for text in strings_in(raw))

    def pieces_naming(self, ids: Collection[str]) -> dict[str, set[int]]:
        """For each of these ids that a request carried, the pieces that say so."""
        if not (wanted := set(ids)):
            return {}
        lists = self._pieces_of("carried")
        found: dict[str, set[int]] = defaultdict(set)
        for piece, text in self.pieces.texts():
            if len(wanted) <= _FEW_IDS and not any(id in text for id in wanted):
                continue
            item = Carried.from_text(text)
            for id in wanted.intersection(
                text.split() if piece in lists else item.ids if item else ()
            ):
                found[id].add(piece)
        return dict(found)

    def search(
        self, phrases: PhraseSet, columns: Sequence[str] = ("body",), ids: Collection[str] = ()
    ) -> set[int]:
        """The numbers of the requests that hold any of the phrases, or carried any of the ids."""
        strings = self.strings() if phrases.phrases else ()
        found = {piece for piece, text in strings if phrases.found_in(text)}
        found = found.union(*self.pieces_naming(ids).values())
        return self._requests_holding(found, (*columns, "carried", "told") if ids else columns)

    def requests_by_group(
        self, groups: Mapping[Key, set[int]], columns: Sequence[str]
    ) -> dict[Key, set[int]]:
        """For each group of pieces, the requests that hold any of them; one pass serves all."""
        keys = list(groups)
        flags: dict[int, int] = defaultdict(int)
        for bit, key in enumerate(keys):
            for piece in groups[key]:
                flags[piece] |= 1 << bit
        by_link = self.pieces.spread(flags)
        numbers: dict[Key, set[int]] = {key: set() for key in keys}
        for number, tips in self.tips(*columns) if by_link else ():
            held = reduce(or_, (by_link.get(tip, 0) for tip in tips), 0)
            while held:
                bit = held.bit_length() - 1
                numbers[keys[bit]].add(number)
                held ^= 1 << bit
        return numbers

    def erased_requests(self) -> set[int]:
        pieces = self.pieces.erased()
        if pieces != self._erased[0]:  # a new request never shares an erased piece
            self._erased = (pieces, self._requests_holding(pieces, _TEXTS))
        return self._erased[1]

    def erase(self, blank: Callable[[str], str], ids: Collection[str] = ()) -> None:
        """Pass each text through `blank`, and drop these ids. Old pages stay until a VACUUM."""
        going = set(ids)
        with self.db.transaction():
            # Headers are the app's own words: erasing a year must not touch a protocol version.
            headers, lists = self._pieces_of("headers"), self._pieces_of("carried")
            images = self._images_of(going)
            for piece, text in self.pieces.texts():
                if piece in lists:
                    rest = " ".join(ERASED if id in going else id for id in text.split())
                elif item := Carried.from_text(text):
                    rest = item.without(blank, going).to_text()
                else:
                    rest = text if piece in headers else rewritten(text, blank)
                    rest = with_images_erased(rest, images)
                if rest != text:
                    self.pieces.overwrite(piece, encodable(rest))

    def verify(self) -> Verification:
        problems = find_problems(self.db, self._chain, self.pieces)
        count = self.db.scalar("SELECT count(*) FROM requests")
        return Verification(count, len(self.erased_requests()), tuple(problems))

    def copy_head(self, folder: Path) -> None:
        """For a backup. Call it before copying the ledger: a head may be behind, never ahead."""
        self._chain.copy_head(folder)

    def _insert(
        self,
        what: Sequence[str],
        texts: Sequence[str],
        told: Sequence[Carried] | None,
        *,
        proxy: str = "",
        recipient: str = "",
        at: str = "",
        allowed: Callable[[], bool] = lambda: True,
    ) -> int:
        values = [at or self.clock.stamp(), *map(encodable, what), proxy]
        fields = dict(zip(schema.REQUEST_FIELDS, values, strict=True))
        with self.db.transaction():
            if not allowed():
                raise NoLongerAllowed
            pieces = [self.pieces.store(encodable(text)) for text in texts]
            stored = dict(zip(schema.REQUEST_TEXTS, pieces, strict=True))
            if told is not None:
                fields["recipient"] = recipient
                stored["told"] = self.pieces.store_strands(_told_strands(told))
            row = fields | {name: json.dumps(text.tips) for name, text in stored.items()}
            number: int = self.db.scalar(
                f"INSERT INTO requests ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
                "RETURNING number",
                list(row.values()),
            )
            digests = [text.digest for text in stored.values()]
            self._chain.append(REQUEST, number, [*fields.values(), *digests])
        return number

    def _images_of(self, turns: set[str]) -> set[str]:
        """The labels of the images that were sent with these turns."""
        texts = self.pieces.starting_with(f'{{"kind":"{CarriedKind.IMAGE}"') if turns else ()
        items = filter(None, map(Carried.from_text, texts))
        return {item.words for item in items if turns.intersection(item.ids)}

    def _requests_holding(self, pieces: set[int], columns: Sequence[str]) -> set[int]:
        return self.requests_by_group({"": pieces}, columns)[""] if pieces else set()

    def _pieces_of(self, column: str) -> set[int]:
        """For a column whose texts are not JSON, and so are one piece each."""
        stored = self.db.query(f"SELECT DISTINCT {column} FROM requests")
        tips = json.dumps([tip for (tips,) in stored for tip in tips_in(tips)])
        sql = "SELECT piece FROM links WHERE id IN (SELECT value FROM json_each(?))"
        return {piece for (piece,) in self.db.query(sql, (tips,))}

    def _scan(self, columns: Sequence[str], after: int = 0) -> Iterator[tuple[Any, ...]]:
        select = (
            f"SELECT number, {', '.join(columns)} FROM requests "
            f"WHERE number > ? ORDER BY number LIMIT {_BATCH}"
        )
        while rows := self.db.query(select, (after,)):
            yield from rows
            after = rows[-1][0]


def _told_strands(told: Sequence[Carried]) -> list[list[str]]:
    """The history is a strand of its own, so that a conversation's requests share it."""
    return [
        [encodable(item.to_text()) for item in told if item.history is history]
        for history in (True, False)
    ]
