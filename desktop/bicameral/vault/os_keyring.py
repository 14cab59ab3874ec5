"""The operating system's keyring, used only when it really keeps secrets."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase

if TYPE_CHECKING:
    from keyring.backend import KeyringBackend

SERVICE = "Bicameral"
# Long enough to answer the system's unlock prompt; a prompt that nobody can see waits for ever.
PATIENCE_SECONDS = 120.0

NO_KEYRING = Phrase(
    "vault.no_keyring",
    "No secure system keyring is running; start one, or use a passphrase "
    "(the recovery code opens an existing profile).",
)
KEYRING_LOCKED = Phrase(
    "vault.keyring_locked", "The system keyring is locked; unlock it and try again."
)
KEYRING_FAILED = Phrase(
    "vault.keyring_failed",
    "The system keyring failed ({detail}); try again, or use a passphrase or the recovery code.",
)
KEYRING_FORGETS = Phrase(
    "vault.keyring_forgets",
    "The system keyring did not keep what was stored in it; use a passphrase instead.",
)

_UNSAFE_MODULES = ("keyring.backends.fail", "keyring.backends.null", "keyrings.alt")

T = TypeVar("T")


def _backend() -> "KeyringBackend":
    import keyring
    from keyring.backends.chainer import ChainerBackend

    try:
        chosen = keyring.get_keyring()
    except Exception as error:  # A backend named in the user's configuration is not usable.
        raise UserError(NO_KEYRING()) from error
    # A chain would fall through to a plaintext backend when a better one fails.
    candidates: list[KeyringBackend] = (
        chosen.backends if isinstance(chosen, ChainerBackend) else [chosen]
    )
    for backend in candidates:
        kind = type(backend)
        unsafe = kind.__module__.startswith(_UNSAFE_MODULES) or "plaintext" in kind.__name__.lower()
        if not unsafe:
            return backend
    raise UserError(NO_KEYRING())


def _call(action: "Callable[[KeyringBackend], T]") -> T:
    from keyring.errors import InitError, KeyringLocked

    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(action(_backend()))
        except Exception as error:
            outcome.set_exception(error)

    thread = threading.Thread(target=run, name="keyring", daemon=True)
    thread.start()
    thread.join(PATIENCE_SECONDS)
    try:
        return outcome.result(timeout=0)
    except UserError:
        raise
    except (KeyringLocked, InitError, TimeoutError) as error:
        raise UserError(KEYRING_LOCKED()) from error
    except Exception as error:  # Each backend has its own; only the type is sure to hold no secret.
        raise UserError(KEYRING_FAILED(detail=type(error).__name__)) from error


def is_available() -> bool:
    """Whether there is a secure keyring. It may still be locked; this does not prompt."""
    try:
        return _call(lambda _: True)
    except UserError:
        return False


def read(account: str) -> str | None:
    return _call(lambda backend: backend.get_password(SERVICE, account))


def write(account: str, value: str) -> None:
    _call(lambda backend: backend.set_password(SERVICE, account, value))
    if read(account) != value:
        raise UserError(KEYRING_FORGETS())


def delete(account: str) -> None:
    if read(account) is not None:
        _call(lambda backend: backend.delete_password(SERVICE, account))


def discard(account: str) -> None:
    """Tidy away an entry that nothing refers to any more, if the keyring allows."""
    with suppress(UserError):
        delete(account)
