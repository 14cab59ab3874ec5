"""`backup`, `backups` and `restore`."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bicameral.base.clock import Clock
from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.cli import keys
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
    from bicameral.transfer.backup.unlocking import UnlockedBackup

NO_SECRET = Phrase(
    "restore.no_secret",
    "There is no terminal to ask on; put the backup's passphrase or recovery code in "
    "BICAMERAL_PASSPHRASE.",
)
OTHER_SECRET = Phrase(
    "restore.other_secret", "{cause} Scripts may give it in BICAMERAL_BACKUP_PASSPHRASE."
)
LOCKED_OUT = Phrase(
    "restore.locked_out",
    "That opens the backup but no longer the profile, whose later erasures would be undone; put "
    "today's secret in BICAMERAL_PASSPHRASE and the backup's in BICAMERAL_BACKUP_PASSPHRASE, or "
    "pass --set-aside if today's is lost.",
)

app = typer.Typer()
app.add_typer(keys.group, name="keys")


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
    record = {"path": str(path), "bytes": path.stat().st_size}
    emit(record, as_json, f"Wrote the backup {path}.")


@app.command()
def backups(
    context: typer.Context,
    update: Annotated[
        bool, typer.Option("--update", help="First make the automatic backup, if one is due.")
    ] = False,
    folder: Annotated[
        str | None,
        typer.Option(metavar="DIR", help='Keep automatic backups here; "" for the profile folder.'),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the backups that can be found, newest first."""
    with open_profile(context) as profile:
        if folder is not None:
            profile.backups.choose_folder(Path(folder) if folder else None)
            tell(printable(f"Automatic backups go to {profile.backups.folder}."))
        if update:
            with_progress(profile.backups.keep_up())
        listed = profile.backups.all()
    if not listed:
        tell("There is no backup yet; make one with `bicameral backup FILE`.")
    for found in listed:
        record = {
            "path": str(found.path),
            "at": found.made_at.isoformat(),
            "reason": found.reason,
            "bytes": found.size,
            "outdated": sorted(way.value for way in found.outdated),
            "beyond_erasing": found.beyond_erasing,
        }
        line = f"{found.made_at:%Y-%m-%d %H:%M}  {found.reason:16}  {found.path}"
        notes = [str(found.secret_needed)] if found.outdated else []
        notes += ["Erasing does not reach it"] if found.beyond_erasing else []
        emit(record, as_json, f"{line}  ({'; '.join(notes)})" if notes else line)


@app.command()
def restore(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="The backup.", readable=False)],
    set_aside: Annotated[
        bool, typer.Option("--set-aside", help="Go on even if the current profile stays locked.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Replace the profile with a backup. The profile as it was is kept.

    If the backup needs another secret than BICAMERAL_PASSPHRASE, set BICAMERAL_BACKUP_PASSPHRASE.
    """
    from bicameral.profile import Profile
    from bicameral.transfer.backup import restore as restoring

    unlocked = _unlock(file, profile_folder(context))
    if unlocked.forgets_erasures and not (set_aside or sys.stdin.isatty()):
        raise UserError(LOCKED_OUT())
    done = with_progress(restoring.restore(unlocked, Profile.of_copy, Clock()))
    summary, *notes = done.notes()
    for note in notes:
        tell(printable(str(note)))
    if done.blind:
        tell("To use a provider again, run `bicameral settings egress.local_only off`.")
    if done.lacks_a_key:
        tell("Run `bicameral keys passphrase` or `bicameral keys keyring` to stop typing the code.")
    record = {
        "at": done.made_at.isoformat(),
        "memories": done.memories,
        "local_only": done.blind,
        "warning": str(restoring.BLIND()) if done.blind else None,
        "replaced": str(done.replaced) if done.replaced else None,
    }
    emit(record, as_json, str(summary))


def _unlock(file: Path, folder: Path) -> "UnlockedBackup":
    """Asks for a missing secret only on a terminal."""
    from bicameral.transfer.backup.unlocking import SECRET_NEEDED, WRONG_SECRET, unlock_backup

    secrets = [given_passphrase() or "", os.environ.get("BICAMERAL_BACKUP_PASSPHRASE", "")]
    try:
        unlocked = unlock_backup(file, folder, secrets)
    except UserError as error:
        if error.code not in (SECRET_NEEDED.code, WRONG_SECRET.code):
            raise
        if not sys.stdin.isatty():
            wrong = error.code == WRONG_SECRET.code
            raise UserError(OTHER_SECRET(cause=error.message) if wrong else NO_SECRET()) from error
        secrets.append(_ask("The backup's passphrase or recovery code"))
        unlocked = unlock_backup(file, folder, secrets)
    while unlocked.locked_out and sys.stdin.isatty():
        if not (secret := _ask("The current profile's passphrase (empty if it is lost)")):
            break
        unlocked = unlock_backup(file, folder, [*secrets, secret])
    return unlocked


def _ask(question: str) -> str:
    return str(typer.prompt(question, default="", show_default=False, hide_input=True, err=True))
