"""Keeps keys out of everything that is stored or shown."""

import json
import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote

MASK = "[key hidden]"

_SECRET_NAME = re.compile(r"auth|key|token|secret|password|signature|credential|cookie|^sig$", re.I)
_USER_INFO = re.compile(r"(?<=://)[^/?#]*@")
_QUERY_PAIR = re.compile(r"([?&])([^=&#]+)=([^&#]*)")
_URL_MASK = "HIDDEN"
# Local servers take placeholders such as "ollama" as a key; those are words, not secrets.
_SHORTEST_KEY_IN_PROSE = 16


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.search(name))


def secrets_in(url: str, headers: Mapping[str, str]) -> list[str]:
    """The values that authorise a request, wherever it carries them."""
    found = [value.split(" ")[-1] for name, value in headers.items() if is_secret_name(name)]
    found += [value for _, name, value in _QUERY_PAIR.findall(url) if is_secret_name(name)]
    found += [info.rstrip("@").split(":")[-1] for info in _USER_INFO.findall(url)]
    return [secret for secret in found if secret]


def mask_headers(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: MASK if is_secret_name(name) else value for name, value in headers.items()}


def mask_url(url: str, secrets: Iterable[str] = ()) -> str:
    def mask_pair(pair: re.Match[str]) -> str:
        return f"{pair[1]}{pair[2]}={_URL_MASK}" if is_secret_name(pair[2]) else pair[0]

    url = _QUERY_PAIR.sub(mask_pair, _USER_INFO.sub(f"{_URL_MASK}@", url))
    return _replace(url, (secret for secret in secrets if len(secret) >= 8), _URL_MASK)


def mask_body(body: str, secrets: Iterable[str]) -> str:
    """A body is kept exactly, unless the user pasted the provider's own key into it."""
    return _replace(body, (s for s in secrets if len(s) >= _SHORTEST_KEY_IN_PROSE), MASK)


def mask_reply(text: str, secrets: Iterable[str]) -> str:
    """Servers echo a rejected key in their error text."""
    return _replace(text, (secret for secret in secrets if len(secret) >= 4), MASK)


def _replace(text: str, secrets: Iterable[str], mask: str) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        escaped = json.dumps(secret)[1:-1]
        for form in (secret, escaped, escaped.replace("/", "\\/"), quote(secret, safe="")):
            text = text.replace(form, mask)
    return text
