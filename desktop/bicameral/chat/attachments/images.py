"""Turns a picture into an attachment: its pixels alone, small enough for any provider."""

import base64
import io
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.chat.attachments.files import MAX_MEGABYTES, NOT_A_FILE, TOO_BIG, UNREADABLE
from bicameral.intake.intake import cleaned
from bicameral.memory.archive.turns import Attachment

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")
MAX_MEGAPIXELS = 64
LONGEST_SIDE = 1568  # providers scale a larger one down themselves
TOKENS = 3300  # the most that one of that size is counted as
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_MOST_BYTES = 600_000

DAMAGED = Phrase(
    "image.damaged", "{name} is damaged, or is not a PNG, JPEG, WebP, GIF or BMP image."
)
TOO_MANY_PIXELS = Phrase(
    "image.too_many_pixels", "{name} has more than {limit} million pixels; make it smaller."
)


def is_image(path: Path) -> bool:
    return path.suffix.lower() in (*SUFFIXES, ".heic", ".tif", ".tiff")  # to say what is taken


def read_image(path: Path) -> Attachment:
    name = cleaned(path.name)
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise UserError(TOO_BIG(name=name, limit=MAX_MEGABYTES))
        if not path.is_file():
            raise UserError(NOT_A_FILE(name=name))
        with path.open("rb") as file:
            return image_attachment(name, file)
    except OSError as error:
        raise UserError(UNREADABLE(name=name, cause=str(error.strerror))) from error


def image_attachment(name: str, file: BinaryIO) -> Attachment:
    """Place, time, camera, comments and thumbnails are all left behind."""
    from PIL import Image

    too_many = UserError(TOO_MANY_PIXELS(name=name, limit=MAX_MEGAPIXELS))
    try:
        with Image.open(file, formats=_FORMATS) as source:
            if source.width * source.height > MAX_MEGAPIXELS * 1_000_000:
                raise too_many
            pixels = _pixels_of(source)
            kind, data = _encoded(pixels, is_photo=source.format in ("JPEG", "MPO"))
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise too_many from None
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise UserError(DAMAGED(name=name)) from error
    return Attachment(name, "", f"data:image/{kind};base64,{base64.b64encode(data).decode()}")


def _pixels_of(source: "Image") -> "Image":
    """Upright, and on white: what lies under a transparent part is not seen, so it must not go."""
    from PIL import Image, ImageOps

    source.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
    upright = ImageOps.exif_transpose(source).convert("RGBA")
    pixels = Image.new("RGB", upright.size, "white")
    pixels.paste(upright, mask=upright)
    pixels.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return pixels


def _encoded(pixels: "Image", *, is_photo: bool) -> tuple[str, bytes]:
    """A screenshot stays lossless if it can, so that its text stays sharp."""
    attempts = [("png", 0), ("jpeg", 85), ("jpeg", 65), ("jpeg", 40), ("jpeg", 15)]
    for kind, quality in attempts[is_photo:]:
        pixels.save(written := io.BytesIO(), kind, quality=quality)
        if written.tell() <= _MOST_BYTES:
            break
    return kind, written.getvalue()
