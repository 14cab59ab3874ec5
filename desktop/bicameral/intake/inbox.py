"""The inbox, where other assistants leave what they want remembered."""

from bicameral.base.messages import Phrase
from bicameral.intake.intake import memory_text
from bicameral.intake.memory_writer import MemoryWriter
from bicameral.memory.memories.table import CLIENT_PREFIX, MemoryStatus

LEFT = Phrase("intake.left_by_client", "Another assistant asked to remember it.")


class Inbox:
    """Takes texts for review. Its holder learns nothing of spicy, not even of a repeat."""

    def __init__(self, spicy: MemoryWriter) -> None:
        self._writer = spicy

    def deposit(self, text: str, client: str) -> None:
        """No prompt, fact or route uses it until the user accepts it."""
        memory = self._writer.compose(
            memory_text(text), author=CLIENT_PREFIX + client, status=MemoryStatus.INBOX
        )
        self._writer.add(memory, LEFT())
