"""The phases that need a model: refining, abstracting an insight, and wording a fragment."""

from collections.abc import Sequence
from threading import Event

from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream import lineage
from bicameral.dream.changes import Action, verdict_to_json
from bicameral.dream.comparing import verbatim
from bicameral.dream.comparing.neighbours import neighbours
from bicameral.dream.journal import Journal
from bicameral.dream.rewriting import clusters
from bicameral.dream.rewriting.judging import judge
from bicameral.dream.rewriting.writer import ModelDraft, ModelWriter
from bicameral.language.linter import Verdict
from bicameral.language.words import language_of
from bicameral.memory.archive.passages import ASSISTANT
from bicameral.memory.archive.quotations import Quoter
from bicameral.memory.archive.redaction import OMITTED, Redactor
from bicameral.memory.history.revisions import RevisionStatus
from bicameral.memory.memories.table import RULE, USER, ContextRole, Kind, Memory, joined_terms
from bicameral.memory.store import Store
from bicameral.models.interface import LOCAL

MOST_REQUESTS = 25  # in one dream; the next one carries on
_PAGE = 200
_READ_UNTIL = "dream.read_until"
_TOY_READ_UNTIL = "dream.toy_read_until"  # apart, so that a toy's try does not use up a memory

REWRITING = Phrase("dream.rewriting", "Refining memories")
REFINED = Phrase("dream.refined", "{count} memories on one subject can be said as one.")
ABSTRACTED = Phrase("dream.abstracted", "Something like this happened on {count} different days.")
REWORDED = Phrase("dream.reworded", "It was a short answer. This wording stands alone.")


def read_until(store: Store, *, is_toy: bool = False) -> int:
    """The sequence number of the last memory that a model had its chance at."""
    keys = (_READ_UNTIL, _TOY_READ_UNTIL) if is_toy else (_READ_UNTIL,)
    return max(int(store.state.get(key, 0)) for key in keys)


