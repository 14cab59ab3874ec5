"""`move` and `erase`."""

from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.hemisphere import Hemisphere
from bicameral.cli.console import JsonFlag, emit, open_profile, printable, tell
from bicameral.cli.memories import describe

if TYPE_CHECKING:
    from bicameral.privacy.audit.departures import Departures
    from bicameral.privacy.dependents import Dependent

app = typer.Typer()

Keep = Annotated[
    list[str] | None, typer.Option(metavar="ID", help="A dependent to leave as it is. Repeatable.")
]
Also = Annotated[
    list[str] | None,
    typer.Option(metavar="ID", help="A dependent that would stay, to take too. Repeatable."),
]


@app.command()
def move(
    context: typer.Context,
    id: str,
    to: Hemisphere,
    text: Annotated[str | None, typer.Option(help="To safe: the wording that may go.")] = None,
    keep: Keep = None,
    also: Also = None,
    as_json: JsonFlag = False,
) -> None:
    """Move a memory to spicy with all that depends on it, or its text alone to safe."""
    if (text is not None and to is Hemisphere.SPICY) or ((keep or also) and to is Hemisphere.SAFE):
        raise typer.BadParameter("--text is for a move to safe; --keep and --also, to spicy.")
    with open_profile(context) as profile:
        added: dict[str, object] = {}
        if to is Hemisphere.SAFE:
            profile.privacy.move_to_safe(id, text)
        else:
            outcome = profile.privacy.move_to_spicy([id], keep or (), also or ())
            _tell_what_stayed(outcome.dependents)
            _tell_what_left(outcome.departures)
            added = {"left": outcome.departures.left, "dependents": _records(outcome.dependents)}
        record, for_people = describe(profile.intake.find(id))
        emit(record | added, as_json, for_people)


@app.command()
def erase(
    context: typer.Context,
    ids: Annotated[list[str], typer.Argument(metavar="ID...")],
    yes: Annotated[bool, typer.Option("--yes", help="Erase; without it, only list.")] = False,
    keep: Keep = None,
    also: Also = None,
    as_json: JsonFlag = False,
) -> None:
    """Erase memories for good, with all that depends on them."""
    with open_profile(context) as profile:
        if not yes:
            for dependent in profile.privacy.dependents(ids, keep=keep or (), also=also or ()):
                emit(vars(dependent), as_json, _line(dependent))
            _tell_what_left(profile.privacy.departures(ids))
            tell("Nothing was erased, since that cannot be undone; add --yes to go ahead.")
            raise typer.Exit(1)
        outcome = profile.privacy.erase(ids, keep or (), also or ())
        _tell_what_stayed(outcome.dependents)
        _tell_what_left(outcome.departures)
        tell(
            "Erasing cannot reach exports, backups kept elsewhere, or what a provider already has."
        )
        for id in dict.fromkeys(ids):
            record = {"id": id, "erased": True, "left": outcome.departures.left}
            emit(record | {"dependents": _records(outcome.dependents)}, as_json, f"Erased {id}.")


def _records(dependents: list["Dependent"]) -> list[dict[str, object]]:
    """Without previews: the output of an erase must not be one more copy."""
    return [{"kind": d.kind, "id": d.id, "ticked": d.ticked} for d in dependents]


def _line(dependent: "Dependent") -> str:
    verdict, kind = "goes " if dependent.ticked else "stays", dependent.kind.replace("_", " ")
    return f"{verdict}  {dependent.id}  {kind}: {dependent.preview}"


def _tell_what_stayed(dependents: list["Dependent"]) -> None:
    if stayed := [d.id for d in dependents if d.kind == "mention" and not d.ticked]:
        tell(f"Other memories use some of the same words, and stay: {', '.join(stayed)}.")


def _tell_what_left(departures: "Departures") -> None:
    if departures.left:
        tell(printable(f"{departures.verdict} What was sent cannot be called back."))
