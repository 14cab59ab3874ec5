"""The gate records first, refuses what it should, and keeps keys where they belong."""

import threading
from dataclasses import replace

import pytest

from bicameral.egress.addresses import needs_http_consent
from bicameral.egress.entries import RequestOutcome
from bicameral.egress.errors import Stopped
from bicameral.egress.settings import LOCAL_ONLY, REVIEW_REQUESTS
from tests.support.egress import ELSEWHERE, chat_body, failure, post
from tests.support.pages import holds
from tests.support.provider import KEY, LoopbackProvider, Raw, Reply, Silence


def send(gate, request, stop=None):
    with gate.send(request, stop) as response:
        return response.read()


def fetch(gate, url, **options):
    with gate.open("GET", url, purpose="model download", **options) as response:
        return response, response.read()


def outcomes(ledger):
    return [entry.outcome for entry in ledger.entries()]


def redirect(location, status=302, **headers):
    return Raw(status, headers={"location": location, **headers})


def test_the_row_is_committed_before_the_server_sees_anything(gate, ledger, server):
    seen = []
    server.script(lambda _: seen.append((ledger.contents(1).body, outcomes(ledger))) or "Hi")
    send(gate, post(server.origin, chat_body('안녕 "세상"\n🙂')))
    assert seen == [(server.bodies[0], [RequestOutcome.UNKNOWN])]
    assert outcomes(ledger) == [RequestOutcome.DONE]


def test_the_ledger_names_every_header_that_was_sent(gate, ledger, server):
    send(gate, post(server.origin))
    recorded = dict(line.split(": ") for line in ledger.contents(1).headers.splitlines())
    sent = server.requests[0].headers
    del sent["host"], sent["content-length"]
    assert recorded == sent | {"authorization": "[key hidden]"}


def test_no_ledger_row_means_no_send(gate, ledger, server, lookups):
    ledger.db.execute("PRAGMA query_only = on")
    assert failure(send, gate, post(server.origin)).code == "egress.unrecorded"
    assert lookups == []


def test_keys_stay_out_of_the_ledger(gate, ledger, server):
    request = post(server.origin, chat_body(f"my key is {KEY}"))
    with gate.send(replace(request, url=f"{request.url}/{KEY}?api_key=other-secret")) as response:
        response.detail = f"bad key {KEY} or other-secret"
    assert KEY in server.bodies[0]
    assert holds(ledger.db, "my key is [key hidden]")
    assert not holds(ledger.db, KEY)
    assert not holds(ledger.db, "other-secret")
    assert KEY not in repr(request)


@pytest.mark.parametrize(
    ("url", "needed"),
    [
        ("http://localhost:11434/v1", False),
        ("http://127.0.0.1", False),
        ("http://[::1]:8080", False),
        ("https://provider.invalid", False),
        ("HTTP://provider.invalid", True),
        ("http://localhost.provider.invalid", True),
        ("http://127.0.0.1.provider.invalid", True),
        ("http://localhost@provider.invalid", True),
    ],
)
def test_which_addresses_need_consent(url, needed):
    assert needs_http_consent(url) is needed


def test_plain_http_is_refused_before_any_lookup(gate, ledger, server, lookups):
    origin = f"http://{ELSEWHERE}:{server.port}"
    assert failure(send, gate, post(origin)).code == "egress.plain_http"
    assert failure(fetch, gate, origin).code == "egress.plain_http"
    assert (lookups, outcomes(ledger)) == ([], [])
    send(gate, post(origin, allow_plain_http=True))
    assert (lookups, len(server.requests)) == ([ELSEWHERE], 1)


@pytest.mark.parametrize(
    "url", ["", "ftp://a.invalid", "https://", "https://a.invalid:99999", "http://a b", "https://["]
)
def test_a_bad_address_is_refused(gate, url, lookups):
    assert failure(fetch, gate, url).code == "egress.invalid_url"
    assert lookups == []


def test_local_only_stops_providers_but_not_downloads(gate, settings, server):
    settings.set(LOCAL_ONLY, True)
    assert failure(send, gate, post(server.origin)).code == "egress.is_local_only"
    assert server.requests == []
    server.script(Raw(body=b"weights"))
    assert fetch(gate, server.origin)[1] == b"weights"


