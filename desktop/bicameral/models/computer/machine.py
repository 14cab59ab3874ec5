"""Measures this computer's RAM and cores, and whether a model fits."""

import os
from enum import StrEnum
from pathlib import Path

USABLE_SHARE = 0.9  # the system and the window need the rest


class RamFit(StrEnum):
    FITS = "fits"
    TIGHT = "tight"  # fits once other programs give memory back
    TOO_LARGE = "too_large"


def physical_cores() -> int:
    """The physical cores that this process may use; sibling threads only slow llama.cpp down."""
    import psutil

    cores = int(psutil.cpu_count(logical=False) or os.cpu_count() or 1)
    if hasattr(os, "sched_getaffinity"):
        cores = min(cores, len(os.sched_getaffinity(0)))
    quota = _container_limit("cpu.max")
    if len(quota) == 2:
        cores = min(cores, quota[0] // quota[1])
    return max(1, cores)


def total_ram() -> int:
    import psutil

    return min([int(psutil.virtual_memory().total), *_container_limit("memory.max")])


def fit_in_ram(needed: int) -> RamFit:
    import psutil

    if needed > total_ram() * USABLE_SHARE:
        return RamFit.TOO_LARGE
    return RamFit.TIGHT if needed > psutil.virtual_memory().available else RamFit.FITS


def size_text(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{max(1, round(size / 1e6))} MB"


def _container_limit(name: str) -> list[int]:
    """The numbers in a Linux cgroup file; none where there is no limit."""
    try:
        return [int(word) for word in Path("/sys/fs/cgroup", name).read_text().split()]
    except (OSError, ValueError):
        return []
