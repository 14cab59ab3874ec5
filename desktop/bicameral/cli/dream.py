"""`bicameral dream`: run a dream, read what dreams did, and accept or revert it."""

from collections.abc import Iterable
from datetime import datetime
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.clock import with_offset
from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.cli.console import JsonFlag, Record, emit, open_profile, tell, with_progress
from bicameral.dream.groups import ProposalGroup, tally

if TYPE_CHECKING:
    from bicameral.dream.changes import DreamChange

BAD_DATE = Phrase("dream.bad_date", "{text} is not a date; write it as 2026-03-10.")
NEEDS_FORCE = Phrase("dream.needs_force", "{reason} Nothing was reverted; add --force to go ahead.")
ID_OR_GROUP = Phrase(
    "dream.id_or_group", "Give an ID or --group. --text goes with an ID, and --except with --group."
)
NOT_IN_GROUP = Phrase("dream.not_in_group", "That group has no proposal {id}; nothing was done.")

app = typer.Typer()
dream = typer.Typer(help="Consolidate memories, and review or revert it.", no_args_is_help=True)
app.add_typer(dream, name="dream")

ChangeId = Annotated[str | None, typer.Argument(metavar="ID", help="A change that waits.")]
GroupFlag = Annotated[ProposalGroup | None, typer.Option("--group", help="One group of proposals.")]


@dream.command()
def run(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show it; change nothing.")] = False,
    any_model: Annotated[
        bool, typer.Option("--any-model", help="Let even the starter model try rewrites.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Dream now, and print each change."""
    with open_profile(context) as profile:
        outcome = with_progress(profile.dreams.run(dry_run=dry_run, any_model=any_model))
        waiting = profile.dreams.proposals()
    _print(outcome.changes, as_json)
    tell(f"New memories: {outcome.examined}. Changes: {len(outcome.changes)}.")
    _tell_waiting(waiting, outcome.left.total())
    if outcome.problems:
        raise UserError(outcome.problems[0])


@dream.command()
def proposals(context: typer.Context, group: GroupFlag = None, as_json: JsonFlag = False) -> None:
    """Print what waits for your decision, group by group."""
    with open_profile(context) as profile:
        waiting, left = profile.dreams.proposals(), profile.dreams.left()
    for each in [group] if group else ProposalGroup:
        _print((change for change in waiting if change.group == each), as_json)
    _tell_waiting(waiting, left)


@dream.command()
def log(
    context: typer.Context,
    since: Annotated[str, typer.Option(metavar="DATE", help="Only from this day on.")] = "",
    waiting: Annotated[bool, typer.Option("--waiting", help="Only proposals.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Print every change that a dream made or tried, oldest first."""
    try:
        start = with_offset(datetime.fromisoformat(since)) if since else None
    except (ValueError, OverflowError):
        raise UserError(BAD_DATE(text=since)) from None
    with open_profile(context) as profile:
        changes = profile.dreams.log(since=start)
    _print((change for change in changes if not waiting or change.status == "proposed"), as_json)


@dream.command()
def revert(
    context: typer.Context,
    id: Annotated[str, typer.Argument(metavar="ID", help="A change, or a whole dream.")],
    force: Annotated[bool, typer.Option("--force", help="Even if it was edited since.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Take back one change or a whole dream. It is not proposed again."""
    from bicameral.memory.history.revisions import RevisionConflict

    with open_profile(context) as profile:
        try:
            _print(profile.dreams.revert(id, force=force), as_json)
        except RevisionConflict as conflict:
            raise UserError(NEEDS_FORCE(reason=conflict.message)) from None


@dream.command()
def accept(
    context: typer.Context,
    id: ChangeId = None,
    text: Annotated[str | None, typer.Option(help="Your wording, instead of the model's.")] = None,
    group: GroupFlag = None,
    but: Annotated[
        list[str] | None, typer.Option("--except", metavar="ID", help="Reject this one instead.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Apply a proposal, or a whole group of them."""
    if bool(id) == bool(group) or (id and but) or (group and text is not None):
        raise UserError(ID_OR_GROUP())
    with open_profile(context) as profile:
        if id:
            _print([profile.dreams.accept(id, text)], as_json)
            return
        ids, rejected = [c.id for c in profile.dreams.proposals() if c.group == group], but or []
        if stranger := next((each for each in rejected if each not in ids), None):
            raise UserError(NOT_IN_GROUP(id=stranger))
        accepted = [each for each in ids if each not in rejected]
        _print(with_progress(profile.dreams.decide(accepted, rejected)), as_json)


@dream.command()
def reject(
    context: typer.Context, id: ChangeId = None, group: GroupFlag = None, as_json: JsonFlag = False
) -> None:
    """Turn down a proposal, or a whole group of them. They are not proposed again."""
    if bool(id) == bool(group):
        raise UserError(ID_OR_GROUP())
    with open_profile(context) as profile:
        if id:
            _print([profile.dreams.reject(id)], as_json)
        else:
            ids = [change.id for change in profile.dreams.proposals() if change.group == group]
            _print(with_progress(profile.dreams.decide([], ids)), as_json)


def _tell_waiting(waiting: Iterable["DreamChange"], left: int) -> None:
    if counted := ", ".join(map(str, tally(change.group for change in waiting))):
        tell(f"{counted}. Decide with `bicameral dream accept --group NAME`, or by ID.")
    if left:
        tell(f"Memories left for the next dream to look through: {left}.")


def _print(changes: Iterable["DreamChange"], as_json: bool) -> None:
    for change in changes:
        emit(_record(change), as_json, _for_people(change))


def _record(change: "DreamChange") -> Record:
    revision, verdict = change.revision, change.verdict
    record: Record = {
        "id": change.id,
        "dream": change.dream,
        "action": change.action,
        "before": "\n".join(revision.before),
        "after": revision.after,
        "author": revision.author,
        "reason": str(revision.reason),
        "status": change.status,
        "hemisphere": change.hemisphere,
        "at": revision.at.isoformat() if revision.at else None,
        "memories": revision.details.get("sources", []),
    }
    if revision.status == "proposed":
        record["group"] = change.group
    if verdict:
        record["linter"] = {
            "accepted": verdict.accepted,
            "grounding": verdict.grounding,
            "reasons": [str(reason) for reason in verdict.reasons],
        }
    return record


def _for_people(change: "DreamChange") -> str:
    revision, verdict = change.revision, change.verdict
    title = f"{change.id}  {change.action}, {change.status}, {change.hemisphere}"
    lines = [f"{title}, by {revision.author} (dream {change.dream})", f"  {revision.reason}"]
    if revision.after == "\n".join(revision.before):
        lines += [f"    {text}" for text in revision.before]
    else:
        lines += [f"  - {text}" for text in revision.before]
        lines += [f"  + {revision.after}"] if revision.after else []
    lines += [f"  ! {reason}" for reason in verdict.reasons] if verdict else []
    return "\n".join(lines)
