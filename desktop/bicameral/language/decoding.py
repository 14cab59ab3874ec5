"""Turns the bytes of a text file into text, whichever system wrote it."""

import codecs
import re
import unicodedata

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

SAMPLE_BYTES = 8192
NOT_TEXT = Phrase("text.not_text", "This is not a text file; save it as UTF-8 text and try again.")

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NOT_ASCII = re.compile("[^\x00-\x7f]")
_USUAL = re.compile("[\t\n\r -\u017f\u1100-\u11ff\u2010-\u2027\uac00-\ud7a3]")
_LONE_INSIDE_A_WORD = re.compile("(?<=[A-Za-z])[^\x00-\x7f](?=[A-Za-z])")


def decode(data: bytes) -> str:
    """Composed, with Unix line ends. Raises UserError for a binary file."""
    text = data.decode(encoding_of(data), "replace")
    sample = text[:SAMPLE_BYTES]
    if len(_CONTROLS.findall(sample)) > max(1, len(sample) // 50):
        raise UserError(NOT_TEXT())
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")
    return unicodedata.normalize("NFC", text)


def encoding_of(data: bytes) -> str:
    """The likeliest codec for a file, or for its beginning."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if wide := _unmarked_utf16(data[:SAMPLE_BYTES]):
        return wide
    if _is_mostly_utf8(data):
        return "utf-8"
    return "cp949" if _is_korean(data) else "cp1252"


def _unmarked_utf16(sample: bytes) -> str | None:
    """Its spaces and line ends hold zero bytes, and only one byte order reads as usual letters."""
    if b"\0" in sample:
        for encoding in ("utf-16-le", "utf-16-be"):
            text = sample.decode(encoding, "ignore")
            if text and len(_USUAL.findall(text)) >= 0.9 * len(text):
                return encoding
    return None


def _is_mostly_utf8(data: bytes) -> bool:
    """A few damaged bytes, as in a file that was cut short, do not make it another encoding."""
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd")
    return not damaged or damaged * 5 <= len(text) - len(text.encode("ascii", "ignore"))


def _is_korean(data: bytes) -> bool:
    """Western accents can pair up into valid CP949, but as rare syllables inside Latin words."""
    text = data.decode("cp949", "replace")
    first = _NOT_ASCII.search(text)
    start = max(0, first.start() - 1) if first else 0
    sample = text[start : start + 8 * SAMPLE_BYTES]
    others = _NOT_ASCII.findall(sample)
    # EUC-KR has two bytes for the everyday syllables only.
    everyday = sum(len(letter.encode("euc-kr", "ignore")) == 2 for letter in others)
    return everyday - len(_LONE_INSIDE_A_WORD.findall(sample)) >= 0.8 * len(others)
