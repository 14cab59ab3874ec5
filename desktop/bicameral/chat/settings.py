"""Settings of a chat turn."""

from bicameral.base.messages import Phrase
from bicameral.base.settings import Setting

RELAY_PERCENT = Setting(
    "chat.relay_percent",
    45,
    Phrase("setting.relay_percent", "Clear the context at (%)"),
    Phrase(
        "setting.relay_percent.help",
        "The share of the model's free room that the conversation may fill before a relay.",
    ),
    bounds=(10, 90),
)
RELAY_TOKENS = Setting(
    "chat.relay_tokens",
    16_000,
    Phrase("setting.relay_tokens", "Clear the context at (tokens)"),
    Phrase("setting.relay_tokens.help", "A relay also happens here, however large the model."),
    bounds=(200, 1_000_000),
)
REPLY_TOKENS = Setting(
    "chat.reply_tokens",
    0,
    Phrase("setting.reply_tokens", "Longest reply (tokens)"),
    Phrase(
        "setting.reply_tokens.help",
        "0 sizes it from the model. Thinking counts, and a reply gets at most a quarter of the "
        "model's window.",
    ),
    bounds=(0, 128_000),
)
USE_TOOLS = Setting(
    "chat.use_tools",
    True,
    Phrase("setting.use_tools", "Let models use memory tools"),
    Phrase("setting.use_tools.help", "They can search, remember and keep tasks, but not forget."),
)
