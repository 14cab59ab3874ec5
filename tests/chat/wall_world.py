"""One profile of the wall test, with a provider and a local model that answer by rule."""

import shutil
import tempfile
import zlib
from datetime import UTC, datetime
from pathlib import Path

from bicameral.base.clock import ManualClock
from bicameral.chat.settings import RELAY_TOKENS
from bicameral.dream.settings import SAFE_IN_CLOUD
from bicameral.egress.settings import SERVE_MCP
from bicameral.models.interface import ToolCall
from bicameral.privacy.audit.readable import content_text
from tests.support.fakes import QuickProfile, ScriptedModel
from tests.support.provider import LoopbackProvider, Reply

TOOL_CALLS = [
    ("search_memory", {"query": "sister Mina Dana Porto Oslo"}),
    ("list_tasks", {}),
    ("open_receipt", {"memory": "m1"}),
    ("finish_task", {"task": "t1"}),
    ("correct_fact", {"memory": "m1", "wrong": "Porto", "value": "Oslo"}),
    ("add_task", {"text": "Draft a letter"}),
    ("remember", {"text": "Where do I live?"}),
]


def cloud_reply(request):
    """A function of the request alone, which repeats its last words so that replies carry them."""
    last = request.json["messages"][-1]
    choice = zlib.crc32(request.body) % (2 * len(TOOL_CALLS))
    if request.json.get("tools") and last["role"] == "user" and choice < len(TOOL_CALLS):
        return Reply("", tool_calls=[TOOL_CALLS[choice]])
    return Reply(f"You said: {content_text(last['content'])[-120:]}")


def local_reply(request):
    last = request.messages[-1]
    choice = zlib.crc32(last.text.encode()) % (2 * len(TOOL_CALLS))
    if request.tools and last.role == "user" and choice < len(TOOL_CALLS):
        return [ToolCall("call", *TOOL_CALLS[choice])]
    return f"You said: {last.text[-120:]}"


class World:
    def __init__(self, plant):
        self.folder = Path(tempfile.mkdtemp())
        self.clock = ManualClock(datetime(2026, 3, 10, 12, tzinfo=UTC))
        self.server = LoopbackProvider()
        self.server.default = cloud_reply
        self._plant = plant
        self._open()
        self.server.install(self.profile.providers)
        self.profile.settings.set(RELAY_TOKENS, 200)
        self.profile.settings.set(SAFE_IN_CLOUD, True)
        self.profile.settings.set(SERVE_MCP, True)

    def _open(self):
        model = ScriptedModel()
        model.default, model.supports_tools, model.context_tokens = local_reply, True, 8192
        self.profile = QuickProfile(self.folder, self.clock, model)
        self._plant(self.profile)

    def restart(self):
        self.profile.close()
        self._open()

    def memory(self, hemisphere, pick):
        memories = list(self.profile.store(hemisphere).memories.all())
        return memories[pick % len(memories)] if memories else None

    def close(self):
        self.profile.close()
        self.server.close()
        shutil.rmtree(self.folder)
