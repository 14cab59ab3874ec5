"""The one source of time, injectable so that a history can be replayed."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta, timezone

from bicameral.base.local_time import as_local


class Clock:
    moment: datetime | None = None  # while it stands still

    def now(self) -> datetime:
        """The local time, with its offset, in whole seconds."""
        return self.moment or datetime.now().astimezone().replace(microsecond=0)

    @contextmanager
    def standing_at(self, moment: datetime) -> Iterator[None]:
        """For the demo, which lives through its past before anything else uses the profile."""
        before, self.moment = self.moment, moment
        try:
            yield
        finally:
            self.moment = before

    def stamp(self) -> str:
        """The time as rows store it: ISO 8601 with an offset."""
        return self.now().isoformat()

    def local(self, moment: datetime) -> datetime:
        """The moment in the user's zone, whichever zone it was stored with."""
        try:
            return moment.astimezone(self.moment.tzinfo) if self.moment else as_local(moment)
        except (OverflowError, ValueError):  # at the very ends of the calendar
            return moment

    def days_since(self, moment: datetime) -> int:
        """Whole calendar days; never negative, even if the clock was set back."""
        now = self.now()
        return max(0, (now.date() - moment.astimezone(now.tzinfo).date()).days)


class ManualClock(Clock):
    """A clock that moves only when told to."""

    moment: datetime

    def __init__(self, moment: datetime) -> None:
        self.moment = with_offset(moment)

    def advance(self, **duration: float) -> None:
        self.moment += timedelta(**duration)


def storable(moment: datetime) -> str:
    """ISO 8601 as SQLite reads it. A zone's offset had seconds in it before standard time."""
    minutes = (moment.utcoffset() or timedelta()) / timedelta(minutes=1)
    if minutes != int(minutes):
        moment = moment.replace(tzinfo=timezone(timedelta(minutes=int(minutes))))
    return moment.isoformat()


def with_offset(moment: datetime) -> datetime:
    """Read a time without an offset as local time."""
    return moment if moment.tzinfo else as_local(moment)
