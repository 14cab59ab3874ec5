"""About you: pointers to the few memories that matter unasked. It is read off them each time."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from enum import StrEnum

from bicameral.base.hemisphere import Hemisphere
from bicameral.language.matching import PhraseSearch
from bicameral.language.personal.identifying import without_identifiers
from bicameral.memory.archive.passages import ASSISTANT
from bicameral.memory.archive.quotations import Quotation, Quoter
from bicameral.memory.archive.redaction import OMITTED, Redactor
from bicameral.memory.facts.claims import key_of
from bicameral.memory.facts.relations import THE_USER, role_among
from bicameral.memory.history.rows import EACH, listed
from bicameral.memory.imports import WAITING_IDS
from bicameral.memory.memories.table import OF_SLOT, ContextRole, Lifetime, Memory
from bicameral.memory.sheet import line_size
from bicameral.memory.store import Store

# Each subject with how many of its latest memories fill themselves in. Earlier ones get room first.
SLOTS = {"name": 1, "diet": 5, "home": 2, "work": 3, "people": 6, "pets": 3, "always": 4}
# A sentence that says several things may get no label, and still state one of these facts.
RELATIONS = {
    "name": ("name",),
    "diet": ("diet", "is allergic to"),
    "home": ("lives in",),
    "work": ("works at", "works as"),
    "people": (
        *("partner", "son", "daughter", "child", "sister", "brother", "mother", "father"),
        *("older sister", "younger sister", "older brother", "younger brother"),
    ),
    "pets": ("pet", "dog", "cat"),
}
ABOUT_OTHERS = ("people", "pets")
OTHER_SLOT = "other"  # for a pinned memory that is about none of them
RULE_SLOT = "rule"  # a standing instruction, which the core sheet holds
LONGEST_LINE = 200  # characters; recall finds a longer memory when it is needed
LOOKED_AT = 30  # of a slot's latest memories


class LineChoice(StrEnum):
    AUTOMATIC = ""
    PINNED = "pinned"
    WORDED = "worded"  # pinned, and written there by the user, so nothing is left out of it
    OFF = "off"


@dataclass(frozen=True)
class AboutLine:
    memory: Memory
    slot: str
    words: str  # as they are given to a model
    asked: tuple[Quotation, ...] = ()  # the question that they answer, and who "she" is
    corrections: tuple[Quotation, ...] = ()
    in_prompt: bool = True

    @property
    def is_pinned(self) -> bool:
        return self.memory.about_choice in (LineChoice.PINNED, LineChoice.WORDED)

    @property
    def size(self) -> int:
        return line_size(
            " ".join([self.words, *(q.words for q in (*self.asked, *self.corrections))])
        )


def about_you(
    store: Store, shadowed: Collection[str] = (), hidden: Collection[str] = ()
) -> list[AboutLine]:
    """One hemisphere's lines, by subject and oldest first. With its sheet they fit the cap.

    Those that are switched off, or for which there is no room, are listed but not `in_prompt`.
    A spicy turn passes the safe facts that it has corrected as `shadowed`.
    """
    memories = [memory for memory in _candidates(store) if memory.id not in hidden]
    ids = [memory.id for memory in memories]
    gone = store.facts.outdated_memories(ids, shadowed) | store.withheld.among(ids)
    quoter = Quoter([store], Redactor([store], sending=True), hidden)
    room, used, lines = store.sheet.cap - store.sheet.used(), Counter[str](), list[AboutLine]()
    for memory in memories:
        slot = memory.about if memory.about in SLOTS else OTHER_SLOT
        is_full = used[slot] >= SLOTS.get(slot, 0) or len(memory.text) > LONGEST_LINE
        is_spare = is_full or any(_repeats(memory, line) for line in lines)
        if memory.id in gone or (is_spare and not memory.about_choice):
            continue
        line = _line(store, quoter, memory, slot, shadowed)
        if not memory.about_choice and _has_lost_its_subject(store, line, shadowed):
            continue
        if memory.about_choice == LineChoice.OFF or line.size > room:
            line = replace(line, in_prompt=False)
        else:
            room -= line.size
        used[slot] += 1  # so that switching a line off does not bring an older one in
        lines.append(line)
    order = [*SLOTS, OTHER_SLOT]
    order.insert(order.index("pets"), order.pop(order.index("diet")))
    return sorted(lines, key=lambda x: (order.index(x.slot), x.memory.at, x.memory.seq))


def _repeats(memory: Memory, line: AboutLine) -> bool:
    """A short answer is left alone, since its question gives it its meaning."""
    said = " ".join([line.memory.text, *(quotation.words for quotation in line.asked)])
    return not memory.context_role and PhraseSearch(memory.text.rstrip(".!")).found_in(said)


def _is_bare_name(memory: Memory) -> bool:
    """It names a person or a pet, and only its context says who that is."""
    is_of_another = memory.context_role == ContextRole.ANSWERS or memory.whose == "other"
    is_name = memory.about in ABOUT_OTHERS and bool(memory.context_role) and is_of_another
    return is_name and not role_among(memory.text)


def _has_lost_its_subject(store: Store, line: AboutLine, shadowed: Collection[str]) -> bool:
    """Whether the words that said who "she" is were withdrawn, or are no longer true."""
    if not _is_bare_name(line.memory):
        return False
    earlier = [link.item for link in store.provenance.derived_from(line.memory.context_turn)]
    return not line.asked or bool(store.facts.outdated_memories(earlier, shadowed))


def _candidates(store: Store) -> list[Memory]:
    """Those that the user chose first, and then each slot's, the latest first."""
    chosen = store.memories.where("about_choice != '' AND +status = 'active'", order="+seq")
    found = [m for m in chosen if m.about_choice != LineChoice.OFF or m.about not in SLOTS]
    own = f"status = 'active' AND speaker = '' AND +id NOT IN {WAITING_IDS}"
    for slot in SLOTS:
        latest = store.memories.where(
            f"{OF_SLOT} AND {own}", (slot,), order="seq DESC", limit=LOOKED_AT
        )
        stating = [
            fact.sources[-1]
            for relation in RELATIONS.get(slot, ())
            for fact in store.facts.of_relation(
                key_of(THE_USER), key_of(relation), limit=SLOTS[slot]
            )
            if fact.sources
        ]
        # "My sister is called Ida" says who she is; "my sister Ida is late" is only news.
        fitting = f"time = '{Lifetime.LASTING}'" if slot in ABOUT_OTHERS else "whose = 'me'"
        unlabelled = f"id IN {EACH} AND about = '' AND {fitting} AND +{own}"
        latest += [
            replace(m, about=slot) for m in store.memories.where(unlabelled, (listed(stating),))
        ]
        found += sorted(latest, key=lambda memory: (memory.at, memory.seq), reverse=True)
    first: dict[str, Memory] = {}
    for memory in found:
        first.setdefault(memory.id, memory)
    return list(first.values())


