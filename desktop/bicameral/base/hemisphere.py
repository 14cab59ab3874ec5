"""The two halves of memory."""

from enum import StrEnum


class Hemisphere(StrEnum):
    SAFE = "safe"  # may be shown to cloud models
    SPICY = "spicy"  # never leaves
