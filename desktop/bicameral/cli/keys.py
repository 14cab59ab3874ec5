"""`bicameral keys`: how the profile is unlocked. Each change re-encrypts its files."""

import os
import sys
from typing import TYPE_CHECKING

import typer

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.cli.console import JsonFlag, Record, emit, open_profile

if TYPE_CHECKING:
    from bicameral.profile import Profile

NO_NEW_PASSPHRASE = Phrase(
    "keys.no_new_passphrase",
    "There is no terminal to ask on; put the new passphrase in BICAMERAL_NEW_PASSPHRASE.",
)

group = typer.Typer(help="Change how the profile is unlocked.", no_args_is_help=True)


@group.command()
def passphrase(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Set a new passphrase, or switch to one. Scripts give it in BICAMERAL_NEW_PASSPHRASE."""
    new = os.environ.get("BICAMERAL_NEW_PASSPHRASE")
    if not new and not sys.stdin.isatty():
        raise UserError(NO_NEW_PASSPHRASE())
    with open_profile(context) as profile:
        profile.vault.set_passphrase(
            new
            or typer.prompt("New passphrase", hide_input=True, confirmation_prompt=True, err=True)
        )
        _report(profile, {}, as_json, "The new passphrase opens the profile.")


@group.command()
def keyring(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Keep the key in the system keyring, in place of a passphrase."""
    with open_profile(context) as profile:
        profile.vault.use_keyring()
        _report(profile, {}, as_json, "The system keyring opens the profile.")


@group.command()
def recovery_code(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Replace the recovery code, and print the new one."""
    with open_profile(context) as profile:
        code = profile.vault.replace_recovery_code()
        _report(profile, {"recovery_code": code}, as_json, f"Recovery code: {code}")
        may_ask = not as_json and sys.stdin.isatty() and sys.stdout.isatty()
        if may_ask and typer.confirm("Have you saved it? It will not be shown again", err=True):
            profile.vault.confirm_recovery_code()


def _report(profile: "Profile", record: Record, as_json: bool, outcome: str) -> None:
    older = [backup for backup in profile.backups.all() if backup.outdated]
    lines = [outcome, "Backups made before now open with the secrets they were made under."]
    lines += [f"  {backup.path}: {backup.secret_needed}" for backup in older]
    way = "keyring" if profile.vault.uses_keyring else "passphrase"
    details = {"unlocks_with": way, "older_backups": [str(backup.path) for backup in older]}
    emit(record | details, as_json, "\n".join(lines))
