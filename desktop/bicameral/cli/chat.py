"""`chat` and `route`."""

import sys
from threading import Event
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.errors import UserError
from bicameral.base.hemisphere import Hemisphere
from bicameral.base.ids import new_id
from bicameral.base.messages import Phrase
from bicameral.base.progress import finish
from bicameral.cli.console import (
    JsonFlag,
    LineFailed,
    Record,
    Text,
    check_clock,
    field,
    for_each_input,
    label_field,
    open_to_route,
    printable,
    tell,
)

if TYPE_CHECKING:
    from bicameral.chat.events import TurnEvent

app = typer.Typer()

ONE_CHOICE = Phrase(
    "cli.one_route_choice", "Choose only one of --private, --send-once and --not-private."
)


@app.command()
def chat(
    context: typer.Context,
    text: Text,
    private: Annotated[bool, typer.Option("--private", help="Keep it on this machine.")] = False,
    max_tokens: Annotated[int | None, typer.Option(min=1, help="The longest reply.")] = None,
    conversation: Annotated[str, typer.Option(help="A label; the same one continues it.")] = "",
    send_once: Annotated[
        bool, typer.Option("--send-once", help="Send it to the provider, but keep it in spicy.")
    ] = False,
    not_private: Annotated[
        bool, typer.Option("--not-private", help="Treat it as safe, and teach the router.")
    ] = False,
    back_to_safe: Annotated[
        bool, typer.Option("--back-to-safe", help="Route it, though the conversation is private.")
    ] = False,
    real_values: Annotated[
        bool, typer.Option("--real-values", help="Send its contact details without stand-ins.")
    ] = False,
    model: Annotated[
        str, typer.Option(metavar="ID", help="Another model of the default provider.")
    ] = "",
    as_json: JsonFlag = False,
) -> None:
    """Send a message and print the reply."""
    from bicameral.chat.draft import Draft, ModelChoice, SendOnce
    from bicameral.language.personal.contacts import find_contacts
    from bicameral.memory.archive.turns import TurnStatus

    streams = text != "-" and not as_json
    with open_to_route(context) as profile:
        check_clock(profile)

        def answer(line: Record) -> tuple[Record, str]:
            message = field(line, "text", str)
            is_private = field(line, "private", bool, False) or private
            once = field(line, "send_once", bool, False) or send_once
            is_safe = field(line, "not_private", bool, False) or not_private
            if is_private + once + is_safe > 1:
                raise UserError(ONE_CHOICE())
            label = label_field(line, "conversation") or conversation
            id = profile.conversations.labelled(label) if label else new_id()
            if label and (field(line, "back_to_safe", bool, False) or back_to_safe):
                profile.conversations.set_private(id, False)
            as_typed = field(line, "real_values", bool, False) or real_values
            contacts = find_contacts(message, unsure=True) if as_typed else []
            draft = Draft(
                message,
                id,
                private=is_private,
                override=Hemisphere.SAFE if is_safe else None,
                once=SendOnce.WITH_SAFE if once else None,
                choice=ModelChoice("", model) if model else profile.conversations.chosen_model(id),
                max_tokens=max_tokens,
                real_values=frozenset(contact.key for contact in contacts),
            )
            turn = finish(profile.chat.send(draft, Event()), _show if streams else None)
            profile.catch_up(profile.store(turn.hemisphere))
            record = {
                "hemisphere": turn.hemisphere,
                "answered_by": turn.answered_by,
                "reason": str(turn.reason),
                "reply": turn.reply,
            }
            if turn.error and turn.status != TurnStatus.DONE:
                raise LineFailed(turn.error, record)
            if turn.error:
                record["cut"] = str(turn.error)
                tell(f"\n{turn.error}" if streams else turn.error)
            return record, ""

        for_each_input(text, as_json, answer)


def _show(event: "TurnEvent") -> None:
    from bicameral.chat.events import MessageStored
    from bicameral.models.interface import TextDelta, Waiting

    if isinstance(event, TextDelta):
        sys.stdout.write(printable(event.text))
        sys.stdout.flush()
    elif isinstance(event, Waiting):
        tell(event.message)
    elif isinstance(event, MessageStored) and event.turn.answered_by:
        turn = event.turn
        tell(printable(f"[{turn.hemisphere}, {turn.answered_by}] {turn.reason}"))


@app.command()
def route(context: typer.Context, text: Text, as_json: JsonFlag = False) -> None:
    """Say where a message would go as a new conversation. Stores nothing."""
    from bicameral.chat.draft import Draft

    with open_to_route(context) as profile:

        def decide(line: Record) -> tuple[Record, str]:
            found = profile.chat.route(Draft(field(line, "text", str), new_id()))
            record = {
                "hemisphere": found.hemisphere,
                "reason": str(found.reason),
                "borderline": found.borderline,
            }
            return record, f"{found.hemisphere}: {found.reason}"

        for_each_input(text, as_json, decide)
