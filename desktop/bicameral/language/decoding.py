"""Turns the bytes of a text file into text, whichever system wrote it."""

import re
import unicodedata

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

SAMPLE_BYTES = 8192
LEAST_CONFIDENCE = 0.0005  # below it, no language is written that way in any encoding
NOT_TEXT = Phrase("text.not_text", "This is not a text file; save it as UTF-8 text and try again.")

_PLAIN_LINES = re.compile(rb"[\t\n\r -~]*\n(?=[\t\r -~]*[\x80-\xff])")


def decode(data: bytes) -> str:
    """Composed, with Unix line ends. Raises UserError for a binary file."""
    text = data.decode(encoding_of(data), "replace")
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    return unicodedata.normalize("NFC", text)


def encoding_of(data: bytes) -> str:
    """The codec of a file, or of its beginning. Raises UserError for a binary file."""
    import chardet

    # The detector reads only so far, and opening lines of plain ASCII tell it nothing.
    plain = _PLAIN_LINES.match(data)
    found = chardet.detect(
        data[plain.end() if plain else 0 :],
        encoding_era=chardet.EncodingEra.MODERN_WEB,
        prefer_superset=True,
    )
    if not found["encoding"] or found["confidence"] < LEAST_CONFIDENCE:
        raise UserError(NOT_TEXT())
    return found["encoding"]


def encodable(text: str) -> str:
    """The text at the same length, with "?" for each lone surrogate, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()
