"""Long work is a generator of progress; closing the generator cancels it."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from bicameral.base.messages import Message

Result = TypeVar("Result")
Step = TypeVar("Step")


@dataclass(frozen=True)
class Progress:
    message: Message
    done: int = 0
    total: int = 0  # zero when unknown


Work: TypeAlias = Generator[Progress, None, Result]


def finish(
    work: Generator[Step, None, Result], on_step: Callable[[Step], object] | None = None
) -> Result:
    """Run work to its end and return its result."""
    try:
        while True:
            step = next(work)
            if on_step:
                on_step(step)
    except StopIteration as end:
        result: Result = end.value
        return result
    finally:
        work.close()
