"""`mcp`. The server is a face of its own, so it is handed in rather than imported."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.mcp_launch import client_configuration, find_session_bus
from bicameral.cli.console import open_profile, profile_folder, tell
from bicameral.egress.settings import SERVE_MCP

if TYPE_CHECKING:
    from bicameral.profile import Profile

Serve = Callable[["Profile"], None]


def commands(serve: Serve) -> typer.Typer:
    app = typer.Typer()

    @app.command()
    def mcp(
        context: typer.Context,
        enable: Annotated[
            bool | None,
            typer.Option("--enable/--disable", help="Turn serving on or off, and exit."),
        ] = None,
        config: Annotated[
            bool, typer.Option("--config", help="Print what to paste into the other program.")
        ] = False,
    ) -> None:
        """Serve safe memory to another assistant over standard input and output."""
        if config:
            typer.echo(client_configuration(profile_folder(context)))
            if enable is None:
                return
        elif enable is None:
            find_session_bus()
        with open_profile(context) as profile:
            if enable is None:
                serve(profile)
            else:
                profile.settings.set(SERVE_MCP, enable)
                tell(f"Serving safe memory to other assistants is {'on' if enable else 'off'}.")

    return app
