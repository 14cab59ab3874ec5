"""Opening a profile. It runs off the window's thread, and so does importing the core."""

import importlib
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from bicameral.base.progress import Work

if TYPE_CHECKING:
    from bicameral.profile import Profile
    from bicameral.vault.vault import Vault

Preparation = Callable[["Profile"], Work[object]]


def open_profile(
    folder: Path, passphrase: str | None, prepare: Preparation | None = None
) -> "Work[Profile | None]":
    """Unlock a profile, or create it if given a passphrase. None means that there is none yet."""
    from bicameral.vault.vault import Vault

    if Vault.exists(folder):
        profile = _profile_of(Vault.unlock(folder, passphrase))
    elif passphrase:
        profile = create_profile(folder, passphrase)
    else:
        return None
    try:
        if prepare:
            yield from prepare(profile)
    except BaseException:
        profile.close()
        raise
    return profile


def import_core() -> None:
    """Done while the user types or reads, since it is much of the time that opening takes."""
    importlib.import_module("bicameral.profile")


def create_profile(folder: Path, passphrase: str | None) -> "Profile":
    from bicameral.vault.vault import Vault

    return _profile_of(Vault.create(folder, passphrase))


def _profile_of(vault: "Vault") -> "Profile":
    from bicameral.profile import Profile

    try:
        return Profile(vault)
    except BaseException:
        vault.close()
        raise
