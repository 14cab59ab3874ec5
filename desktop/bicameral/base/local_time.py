"""Local times for any year. On Windows the standard library's conversions fail before 1970."""

from datetime import UTC, datetime, timedelta, timezone

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_KNOWN_LEAP_YEAR = 1972


def from_epoch(seconds: float) -> datetime:
    return as_local(_EPOCH + timedelta(seconds=seconds))


def as_local(moment: datetime) -> datetime:
    """The moment in the system's zone. One without an offset is read as local time."""
    try:
        return moment.astimezone()
    except OSError:
        offset = moment.replace(year=_KNOWN_LEAP_YEAR).astimezone().utcoffset()
        zone = timezone(offset or timedelta())
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
