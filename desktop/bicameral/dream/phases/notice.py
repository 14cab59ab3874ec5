"""Proposes what time and recall have shown: what is over, what was missed, and About you."""

from datetime import timedelta

from bicameral.base.ids import new_id
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Progress, Work
from bicameral.dream.changes import Action
from bicameral.dream.journal import Journal
from bicameral.dream.junk import WEIGHTY, is_vouched_for, is_weighty, statement_scores
from bicameral.intake.keeping.message_reader import LONGEST_MEMORY
from bicameral.language.analysis import analyse
from bicameral.memory.archive.passages import MESSAGE
from bicameral.memory.archive.quotations import Quoter
from bicameral.memory.archive.redaction import Redactor
from bicameral.memory.archive.turns import Turn
from bicameral.memory.memories.about_you import LONGEST_LINE, LineChoice, about_you
from bicameral.memory.memories.table import NEUTRAL_IMPORTANCE, Lifetime, Memory
from bicameral.memory.store import Store
from bicameral.models.classifier.shelf import Classifiers

DAYS_OF_GRACE = 3  # "how did it go?" still needs the plan
DAYS_A_STATE_PASSES = 45
MOST_AT_ONCE = 200
LEAST_CONVERSATIONS = 3  # in which an exchange was quoted
LEAST_TELLING = 0.25
LEAST_DAYS_RECALLED = 5
ONE_AT_A_TIME = ("home", "work")  # slots of About you

NOTICING = Phrase("dream.noticing", "Looking for what is over or missing")
DAY_HAS_GONE = Phrase("dream.day_has_gone", "It was about {day}, which has gone.")
HAS_PASSED = Phrase("dream.has_passed", "It was a passing state, said on {day}.")
MISSED = Phrase("dream.missed", "It gave no memory, but was recalled in {count} conversations.")
ADD_LINE = Phrase(
    "dream.add_line",
    "Add to About you: it was recalled on {days} different days. It would go with every request.",
)
DROP_LINE = Phrase(
    "dream.drop_line", "Drop from About you: it tells of one time, and was said on {day}."
)
CHANGE_LINE = Phrase("dream.change_line", "Change in About you: you have said this since.")


def propose_what_is_over(journal: Journal, classifiers: Classifiers) -> Work[None]:
    store, today = journal.store, journal.store.clock.now().date()
    ended, said = (today - timedelta(days) for days in (DAYS_OF_GRACE, DAYS_A_STATE_PASSES))
    found = journal.records.past_their_time(
        ended.isoformat(), said.isoformat(), NEUTRAL_IMPORTANCE, Action.OVER
    )
    proposed = 0
    for done, listed in enumerate(found):
        yield Progress(NOTICING(), done, len(found))
        for memory in journal.open_to_proposals([listed]):
            if not (
                memory.category in WEIGHTY
                or is_vouched_for(store, memory)
                or store.facts.for_memories([memory.id])
                or is_weighty(memory, statement_scores(store, classifiers, memory))
            ):
                proposed += journal.propose(Action.OVER, _why_over(store, memory), [memory], "")
        if proposed >= MOST_AT_ONCE:
            return


def propose_what_was_missed(journal: Journal) -> Work[None]:
    store = journal.store
    often = journal.records.often_quoted(LEAST_CONVERSATIONS, Action.MISSED, MOST_AT_ONCE)
    for done, (id, count) in enumerate(often):
        yield Progress(NOTICING(), done, len(often))
        turn = store.turns.get(id)
        if turn and (words := _telling_words(store, turn)) and may_keep(store, turn.id, words):
            journal.propose(Action.MISSED, MISSED(count=count), [], words, turn=id, result=new_id())


def may_keep(store: Store, id: str, words: str) -> bool:
    """Whether the turn still says these words, has no memory, and may be given to a model."""
    turn, redactor = store.turns.get(id), Redactor([store], sending=True)
    if turn is None or turn.act or (start := turn.text.find(words)) < 0:
        return False
    if any(link.item_table == "memories" for link in store.provenance.derived_from(id)):
        return False
    quoter = Quoter([store], redactor, ())
    is_whole = redactor.quote(turn, MESSAGE, start, start + len(words)) == words
    return is_whole and quoter.may_quote(turn) and not quoter.second_thoughts(store, turn)


def propose_about_you(journal: Journal) -> None:
    store = journal.store
    lines = [line for line in about_you(store) if line.in_prompt]

    def propose(reason: Message, sources: list[Memory], after: str, *choices: LineChoice) -> None:
        is_open = len(journal.open_to_proposals(sources)) == len(sources)
        if is_open and not journal.history(sources[-1], Action.ABOUT):
            journal.propose(Action.ABOUT, reason, sources, after, choices=choices)

    for line in lines:
        memory = line.memory
        is_old = store.clock.days_since(memory.at) > DAYS_A_STATE_PASSES
        newer = [x.memory for x in lines if x.slot == line.slot and x.memory.at > memory.at]
        if line.is_pinned and line.slot in ONE_AT_A_TIME and newer and not newer[-1].about_choice:
            choices = (LineChoice.OFF, LineChoice.PINNED)
            propose(CHANGE_LINE(), [memory, newer[-1]], newer[-1].text, *choices)
        elif is_old and not line.is_pinned and memory.time in (Lifetime.PLAN, Lifetime.PASSING):
            propose(DROP_LINE(day=_day(store, memory)), [memory], "", LineChoice.OFF)
    listed = {line.memory.id for line in lines}
    days = dict(journal.records.recalled_since("", LEAST_DAYS_RECALLED))
    for memory in store.memories.by_ids(days.keys() - listed):
        is_own = (memory.whose, memory.time, memory.speaker) == ("me", Lifetime.LASTING, "")
        fits = is_own and not memory.about_choice and len(memory.text) <= LONGEST_LINE
        is_on_the_sheet = fits and journal.records.holds_rule([memory.id])
        if fits and not is_on_the_sheet and not store.facts.outdated_memories([memory.id]):
            propose(ADD_LINE(days=days[memory.id]), [memory], memory.text, LineChoice.PINNED)


def _telling_words(store: Store, turn: Turn) -> str:
    said = [passage for passage in store.passages.of_turns([turn.seq]) if passage.part == MESSAGE]
    passage = max(said, key=lambda passage: passage.tells, default=None)
    if passage is None or passage.tells < LEAST_TELLING:
        return ""
    words = passage.text_in(turn).strip()
    return "" if len(words) > LONGEST_MEMORY or analyse(words).leans else words


def _why_over(store: Store, memory: Memory) -> Message:
    if memory.event_start:
        return DAY_HAS_GONE(day=memory.event_start)
    return HAS_PASSED(day=_day(store, memory))


def _day(store: Store, memory: Memory) -> str:
    return store.clock.local(memory.at).date().isoformat()
