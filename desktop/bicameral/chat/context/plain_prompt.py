"""The prompt for a small model: plain sentences, and the few best notes just before the message.

Such a model recites tags, headings and handles, and loses its way among many notes.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date

from bicameral.chat.context import wording
from bicameral.chat.context.parts import ContextPart, PartKind
from bicameral.language.analysis import analyse
from bicameral.language.values.periods import MONTH_NAMES, WEEKDAYS
from bicameral.memory.archive.turns import Attachment
from bicameral.memory.recall.evidence import Inquiry
from bicameral.models.classifier.classifier import best
from bicameral.models.classifier.lines import Recipe, read_lines
from bicameral.models.classifier.shelf import wording_scores

SYSTEM = (
    "You are a kind personal assistant who remembers what the user tells you."
    " You listen warmly, and gladly give advice."
)
SHEET_OPENING = "Always keep to this."
MOST_NOTES = 4
LIKELY = 0.5
LONGEST_LOOKUP = 200  # characters

LOOKUPS = Recipe(
    "lookups", ("question",), lambda: read_lines("lookups"), by_wording=True, by_meaning=False
)

_EVENT_DATES = re.compile(r"(?:, )?(?:about \d[-\d]+(?: to [-\d]+)?|now past)")
_LABELS = re.compile(r"- (?:\[\w+\] )?(?:\(\d{4}-\d\d-\d\d(?:, (?P<cautions>[^)]*))?\) )?")
_SAYS = {"user": "I said", "assistant": "you said"}


def system(today: date) -> str:
    return f"{SYSTEM} Today is {WEEKDAYS[today.weekday()].title()} {_day(today)}."


def sheet(lines: str) -> str:
    return " ".join([SHEET_OPENING, *map(_unlabelled, lines.splitlines())])


def user_message(text: str, attachments: Sequence[Attachment]) -> str:
    files = [
        wording.UNSEEN_IMAGE if a.image else f'My file "{wording.one_line(a.name)}" says:\n{a.text}'
        for a in attachments
    ]
    return "\n\n".join(filter(None, [*files, text])) or wording.RESUME


def is_lookup(inquiry: Inquiry, recalled: Sequence[ContextPart]) -> bool:
    """Whether it asks for one thing about the user's life, which only memory can know."""
    kind = _kind_of(inquiry.text)
    if kind != "follows":
        return kind == "own"
    asked = set(analyse(inquiry.text).terms)
    noted = " ".join(words for part in recalled for _, words in part.quoted())
    after_one = any(_kind_of(message) == "own" for message in inquiry.earlier)
    return after_one or not asked.isdisjoint(analyse(noted).terms)


def lookup_opening(notes: Sequence[ContextPart]) -> str:
    """Without "the latest", the model takes the statement that is worded most like the question."""
    source = "the latest that" if len({part.at for part in notes}) > 1 else "what"
    return f"Answer in one short sentence, from {source} I said: "


def focused(inquiry: Inquiry, last_reply: str) -> Inquiry:
    """A note on the subject before would mislead, unless the question leans on that."""
    kind = _kind_of(inquiry.text)
    if kind == "other":
        return inquiry
    leans = kind == "follows" or analyse(inquiry.text).leans
    earlier = tuple(filter(None, [*inquiry.earlier, last_reply])) if leans else ()
    return replace(inquiry, asks={"life": 1.0} if kind == "own" else inquiry.asks, earlier=earlier)


def few_best(
    recalled: Sequence[ContextPart], inquiry: Inquiry, *, lookup: bool
) -> list[ContextPart]:
    """A list gets as many as there is time to read."""
    if inquiry.asks.get("list", 0.0) + inquiry.asks.get("overview", 0.0) >= LIKELY:
        return list(recalled)
    chosen: list[ContextPart] = []
    for part in sorted(recalled, key=lambda part: -(part.score or 0.0)):
        # The same question, asked last week, answers nothing.
        is_useful = part.quotes and (not lookup or _tells_something(part))
        if is_useful and not any(part.is_within(other) for other in chosen):
            chosen = [part if other.is_within(part) else other for other in chosen] + [part]
    return list(dict.fromkeys(chosen))[:MOST_NOTES]


def restated(
    parts: Sequence[ContextPart], message: str, count: Callable[[str], int]
) -> Iterator[ContextPart]:
    """The parts as sentences. Recalled ones must be in the order in which they were said."""
    asked = analyse(message)
    with_dates = asked.asks_when or asked.tells_time
    days = sorted({part.at for part in parts if part.section and part.at})
    for part in parts:
        if part.kind == PartKind.LIVE and part.text != wording.MORE_EXIST and not with_dates:
            continue
        if not part.quotes:
            new = replace(part, text=_unlabelled(part.text))
        elif not part.section:
            new = _as_speech(part, "", {"user": "the user said", "assistant": "you asked"}, True)
        elif with_dates:
            new = _as_speech(part, f"On {_day(date.fromisoformat(part.at))} ", _SAYS, True)
        else:  # a date's digits would get into the answer, and the order is all that matters
            new = _as_speech(part, "Later " if days.index(part.at) else "Earlier ", _SAYS, False)
        yield replace(new, tokens=count(new.text), handle="")


def _kind_of(message: str) -> str:
    if len(message) > LONGEST_LOOKUP or analyse(message).language != "en":
        return "other"
    return best(wording_scores(LOOKUPS, message)["question"])


def _as_speech(
    part: ContextPart, text: str, verbs: dict[str, str], with_dates: bool
) -> ContextPart:
    labels, quotes = _LABELS.match(part.text), []
    for place, (start, end, speaker) in enumerate(part.quotes):
        if speaker in verbs:
            text += f'{", and " * bool(place)}{verbs[speaker]}: "'
        else:
            source = part.text[labels.end() if labels else 0 : start].removesuffix(": ")
            text += f'I gave you this, {source[:1].lower()}{source[1:]}: "'
        quotes.append((len(text), len(text) + end - start, speaker))
        text += f'{part.text[start:end]}"'
    cautions = (labels and labels["cautions"]) or ""
    if cautions := cautions if with_dates else _EVENT_DATES.sub("", cautions).lstrip(", "):
        text += f" ({cautions})"
    return replace(part, text=text[:1].upper() + text[1:], quotes=tuple(quotes))


def _tells_something(part: ContextPart) -> bool:
    said = [analyse(words) for speaker, words in part.quoted() if speaker != "assistant"]
    return any(not each.is_question(span) for each in said for span in each.clauses)


def _unlabelled(line: str) -> str:
    labels = _LABELS.match(line)
    return line[labels.end() :] if labels else line


def _day(day: date) -> str:
    return f"{day.day} {MONTH_NAMES[day.month - 1].title()} {day.year}"