def test_review_sends_only_what_was_approved(gate, ledger, settings, server):
    settings.set(REVIEW_REQUESTS, True)
    assert failure(send, gate, post(server.origin)).code == "egress.no_reviewer"
    gate.reviewer = lambda request: False
    assert failure(send, gate, post(server.origin)).code == "egress.declined"
    assert (server.requests, outcomes(ledger)) == ([], [])
    shown = []
    gate.reviewer = lambda request: shown.append(request.body) or True
    send(gate, post(server.origin))
    assert shown == [server.requests[0].body]


def test_redirects_are_ledgered_and_keys_stay_with_their_origin(gate, ledger, server):
    with LoopbackProvider() as other:
        onward = f"{other.origin}/file?Signature=signed-for-you"
        server.script(redirect("/moved", etag="abc", **{"set-cookie": "a=b"}), redirect(onward))
        other.script(Raw(body=b"weights"))
        headers = {"Authorization": f"Bearer {KEY}", "Range": "bytes=5-"}
        response, body = fetch(gate, server.origin, headers=headers)
    assert (body, response.history[0]["ETag"], len(response.history)) == (b"weights", "abc", 2)
    assert KEY in server.requests[1].headers["authorization"]
    assert "cookie" not in server.requests[1].headers
    assert "authorization" not in other.requests[0].headers
    assert other.requests[0].headers["range"] == "bytes=5-"
    assert outcomes(ledger) == [
        RequestOutcome.REDIRECTED,
        RequestOutcome.REDIRECTED,
        RequestOutcome.DONE,
    ]
    assert list(ledger.entries())[-1].url == f"{other.origin}/file?Signature=HIDDEN"


def test_a_redirect_cannot_take_a_chat_or_a_key_elsewhere(gate, server):
    with LoopbackProvider() as other:
        server.script(redirect(other.origin, 307), redirect(f"{other.origin}/?k={KEY}"))
        assert failure(send, gate, post(server.origin)).code == "egress.moved"
        error = failure(fetch, gate, server.origin, headers={"x-api-key": KEY})
    assert (error.code, KEY in str(error), other.requests) == ("egress.moved", False, [])


def test_a_chat_follows_a_redirect_on_its_own_server(gate, ledger, server):
    server.script(redirect("/v2/chat/completions", 308))
    send(gate, post(server.origin))
    assert [ledger.contents(number).body for number in (1, 2)] == server.bodies


def test_a_redirect_does_not_get_around_consent(gate, server, lookups):
    server.script(redirect(f"http://{ELSEWHERE}:{server.port}/"))
    assert failure(fetch, gate, server.origin, allow_plain_http=True).code == "egress.plain_http"
    assert ELSEWHERE not in lookups


def test_a_redirect_loop_ends(gate, server):
    server.default = redirect("/v1/messages")
    assert failure(fetch, gate, f"{server.origin}/v1/messages").code == "egress.redirect_loop"


@pytest.mark.parametrize("step", [Silence(), Reply(fault="hang")], ids=["headers", "body"])
def test_stop_interrupts_a_blocked_read(gate, ledger, server, step):
    server.script(step)
    stop = threading.Event()
    threading.Thread(target=lambda: server.waiting.wait(30) and stop.set()).start()
    with pytest.raises(Stopped):
        send(gate, post(server.origin), stop)
    assert not server.release.is_set()
    assert outcomes(ledger) == [RequestOutcome.STOPPED]
    for thread in threading.enumerate():
        if thread.name == "gate":
            thread.join(10)
            assert not thread.is_alive()


def test_stop_during_a_slow_lookup_sends_nothing_later(gate, ledger, server, monkeypatch):
    import socket

    stop, answer, resolve, threads = threading.Event(), threading.Event(), socket.getaddrinfo, []

    def slowly(*arguments):
        threads.append(threading.current_thread())
        stop.set()
        answer.wait(30)
        return resolve(*arguments)

    monkeypatch.setattr(socket, "getaddrinfo", slowly)
    with pytest.raises(Stopped):
        send(gate, post(server.origin), stop)
    answer.set()
    threads[0].join(30)
    assert (server.requests, outcomes(ledger)) == ([], [RequestOutcome.UNREACHED])


def test_a_download_that_ends_early_is_an_error(gate, ledger, server):
    server.script(Raw(body=b"half", headers={"content-length": "8"}))
    assert failure(fetch, gate, server.origin).code == "egress.cut"
    assert outcomes(ledger) == [RequestOutcome.FAILED]
