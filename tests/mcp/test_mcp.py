"""`bicameral mcp`, through the official client."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile

import pytest
from mcp import Client, StdioServerParameters
from mcp.types import Implementation

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.mcp_launch import find_session_bus
from bicameral.egress.settings import SERVE_MCP
from bicameral.mcp.server import service_of
from bicameral.mcp.service import ACKNOWLEDGEMENT
from bicameral.memory.memories.table import MemoryStatus
from tests.support.pages import holds
from tests.support.talk import command, command_environment, say
from tests.vault.helpers import CHECKOUT


def as_client(profile, session):
    async def connect():
        server = StdioServerParameters(
            command=sys.executable,
            args=["-m", "bicameral", "mcp"],
            env=command_environment(profile.folder),
        )
        async with Client(server, client_info=Implementation(name="Scribe", version="1")) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                return ("error: " if result.is_error else "") + result.content[0].text

            return await session(call)

    return asyncio.run(connect())


def test_it_is_off_until_turned_on(profile):
    refused = command(profile.folder, "mcp")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "--enable" in refused.stderr
    assert command(profile.folder, "mcp", "--enable").returncode == 0
    assert profile.settings.get(SERVE_MCP)


def test_a_client_reads_safe_through_the_ledger_and_writes_to_the_inbox(profile):
    sister = profile.intake.remember("My sister's name is Mina.", hemisphere=Hemisphere.SAFE)
    profile.intake.remember("My sister has glorbnax disease.", hemisphere=Hemisphere.SPICY)
    profile.settings.set(SERVE_MCP, True)

    async def session(call):
        answers = [await call("recall", query="What do you know about my sister?")]
        for text in ("The user keeps zorblings.", "My sister has glorbnax disease.", sister.text):
            answers.append(await call("remember", text=text))
        answers.append(await call("recall", query="zorblings"))
        profile.settings.set(SERVE_MCP, False)
        return answers, await call("recall", query="sister")

    answers, after_turning_off = as_client(profile, session)
    found, *acknowledgements, not_found = answers
    assert [memory["text"] for memory in json.loads(found)["memories"]] == [sister.text]
    assert len(set(acknowledgements)) == 1
    assert json.loads(not_found) == {"memories": []}
    assert after_turning_off.startswith("error: ")
    entries = list(profile.ledger.entries())
    assert [profile.ledger.contents(entry.number).body for entry in entries] == answers
    assert {entry.destination for entry in entries} == {"Scribe"}
    assert profile.ledger.contents(entries[0].number).carried == (sister.id,)

    waiting = list(profile.spicy.memories.all(MemoryStatus.INBOX))
    assert [memory.author for memory in waiting] == ["client:Scribe"] * 3
    assert not holds(profile.safe.db, "zorblings")
    assert all("zorblings" not in found.memory.text for found in profile.recall.search("zorblings"))
    profile.intake.restore([waiting[0].id])
    assert profile.recall.search("zorblings")[0].memory.id == waiting[0].id


@pytest.mark.skipif(
    not (shutil.which("gnome-keyring-daemon") and shutil.which("dbus-run-session")),
    reason="needs gnome-keyring and dbus",
)
def test_the_printed_configuration_reaches_the_keyring_from_a_bare_environment(tmp_path):
    # A short path, because sockets are made in it; no display, so nothing can prompt.
    with tempfile.TemporaryDirectory() as home:
        variables = {"PATH": os.environ["PATH"], "HOME": home, "XDG_RUNTIME_DIR": home}
        script = [sys.executable, "-m", "tests.mcp.keyring_session", tmp_path / "kept"]
        session = subprocess.run(
            ["dbus-run-session", "--", *script], env=variables, cwd=CHECKOUT, capture_output=True
        )
    assert session.stdout.decode().splitlines() == [ACKNOWLEDGEMENT, "walked"], session.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a session bus")
def test_a_bus_that_the_client_did_not_name_is_found_in_its_usual_place(monkeypatch):
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as bus:
        bus.bind(f"{folder}/bus")
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "")
        find_session_bus()
        assert os.environ["DBUS_SESSION_BUS_ADDRESS"] == f"unix:path={folder}/bus"


def test_a_short_memory_comes_with_the_words_that_it_answered(profile, provider):
    provider.script("Gladly. Which day is your cello lesson?")
    opening = say(profile, "help me email my cello teacher at ines@example.org")
    say(profile, "thursdays")
    profile.settings.set(SERVE_MCP, True)
    answer = service_of(profile).recall("Scribe", "which day is my cello lesson?")
    found = next(m for m in json.loads(answer)["memories"] if m["text"] == "thursdays")
    assert found["context"] == [
        {"speaker": "the user", "text": "help me email my cello teacher at [EMAIL_1]"},
        {"speaker": "the assistant", "text": "Which day is your cello lesson?"},
    ]
    told = [item.words for item in profile.ledger.told(3) if item.ids == (opening.id,)]
    assert told == [quotation["text"] for quotation in found["context"]]
