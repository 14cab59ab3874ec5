"""The panes on the rail, in order. Each is imported only when it is built."""

import pkgutil
from dataclasses import dataclass

from bicameral.base.messages import Phrase
from bicameral.ui.context import WindowContext
from bicameral.ui.widgets.pane import Pane


@dataclass(frozen=True)
class PaneSpec:
    key: str
    title: Phrase
    icon: str
    location: str  # module:Class

    def build(self, context: WindowContext) -> Pane:
        pane: Pane = pkgutil.resolve_name(self.location)(context)
        return pane


PANES: list[PaneSpec] = [
    PaneSpec(
        "chat", Phrase("pane.chat", "Chat"), "chat-outline", "bicameral.ui.chat.pane:ChatPane"
    ),
    PaneSpec(
        "memory", Phrase("pane.memory", "Memory"), "brain", "bicameral.ui.memory.pane:MemoryPane"
    ),
    PaneSpec(
        "dreams",
        Phrase("pane.dreams", "Dreams"),
        "weather-night",
        "bicameral.ui.dreams.pane:DreamsPane",
    ),
    PaneSpec(
        "audit",
        Phrase("pane.audit", "Audit"),
        "text-box-search-outline",
        "bicameral.ui.audit.pane:AuditPane",
    ),
]
