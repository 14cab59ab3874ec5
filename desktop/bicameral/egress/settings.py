"""Settings of the gate: what may leave, and whether it is reviewed first."""

from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting

LOCAL_ONLY = Setting(
    "egress.local_only",
    False,
    Phrase("egress.local_only.label", "Local only"),
    Phrase(
        "egress.local_only.help",
        "Never contact a provider. The local model answers; you can still download models.",
    ),
)
REVIEW_REQUESTS = Setting(
    "egress.review_requests",
    False,
    Phrase("egress.review_requests.label", "Review every request before it is sent"),
    Phrase(
        "egress.review_requests.help",
        "Show the exact text that would go to a provider, and wait for you to press Send.",
    ),
)
USE_PROXY = Setting(
    "egress.use_proxy",
    True,
    Phrase("egress.use_proxy.label", "Use the proxy named by HTTPS_PROXY"),
    Phrase(
        "egress.use_proxy.help",
        "Only for HTTPS to other machines. The ledger names the proxy on each request it carried.",
    ),
)
SERVE_MCP = Setting(
    "egress.serve_mcp",
    False,
    Phrase("egress.serve_mcp.label", "Let other assistants use safe memory (MCP)"),
    Phrase(
        "egress.serve_mcp.help",
        "A program that runs `bicameral mcp` can read safe memories. Each answer is in Audit.",
    ),
)
