"""The `bicameral` command. With no subcommand it opens the window."""

import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from bicameral import __version__
from bicameral.cli import mcp
from bicameral.cli.console import explained, printable, tell

# Each has an `app` of commands, and imports the core only when one of them runs.
COMMAND_MODULES = (
    "setup",
    "chat",
    "ask_cloud",
    "lint",
    "memories",
    "facts",
    "tasks",
    "dream",
    "privacy",
    "held_back",
    "transfer",
    "backup",
    "provider",
    "settings",
    "ledger",
    "doctor",
)


def build(serve_mcp: mcp.Serve) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(_options)
    for name in COMMAND_MODULES:
        app.add_typer(import_module(f"bicameral.cli.{name}").app)
    app.add_typer(mcp.commands(serve_mcp))
    return app


def _options(
    context: typer.Context,
    profile: Annotated[Path | None, typer.Option(metavar="DIR", help="The profile folder.")] = None,
    demo: Annotated[bool, typer.Option("--demo", help="Open a throwaway demo profile.")] = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """An assistant that remembers you. With no command, opens the window."""
    if demo:  # or the command would run on the real profile
        raise typer.BadParameter("--demo opens the window and takes no command.")
    context.obj = profile.expanduser() if profile else None
    if version:
        print(f"Bicameral {__version__}")
        raise typer.Exit


def main(serve_mcp: mcp.Serve) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        build(serve_mcp)(prog_name="bicameral")
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except Exception as error:
        tell(printable(explained(error)))
        sys.exit(1)
