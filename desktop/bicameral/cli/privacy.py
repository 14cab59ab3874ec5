"""`move`, `erase` and `stop-sending`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from bicameral.base.hemisphere import Hemisphere
from bicameral.cli.console import JsonFlag, emit, open_profile, printable, tell
from bicameral.cli.memories import describe

if TYPE_CHECKING:
    from bicameral.privacy.audit.departures import Departures
    from bicameral.privacy.dependents import Dependent

MOST_LISTED = 20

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
    ids: Annotated[list[str] | None, typer.Argument(metavar="ID...")] = None,
    phrase: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help="Words to erase everywhere, instead. Repeatable."),
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Erase; without it, only list.")] = False,
    keep: Keep = None,
    also: Also = None,
    as_json: JsonFlag = False,
) -> None:
    """Erase memories or messages with all that depends on them, or a word or a name everywhere."""
    if bool(ids) == bool(phrase):
        raise typer.BadParameter("Give either ids or --phrase.")
    ticks = {"keep": keep or (), "also": also or ()}
    with open_profile(context) as profile:
        privacy, ids = profile.privacy, list(dict.fromkeys(ids or ()))
        turns = [turn.id for store in profile.stores for turn in store.turns.by_ids(ids)]
        memories = [id for id in ids if id not in turns]
        if not yes and phrase:
            _list(
                privacy.places_of(phrase, **ticks), privacy.departures_of_phrases(phrase), as_json
            )
        elif not yes:
            dependents = privacy.dependents(memories, turns, moving=False, **ticks)
            _list(dependents, privacy.departures(memories, turns), as_json)
        if phrase:
            result = privacy.erase_phrases(phrase, **ticks)
        else:
            result = privacy.erase(memories, turn_ids=turns, **ticks)
    _tell_what_left(result.departures)
    tell("Erasing cannot reach exports, backups kept elsewhere, or what a provider already has.")
    tell(result.remaining.verdict)
    for place in result.remaining.places[:MOST_LISTED]:
        tell(printable(f"  {place.id}  {_kind(place)}: {place.preview}"))
    record = {
        "erased": True,
        "left": result.departures.left,
        "dependents": _records(result.dependents),
        "remaining": _records(result.remaining.places),
        "verdict": str(result.remaining.verdict),
    }
    for id in ids:
        emit({"id": id} | record, as_json, f"Erased {id}.")
    if phrase:
        emit(record, as_json, "Erased.")


@app.command("stop-sending")
def stop_sending(
    context: typer.Context,
    ids: Annotated[list[str], typer.Argument(metavar="ID...")],
    undo: Annotated[bool, typer.Option("--undo", help="Let them be sent again.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Keep safe memories, messages or tasks from every provider, without moving them."""
    with open_profile(context) as profile:
        (profile.privacy.resume_sending if undo else profile.privacy.stop_sending)(ids)
    for id in dict.fromkeys(ids):
        line = f"{id} may be sent again." if undo else f"{id} is no longer sent."
        emit({"id": id, "stopped": not undo}, as_json, line)


def _list(dependents: list["Dependent"], departures: "Departures", as_json: bool) -> NoReturn:
    for dependent in dependents:
        verdict = "goes " if dependent.ticked else "stays"
        line = f"{verdict}  {dependent.id}  {_kind(dependent)}: {dependent.preview}"
        emit(vars(dependent), as_json, line)
    _tell_what_left(departures)
    tell("Nothing was erased, since that cannot be undone; add --yes to go ahead.")
    raise typer.Exit(1)


def _records(dependents: Sequence["Dependent"]) -> list[dict[str, object]]:
    """Without words: the output of an erase must not be one more copy."""
    listed = (d for d in dependents if not (d.kind.is_a_spelling and d.ticked))
    return [{"kind": d.kind, "id": d.id, "ticked": d.ticked} for d in listed]


def _kind(dependent: "Dependent") -> str:
    return dependent.kind.replace("_", " ")


def _tell_what_stayed(dependents: list["Dependent"]) -> None:
    if stayed := [d.id for d in dependents if d.kind == "mention" and not d.ticked]:
        tell(f"Other memories use some of the same words, and stay: {', '.join(stayed)}.")


def _tell_what_left(departures: "Departures") -> None:
    if departures.left:
        tell(printable(f"{departures.verdict} What was sent cannot be called back."))
