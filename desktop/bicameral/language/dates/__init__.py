"""Dates in questions ("last March", "지난주") and in imported files."""

from bicameral.language.dates.files import parse_date
from bicameral.language.dates.ranges import date_range

__all__ = ["date_range", "parse_date"]
