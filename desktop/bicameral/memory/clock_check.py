"""Notices a clock that was set back."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from bicameral.base.errors import UserError
from bicameral.base.local_time import from_epoch
from bicameral.base.messages import Message, Phrase
from bicameral.memory.store import Store

TOLERANCE = timedelta(hours=1)

CLOCK_BEHIND = Phrase(
    "clock.behind",
    "This computer's clock seems to be behind: a memory was stored on {date}. Nothing is lost, but "
    "new entries get the earlier date; check the clock.",
)


def clock_warning(stores: Iterable[Store]) -> Message | None:
    try:
        ahead = max(filter(None, map(_recorded_in_the_future, stores)), default=None)
    except UserError:  # a damaged file is reported by whatever needs it
        return None
    return CLOCK_BEHIND(date=f"{ahead:%Y-%m-%d %H:%M}") if ahead else None


def _recorded_in_the_future(store: Store) -> datetime | None:
    """When the newest memory entered, if that is well after now."""
    entered = store.db.scalar(
        "SELECT max(unixepoch(entered_at))"
        " FROM (SELECT entered_at FROM memories ORDER BY entered_at DESC LIMIT 50)"
    )
    now = store.clock.now()
    if entered is None or entered <= (now + TOLERANCE).timestamp():
        return None
    return from_epoch(entered).astimezone(now.tzinfo)
