"""Send this once: one private message goes to a provider, and its turn stays in spicy."""

from dataclasses import replace

from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Phrase
from bicameral.base.settings import Settings
from bicameral.chat.attachments import images
from bicameral.chat.context import wording
from bicameral.chat.context.last_built import BuiltPrompt
from bicameral.chat.context.parts import Context, PartKind
from bicameral.chat.context.prompt import TOO_LONG, MessageTooLong, Prompt
from bicameral.chat.draft import Draft, SendOnce
from bicameral.chat.turn_runner import TurnRunner
from bicameral.chat.view import History, View
from bicameral.models.interface import ChatModel

NO_PROVIDER = Phrase(
    "chat.no_provider_for_once", "There is no provider to send this to; add one in Settings."
)


class ConsentedRequests:
    """Builds the one request that the user approves. It reads only safe, and writes nothing."""

    def __init__(self, safe: View, settings: Settings) -> None:
        self._view = replace(safe, writer=None)
        self._settings = settings

    def build(self, draft: Draft, model: ChatModel) -> BuiltPrompt:
        """An image goes as pixels alone, without its file's name."""
        prompt = Prompt(self._view, model, self._settings, draft.max_tokens)
        if not draft.images:
            return BuiltPrompt(prompt, self._context(prompt, draft), History([]))
        documents = tuple(item for item in draft.attachments if not item.image)
        words = replace(draft, text=draft.text or wording.IMAGE_ALONE, attachments=documents)
        context = self._context(prompt, words)
        context.images = draft.images
        needed = images.TOKENS * len(draft.images)
        if needed > (room := prompt.budget.for_prompt - context.tokens):
            raise MessageTooLong(TOO_LONG(tokens=needed, model=model.model, room=room))
        return BuiltPrompt(prompt, context, History([]))

    def _context(self, prompt: Prompt, draft: Draft) -> Context:
        if draft.once is SendOnce.BARE:
            budget = prompt.budget
            context = Context(Hemisphere.SAFE, budget.window, budget.reply_tokens, prompt.relay_at)
            context.parts = [prompt.check_fits(draft)]
            return context
        context = TurnRunner(self._view, self._settings).preview(draft, prompt.model)
        # A tool call would send the message again, in a request that nobody approved.
        context.parts = [part for part in context.parts if part.kind != PartKind.TOOL]
        return context
