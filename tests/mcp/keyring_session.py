"""Starts `bicameral mcp` as the official client does. Run inside a private D-Bus session."""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

from bicameral.vault.vault import Vault
from tests.vault import gnome_session


async def leave_a_note(server):
    async with Client(StdioServerParameters(**server)) as client:
        print((await client.call_tool("remember", {"text": "I keep bees."})).content[0].text)


def walk(folder, _collection):
    Vault.create(folder, None).close()
    command = [
        sys.executable,
        "-m",
        "bicameral",
        "--profile",
        folder,
        "mcp",
        "--enable",
        "--config",
    ]
    configuration = json.loads(subprocess.check_output(command))
    asyncio.run(leave_a_note(configuration["mcpServers"]["bicameral"]))


if __name__ == "__main__":
    gnome_session.main(Path(sys.argv[1]), walk)
