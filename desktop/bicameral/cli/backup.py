"""`backup`, `backups` and `restore`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.cli.console import (
    JsonFlag,
    emit,
    given_passphrase,
    open_profile,
    printable,
    profile_folder,
    tell,
    with_progress,
)

if TYPE_CHECKING:
    from bicameral.transfer.backup.unlocking import Unlocked

app = typer.Typer()


@app.command()
def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="The file to write.", readable=False)],
    as_json: JsonFlag = False,
) -> None:
    """Write the whole profile to one encrypted file."""
    with open_profile(context) as profile:
        path = with_progress(profile.backups.write(file))
        if profile.vault.uses_keyring and profile.vault.unconfirmed_recovery_code:
            tell("Elsewhere it opens only with the recovery code; `bicameral setup` shows it.")
    record = {"path": _text(path), "bytes": path.stat().st_size}
    emit(record, as_json, f"Wrote the backup {_text(path)}.")


@app.command()
def backups(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List the backups that can be found, newest first."""
    with open_profile(context) as profile:
        for found in profile.backups.all():
            outdated = sorted(way.value for way in found.outdated)
            record = {"path": _text(found.path), "at": found.made_at.isoformat()}
            line = f"{found.made_at:%Y-%m-%d %H:%M}  {found.reason:16}  {_text(found.path)}"
            if outdated:
                line += f"  (made under an earlier {' and '.join(outdated).replace('_', ' ')})"
            details = {"reason": found.reason, "bytes": found.size, "outdated": outdated}
            emit(record | details, as_json, line)


@app.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="The backup.", readable=False)],
    as_json: JsonFlag = False,
) -> None:
    """Replace the profile with a backup. The profile as it was is kept.

    If the backup needs another secret than BICAMERAL_PASSPHRASE, set BICAMERAL_BACKUP_PASSPHRASE.
    """
    from bicameral.profile import Profile
    from bicameral.transfer.backup import restore as restoring

    unlocked = _unlock(file, profile_folder(context))
    done = with_progress(restoring.restore(unlocked, Profile.of_copy, Clock()))
    summary, *notes = done.notes()
    for note in notes:
        tell(printable(str(note)))
    record = {
        "at": done.made_at.isoformat(),
        "memories": done.memories,
        "local_only": done.blind,
        "warning": str(restoring.BLIND()) if done.blind else None,
        "replaced": _text(done.replaced) if done.replaced else None,
    }
    emit(record, as_json, str(summary))


def _unlock(file: Path, folder: Path) -> "Unlocked":
    """Asks for a missing secret only on a terminal."""
    from bicameral.transfer.backup.unlocking import SECRET_NEEDED, WRONG_SECRET, unlock_backup

    secrets = [given_passphrase() or "", os.environ.get("BICAMERAL_BACKUP_PASSPHRASE", "")]
    try:
        unlocked = unlock_backup(file, folder, secrets)
    except UserError as error:
        if error.code not in (SECRET_NEEDED.code, WRONG_SECRET.code) or not sys.stdin.isatty():
            raise
        secrets.append(_ask("The backup's passphrase or recovery code"))
        unlocked = unlock_backup(file, folder, secrets)
    while unlocked.locked_out and sys.stdin.isatty():
        if not (secret := _ask("The current profile's passphrase (empty if it is lost)")):
            break
        unlocked = unlock_backup(file, folder, [*secrets, secret])
    return unlocked


def _ask(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, hide_input=True, err=True))


def _text(path: Path) -> str:
    return str(path).encode(errors="replace").decode()
