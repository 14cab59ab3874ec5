"""`doctor`."""

import sys
from typing import Annotated

import typer

from bicameral.cli.console import (
    JsonFlag,
    emit,
    given_passphrase,
    printable,
    profile_folder,
    tell,
    with_progress,
)

app = typer.Typer()


@app.command()
def doctor(
    context: typer.Context,
    repair: Annotated[
        bool, typer.Option("--repair", help="Rebuild the indexes from the rows first.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Check keys, files, indexes, models, the ledger and backups. Exits 1 on a problem."""
    from bicameral.doctor.examination import examine_folder
    from bicameral.doctor.findings import Status
    from bicameral.vault.keys import PASSPHRASE_NEEDED

    folder = profile_folder(context)
    findings = with_progress(examine_folder(folder, given_passphrase(), repair=repair))
    if sys.stdin.isatty() and any(f.message.code == PASSPHRASE_NEEDED.code for f in findings):
        passphrase = typer.prompt("Passphrase", hide_input=True, err=True)
        findings = with_progress(examine_folder(folder, passphrase, repair=repair))
    for finding in findings:
        record = {
            "check": finding.area,
            "status": finding.status,
            "code": finding.message.code,
            "message": str(finding.message),
        }
        emit(record, as_json, f"{finding.status:8} {finding.area:8} {finding.message}")
    if problems := [finding for finding in findings if finding.status is Status.PROBLEM]:
        tell(printable(str(problems[0].message)))
        raise typer.Exit(1)
