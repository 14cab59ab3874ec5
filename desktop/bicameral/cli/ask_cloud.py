"""`ask-cloud`: a private question goes to the provider in a general form, and alone."""

from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.errors import UserError
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.base.progress import finish
from bicameral.cli import console

if TYPE_CHECKING:
    from bicameral.chat.private_turns.general_question import GeneralQuestions
    from bicameral.profile import Profile

app = typer.Typer()

NOTHING_TO_ASK = Phrase(
    "cli.nothing_to_ask",
    "Give the question, or with --conversation the label of one that has a private message.",
)
SEND_NEEDS_TEXT = Phrase(
    "cli.send_needs_text", "Give --send the exact text to send; without it, you get a draft."
)


@app.command("ask-cloud")
def ask_cloud(
    context: typer.Context,
    text: Annotated[str, typer.Argument(help="Default: the last private message.")] = "",
    conversation: Annotated[str, typer.Option(help="The private conversation's label.")] = "",
    send: Annotated[bool, typer.Option("--send", help="Send TEXT, as it is and alone.")] = False,
    as_json: console.JsonFlag = False,
) -> None:
    """Draft a private question without its details; with --send, ask the provider that alone."""
    if send and not text.strip():
        raise UserError(SEND_NEEDS_TEXT())
    with console.open_profile(context) as profile:
        if send:
            id = profile.conversations.labelled(conversation) if conversation else new_id()
            _send(profile, text, id, as_json)
        else:
            _show_draft(profile, text or _drafted(profile, conversation), as_json)


def _questions(profile: "Profile") -> "GeneralQuestions":
    from bicameral.chat.private_turns.general_question import GeneralQuestions

    return GeneralQuestions(profile.chat.full_view(new_id()), profile.local_model)


def _drafted(profile: "Profile", label: str) -> str:
    id = profile.spicy.conversations.labelled(label) if label else None
    turn = profile.spicy.turns.last(id) if id else None
    if turn is None or not turn.text:
        raise UserError(NOTHING_TO_ASK())
    return _questions(profile).draft(turn, Event())


def _show_draft(profile: "Profile", text: str, as_json: bool) -> None:
    from bicameral.chat.outgoing import request_of
    from bicameral.chat.private_turns.general_question import bare_draft

    form = _questions(profile).general_form(text)
    request = request_of(profile.chat, bare_draft(form.text, new_id()))
    assert request
    removed = list(dict.fromkeys(detail.text for detail in form.details))
    record = {"question": form.text, "removed": removed, "request": request.text}
    console.emit(record, as_json, f"{form.text}\n\nTo {request.masked_url}:\n{request.text}")
    if form.warning:
        console.tell(form.warning)
    console.tell("Nothing was sent. Edit the question, then give it as TEXT with --send.")


def _send(profile: "Profile", text: str, conversation: str, as_json: bool) -> None:
    from bicameral.chat.private_turns.general_question import bare_draft
    from bicameral.memory.archive.turns import TurnStatus

    turn = finish(profile.chat.send(bare_draft(text, conversation), Event()))
    if turn.error and turn.status != TurnStatus.DONE:
        raise UserError(turn.error)
    record = {"hemisphere": turn.hemisphere, "answered_by": turn.answered_by, "reply": turn.reply}
    console.emit(record, as_json, turn.reply)
