"""`bicameral lint -`: judge rewrites against their sources. Needs no profile and no model."""

from typing import Annotated

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.cli.console import JsonFlag, Record, field, for_each_input

NOT_STRINGS = Phrase("cli.sources_not_strings", 'The "sources" field must be a list of strings.')

app = typer.Typer()


@app.command("lint")
def lint_lines(
    source: Annotated[
        str, typer.Argument(metavar="-", help="Read JSON Lines from standard input.")
    ],
    as_json: JsonFlag = False,
) -> None:
    """Check each line's "rewrite" against its "sources"."""
    if source != "-":
        raise typer.BadParameter('give - and send lines with "sources" and "rewrite" on stdin')
    for_each_input(source, as_json, _judge)


def _judge(line: Record) -> tuple[Record, str]:
    from bicameral.language.linter import lint

    sources = field(line, "sources", list)
    if not all(isinstance(source, str) for source in sources):
        raise UserError(NOT_STRINGS())
    verdict = lint(
        sources, field(line, "rewrite", str), insight=field(line, "insight", bool, False)
    )
    record = {
        "accepted": verdict.accepted,
        "grounding": verdict.grounding,
        "reasons": [str(reason) for reason in verdict.reasons],
        "ungrounded": list(verdict.ungrounded),
    }
    return record, ""
