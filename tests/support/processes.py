"""Runs a function where nothing is loaded or cached yet."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()
