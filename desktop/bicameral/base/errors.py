"""Failures that a person can act on. Any other exception is a bug."""

from bicameral.base.messages import Message


class UserError(Exception):
    """Carries one sentence with the cause and the remedy."""

    def __init__(self, message: Message) -> None:
        super().__init__(str(message))
        self.message = message

    @property
    def code(self) -> str:
        return self.message.code
