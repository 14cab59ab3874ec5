"""Provider keys: in the keyring when the profile uses one, otherwise sealed in the key file."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from bicameral.base.errors import UserError
from bicameral.vault import os_keyring
from bicameral.vault.key_file import KeyFile, KeyFileContents
from bicameral.vault.slots import UnlockMethod


class SecretStore:
    def __init__(
        self,
        read: Callable[[], tuple[KeyFile, KeyFileContents]],
        edit: Callable[[], AbstractContextManager[tuple[KeyFile, KeyFileContents]]],
    ) -> None:
        self._read = read
        self._edit = edit

    def get(self, name: str) -> str | None:
        """None if it was never set, or stayed behind in another machine's keyring."""
        keys, contents = self._read()
        if name not in contents.secrets:
            return None
        value = contents.secrets[name]
        return value if value is not None else read_from_keyring(keys, name)

    def set(self, name: str, value: str) -> None:
        with self._edit() as (keys, contents):
            if UnlockMethod.KEYRING in keys.slots and os_keyring.is_available():
                os_keyring.write(keys.secret_account(name), value)
                contents.secrets[name] = None
            else:
                contents.secrets[name] = value

    def delete(self, name: str) -> None:
        with self._edit() as (keys, contents):
            if contents.secrets.pop(name, "") is None and os_keyring.is_available():
                os_keyring.delete(keys.secret_account(name))


def read_from_keyring(keys: KeyFile, name: str) -> str | None:
    try:
        return os_keyring.read(keys.secret_account(name))
    except UserError as error:
        if error.code == os_keyring.NO_KEYRING.code:
            return None
        raise


def move_secrets(keys: KeyFile, contents: KeyFileContents) -> list[str]:
    """Copy each secret to where these keys keep it. Returns the keyring entries left unused."""
    unused = []
    for name, value in list(contents.secrets.items()):
        if UnlockMethod.KEYRING in keys.slots:
            if value is not None:
                os_keyring.write(keys.secret_account(name), value)
                contents.secrets[name] = None
        elif value is None:
            found = read_from_keyring(keys, name)
            if found is not None:
                contents.secrets[name] = found
                unused.append(keys.secret_account(name))
    return unused
