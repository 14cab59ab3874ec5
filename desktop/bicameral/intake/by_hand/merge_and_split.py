"""Merging and splitting memories by hand. What the user types is routed like anything else."""

from collections.abc import Sequence
from dataclasses import replace

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.intake.intake import Intake, memory_text
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.language.words import sentences
from bicameral.memory.history.revisions import Revision
from bicameral.memory.memories.table import USER, Memory, MemoryStatus
from bicameral.wall.router import Router

MOST_PARTS = 20

MERGED = Phrase("reshape.merged", "You merged several memories into one.")
SPLIT_OFF = Phrase("reshape.split_off", "You split it from another memory.")
MERGE_COUNT = Phrase("reshape.merge_count", "Select 2 to {limit} memories to merge.")
SPLIT_COUNT = Phrase(
    "reshape.split_count", "Write 2 to {limit} different parts, each on a line of its own."
)
OTHER_SPEAKERS = Phrase(
    "reshape.other_speakers", "Different people said these; merge only what one person said."
)
CHANGED_MEANWHILE = Phrase(
    "reshape.changed_meanwhile",
    "A memory was changed, moved or deleted meanwhile; look at it again first.",
)


def require_mergeable(parts: Sequence[Memory]) -> None:
    if not 2 <= len({part.id for part in parts}) <= MOST_PARTS:
        raise UserError(MERGE_COUNT(limit=MOST_PARTS))
    if len({part.speaker for part in parts}) > 1:
        raise UserError(OTHER_SPEAKERS())


class MergeAndSplit:
    """Merges or splits memories as the user saw them, and refuses if they have changed since."""

    def __init__(self, intake: Intake, router: Router) -> None:
        self._intake = intake
        self._router = router

    def merge(self, parts: Sequence[Memory], text: str, batch: str) -> Memory:
        """When the result is spicy, its safe parts are trashed: safe learns only that they went."""
        require_mergeable(parts)
        text, parts = memory_text(text), sorted(parts, key=lambda part: (part.at, part.seq))
        writer = self._keeper_for(text, parts)
        self._require_unchanged(parts)
        latest = parts[-1]
        merged = writer.compose(
            text,
            at=latest.at,
            batch=batch,
            by_hand=True,
            speaker=latest.speaker,
            importance=max(part.importance for part in parts),
            pinned=any(part.pinned for part in parts),
            **{
                name: getattr(latest, name)
                for name in ("kind", "category", "heading", "thread")
                if len({getattr(part, name) for part in parts}) == 1
            },
        )
        own = [part for part in parts if part.hemisphere == merged.hemisphere]
        with writer.store.db.transaction():
            self._require_unchanged(own)
            merged = _store_merged(writer, merged, parts)
        for part in parts:
            if part.hemisphere != merged.hemisphere:
                self._intake.writer(part.hemisphere).trash(part, batch)
        writer.embed([merged])
        return merged

    def split(self, memory: Memory, texts: Sequence[str], batch: str) -> list[Memory]:
        """The memory becomes the first piece that may stay in its hemisphere."""
        texts = list(dict.fromkeys(memory_text(text) for text in texts if text.strip()))
        if not 2 <= len(texts) <= MOST_PARTS:
            raise UserError(SPLIT_COUNT(limit=MOST_PARTS))
        pieces = [_piece(self._keeper_for(text, [memory]), text, memory, batch) for text in texts]
        home = self._intake.writer(memory.hemisphere)
        staying = [piece for piece in pieces if piece.hemisphere == memory.hemisphere]
        sources = home.store.provenance.sources_of(memory.id)
        turns = [link.source for link in sources if link.source_table == "turns"]
        self._require_unchanged([memory])
        # New pieces are stored before the old text goes, so that a crash loses nothing.
        stored = [self._store_piece(p, memory, turns) for p in pieces if p not in staying]
        with home.store.db.transaction():
            if staying:
                stored.insert(0, home.edit(memory, staying[0].text, batch))
                stored += [self._store_piece(piece, memory, turns) for piece in staying[1:]]
            else:
                home.trash(memory, batch)
        for piece in stored:
            self._intake.writer(piece.hemisphere).embed([piece])
        return stored

    def _keeper_for(self, text: str, origins: Sequence[Memory]) -> MemoryWriter:
        from_spicy = any(origin.hemisphere == Hemisphere.SPICY for origin in origins)
        hemisphere = Hemisphere.SPICY if from_spicy else self._router.route(text).hemisphere
        return self._intake.writer(hemisphere)

    def _require_unchanged(self, memories: Sequence[Memory]) -> None:
        for memory in memories:
            now = self._intake.writer(memory.hemisphere).store.memories.get(memory.id)
            if now is None or (now.text, now.status) != (memory.text, MemoryStatus.ACTIVE):
                raise UserError(CHANGED_MEANWHILE())

    def _store_piece(self, piece: Memory, whole: Memory, turns: Sequence[str]) -> Memory:
        writer = self._intake.writer(piece.hemisphere)
        store = writer.store
        revision = Revision(piece.batch, "split", USER, SPLIT_OFF(), (whole.text,), piece.text)
        with store.revisions.record(revision):
            piece = store.memories.add(piece)
            for turn in turns:
                store.provenance.link("memories", piece.id, "turns", turn)
            # Its receipt holds the whole, of which any part may be dropped now or later.
            store.withdrawals.add(piece.id, whole.text)
            writer.absorb(piece)
        return piece


def _piece(writer: MemoryWriter, text: str, whole: Memory, batch: str) -> Memory:
    inherited = ("speaker", "thread", "heading", "origin", "excerpt", "pinned")
    fields = {name: getattr(whole, name) for name in inherited}
    return writer.compose(text, at=whole.at, batch=batch, by_hand=True, by_wording=True, **fields)


def _store_merged(writer: MemoryWriter, merged: Memory, parts: Sequence[Memory]) -> Memory:
    """A part kept word for word keeps its facts and their dates; any other counts as edited."""
    store, batch = writer.store, merged.batch
    own = [part for part in parts if part.hemisphere == merged.hemisphere]
    said = sentences(merged.text)
    kept = [part for part in own if set(sentences(part.text)) <= set(said)]
    reworded = [part for part in parts if part not in kept]
    before = tuple(part.text for part in parts)
    with store.revisions.record(Revision(batch, "merge", USER, MERGED(), before, merged.text)):
        merged = store.memories.add(merged)
        for link in (link for part in kept for link in store.provenance.derived_from(part.id)):
            if link.item_table == "memories":  # an insight, whose deletion must not reach the part
                store.provenance.unlink(link)
                store.provenance.link("memories", link.item, "memories", merged.id)
        for part in parts:
            store.provenance.link("memories", merged.id, "memories", part.id)
        for part in own:
            store.memories.update(part.id, status=MemoryStatus.MERGED)
    for part in own:
        if part not in kept:
            writer.edit(part, merged.text, batch)
    known = {sentence for part in kept for sentence in sentences(part.text)}
    if new_wording := "\n".join(sentence for sentence in said if sentence not in known):
        with store.revisions.record(Revision(batch, "absorb", USER, MERGED())):
            writer.absorb(replace(merged, text=new_wording, at=(reworded or parts)[-1].at))
    return merged
