"""Messages for people: a code plus parameters, so that the window can translate them."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias

Parameter: TypeAlias = "str | int | float | Message"


@dataclass(frozen=True)
class Message:
    code: str
    english: str
    parameters: dict[str, Parameter] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.english.format(**self.parameters)

    def to_json(self) -> dict[str, Any]:
        parameters = {
            name: value.to_json() if isinstance(value, Message) else value
            for name, value in self.parameters.items()
        }
        return {"code": self.code, "english": self.english, "parameters": parameters}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Message":
        parameters = {
            name: cls.from_json(value) if isinstance(value, dict) else value
            for name, value in data["parameters"].items()
        }
        return cls(data["code"], data["english"], parameters)


@dataclass(frozen=True)
class Phrase:
    """Declares a message. Give both arguments as literals: Qt's lupdate reads them from source."""

    code: str
    english: str

    def __call__(self, **parameters: Parameter) -> Message:
        return Message(self.code, self.english, parameters)
