"""`bicameral facts`."""

from typing import Annotated

import typer

from bicameral.cli.console import JsonFlag, emit, open_profile

app = typer.Typer()


@app.command()
def facts(
    context: typer.Context,
    retired: Annotated[bool, typer.Option("--all", help="Include retired facts.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """List the facts of both hemispheres."""
    from bicameral.intake.facts.meaning import follow_by_meaning
    from bicameral.intake.facts.review import as_seen_privately

    with open_profile(context) as profile:
        follow_by_meaning(profile.spicy, profile.safe, profile.classifiers)
        for fact, shadowed in as_seen_privately(profile.safe, profile.spicy):
            if retired or fact.status != "retired":
                record = {
                    "subject": fact.subject,
                    "relation": fact.relation,
                    "value": fact.value,
                    "status": fact.status,
                    "hemisphere": fact.hemisphere,
                    "shadowed": shadowed,
                    "at": fact.at.isoformat(),
                    "strength": fact.strength,
                    "sources": fact.sources,
                    "id": fact.id,
                }
                note = "  (changed in spicy only)" if shadowed else ""
                line = f"{fact.hemisphere:<5}  {fact.status:<7}  {fact.statement()}{note}"
                emit(record, as_json, line)
