"""Ask the cloud without my details: a private question in a general form, which is sent bare."""

from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass
from threading import Event

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.messages import Message, Phrase
from bicameral.chat.draft import Draft, SendOnce
from bicameral.chat.view import View
from bicameral.intake.intake import cleaned
from bicameral.language.analysis import analyse
from bicameral.language.characters import plain
from bicameral.memory.archive.turns import Turn
from bicameral.models.interface import ChatMessage, ChatRequest, Finished, TextDelta
from bicameral.models.local import LocalModel
from bicameral.wall.checks.credentials import find_credential
from bicameral.wall.checks.details import Detail, find_details, without_details
from bicameral.wall.checks.numbers import find_private_number

LONGEST = 8000  # characters; more could not be checked by eye
EARLIER_MESSAGES = 2
DRAFT_TOKENS = 200

_INSTRUCTION = (
    "Rewrite the last message as one general question that anybody could ask an expert, in the"
    " same language. Keep what an answer depends on. Leave out every name, place, employer, date,"
    " contact detail and exact amount. Do not answer it. Write the question alone."
)

TOO_LONG = Phrase(
    "chat.general_too_long",
    "A general question may have {limit} characters, and this has {length}; shorten it.",
)


@dataclass(frozen=True)
class GeneralForm:
    text: str  # what would be sent
    details: list[Detail]  # in the text that it was made from, removed or kept
    warning: Message | None  # a credential or a private number is still in it


class GeneralQuestions:
    """Drafts the general form of a private question. It writes nothing and sends nothing."""

    def __init__(self, spicy: View, local: LocalModel) -> None:
        self._view = spicy
        self._local = local

    def can_draft(self, turn: Turn) -> bool:
        fits = len(turn.text) <= LONGEST
        return fits and self._local.capable and self._local.speaks(analyse(turn.text).language)

    def draft(self, turn: Turn, stop: Event) -> str:
        """The local model's wording if it gives a whole one, and otherwise the user's own."""
        if not self.can_draft(turn):
            return turn.text
        earlier = self._view.history(turn.conversation, turn.id).turns[-EARLIER_MESSAGES:]
        said = "".join(f"Earlier message: {before.text[:500]}\n" for before in earlier)
        request = ChatRequest(
            Hemisphere.SPICY,
            _INSTRUCTION,
            (ChatMessage("user", f"{said}Last message: {turn.text}"),),
            DRAFT_TOKENS,
            purpose="generalise",
            temperature=0.0,
        )
        try:
            with closing(self._local.stream(request, stop)) as stream:
                events = list(stream)
        except UserError:
            return turn.text
        text = cleaned("".join(e.text for e in events if isinstance(e, TextDelta))).strip()
        is_whole = any(isinstance(e, Finished) and e.reason == "end" for e in events)
        return text if text and is_whole else turn.text

    def general_form(self, text: str, kept: Collection[str] = ()) -> GeneralForm:
        """A model's draft is marked too, since it may have left a name in."""
        if len(text) > LONGEST:
            raise UserError(TOO_LONG(limit=LONGEST, length=len(text)))
        details = find_details(text, *self._view.stores)
        general = without_details(text, details, kept)
        rest = plain(general)
        return GeneralForm(general, details, find_credential(rest) or find_private_number(rest))


def bare_draft(text: str, conversation: str) -> Draft:
    return Draft(text, conversation, once=SendOnce.BARE)
