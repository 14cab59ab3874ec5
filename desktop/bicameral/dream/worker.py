"""The gentle worker: dreams only when nobody needs the machine, and gives way to chat."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.base.progress import Work
from bicameral.base.settings import Settings
from bicameral.dream.changes import DreamOutcome
from bicameral.dream.service import BOTH, Dreams
from bicameral.dream.settings import IDLE_MINUTES, WHEN_IDLE
from bicameral.memory.history.dream_records import DreamRecords

QUIET_PERCENT = 30
SAMPLE_SECONDS = 1.0
WATCH_SECONDS = 0.2
LOOKS_BETWEEN_POWER_CHECKS = 25

TURNED_OFF = Phrase("dream.turned_off", "Dreaming while you are away is turned off.")
NOT_IDLE = Phrase("dream.not_idle", "The next dream waits until you are away.")
NOTHING_NEW = Phrase("dream.nothing_new", "There is nothing new to dream about.")
ON_BATTERY = Phrase("dream.on_battery", "The next dream waits for mains power.")
CPU_BUSY = Phrase("dream.cpu_busy", "The next dream waits for the processor to be quiet.")


class MachineLoad:
    def on_battery(self) -> bool:
        import psutil

        # Desktops have no battery, and some systems no way to ask.
        with suppress(AttributeError, OSError):
            battery = psutil.sensors_battery()
            return battery is not None and battery.power_plugged is False
        return False

    def cpu_percent(self) -> float:
        import psutil

        return float(psutil.cpu_percent(SAMPLE_SECONDS))


class GentleRun:
    """One run, which pauses when a chat turn begins in this process or another."""

    def __init__(
        self, dreams: Dreams, settings: Settings, machine: MachineLoad | None = None
    ) -> None:
        self._dreams = dreams
        self._settings = settings
        self._machine = machine or MachineLoad()
        self._paused = Event()
        self._cancelled = Event()

    def pause(self) -> None:
        """Frees the processor at once. The next run goes on from here."""
        self._paused.set()

    def cancel(self) -> None:
        """The same, without waiting for a cloud model's reply."""
        self._paused.set()
        self._cancelled.set()

    def reason_to_wait(self, idle_seconds: float) -> Message | None:
        if not self._settings.get(WHEN_IDLE):
            return TURNED_OFF()
        if idle_seconds < 60 * self._settings.get(IDLE_MINUTES):
            return NOT_IDLE()
        if not self._dreams.due():
            return NOTHING_NEW()
        if self._machine.on_battery():
            return ON_BATTERY()
        return CPU_BUSY() if self._machine.cpu_percent() > QUIET_PERCENT else None

    def if_idle(self, idle_seconds: float) -> Work[DreamOutcome | Message]:
        """A dream of whichever hemispheres are due, or the reason why not."""
        if reason := self.reason_to_wait(idle_seconds):
            return reason
        return (yield from self._run(self._dreams.due(), self._machine.on_battery))

    def now(self, *, dry_run: bool = False, any_model: bool = False) -> Work[DreamOutcome]:
        """The user asked, so only chat pauses it."""
        return self._run(BOTH, lambda: False, dry_run=dry_run, any_model=any_model)

    def _run(
        self,
        sides: Collection[Hemisphere],
        lost_power: Callable[[], bool],
        *,
        dry_run: bool = False,
        any_model: bool = False,
    ) -> Work[DreamOutcome]:
        with self._watching(lost_power):
            return (
                yield from self._dreams.run(
                    sides,
                    dry_run=dry_run,
                    any_model=any_model,
                    stop=self._paused,
                    stop_cloud=self._cancelled,
                )
            )

    @contextmanager
    def _watching(self, lost_power: Callable[[], bool]) -> Iterator[None]:
        """On a thread, because the dream's own may be waiting for the model."""
        ended = Event()
        watcher = Thread(
            target=self._watch, args=(self._activity(), lost_power, ended), daemon=True
        )
        watcher.start()
        try:
            yield
        finally:
            ended.set()
            watcher.join()

    def _watch(self, seen: list[int], lost_power: Callable[[], bool], ended: Event) -> None:
        looks = 0
        with suppress(UserError):  # a file that cannot be read is a reason to pause too
            while not ended.wait(WATCH_SECONDS):
                before, seen, looks = seen, self._activity(), looks + 1
                if any(now > then for now, then in zip(seen, before, strict=True)):
                    break
                if looks % LOOKS_BETWEEN_POWER_CHECKS == 0 and lost_power():
                    break
        if not ended.is_set():
            self.pause()

    def _activity(self) -> list[int]:
        records = (DreamRecords(self._dreams.store(side)) for side in BOTH)
        return [count for side in records for count in side.chat_activity()]
