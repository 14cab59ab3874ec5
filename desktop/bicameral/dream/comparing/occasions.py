"""Tells events from lasting states: the same words on two occasions are two events."""

import re
from datetime import UTC, datetime, timedelta

from bicameral.language.analysis import analyse
from bicameral.memory.memories.table import Kind, Memory

ONE_OCCASION = timedelta(hours=1)
_YEAR = re.compile(r"(?<![\d.,])(?:19|20)\d\d(?!\d)")


def is_event(memory: Memory) -> bool:
    """In doubt it is one, since that only keeps two memories apart."""
    return memory.kind == Kind.EPISODIC or analyse(memory.text).tells_event


def may_share_a_memory(one: Memory, other: Memory) -> bool:
    """Said by one speaker, under one heading, and not of two occasions."""
    if (one.speaker, one.heading) != (other.speaker, other.heading):
        return False
    if not is_event(one) and not is_event(other):
        return True
    dates = [_named_time(memory) for memory in (one, other)]
    return at_one_sitting(one, other) or (dates[0] is not None and dates[0] == dates[1])


def at_one_sitting(one: Memory, other: Memory) -> bool:
    return abs(one.at - other.at) <= ONE_OCCASION


def _named_time(memory: Memory) -> tuple[datetime, datetime] | None:
    """When it happened, if it names the year and so means the same whenever it was said."""
    has_year = _YEAR.search(memory.text)
    return analyse(memory.text).event_period(memory.at.astimezone(UTC)) if has_year else None
