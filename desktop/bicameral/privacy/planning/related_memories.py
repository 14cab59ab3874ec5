"""Finds the memories that go together, and which of their words no other memory needs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.matching import PhraseSearch
from bicameral.language.phrase_set import PhraseSet
from bicameral.language.words import index_terms, sentences
from bicameral.memory.history.provenance import Relation
from bicameral.memory.memories.table import RULE, Memory, MemoryStatus
from bicameral.memory.memories.table import Kind as MemoryKind
from bicameral.memory.removal.history import earlier_texts, was_merged
from bicameral.memory.removal.sweep import scan
from bicameral.memory.store import Store
from bicameral.privacy.dependents import DependentKind, Ticks
from bicameral.privacy.words.spellings import SpellingFinder
from bicameral.privacy.words.statements import ErasedSentences

MOST_MENTIONS = 20
MOST_REMARKS = 2
MOST_CANDIDATES = 300
MOST_SPELLED = 12  # rare words; with more, a list of spellings would be too long to read


class RelatedMemories:
    def __init__(self, stores: Sequence[Store], ticks: Ticks, *, erasing: bool) -> None:
        self._stores = stores
        self._ticks = ticks
        self._erasing = erasing
        self.memories: dict[str, Memory] = {}
        self.trimmed: dict[str, tuple[Memory, str]] = {}
        self._only_trash = False  # emptying the trash must not cost a live memory unasked
        self.statements = ErasedSentences()
        self.wordings: set[str] = set()  # all that these memories say or have said
        self.spellings: set[str] = set()  # other spellings of their rare words that go too
        self._plain_spellings: set[str] = set()
        self._holders: dict[str, list[tuple[Hemisphere, str]]] = defaultdict(list)

    def start_with(self, memories: Iterable[Memory]) -> None:
        """These and what was merged into them say what is to be searched for."""
        origins = {memory.id: memory for memory in memories}
        self._only_trash = all(m.status == MemoryStatus.TRASHED for m in origins.values())
        queue = list(origins.values())
        while queue:
            id = queue.pop().id
            links = [link for store in self._stores for link in store.provenance.sources_of(id)]
            for part in self._load(link.source for link in links):
                is_new = part.id not in origins and self._is_part(part)
                if is_new and self._offer(DependentKind.MERGED_PART, part):
                    origins[part.id] = part
                    queue.append(part)
        wordings = [(memory.id, memory.text) for memory in origins.values()]
        wordings += [pair for store in self._stores for pair in earlier_texts(store, origins)]
        # A longer excerpt is a passage that other memories may have come from too.
        wordings += [(m.id, m.excerpt) for m in origins.values() if len(sentences(m.excerpt)) == 1]
        for id, wording in wordings:
            self.wordings.add(wording)
            self.statements.add(wording, origins[id].speaker, _day_of(origins[id]))
        self._take(origins.values())

    def find_repeats(self) -> None:
        rare = {word for statement in self.statements for word in statement.words.distinctive}
        phrases = {statement.text for statement in self.statements}
        familiar = {word for statement in self.statements for word in statement.words.familiar}
        telling, search = rare | phrases, PhraseSet(rare | phrases | familiar)
        holding: list[Memory] = []
        alike: list[Memory] = []
        for store in self._stores:
            ids = []
            for _, (id, *parts) in scan(store.db, "memories", ("id", "speaker", "heading", "text")):
                found = search.phrases_in("\n".join(parts)) if id not in self.memories else set()
                for phrase in found:
                    self._holders[phrase].append((store.hemisphere, id))
                if not telling.isdisjoint(found):
                    ids.append(id)
            holding += store.memories.by_ids(ids)
            seqs = {
                seq
                for statement in self.statements
                for seq in store.memory_words.holding_all(
                    sorted(statement.terms), limit=MOST_CANDIDATES
                )
            }
            alike += store.memories.by_seqs(seqs)
        for memory in {memory.id: memory for memory in (*holding, *alike)}.values():
            if memory.id not in self.memories:
                self._take_if_repeat(memory)
        term_sets = {statement.terms for statement in self.statements}
        reworded = [m for m in alike if frozenset(index_terms(m.text)) in term_sets]
        self._offer_mentions([*reworded, *holding], rare)

    def offer_spellings(self, texts: Iterable[str]) -> list[str]:
        """Returns them all. Another form of a thing is ticked; one of a name may be another's."""
        rare = sorted({word for statement in self.statements for word in statement.words.rare})
        if not 0 < len(rare) <= MOST_SPELLED:
            return []
        finder, exact, plain = SpellingFinder(texts), PhraseSet(rare), self.plain_words
        offered = []
        for word in rare:
            inflected = PhraseSearch(word, inflected=True)
            for kind, spelling in finder.of(word):
                if not exact.found_in(spelling):
                    same = word in plain and inflected.found_in(spelling)
                    offered.append(spelling)
                    if self._ticks.offer_spelling(kind, spelling, default=same):
                        self.spellings.add(spelling)
                        self._plain_spellings.update([spelling] if same else ())
        return offered

    @property
    def plain_words(self) -> set[str]:
        return self._plain_spellings.union(*(each.words.plain for each in self.statements))

    def is_needed(self, phrase: str, side: Hemisphere) -> bool:
        """Whether a memory that stays says it. What safe loses never depends on spicy's."""
        return any(
            (side is Hemisphere.SPICY or held_in is Hemisphere.SAFE)
            and id not in self.memories
            and (id not in self.trimmed or PhraseSearch(phrase).found_in(self.trimmed[id][1]))
            for held_in, id in self._holders.get(phrase, ())
        )

    def is_said_by_another(self, sentence: str, store: Store) -> bool:
        """The same for any sentence, by the keyword index."""
        seqs = store.memory_words.holding_all(index_terms(sentence), limit=MOST_CANDIDATES)
        return any(
            memory.id not in self.memories
            and sentence.rstrip(".!? ")
            in self.trimmed.get(memory.id, (memory, memory.with_heading))[1]
            for memory in store.memories.by_seqs(seqs)
        )

    def _offer_mentions(self, holding: list[Memory], rare: set[str]) -> None:
        """They stay, unless all that keeps a word alive is a few later remarks in chat."""
        listed = {id for _, id in self._ticks.dependents}
        others = {m.id: m for m in holding if m.id not in self.memories and m.id not in listed}
        if not others:
            return
        first = min((memory.entered_at for memory in self.memories.values()), default=None)
        # A private word is in a safe memory only because the user chose that.
        sides = {Hemisphere.SPICY, *(memory.hemisphere for memory in self.memories.values())}
        in_passing = {
            id
            for id, m in others.items()
            if m.author == RULE and not m.pinned and m.hemisphere in sides
            if first and m.entered_at >= first
        }
        threads = {memory.thread for memory in self.memories.values()}
        nearby = {id for id in in_passing if others[id].thread in threads}
        plain = self.plain_words
        repeats: set[str] = set()
        for word in rare:
            holders = {id for _, id in self._holders.get(word, ()) if id not in self.memories}
            # A name means one thing anywhere, but another conversation's saxophone is another's.
            remarks = nearby if word in plain else in_passing
            if len(holders) <= MOST_REMARKS and holders <= remarks:
                repeats |= holders
        shown = [*sorted(repeats), *[id for id in others if id not in repeats][:MOST_MENTIONS]]
        self._take(
            others[id]
            for id in shown
            if self._offer(DependentKind.MENTION, others[id], default=id in repeats)
        )

    def _take_if_repeat(self, memory: Memory) -> None:
        parts = sentences(memory.text)
        repeats = [part for part in parts if self._repeats(part, memory)]
        if not repeats and not (len(parts) > 1 and self._repeats(memory.text, memory, whole=True)):
            return
        if not self._offer(DependentKind.REPEAT, memory):
            return
        if self._erasing and repeats and len(repeats) < len(parts):
            rest = memory.text
            for part in repeats:
                rest = rest.replace(f"{part} ", "").replace(part, "")
            self.trimmed[memory.id] = (memory, rest.strip())
            self.wordings.update(repeats)
        else:
            self._take([memory])

    def _repeats(self, sentence: str, memory: Memory, *, whole: bool = False) -> bool:
        terms = frozenset(index_terms(sentence))
        return any(
            statement.is_all_of(sentence, terms)
            and (not whole or len(sentences(statement.text)) > 1)
            and (
                statement.words.distinctive
                or (statement.speaker == memory.speaker and statement.day in ("", _day_of(memory)))
            )
            for statement in self.statements.sharing(terms)
        )

    def _take(self, memories: Iterable[Memory]) -> None:
        """With whatever was written from them, in either hemisphere."""
        queue = list(memories)
        self.memories.update((memory.id, memory) for memory in queue)
        while queue:
            memory = queue.pop()
            self.wordings.update(filter(None, (memory.text, memory.heading)))
            links = [
                link for store in self._stores for link in store.provenance.derived_from(memory.id)
            ]
            for made in self._load(link.item for link in links if link.relation == Relation.SOURCE):
                if made.id not in self.memories and self._offer(DependentKind.INSIGHT, made):
                    self.memories[made.id] = made
                    queue.append(made)

    def _is_part(self, source: Memory) -> bool:
        if source.status == MemoryStatus.TRASHED:
            return any(was_merged(store, source.id) for store in self._stores)
        return source.status == MemoryStatus.MERGED

    def _offer(self, kind: DependentKind, memory: Memory, *, default: bool = True) -> bool:
        is_summary = kind is DependentKind.INSIGHT and memory.by_model
        if (
            self._erasing
            and self._only_trash
            and not is_summary
            and kind is not DependentKind.MERGED_PART
        ):
            default = default and memory.status == MemoryStatus.TRASHED
        return self._ticks.offer(kind, memory.id, memory.hemisphere, memory.text, default)

    def _load(self, ids: Iterable[str]) -> list[Memory]:
        wanted = list(ids)
        return (
            [m for store in self._stores for m in store.memories.by_ids(wanted)] if wanted else []
        )


def _day_of(memory: Memory) -> str:
    return memory.at.date().isoformat() if memory.kind == MemoryKind.EPISODIC else ""
