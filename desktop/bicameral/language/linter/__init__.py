"""Judges whether a rewrite is faithful to its evidence, with rules and word lists alone."""

from bicameral.language.linter.verdict import Verdict, lint

__all__ = ["Verdict", "lint"]
