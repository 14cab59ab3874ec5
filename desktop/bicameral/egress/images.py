"""Finds the images in a request's body, in the form that any of the protocols gives them."""

import hashlib
import re
from collections.abc import Collection

from bicameral.language.phrase_set import ERASED

_IMAGE = re.compile(
    r'(?P<before>(?:url":"data:|"media_type":")(?P<kind>image/\w+)(?:;base64,|","data":"))'
    r'(?P<data>[A-Za-z0-9+/=]+)(?=")'
)


def images_in(body: str) -> list[str]:
    """As data URLs."""
    return [_url(found) for found in _IMAGE.finditer(body)]


def image_label(url: str) -> str:
    """What the ledger calls an image, and finds it by."""
    return f"#{hashlib.sha256(url.encode()).hexdigest()[:12]}"


def with_images_erased(body: str, labels: Collection[str]) -> str:
    def erased(found: re.Match[str]) -> str:
        return found["before"] + ERASED if image_label(_url(found)) in labels else found[0]

    return _IMAGE.sub(erased, body) if labels else body


def with_images_labelled(body: str) -> str:
    """For reading: an image's data would fill hundreds of pages."""
    return _IMAGE.sub(lambda found: f"{found['before']}[{image_label(_url(found))}]", body)


def _url(found: re.Match[str]) -> str:
    return f"data:{found['kind']};base64,{found['data']}"