def _line(
    store: Store, quoter: Quoter, memory: Memory, slot: str, shadowed: Collection[str]
) -> AboutLine:
    def given(words: str) -> str:
        """Safe's lines go with every request, so they identify the user only if the user says."""
        if store.hemisphere is Hemisphere.SPICY or memory.about_choice == LineChoice.WORDED:
            return words
        return without_identifiers(words, OMITTED, of_people=slot in ("name", "people"))

    words = memory.excerpt if memory.by_model else memory.text
    if not memory.by_model:
        for start, stop in sorted(store.facts.retired_spans(memory, shadowed), reverse=True):
            words = words[:start] + OMITTED + words[stop:]
    context = quoter.context_of(memory)
    asked = [quotation for quotation in context if quotation.speaker == ASSISTANT]
    if _is_bare_name(memory) and not any(role_among(quotation.words) for quotation in asked):
        asked = context
    sources = store.turns.by_ids(link.source for link in store.provenance.sources_of(memory.id))
    later = quoter.second_thoughts(store, sources[-1]) if sources and not memory.by_hand else []
    return AboutLine(
        memory,
        slot,
        given(words),
        tuple(quotation._replace(words=given(quotation.words)) for quotation in asked),
        tuple(quotation._replace(words=given(quotation.words)) for quotation in later),
    )
