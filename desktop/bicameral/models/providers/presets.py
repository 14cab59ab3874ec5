"""Well-known providers. Their models are always listed by the provider, never here."""

from dataclasses import dataclass

from bicameral.models.providers.config import Protocol


@dataclass(frozen=True)
class Preset:
    name: str
    protocol: Protocol
    url: str
    context_tokens: int  # until the provider's model list or the user says otherwise
    needs_key: bool = True


PRESETS = (
    Preset("Anthropic", Protocol.ANTHROPIC, "https://api.anthropic.com", 200_000),
    Preset("OpenAI", Protocol.OPENAI, "https://api.openai.com/v1", 128_000),
    Preset(
        "Gemini",
        Protocol.OPENAI,
        "https://generativelanguage.googleapis.com/v1beta/openai",
        128_000,
    ),
    Preset("OpenRouter", Protocol.OPENAI, "https://openrouter.ai/api/v1", 32_768),
    Preset("Ollama", Protocol.OPENAI, "http://localhost:11434/v1", 4096, needs_key=False),
)

_USUAL_CONTEXT = {Protocol.ANTHROPIC: 200_000, Protocol.OPENAI: 32_768, Protocol.RESPONSES: 128_000}


def preset_for(protocol: Protocol, url: str) -> Preset:
    """The preset at this address, or a nameless one with the protocol's usual values."""
    for preset in PRESETS:
        if (preset.protocol, preset.url) == (protocol, url.rstrip("/")):
            return preset
    return Preset("", protocol, url, _USUAL_CONTEXT[protocol], needs_key=False)
