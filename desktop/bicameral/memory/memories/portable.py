"""Exports and imports a memory's facts, links and sheet lines."""

from collections.abc import Iterable
from typing import Any

from bicameral.language.words import index_terms
from bicameral.memory import sheet
from bicameral.memory.facts import claims
from bicameral.memory.facts.claims import FROM_SAFE, Act, Claim
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import RULE, USER, Memory
from bicameral.memory.removal.items import rows_with
from bicameral.memory.store import Store
from bicameral.vault.database import Row

# A shadow names a claim of the other file, and a change is read off the text again.
PORTABLE_ACTS = (Act.STATE, Act.END, Act.DOUBT, Act.CONFIRM, Act.SAME)
POINTER_COLUMNS = ("id", "subject_key", "relation_key", "place", "at")


def extras_of(store: Store, memory: Memory) -> dict[str, Any]:
    """Only what it has of: sources, links, claims that no rule made, and lines on the sheet."""
    lines = rows_with(store, sheet.TABLE, "memory", [memory.id])
    extras = {
        "sources": sources_of(store, memory.id),
        "links": sorted(other for _, other in store.memories.links_of([memory.id])),
        "claims": claims_of(store, memory.id),
        "rules": [{"rule": line["text"], "place": line["place"]} for line in lines],
    }
    return {name: value for name, value in extras.items() if value}


def sources_of(store: Store, id: str) -> list[dict[str, str]]:
    return [
        {"table": link.source_table, "id": link.source}
        for link in store.provenance.sources_of(id)
        if link.relation == Relation.SOURCE and link.source_table in ("memories", "turns")
    ]


def claims_of(store: Store, memory: str) -> list[Row]:
    """With no memory, the user's verdicts. A key is a digest, so it leaves only with its words."""
    return [
        {name: value for name, value in vars(claim).items() if name != "memory"}
        for claim in store.facts.claims.of_memories([memory])
        if claim.author not in (RULE, FROM_SAFE)  # these are read off the memories again
        and claim.act in PORTABLE_ACTS
        and is_grounded(store, claim)
    ]


def is_grounded(store: Store, claim: Claim) -> bool:
    """Whether a memory in this store states what the claim is about."""
    if claim.memory and claim.act == Act.STATE:
        return True
    if claim.act == Act.SAME:
        return all(_is_named(store, key) for key in (claim.subject_key, claim.value_key))
    stating = store.facts.claims.where(
        "subject_key = ? AND relation_key = ? AND ? IN ('', value_key) AND act = 'state'",
        (claim.subject_key, claim.relation_key, claim.value_key),
        limit=1,
    )
    return bool(stating)


def pointers(store: Store) -> list[Row]:
    rows = rows_with(store, sheet.TABLE, "memory", [""])
    return [{name: row[name] for name in POINTER_COLUMNS} for row in rows if points(store, row)]


def points(store: Store, pointer: Row) -> bool:
    return bool(store.facts.of_relation(pointer["subject_key"], pointer["relation_key"]))


def add_claim(store: Store, fields: Row, memory: Memory | None = None) -> Claim:
    """Its rank keeps its time, and takes its sequence from this file."""
    moment, _, rest = fields["rank"].partition(".")
    position = rest.partition(".")[2] or "0000"
    seq = memory.seq if memory else store.db.scalar("SELECT coalesce(max(seq), 0) FROM memories")
    rank = f"{moment}.{seq:010d}.{position}"
    while not memory and store.facts.claims.where("memory = '' AND rank = ?", (rank,), limit=1):
        rank += "+"
    placed: Row = {"memory": memory.id if memory else "", "rank": rank}
    claim = Claim(**(fields | placed))
    terms = index_terms(f"{claim.subject} {claim.relation} {claim.value}")
    store.facts.claims.add(claim, terms if claim.act == Act.STATE else ())
    return claim


def has_claim(store: Store, fields: Row) -> bool:
    names = ("act", "at", "subject_key", "relation_key", "value_key")
    condition = " AND ".join(f"{name} = ?" for name in names)
    values = [fields[name] for name in names]
    return bool(store.facts.claims.where(f"memory = '' AND {condition}", values, limit=1))


def add_pointer(store: Store, pointer: Row) -> None:
    row = {name: pointer[name] for name in POINTER_COLUMNS}
    store.rows.insert(sheet.TABLE, row | {"memory": "", "text": ""})


def attach(store: Store, memory: Memory, extras: dict[str, Any]) -> None:
    """Call inside the revision that stores the memory. Nothing is tied to what is not here."""
    link_sources(store, "memories", memory.id, extras.get("sources", ()))
    for other in store.memories.by_ids(extras.get("links", ())):
        store.memories.link(memory.id, other.id)
    if any(fields["author"] == USER for fields in extras.get("claims", ())):
        store.facts.discard_reading(memory)  # it is a correction, and its own claims say of what
    for fields in extras.get("claims", ()):
        if is_grounded(store, Claim(**(fields | {"memory": memory.id}))):
            add_claim(store, fields, memory)
    if "rules" in extras:  # the sheet as it was, not as the text would make it
        for line in rows_with(store, sheet.TABLE, "memory", [memory.id]):
            store.sheet.remove(line["id"])
        for rule in extras.get("rules", ()):
            store.sheet.add_rule(rule["rule"], memory, sheet.LinePlace(rule["place"]))


def link_sources(store: Store, table: str, id: str, sources: Iterable[dict[str, str]]) -> None:
    for source in sources:
        if source["id"] != id and store.rows.get(source["table"], source["id"]):
            store.provenance.link(table, id, source["table"], source["id"])


def _is_named(store: Store, key: str) -> bool:
    condition = f"act = 'state' AND seq IN (SELECT seq FROM {claims.TABLE} WHERE subject_key = ?"
    condition += f" UNION ALL SELECT seq FROM {claims.TABLE} WHERE value_key = ?)"
    return bool(store.facts.claims.where(condition, (key, key), limit=1))