class Rewriter:
    def __init__(
        self, journal: Journal, embedder: str, writer: ModelWriter, auto_accept: bool
    ) -> None:
        self._journal = journal
        self._store = journal.store
        self._embedder = embedder
        self._writer = writer
        self._auto_accept = auto_accept
        self._asked: set[frozenset[str]] = set()

    def run(self, stop: Event) -> Work[None]:
        """Only a memory's arrival gets a model's attention, and only once."""
        journal, is_toy = self._journal, self._writer.is_toy
        key = _TOY_READ_UNTIL if is_toy else _READ_UNTIL
        last = read_until(self._store, is_toy=is_toy)
        while page := journal.records.arrived_after(last, _PAGE):
            for done, seed in enumerate(page):
                progress, asked = Progress(REWRITING(), done, len(page)), len(self._asked)
                yield progress
                if stop.is_set() or asked >= MOST_REQUESTS:
                    return
                if not (yield from self._consider(seed, progress)):
                    return
                last = seed.seq
                if len(self._asked) > asked or seed is page[-1]:
                    journal.note(key, last)

    def _consider(self, seed: Memory, progress: Progress) -> Work[bool]:
        """False if the model was stopped."""
        if lineage.is_dreamt(seed) or not self._writer.speaks(language_of(seed.text)):
            return True
        if seed.context_role == ContextRole.ANSWERS:
            return (yield from self._reword(seed, progress))
        near = neighbours(self._store, self._embedder, seed)
        choosers = {Action.REFINE: clusters.to_refine, Action.INSIGHT: clusters.to_abstract}
        for action, choose in choosers.items():
            fresh = self._journal.active([seed])
            cluster = choose(self._journal, fresh[0], near, self._writer.author) if fresh else []
            ids = frozenset(memory.id for memory in cluster)
            if not cluster or ids in self._asked:
                continue
            evidence = lineage.evidence(self._store, cluster)
            if self._store.withheld.among(original.id for original in evidence):
                continue
            self._asked.add(ids)
            draft = yield from self._writer.write(action, evidence, progress)
            if draft is None:
                return False
            if draft.text:
                self._record(action, cluster, evidence, draft)
        return True

    def _reword(self, fragment: Memory, progress: Progress) -> Work[bool]:
        """Only on this machine, since it shows the model a turn as well. False if stopped."""
        store, journal = self._store, self._journal
        fresh = [m for m in journal.open_to_proposals([fragment]) if m.author == RULE]
        if self._writer.model.name != LOCAL or not fresh or lineage.is_protected(fresh[0]):
            return True
        quoted = Quoter([store], Redactor([store], sending=True), ()).context_of(fresh[0])
        asked = next((q.words for q in quoted if q.speaker == ASSISTANT), "")
        if not asked.endswith("?") or OMITTED in asked or journal.history(fragment, Action.REWORD):
            return True
        self._asked.add(frozenset([fragment.id]))
        draft = yield from self._writer.write(Action.REWORD, fresh, progress, asked)
        if draft and draft.text and draft.text != fresh[0].text:
            verdict = judge(Action.REWORD, [asked, fresh[0].text], draft)
            details = {"result": fragment.id, "turn": fresh[0].context_turn}
            revision = journal.draft(Action.REWORD, REWORDED(), fresh, draft.text, **details)
            revision.details["verdict"] = verdict_to_json(verdict)
            revision.author = self._writer.author
            waits = verdict.accepted
            revision.status = RevisionStatus.PROPOSED if waits else RevisionStatus.REJECTED
            journal.commit(revision, fresh, lambda: journal.tie_to_its_turn(revision))
        return draft is not None

    def _record(
        self, action: Action, cluster: list[Memory], evidence: list[Memory], draft: ModelDraft
    ) -> None:
        verdict = judge(action, [memory.text for memory in evidence], draft)
        memory = self._compose(action, cluster, evidence, draft.text)
        phrase = REFINED if action == Action.REFINE else ABSTRACTED
        revision = self._journal.draft(
            action,
            phrase(count=len(cluster)),
            cluster,
            draft.text,
            result=memory.id,
            evidence=[original.id for original in evidence],
            verdict=verdict_to_json(verdict),
        )
        revision.author = self._writer.author
        if not verdict.accepted:
            revision.status = RevisionStatus.REJECTED
        elif not self._may_apply(action, evidence, draft.text, verdict):
            revision.status = RevisionStatus.PROPOSED

        def write() -> None:
            if not verdict.accepted:
                return  # so no later call can apply it
            self._store.memories.add(memory)
            if action == Action.REFINE:
                lineage.absorb(self._store, memory, cluster)
            for source in cluster:
                self._store.provenance.link("memories", memory.id, "memories", source.id)

        self._journal.commit(revision, list({m.id: m for m in cluster + evidence}.values()), write)

    def _may_apply(
        self, action: Action, evidence: Sequence[Memory], text: str, verdict: Verdict
    ) -> bool:
        if not self._auto_accept or verdict.ungrounded:
            return False
        sources = [memory.text for memory in evidence]
        if action == Action.INSIGHT:
            return verbatim.adds_no_word(sources, text)
        is_the_users = any(memory.author == USER for memory in evidence)
        return not is_the_users and verbatim.keeps_every_word(sources, text)

    def _compose(
        self, action: Action, cluster: list[Memory], evidence: list[Memory], text: str
    ) -> Memory:
        joined_terms(text)  # no transaction should wait for the analyser
        latest, replaces = cluster[-1], action == Action.REFINE
        return Memory(
            text,
            self._store.hemisphere,
            latest.at,
            self._store.clock.now(),
            author=self._writer.author,
            kind=latest.kind if replaces else Kind.SEMANTIC,
            category=latest.category,
            importance=max(memory.importance for memory in cluster),
            speaker=latest.speaker,
            heading=latest.heading if replaces else "",
            excerpt="\n".join(memory.text for memory in evidence) if replaces else text,
            batch=self._journal.dream,
            consolidated=True,
            mined=True,
        )
