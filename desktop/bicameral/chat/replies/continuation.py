"""Continue: asks for the rest of a reply that was cut, and joins it to the same turn."""

import re
from dataclasses import replace

from bicameral.chat.context import wording
from bicameral.chat.context.parts import Context, ContextPart, PartKind
from bicameral.chat.context.prompt import Prompt
from bicameral.chat.draft import Draft
from bicameral.memory.archive.turns import Turn

_LAST_WORD = re.compile(r"(?<=\s)\S{1,40}\Z")
_LEAST_REPEAT, _LONGEST_REPEAT = 12, 2000


def whole_words(reply: str) -> str:
    """The cut may have fallen inside the last word, so the model writes that one again."""
    return _LAST_WORD.sub("", reply)


def joined(reply: str, rest: str) -> str:
    """Some models start by repeating how they had ended."""
    kept, rest = whole_words(reply), rest.lstrip(" ")
    if not rest.strip():
        return reply
    sizes = range(min(len(kept), _LONGEST_REPEAT), _LEAST_REPEAT - 1, -1)
    return kept + rest[next((size for size in sizes if rest.startswith(kept[-size:])), 0) :]


def context_to_continue(prompt: Prompt, turn: Turn, excluded: frozenset[str]) -> Context:
    """The turn's own context, with its exchange as history. It only writes, so it has no tools."""
    budget, turn = prompt.budget, prompt.notes.redactor.turn(turn)
    draft = Draft(turn.text, turn.conversation, turn.attachments, excluded=excluded)
    context = prompt.build(draft, prompt.view.history(turn.conversation, turn.id), {turn.id})
    *parts, message = (part for part in context.parts if part.kind != PartKind.TOOL)
    ask = ContextPart(PartKind.MESSAGE, wording.CONTINUE, budget.count_message(wording.CONTINUE))
    history = context.of_kind(PartKind.USER, PartKind.ASSISTANT)

    def room() -> int:
        return budget.for_prompt - sum(part.tokens for part in (*parts, message, ask))

    written = whole_words(turn.reply)
    while history and room() < budget.count_message(written):
        parts.remove(history.pop(0))
        parts.remove(history.pop(0))
    if room() < budget.count_message(written):  # its end matters most
        ending = budget.shortened(written[::-1], room() - budget.count_message(""))
        written = written[len(written) - len(ending.removesuffix(wording.CUT)) :]
    asked = replace(message, kind=PartKind.USER, item=turn.id, hemisphere=turn.hemisphere)
    tokens = budget.count_message(written)
    answered = replace(asked, kind=PartKind.ASSISTANT, text=written, tokens=tokens)
    return replace(context, parts=[*parts, asked, answered, ask], lookup="")
