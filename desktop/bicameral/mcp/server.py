"""Serves the service over standard input and output."""

from collections.abc import Callable
from typing import Any

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from bicameral import __version__
from bicameral.base.errors import UserError
from bicameral.mcp.service import MOST, McpService
from bicameral.profile import Profile


def service_of(profile: Profile) -> McpService:
    return McpService(
        profile.safe_recall, profile.inbox, profile.ledger, profile.settings, profile.settle
    )


def serve(profile: Profile) -> None:
    """Until the client closes the pipe."""
    service = service_of(profile)
    service.require_consent()
    # The library's own log would quote arguments.
    server: MCPServer[Any] = MCPServer("bicameral", version=__version__, log_level="CRITICAL")

    @server.tool(structured_output=False)
    def recall(query: str, context: Context[Any, Any], limit: int = MOST) -> str:
        """Find what the user's memory holds about a question. Returns JSON, best match first."""
        return _answer(lambda client: service.recall(client, query, limit), context)

    @server.tool(structured_output=False)
    def remember(text: str, context: Context[Any, Any]) -> str:
        """Offer one self-contained statement about the user, who reviews it before it is kept."""
        return _answer(lambda client: service.remember(client, text), context)

    server.run("stdio")


def _answer(action: Callable[[str], str], context: Context[Any, Any]) -> str:
    parameters = context.session.client_params
    try:
        return action(parameters.client_info.name if parameters else "")
    except UserError as error:
        # A fault's own sentence may name a file, and no ledger row would cover it.
        is_ours = error.code.startswith(("mcp.", "intake."))
        raise ToolError(str(error) if is_ours else "Bicameral could not answer.") from None
