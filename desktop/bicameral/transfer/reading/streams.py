"""Decodes a file piece by piece, so that its size does not matter."""

import codecs
import io
from collections.abc import Iterator

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.language.decoding import SAMPLE_BYTES, encoding_of
from bicameral.transfer import limits
from bicameral.transfer.reading.sources import TOO_BIG, Source, read_errors
from bicameral.transfer.reading.values import tidied

CHUNK_BYTES = 2**15  # small enough for the position to serve as progress

LINE_TOO_LONG = Phrase(
    "import.line_too_long", "A line has over {limit} characters; split it into several."
)


class TextStream:
    """Can be read more than once. `position` is how many bytes the latest reading has taken."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.name = source.name
        self.position = 0

    def chunks(self) -> Iterator[str]:
        """With Unix line ends. Raises UserError for a binary file."""
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        for text in self._decoded():
            yield line_ends.decode(text).replace("\0", "").replace("\ufeff", "")
        yield line_ends.decode("", final=True)

    def whole(self, most_bytes: int) -> str:
        if self.source.size > most_bytes:
            raise UserError(TOO_BIG(megabytes=most_bytes >> 20))
        return tidied("".join(self.chunks()))

    def lines(self) -> Iterator[str]:
        """Each with its line end."""
        start: list[str] = []
        for chunk in self.chunks():
            *whole, rest = chunk.split("\n")
            for line in whole:
                yield "".join([*start, line, "\n"])
                start.clear()
            start.append(rest)
            if sum(map(len, start)) > limits.RECORD_CHARACTERS:
                raise UserError(LINE_TOO_LONG(limit=limits.RECORD_CHARACTERS))
        if last := "".join(start):
            yield last

    def _decoded(self) -> Iterator[str]:
        """The encoding is chosen at the first byte that is not ASCII, however late it comes."""
        decoder = None
        self.position = 0
        with read_errors(), self.source.open() as stream:
            while data := stream.read(CHUNK_BYTES):
                if decoder is None and not (data.isascii() and b"\0" not in data):
                    data += stream.read(SAMPLE_BYTES)  # the first such letter may be cut in two
                    decoder = codecs.getincrementaldecoder(encoding_of(data))("replace")
                self.position += len(data)
                yield decoder.decode(data) if decoder else data.decode("ascii")
            if decoder:
                yield decoder.decode(b"", final=True)
