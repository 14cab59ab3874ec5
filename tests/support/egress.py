"""Fixtures and builders for tests of the gate, the ledger and providers. They need no model."""

import ipaddress
import json
import socket
from contextlib import closing
from dataclasses import replace
from threading import Event

import pytest

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.settings import Settings
from bicameral.egress.carried import Carried, CarriedKind
from bicameral.egress.entries import RequestOutcome
from bicameral.egress.gate import Gate
from bicameral.egress.ledger import Ledger
from bicameral.egress.request import PreparedRequest
from bicameral.language.phrase_set import PhraseSet
from bicameral.memory.removal.sweep import scrub_pages
from bicameral.models.interface import ChatMessage, ChatRequest, TextDelta, ToolCall
from bicameral.models.providers.registry import Providers
from bicameral.vault.vault import Vault
from tests.support.provider import KEY, LoopbackProvider

PASSPHRASE = "for the ledger"
# The names in these tests are under .invalid, and are never looked up: see `lookups`.
ELSEWHERE = "provider.invalid"


@pytest.fixture
def vault(tmp_path):
    with closing(Vault.create(tmp_path / "vault", PASSPHRASE)) as vault:
        yield vault


@pytest.fixture
def ledger(vault, clock):
    return Ledger(vault, clock)


@pytest.fixture
def settings(vault):
    return Settings(vault.folder)


@pytest.fixture
def gate(ledger, settings):
    return Gate(ledger, settings)


@pytest.fixture
def providers(vault, settings, gate):
    return Providers(settings, vault.secrets, gate)


@pytest.fixture
def server():
    with LoopbackProvider() as server:
        yield server


@pytest.fixture(autouse=True)
def lookups(monkeypatch):
    """Every host that a connection asked for. ELSEWHERE is answered with loopback; no other is."""
    asked = []
    resolve = socket.getaddrinfo

    def loopback_only(host, *rest, **options):
        asked.append(host)
        address = "127.0.0.1" if host in (ELSEWHERE, "localhost") else host
        assert ipaddress.ip_address(address).is_loopback
        return resolve(address, *rest, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    for name in ("https_proxy", "no_proxy", "HTTPS_PROXY", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    return asked


def chat_body(*texts, system="Be brief.", escaped=False):
    messages = [{"role": "system", "content": system}]
    messages += [
        {"role": ("user", "assistant")[place % 2], "content": text}
        for place, text in enumerate(texts)
    ]
    body = {"model": "m", "max_tokens": 1024, "messages": messages}
    return json.dumps(body, ensure_ascii=escaped, separators=(",", ":"))


def memories(*ids):
    return tuple(Carried(CarriedKind.MEMORY, (id,), "A memory.") for id in ids)


def post(origin, body=None, carried=(), **options):
    headers = {"authorization": f"Bearer {KEY}"}
    body = (body or chat_body("Hello")).encode()
    url = f"{origin}/v1/chat/completions"
    return PreparedRequest("POST", url, "chat", headers, body, memories(*carried), **options)


def record(ledger, body, carried=(), host=ELSEWHERE, outcome=RequestOutcome.DONE, detail=""):
    """Write a request and its outcome to the ledger, sending nothing."""
    number = ledger.record(post(f"https://{host}", body, carried))
    status = None if outcome == RequestOutcome.UNREACHED else 200
    ledger.record_outcome(number, outcome, status, (12, 3), detail)
    return number


def erase_words(ledger, phrases, ids=()):
    """Returns how many requests it changed."""
    before = len(ledger.erased_requests())
    ledger.erase(PhraseSet(phrases).blank, ids)
    scrub_pages(ledger.db)
    return len(ledger.erased_requests()) - before


def question(text="Hello", **fields):
    fields = {"messages": (ChatMessage("user", text),), "max_tokens": 64} | fields
    return ChatRequest(fields.pop("hemisphere", Hemisphere.SAFE), "Be brief.", **fields)


def ask(model, request=None):
    return list(model.stream(request or question(), Event()))


def with_results(request, events):
    """The next request of a tool loop, in which each call was answered with 민지."""
    calls = tuple(event for event in events if isinstance(event, ToolCall))
    asking = ChatMessage("assistant", text_of(events), calls, received=events[-1].received)
    results = (ChatMessage("tool", "민지", tool_call_id=call.id) for call in calls)
    return replace(request, messages=(*request.messages, asking, *results))


def text_of(events):
    return "".join(event.text for event in events if isinstance(event, TextDelta))


def failure(action, *arguments, **options):
    """The UserError that the action must raise."""
    with pytest.raises(UserError) as raised:
        action(*arguments, **options)
    return raised.value
