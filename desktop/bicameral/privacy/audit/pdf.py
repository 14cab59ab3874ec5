"""Turns a report's HTML into a PDF, in a child process: only Qt has fonts for every script."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.models import PDF_ROLE
from bicameral.models.child import child_command, child_environment

NOT_PRINTED = Phrase(
    "audit.pdf_failed",
    "The PDF could not be made, which needs Qt, a font and free space; save it as .html instead.",
)


@contextmanager
def printing_to_pdf(file: BinaryIO) -> Iterator[Callable[[str], object]]:
    """Yields a function that takes the next part of the page."""
    process = subprocess.Popen(
        child_command(PDF_ROLE),
        stdin=subprocess.PIPE,
        stdout=file,
        stderr=subprocess.DEVNULL,
        env=child_environment(),
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    pipe = process.stdin
    assert pipe
    try:
        with suppress(BrokenPipeError):  # its exit code says that it failed
            yield lambda html: pipe.write(f"{json.dumps(html)}\n".encode())
            pipe.close()
        if process.wait():
            raise UserError(NOT_PRINTED())
    finally:
        process.kill()
        process.wait()
        with suppress(OSError):
            pipe.close()
