"""Benchmarks. They run in the environment that the app sets for itself."""

import bicameral  # noqa: F401 - must come before NumPy
