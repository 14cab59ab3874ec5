"""Under strace, the real app makes no connection and no look-up that the ledger lacks."""

import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.hub import LoopbackHub
from tests.support.provider import KEY, MODEL
from tests.support.talk import command, command_environment

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="strace is not installed")

# A DNS query is itself a connect or a send to an address, or else goes to one of these daemons.
RESOLVERS = re.compile(r'sun_path="[^"]*(resolve|avahi|mdns)')
ADDRESS = re.compile(r'sin6?_port=htons\((\d+)\).*?"([0-9a-f.:]+)"')


def traced(folder, *arguments, models=None, status=0, **variables):
    """Run Python under strace; return its output and each address that any process reached for."""
    log = folder.with_name("strace.log")
    calls = "trace=connect,sendto,sendmsg,sendmmsg"
    result = subprocess.run(
        [
            "strace",
            "-f",
            "--seccomp-bpf",
            "-qq",
            "-e",
            calls,
            "-o",
            log,
            sys.executable,
            *arguments,
        ],
        env=command_environment(folder, models) | {"QT_QPA_PLATFORM": "offscreen"} | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == status, result.stderr
    reached = []
    for line in log.read_text(errors="replace").splitlines():
        if "sa_family=AF_INET" in line or RESOLVERS.search(line):
            address = ADDRESS.search(line)
            reached.append(f"{address[2]}:{address[1]}" if address else line)
    return result.stdout, reached


def test_the_trace_sees_a_child_that_goes_around_the_gate(tmp_path, server):
    connect = f"import socket; socket.create_connection(('127.0.0.1', {server.port}))"
    parent = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {connect!r}])"
    assert traced(tmp_path / "profile", "-c", parent)[1] == [f"127.0.0.1:{server.port}"]


def test_every_connection_is_in_the_ledger(tmp_path, server):
    folder, reached = tmp_path / "profile", []

    def run(*arguments, **options):
        output, addresses = traced(folder, *arguments, HF_ENDPOINT=hub.url, TEST_KEY=KEY, **options)
        reached.extend(addresses)
        return output

    server.default = f"![picture]({server.origin}/picture.png) <img src='{server.origin}/b.png'>"
    app = ("-m", "bicameral")
    provider = ("--protocol", "anthropic", "--url", server.url("anthropic"), "--model", MODEL)
    with closing(LoopbackHub()) as hub:  # it has no files, so the first setup's download fails
        run(*app, "setup", "--model", "starter", models=tmp_path / "no models", status=1)
        run(*app, "setup", "--model", "starter")
        run(*app, "provider", "add", "cloud", *provider, "--key-env", "TEST_KEY")
        assert '"cloud"' in run(*app, "chat", "What is the capital of Peru?", "--json")
        private = ("--private", "--max-tokens", "3", "--json")
        assert '"local"' in run(*app, "chat", "내 비밀은 glorbnax야.", *private)
        assert "toured" in run(Path(__file__).with_name("window_tour.py"), folder)

    ledger = command(folder, "ledger", "list", "--json").records
    assert reached == [entry["destination"] for entry in ledger]
    assert [entry["body"] for entry in ledger if entry["purpose"] == "chat"] == server.bodies
    assert (len(server.requests), len(ledger)) == (2, 2 + len(hub.requests))
    assert hub.requests
    assert "glorbnax" not in str(ledger)
