"""Builds the exact request that a draft would make, for the user to approve."""

from bicameral.chat.chat import Chat
from bicameral.chat.draft import Draft
from bicameral.egress.request import PreparedRequest
from bicameral.models.providers.cloud import CloudModel
from bicameral.wall.stand_ins.model import StandInModel


def request_of(chat: Chat, draft: Draft) -> PreparedRequest | None:
    """None if the local model would answer."""
    preview = chat.preview(draft)
    if isinstance(preview.model, CloudModel | StandInModel) and preview.context:
        return preview.model.prepare(preview.context.request())
    return None
