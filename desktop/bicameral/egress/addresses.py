"""Which addresses the gate accepts. Judged from the text alone, with no look-up."""

import ipaddress
import os
from urllib.parse import urlsplit

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.egress.masking import mask_url

INVALID = Phrase(
    "egress.invalid_url", "“{url}” is not a web address; give one like https://host/path."
)
PLAIN_HTTP = Phrase(
    "egress.plain_http",
    "Plain HTTP to {host} can be read by anyone on the network; use https://, "
    "or allow it for this provider (--allow-plain-http on the command line).",
)

_DEFAULT_PORTS = {"http": 80, "https": 443}
_LONGEST_URL = 16_000


def origin_of(url: str) -> tuple[str, str, int]:
    """Scheme, host and port: two addresses with the same origin may share a key."""
    try:
        parts = urlsplit(url)
        origin = (parts.scheme, parts.hostname or "", parts.port or _DEFAULT_PORTS[parts.scheme])
        origin[1].encode("idna")
    except (ValueError, KeyError):
        origin = ("", "", 0)
    # URL parsers disagree about these characters, and so about which host is meant.
    ambiguous = not url.isprintable() or " " in url or "\\" in url
    if not origin[1] or ambiguous or len(url) > _LONGEST_URL:
        raise UserError(INVALID(url=mask_url(url)[:200]))
    return origin


def destination_of(url: str) -> str:
    """The host, with its port unless that is the usual one."""
    scheme, host, port = origin_of(url)
    shown = f"[{host}]" if ":" in host else host
    return shown if port == _DEFAULT_PORTS[scheme] else f"{shown}:{port}"


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def needs_http_consent(url: str) -> bool:
    scheme, host, _ = origin_of(url)
    return scheme == "http" and not is_loopback(host)


def check_address(url: str, *, allow_plain_http: bool) -> None:
    if needs_http_consent(url) and not allow_plain_http:
        raise UserError(PLAIN_HTTP(host=destination_of(url)))


def proxy_for(url: str) -> str:
    """HTTPS_PROXY only ever gets a TLS tunnel: plain HTTP would show it the text and the key."""
    scheme, host, _ = origin_of(url)
    proxy = os.environ.get("https_proxy") or os.environ.get("HTTPS_PROXY") or ""
    if not proxy or scheme != "https" or is_loopback(host):
        return ""
    exempt = os.environ.get("no_proxy") or os.environ.get("NO_PROXY") or ""
    for name in (entry.strip().lstrip(".").lower() for entry in exempt.split(",")):
        if name in ("*", host, destination_of(url)) or (name and host.endswith(f".{name}")):
            return ""
    return proxy if "://" in proxy else f"http://{proxy}"
