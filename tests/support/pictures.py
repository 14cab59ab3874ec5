"""Small pictures, with what a camera or an editor leaves in them."""

import base64
import io

from PIL import ExifTags, Image, PngImagePlugin

HIDDEN = "Quillfeather"


def photo(path, size=(60, 40), colour="teal"):
    """It lies on its side, and says where and by whom it was taken."""
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, HIDDEN
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (41.0, 9.0, 0.0)}
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Author", HIDDEN)
    extras = {"exif": exif, "pnginfo": notes, "comment": HIDDEN, "xmp": HIDDEN.encode()}
    Image.new("RGB", size, colour).save(path, **extras)
    path.write_bytes(path.read_bytes() + HIDDEN.encode())
    return path


def bytes_of(url):
    return base64.b64decode(url.partition(",")[2])


def opened(url):
    return Image.open(io.BytesIO(bytes_of(url)))
