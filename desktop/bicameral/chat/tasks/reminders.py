"""Works out from the clock which occurrence of a task is due. No timer holds any state."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import takewhile

from bicameral.base.clock import Clock
from bicameral.memory.tasks import Task, TaskStatus

# Further than any change of zone or snooze. A mark so far ahead was made under a wrong clock.
CLOCK_SLACK = timedelta(days=2)
MISSED_AFTER = timedelta(minutes=5)


@dataclass(frozen=True)
class DueReminder:
    task: Task
    at: datetime  # on the user's clock, without an offset
    is_new: bool  # no notification has been shown for it
    is_missed: bool
    is_private: bool = False


def due_time(task: Task, clock: Clock) -> datetime | None:
    """The latest occurrence that has come and is not done, or else the next, without an offset."""
    schedule, now = task.schedule, wall_time(clock)
    if schedule is None:
        return None
    if schedule.repeat is None:
        first = schedule.first
        return clock.local(first).replace(tzinfo=None) if first.tzinfo else first
    done, latest = _done_through(task, now), None
    for moment in schedule.repeat.times(schedule.first, now):
        if moment > done:
            if moment > now:
                return latest or moment
            latest = moment
    return latest


def time_within(task: Task, clock: Clock, start: datetime, end: datetime) -> datetime | None:
    """Its first unfinished occurrence with start <= time < end, all without an offset."""
    schedule = task.schedule
    if schedule and schedule.repeat:
        done = _done_through(task, wall_time(clock))
        times = takewhile(lambda time: time < end, schedule.repeat.times(schedule.first, start))
        return next((time for time in times if time >= start and time > done), None)
    due = due_time(task, clock)
    return due if due and start <= due < end else None


def ringing(task: Task, clock: Clock) -> DueReminder | None:
    schedule, due, now = task.schedule, due_time(task, clock), wall_time(clock)
    if task.status != TaskStatus.OPEN or schedule is None or due is None:
        return None
    late = clock.now() - schedule.first if schedule.first.tzinfo else now - due
    if late < timedelta():
        return None
    if task.snoozed_until:
        since_snooze = clock.now() - datetime.fromisoformat(task.snoozed_until)
        if -CLOCK_SLACK < since_snooze < timedelta():
            return None
        late = min(late, abs(since_snooze))
    was_announced = bool(task.announced) and (
        not schedule.repeat or due <= datetime.fromisoformat(task.announced) <= now + CLOCK_SLACK
    )
    return DueReminder(task, due, not was_announced, late > MISSED_AFTER)


def finishing(task: Task, clock: Clock) -> dict[str, str]:
    """The columns that Done changes. A task that repeats stays open for its next time."""
    due = due_time(task, clock)
    if not task.repeat or due is None:
        return {"status": TaskStatus.DONE, "snoozed_until": ""}
    through = min(due, _horizon(task, wall_time(clock)))
    return {"status": TaskStatus.OPEN, "done_through": through.isoformat(), "snoozed_until": ""}


def wall_time(clock: Clock) -> datetime:
    return clock.now().replace(tzinfo=None)


def _done_through(task: Task, now: datetime) -> datetime:
    done = datetime.fromisoformat(task.done_through) if task.done_through else datetime.min
    return done if done <= _horizon(task, now) else now.replace(hour=0, minute=0, second=0)


def _horizon(task: Task, now: datetime) -> datetime:
    """The furthest occurrence that can be finished ahead of time."""
    schedule, limit = task.schedule, now + CLOCK_SLACK
    assert schedule and schedule.repeat
    return next(time for time in schedule.repeat.times(schedule.first, limit) if time > limit)
