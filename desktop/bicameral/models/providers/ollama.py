"""Asks Ollama for a model's window, which depends on the machine that it runs on."""

import json
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlsplit

from bicameral.models.providers.config import Provider, Quirk
from bicameral.models.providers.wire import count, encode

FINGERPRINT = "fp_ollama"  # in each of its replies
_PORT = 11434

Fetch = Callable[[str, bytes], bytes]  # an address and a body, to the answer's body


def is_ollama(provider: Provider) -> bool:
    by_address = urlsplit(provider.url).port == _PORT or provider.name.casefold() == "ollama"
    is_hosted = provider.model.endswith((":cloud", "-cloud"))  # always has its full window
    return (by_address or Quirk.OLLAMA in provider.quirks) and not is_hosted


def window_of(provider: Provider, fetch: Fetch) -> int | None:
    """Only a loaded model has a window, and a request with no prompt loads one."""
    native = replace(provider, url=provider.url.rstrip("/").removesuffix("/v1"))

    def loaded() -> list[int | None]:
        running = json.loads(fetch(native.endpoint("/api/ps"), b""))["models"] or ()
        names = (provider.model.lower(), f"{provider.model.lower()}:latest")
        return [count(m.get("context_length")) for m in running if m["name"].lower() in names]

    if not (windows := loaded()):
        fetch(native.endpoint("/api/generate"), encode({"model": provider.model, "stream": False}))
        windows = loaded()
    return next(iter(windows), None)
