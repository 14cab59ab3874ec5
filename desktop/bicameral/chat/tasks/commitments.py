"""Finds what someone has undertaken to do, and whether a model could go on with it unattended."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice, pairwise
from typing import NamedTuple

from bicameral.base.schedule import Schedule
from bicameral.intake.pasted import own_lines
from bicameral.language.analysis import analyse
from bicameral.language.dates.due import reminders_in, schedule_in
from bicameral.language.words import commitment_in, sentences
from bicameral.memory.tasks import TaskStatus

MOST_PROPOSALS, MOST_REMINDERS = 3, 10  # from one message
LONGEST = 300


class Commitment(NamedTuple):
    text: str
    schedule: Schedule | None
    status: TaskStatus


def users_commitments(message: str, now: datetime) -> list[Commitment]:
    """A reminder that was asked for with a time is open at once. The rest are proposed."""
    own = "\n".join(message[start:end] for start, end in own_lines(message))
    found = list(islice(_commitments(own, now), MOST_PROPOSALS + MOST_REMINDERS))
    reminders = [each for each in found if each.status == TaskStatus.OPEN]
    covered = " ".join(each.text for each in reminders).casefold()
    proposals = [each for each in found if each.text.casefold() not in covered]
    return reminders + proposals[:MOST_PROPOSALS]


def assistants_commitments(reply: str) -> list[str]:
    found = (commitment_in(sentence, by_user=False) for sentence in _short(reply[-600:]))
    return [task for task in found if task][:MOST_PROPOSALS]


def is_local_and_reversible(task: str) -> bool:
    """True only for plain writing work. Whatever is not recognised waits for the user."""
    return analyse(task).has_cue("writing_work") and not analyse(task).has_cue("acts")


def _commitments(text: str, now: datetime) -> Iterator[Commitment]:
    for before, sentence in pairwise(["", *_short(text)]):
        reminders = reminders_in(sentence, before, now)
        for about, schedule in reminders:
            yield Commitment(about, schedule, TaskStatus.OPEN if schedule else TaskStatus.PROPOSED)
        if not reminders and (task := commitment_in(sentence, by_user=True)):
            yield Commitment(task, schedule_in(sentence, now), TaskStatus.PROPOSED)


def _short(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if len(sentence) <= LONGEST]
