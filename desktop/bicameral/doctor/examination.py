"""Runs the checks, on a profile that is open or on one that will not open."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.base.progress import Progress, Work
from bicameral.doctor import contents, storage
from bicameral.doctor.findings import AREA_NAMES, Area, Check, Finding, Status, findings_of
from bicameral.intake.upkeep import index_pending
from bicameral.memory.indexes import checks as index_checks
from bicameral.memory.store import Store
from bicameral.profile import Profile
from bicameral.vault.key_file import KeyFile
from bicameral.vault.keys import MasterKey, open_keys
from bicameral.vault.staging import FILE_NAMES
from bicameral.vault.vault import NO_PROFILE, Vault

CHECKING = Phrase("doctor.checking", "Checking: {area}")
REBUILT = Phrase("doctor.rebuilt", "{side}: the indexes were rebuilt from the rows.")


def examine(profile: Profile, *, repair: bool = False) -> Work[list[Finding]]:
    """With `repair` the indexes are rebuilt first. No row is ever changed or deleted."""
    found: list[Finding] = []

    def run(area: Area, *checks: Callable[[], Check]) -> Work[None]:
        for check in checks:
            yield Progress(CHECKING(area=AREA_NAMES[area]()))
            found.extend(findings_of(area, check))

    for store in profile.stores if repair else ():
        found += yield from _rebuild(profile, store)
    yield from run(Area.KEYS, partial(storage.check_keys, profile.vault))
    yield from run(Area.FILES, *_file_checks(profile.folder, profile.vault.master))
    for store in profile.stores:
        try:
            outdated = yield from index_checks.outdated_terms(store)
        except UserError as error:
            found.append(Finding(Area.INDEXES, Status.PROBLEM, error.message))
        else:
            yield from run(Area.INDEXES, partial(contents.check_indexes, store, len(outdated)))
    for area, check in (
        (Area.INDEXES, contents.check_embedded),
        (Area.FILES, contents.check_wall),
        (Area.FILES, contents.check_clock),
        (Area.FILES, contents.check_pending),
        (Area.MODELS, contents.check_embedder),
        (Area.MODELS, contents.check_chat_model),
        (Area.LEDGER, contents.check_ledger),
        (Area.BACKUPS, contents.check_backups),
    ):
        yield from run(area, partial(check, profile))
    return _in_order(found)


def examine_folder(
    folder: Path, passphrase: str | None, *, repair: bool = False
) -> Work[list[Finding]]:
    """Opens the profile if it can, and otherwise finds out as much as the files allow."""
    if not Vault.exists(folder):
        return [Finding(Area.FILES, Status.PROBLEM, NO_PROFILE(path=str(folder)))]
    try:
        profile = Profile(Vault.unlock(folder, passphrase))
    except UserError as error:
        return _examine_closed(folder, passphrase, error)
    with profile:
        return (yield from examine(profile, repair=repair))


def _examine_closed(folder: Path, passphrase: str | None, cause: UserError) -> list[Finding]:
    master = None
    try:
        master, _ = open_keys(KeyFile.read(folder), passphrase)
        found = [Finding(Area.KEYS, Status.OK, storage.KEYS_OPEN())]
    except UserError as error:
        found = [Finding(Area.KEYS, Status.PROBLEM, error.message)]
        found += findings_of(Area.KEYS, partial(storage.check_spare, folder))
    for check in _file_checks(folder, master):
        found += findings_of(Area.FILES, check)
    found.append(Finding(Area.FILES, Status.PROBLEM, cause.message))
    found += findings_of(Area.BACKUPS, partial(storage.newest_backup, folder))
    return _in_order(found)


def _file_checks(folder: Path, master: MasterKey | None) -> list[Callable[[], Check]]:
    files = [partial(storage.check_file, folder, name, master) for name in FILE_NAMES]
    return [*files, partial(storage.check_folder, folder)]


def _rebuild(profile: Profile, store: Store) -> Work[list[Finding]]:
    try:
        yield from index_checks.rebuild(store)
        if profile.embedder.ready:
            yield from index_pending(profile.intake.writer(store.hemisphere))
    except UserError as error:
        return [Finding(Area.INDEXES, Status.PROBLEM, error.message)]
    return [Finding(Area.INDEXES, Status.OK, REBUILT(side=contents.SIDES[store.hemisphere]()))]


def _in_order(found: list[Finding]) -> list[Finding]:
    """By area. One fault trips several checks, and is said once."""
    once: dict[str, Finding] = {}
    for finding in sorted(found, key=lambda finding: list(Area).index(finding.area)):
        once.setdefault(str(finding.message), finding)
    return list(once.values())
