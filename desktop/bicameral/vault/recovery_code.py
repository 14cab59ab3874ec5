"""The recovery code: 160 random bits in Crockford's base 32, made to be copied by hand."""

import secrets
import unicodedata

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUPS = 8
_GROUP_LENGTH = 4


def generate() -> str:
    return "-".join(
        "".join(secrets.choice(_ALPHABET) for _ in range(_GROUP_LENGTH)) for _ in range(_GROUPS)
    )


def parse(typed: str) -> bytes | None:
    """The code without regard to case, spaces, dashes and look-alikes; None if it is not one."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOK_ALIKES)
    code = "".join(character for character in plain if character.isalnum())
    if len(code) != _GROUPS * _GROUP_LENGTH or not set(code) <= set(_ALPHABET):
        return None
    return code.encode()
