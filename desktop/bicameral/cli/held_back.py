"""`held-back`: safe items that an always-private entry, or an upgrade's review, keeps unsent."""

from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import finish
from bicameral.cli.console import JsonFlag, emit, open_to_route, tell

if TYPE_CHECKING:
    from bicameral.privacy.held_back import HeldItem
    from bicameral.profile import Profile

NOT_HELD = Phrase(
    "cli.not_held", "Nothing held back has the id {id}; `bicameral held-back list` shows what is."
)
HOLDS_AN_ENTRY = Phrase(
    "cli.holds_an_entry", "{id} holds an always-private entry; move it, or remove the entry."
)

app = typer.Typer()
commands = typer.Typer(help="What is in safe but is not sent.", no_args_is_help=True)
app.add_typer(commands, name="held-back")

Ids = Annotated[list[str] | None, typer.Argument(metavar="ID...")]
Everything = Annotated[bool, typer.Option("--all", help="All that is listed.")]


@commands.command("list")
def list_items(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List them, after checking whatever an older version stored."""
    with open_to_route(context) as profile:
        finish(profile.held_back.check_old())
        for item in profile.held_back.items():
            emit(vars(item), as_json, line_for(item))


@commands.command()
def move(
    context: typer.Context, ids: Ids = None, every: Everything = False, as_json: JsonFlag = False
) -> None:
    """Move them to spicy, with all that depends on them."""
    with open_to_route(context) as profile:
        chosen = _chosen(profile, ids, every)
        memories, turns = ([i.id for i in chosen if i.kind == kind] for kind in ("memory", "turn"))
        profile.privacy.move_held_back(memories, turns)
        for item in chosen:
            if profile.safe.tasks.get(item.id):
                tell(f"The task {item.id} stays in safe, and is not sent.")
            else:
                emit({"id": item.id, "hemisphere": "spicy"}, as_json, f"Moved {item.id}.")


@commands.command()
def release(
    context: typer.Context, ids: Ids = None, every: Everything = False, as_json: JsonFlag = False
) -> None:
    """Say that items held for review are not private, so that they can be sent again."""
    with open_to_route(context) as profile:
        chosen = _chosen(profile, ids, every)
        if not every and (bound := [item.id for item in chosen if item.reason != "review"]):
            raise UserError(HOLDS_AN_ENTRY(id=bound[0]))
        released = [item.id for item in chosen if item.reason == "review"]
        profile.held_back.release(released)
    for id in released:
        emit({"id": id, "released": True}, as_json, f"Released {id}.")


def line_for(item: "HeldItem") -> str:
    return f"{item.id}  {item.kind:6}  {item.reason:13}  {' '.join(item.text[:100].split())}"


def _chosen(profile: "Profile", ids: list[str] | None, every: bool) -> list["HeldItem"]:
    if bool(ids) == every:
        raise typer.BadParameter("Give ids or --all.")
    held = {item.id: item for item in profile.held_back.items()}
    if unknown := [id for id in ids or () if id not in held]:
        raise UserError(NOT_HELD(id=unknown[0]))
    return [held[id] for id in dict.fromkeys(ids or held)]
