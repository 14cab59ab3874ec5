"""Certificates are checked, and a proxy only ever gets a tunnel."""

import select
import socket
import socketserver
import ssl
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from bicameral.egress.entries import RequestOutcome
from bicameral.egress.settings import USE_PROXY
from tests.support.egress import ELSEWHERE, failure, post
from tests.support.provider import LoopbackProvider, Raw


def self_signed(path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, path.stem)])
    now, day = datetime.now(UTC), timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(ELSEWHERE)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(certificate.public_bytes(pem) + secret)
    return str(path)


@pytest.fixture
def secure(tmp_path, monkeypatch):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate := self_signed(tmp_path / "server.pem"))
    monkeypatch.setenv("SSL_CERT_FILE", certificate)
    with LoopbackProvider(tls=context) as server:
        server.named = f"https://{ELSEWHERE}:{server.port}"
        yield server


@pytest.fixture
def proxy(secure, monkeypatch):
    """Tunnels to `secure`, whatever it is asked for, and lists what it was asked."""
    asked = []

    class Tunnel(socketserver.BaseRequestHandler):
        def handle(self):
            asked.append(self.request.recv(4096).decode())
            self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            with socket.create_connection(("127.0.0.1", secure.port)) as far, suppress(OSError):
                other = {self.request: far, far: self.request}
                while data := (side := select.select(list(other), [], [])[0][0]).recv(65536):
                    other[side].sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        for name in ("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://me:hunter2@127.0.0.1:{server.server_address[1]}")
        yield asked
        server.shutdown()


def send(gate, origin, **options):
    with gate.send(post(origin, **options)) as response:
        return response.read()


def test_ssl_cert_file_decides_what_is_trusted(gate, ledger, secure, tmp_path, monkeypatch):
    assert b"Noted" in send(gate, secure.named)
    assert failure(send, gate, secure.origin).code == "egress.untrusted"  # the wrong name
    monkeypatch.setenv("SSL_CERT_FILE", self_signed(tmp_path / "stranger.pem"))
    assert failure(send, gate, secure.named).code == "egress.untrusted"
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    assert failure(send, gate, secure.named).code == "egress.bad_certificates"
    assert len(secure.requests) == 1
    assert [entry.outcome for entry in ledger.entries()][1:] == [RequestOutcome.UNREACHED] * 3


def test_https_is_not_redirected_to_http(gate, secure, server):
    secure.script(Raw(302, headers={"location": server.origin}))
    download = gate.open("GET", secure.named, purpose="model download")
    assert failure(download.__enter__).code == "egress.moved"
    assert server.requests == []


def test_a_proxy_gets_a_tunnel_and_is_named_in_the_ledger(gate, ledger, secure, proxy, lookups):
    assert b"Noted" in send(gate, secure.named)
    assert proxy[0].startswith(f"CONNECT {ELSEWHERE}:{secure.port}")
    assert "Bearer" not in proxy[0]
    assert ELSEWHERE not in lookups
    assert next(ledger.entries()).proxy.startswith("http://HIDDEN@127.0.0.1:")


def test_what_bypasses_the_proxy(gate, settings, secure, server, proxy, monkeypatch):
    send(gate, server.origin)
    send(gate, f"http://{ELSEWHERE}:{server.port}", allow_plain_http=True)
    with monkeypatch.context() as exempt:
        exempt.setenv("NO_PROXY", "localhost, .invalid")
        send(gate, secure.named)
    settings.set(USE_PROXY, False)
    send(gate, secure.named)
    assert (proxy, len(server.requests), len(secure.requests)) == ([], 2, 2)


def test_an_unusable_proxy_is_not_silently_skipped(gate, secure, monkeypatch, lookups):
    monkeypatch.setenv("HTTPS_PROXY", "socks5://proxy.invalid")
    assert failure(send, gate, secure.named).code == "egress.bad_proxy"
    assert lookups == []
