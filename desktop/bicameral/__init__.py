"""Bicameral: an assistant that remembers you and keeps the private half on your machine."""

import os

__version__ = "0.2.0"

# After each product NumPy's idle threads spin, which made the embedder three times slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
