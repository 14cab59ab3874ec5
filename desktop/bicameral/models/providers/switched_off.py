"""Says what a provider's refusals have made us leave out of its requests."""

from bicameral.base.messages import Message, Phrase
from bicameral.models.providers.config import Provider, Quirk

NO_IMAGES = Phrase("provider.off.images", "{model}: images are off.")
SHORT_REPLIES = Phrase("provider.off.long_replies", "{model}: replies end at {tokens} tokens.")
_BY_QUIRK = {
    Quirk.NO_TOOLS: Phrase("provider.off.tools", "{model}: the memory tools are off."),
    Quirk.TOOLS_NEED_RESPONSES: Phrase(
        "provider.off.tools_need_responses",
        "{model}: the memory tools are off; this server takes them only in the Responses protocol.",
    ),
    Quirk.NO_USAGE: Phrase("provider.off.usage", "{model}: token counts are off."),
    Quirk.NO_TEMPERATURE: Phrase("provider.off.temperature", "{model}: the temperature is off."),
    Quirk.NO_SCHEMA: Phrase("provider.off.schema", "{model}: structured answers are off."),
    Quirk.NO_CACHE_MARKS: Phrase("provider.off.cache", "{model}: prompt caching is off."),
    **dict.fromkeys(
        (Quirk.NO_REASONING_BACK, Quirk.NO_ENCRYPTED_REASONING),
        Phrase("provider.off.reasoning", "{model}: its reasoning is not sent back to it."),
    ),
}
_SHORT_REPLY = 16_000  # above this, a model's limit is not worth a line


def switched_off(provider: Provider) -> list[Message]:
    lines = []
    for info in provider.models:
        lines += [line(model=info.id) for quirk, line in _BY_QUIRK.items() if quirk in info.quirks]
        if info.takes_images is False:
            lines.append(NO_IMAGES(model=info.id))
        if info.reply_tokens and info.reply_tokens < _SHORT_REPLY:
            lines.append(SHORT_REPLIES(model=info.id, tokens=info.reply_tokens))
    return lines
