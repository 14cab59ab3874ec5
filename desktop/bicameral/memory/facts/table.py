"""A hemisphere's facts, read off its claims."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from itertools import islice

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.local_time import from_epoch
from bicameral.language.protocol import Span
from bicameral.memory.facts.claims import LATEST, Act, Claim, Claims, key_of, moment_in
from bicameral.memory.facts.entities import Entities
from bicameral.memory.facts.fact import Fact, FactKey, FactStatus, status_after
from bicameral.memory.facts.relations import THE_USER
from bicameral.memory.facts.retired_text import is_wholly_retired, retired_clauses
from bicameral.memory.history.rows import EACH, Rows, listed
from bicameral.memory.memories.table import RULE, Memories, Memory
from bicameral.vault.database import Database

RECENT_CLAIMS = 60  # of one fact or relation; older ones add only to a fact's strength
_PAGE = 1000
_LABELS = "fact_labels"
_UNMINED = "mined = 0 AND status = 'active'"


class Facts:
    """Reads facts off claims. With `before`, a method gives them as they stood before that rank."""

    def __init__(
        self, hemisphere: Hemisphere, db: Database, rows: Rows, memories: Memories, claims: Claims
    ) -> None:
        self._hemisphere = hemisphere
        self._db = db
        self._rows = rows
        self._memories = memories
        self.claims = claims
        self._entities: tuple[tuple[int, int], Entities] | None = None

    @property
    def entities(self) -> Entities:
        version, cached = self._db.version(), self._entities
        if cached is None or cached[0] != version:
            cached = self._entities = (version, Entities(self.claims))
        return cached[1]

    def get(self, id: str) -> Fact | None:
        return next(self.behind(self.claims.where("id = ? AND +act = 'state'", (id,))), None)

    def all(self, *, retired: bool = False) -> Iterator[Fact]:
        """In the order in which they were first said."""
        return (f for f in self.behind(self._stated("rank")) if retired or _is_live(f))

    def search(self, words: str, *, retired: bool = False, limit: int = 500) -> list[Fact]:
        """The latest facts whose subject, relation or value contains the words."""
        found = []
        for fact in self.behind(self._stated("rank DESC", words)):
            if retired or _is_live(fact):
                found.append(fact)
                if len(found) == limit:
                    break
        return found

    def for_memories(self, ids: Iterable[str]) -> list[Fact]:
        """The facts that these memories state, whatever their status."""
        members = [member for _, member in self.claims.with_merged_sources(ids)]
        return list(self.behind(c for c in self.claims.of_memories(members) if c.act == Act.STATE))

    def outdated_memories(self, ids: Iterable[str], shadowed: Iterable[str] = ()) -> set[str]:
        """Those of the memories in which all is retired, or has an id in `shadowed`."""
        stating = self._stating_what_is_gone(ids, set(shadowed))
        return {
            memory.id
            for memory in self._memories.by_ids(stating)
            if is_wholly_retired(memory.text, *stating[memory.id])
        }

    def retired_spans(self, memory: Memory, shadowed: Iterable[str] = ()) -> list[Span]:
        """The clauses of a memory's text that state only what is retired or shadowed."""
        stating = self._stating_what_is_gone([memory.id], set(shadowed))
        return retired_clauses(memory.text, *stating[memory.id]) if stating else []

    def doubted(self) -> list[Fact]:
        found = self.behind(self.claims.of_act(Act.DOUBT))
        return [fact for fact in found if fact.status == FactStatus.DOUBTED]

    def shadowed(self) -> set[str]:
        """In spicy: the ids of the safe facts that spicy memories have corrected."""
        return {claim.value_key for claim in self.claims.of_act(Act.SHADOW)}

    def doubts_of_safe(self) -> dict[str, str]:
        """In spicy: for each safe fact that it puts in doubt, the doubting memory's id."""
        return {claim.value_key: claim.memory for claim in self.claims.of_act(Act.SHADOW_DOUBT)}

    def shadows_of(self, ids: Iterable[str]) -> list[Claim]:
        """In spicy: all that it holds against these safe statements."""
        return self.claims.where(f"value_key IN {EACH}", (listed(ids),))

    def people(self) -> dict[str, str]:
        """The names, by key, of everyone but the user who has a role or a fact of their own."""
        keys = self._db.query(
            "SELECT value_key FROM claims WHERE role_key != '' UNION SELECT subject_key FROM claims"
            " EXCEPT SELECT '' EXCEPT SELECT ? LIMIT ?",
            (key_of(THE_USER), _PAGE),
        )
        entities = self.entities
        names = {entities.head(key): entities.name(key) for (key,) in keys}
        return {key: name for key, name in names.items() if name}

    def unmined_count(self) -> int:
        return int(self._db.scalar(f"SELECT count(*) FROM memories WHERE {_UNMINED}"))

    def next_unmined(self) -> Memory | None:
        found = self._memories.where(_UNMINED, order="seq DESC", limit=1)
        return found[0] if found else None

    def unlabelled(self, limit: int = -1) -> list[int]:
        """The sequence numbers of the memories that are still to be read by meaning."""
        found = self._db.query(
            f"SELECT memories.seq FROM {_LABELS} CROSS JOIN memories USING (id)"
            " WHERE labelled = 0 AND +status IN ('active', 'merged') ORDER BY 1 LIMIT ?",
            (limit,),
        )
        return [seq for (seq,) in found]

    def mark_unlabelled(self, memory: Memory, *, if_labelled: bool = False) -> None:
        if self._rows.get(_LABELS, memory.id):
            self._rows.update(_LABELS, memory.id, labelled=0)
        elif not if_labelled:
            self._rows.insert(_LABELS, {"id": memory.id, "labelled": 0})

    def is_from_format_1(self, memory: Memory) -> bool:
        """Of a first-hand memory. Later formats note that each is, or is to be, labelled."""
        return self._rows.get(_LABELS, memory.id) is None

    def is_unlabelled(self, memory: Memory) -> bool:
        row = self._rows.get(_LABELS, memory.id)
        return row is not None and not row["labelled"]

    def discard_reading(self, memory: Memory) -> None:
        """Removes the claims that were read off it, for a better or a final account of it."""
        for claim in self.claims.of_memories([memory.id]):
            if claim.author == RULE and not claim.saying:
                self.claims.remove(claim.id)
        self._rows.update(_LABELS, memory.id, labelled=1)

    def forget_labelling(self, id: str) -> None:
        self._rows.delete(_LABELS, id)

    def of_relation(
        self,
        subject_key: str,
        relation_key: str,
        before: str = LATEST,
        limit: int = 20,
        *,
        retired: bool = False,
    ) -> list[Fact]:
        """A subject's latest current and doubted values of one relation, the latest first."""
        stated = [
            claim
            for key in self.entities.group(subject_key)
            for exclusive in (False, True)
            for claim in self.claims.where(
                "subject_key = ? AND relation_key = ? AND exclusive = ? AND rank < ?",
                (key, relation_key, exclusive, before),
                "rank DESC",
                RECENT_CLAIMS,
            )
        ]
        stated.sort(key=lambda claim: claim.rank, reverse=True)
        if retired:
            return list(islice(self.behind(stated, before), limit))
        unbeaten = next((n for n, claim in enumerate(stated) if claim.exclusive), len(stated))
        return list(islice(filter(_is_live, self.behind(stated[: unbeaten + 1], before)), limit))

    def of_subject(self, key: str, limit: int, before: str = LATEST) -> list[Fact]:
        """The current and doubted facts among a subject's latest statements."""
        stated = [
            claim
            for alias in self.entities.group(key)
            for claim in self.claims.where(
                "subject_key = ? AND rank < ? AND +act = 'state'",
                (alias, before),
                "rank DESC",
                limit,
            )
        ]
        stated.sort(key=lambda claim: claim.rank, reverse=True)
        return list(filter(_is_live, self.behind(stated[:limit], before)))

    def with_value(self, key: str, limit: int) -> list[Fact]:
        """The current and doubted facts that point at an entity."""
        spellings = listed(self.entities.spellings(self.entities.head(key)))
        stated = self.claims.where(
            f"value_key IN {EACH} AND +act = 'state'", (spellings,), "rank DESC", limit
        )
        return list(filter(_is_live, self.behind(stated)))

    def behind(self, claims: Iterable[Claim], before: str = LATEST) -> Iterator[Fact]:
        """The facts that these claims are about, once each."""
        entities, seen = self.entities, set()
        for claim in claims:
            key = _key(claim, entities)
            if key not in seen:
                seen.add(key)
                if fact := self._read(key, entities, before):
                    yield fact

    def _stating_what_is_gone(
        self, ids: Iterable[str], shadowed: set[str]
    ) -> dict[str, tuple[list[str], list[str]]]:
        """For each memory that states a retired fact: its retired values, and its other ones."""
        family = self.claims.with_merged_sources(ids)
        stated = [c for c in self.claims.of_memories(m for _, m in family) if c.act == Act.STATE]
        entities = self.entities
        gone = {f.key for f in self.behind(stated) if not _is_live(f) or f.id in shadowed}
        values: dict[str, tuple[list[str], list[str]]] = {head: ([], []) for head, _ in family}
        heads: dict[str, list[str]] = {}
        for head, member in family:
            heads.setdefault(member, []).append(head)
        for claim in stated:
            for head in heads[claim.memory]:
                values[head][_key(claim, entities) not in gone].append(claim.value)
        return {head: pair for head, pair in values.items() if pair[0]}

    def _stated(self, order: str, words: str = "") -> Iterator[Claim]:
        onward, edge = ("<", LATEST) if order.endswith("DESC") else (">", "")
        condition = (
            f"act = 'state' AND rank {onward} ?"
            " AND instr(lower(subject || ' ' || relation || ' ' || value), lower(?))"
        )
        while page := self.claims.where(condition, (edge, words), order, _PAGE):
            yield from page
            edge = page[-1].rank

    def _read(self, key: FactKey, entities: Entities, before: str) -> Fact | None:
        subjects, values = entities.group(key.subject), entities.spellings(key.value)
        of_fact = f"value_key IN {EACH} AND subject_key IN {EACH} AND relation_key = ? AND rank < ?"
        parameters = (listed(values), listed(subjects), key.relation, before)
        own = self.claims.where(of_fact, parameters, "rank DESC", RECENT_CLAIMS, "claims_by_fact")
        own.reverse()
        stated = [claim for claim in own if claim.act == Act.STATE]
        strength = len(stated)
        if len(own) == RECENT_CLAIMS:
            older = self.claims.where(
                f"{of_fact} AND +act = 'state'", parameters, index="claims_by_fact"
            )
            stated, strength = older[-RECENT_CLAIMS:], len(older)
        if not stated:
            return None
        latest = stated[-1]
        affirmed = max(c.rank for c in (latest, *own) if c.act in (Act.STATE, Act.CONFIRM))
        rival = self._first_rival(subjects, key.relation, affirmed, before)
        status, cause = status_after(own, rival)
        doubts = [c for c in own if c.act == Act.DOUBT and c.rank > affirmed and c.memory]
        doubts = doubts if status == FactStatus.DOUBTED else []
        holders = self.claims.holders(c.memory for c in (*stated, *doubts, *filter(None, [cause])))
        because = holders.get(cause.memory, cause.memory or None) if cause else None
        named = max(reversed(stated), key=lambda c: (c.value_key == key.value, len(c.value)))
        return Fact(
            id=latest.id,
            hemisphere=self._hemisphere,
            subject=latest.subject if len(subjects) == 1 else entities.name(key.subject),
            relation=latest.relation,
            value=named.value,
            status=status,
            at=datetime.fromisoformat(latest.at),
            since=from_epoch(moment_in(stated[0].rank)).astimezone(UTC),
            sources=tuple(dict.fromkeys(holders.get(c.memory, c.memory) for c in stated)),
            strength=strength,
            author=latest.author,
            doubters=tuple(dict.fromkeys(holders.get(c.memory, c.memory) for c in doubts)),
            retired_by=because if status == FactStatus.RETIRED else None,
            changed_at=datetime.fromisoformat(cause.at) if cause else None,
            key=key,
            rank=latest.rank,
            last_rank=max(own[-1].rank, rival.rank if rival else ""),
            statement_ids=tuple(claim.id for claim in stated),
        )

    def _first_rival(
        self, subjects: Iterable[str], relation_key: str, after: str, before: str
    ) -> Claim | None:
        condition = (
            "subject_key = ? AND relation_key = ? AND exclusive = 1 AND rank > ? AND rank < ?"
        )
        rivals = [
            claim
            for subject in subjects
            for claim in self.claims.where(
                condition, (subject, relation_key, after, before), limit=1
            )
        ]
        return min(rivals, key=lambda claim: claim.rank, default=None)


def _key(claim: Claim, entities: Entities) -> FactKey:
    subject, value = entities.head(claim.subject_key), entities.merged(claim.value_key)
    return FactKey(subject, claim.relation_key, value)


def _is_live(fact: Fact) -> bool:
    return fact.status != FactStatus.RETIRED
