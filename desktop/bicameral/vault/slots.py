"""A slot is one way in: the master key, sealed to a key pair that one secret derives.

Sealing needs only the public half. So a new master key can be given to the recovery code without
knowing the code, and whoever learns an old master key learns nothing about the next one.
"""

import os
import unicodedata
from dataclasses import dataclass, replace
from enum import StrEnum

from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from bicameral.base.errors import UserError
from bicameral.base.messages import Phrase
from bicameral.vault.sealing import KEY_BYTES, derive, seal, unseal

# scrypt's N for new passphrases (128 MiB). Each slot records its own; tests may lower this.
SCRYPT_COST = 2**17
MAX_SCRYPT_COST = 2**20
MAX_PASSPHRASE_LENGTH = 1024

PASSPHRASE_EMPTY = Phrase("vault.passphrase_empty", "The passphrase is empty; type one.")
PASSPHRASE_TOO_LONG = Phrase(
    "vault.passphrase_too_long", "A passphrase has at most {limit} characters; use a shorter one."
)


class UnlockMethod(StrEnum):
    KEYRING = "keyring"
    PASSPHRASE = "passphrase"
    RECOVERY_CODE = "recovery_code"


def passphrase_bytes(passphrase: str) -> bytes:
    """The same bytes however the keyboard composed accents and Hangul."""
    if not passphrase.strip():
        raise UserError(PASSPHRASE_EMPTY())
    composed = unicodedata.normalize("NFC", passphrase)
    if len(composed) > MAX_PASSPHRASE_LENGTH:
        raise UserError(PASSPHRASE_TOO_LONG(limit=MAX_PASSPHRASE_LENGTH))
    return composed.encode("utf-8", "surrogatepass")


def _private_key(secret: bytes, salt: str, cost: int) -> X25519PrivateKey:
    if cost:
        secret = Scrypt(bytes.fromhex(salt), KEY_BYTES, n=cost, r=8, p=1).derive(secret)
    return X25519PrivateKey.from_private_bytes(derive(secret, f"slot {salt}"))


def _public_half(key: X25519PrivateKey) -> str:
    return key.public_key().public_bytes_raw().hex()


def _agree(ours: X25519PrivateKey, theirs: str) -> bytes:
    return ours.exchange(X25519PublicKey.from_public_bytes(bytes.fromhex(theirs)))


@dataclass(frozen=True)
class Slot:
    salt: str
    scrypt_cost: int  # 0 for a random secret, which needs no stretching
    public_key: str
    ephemeral_key: str = ""
    sealed_master: str = ""

    @classmethod
    def new(cls, way: UnlockMethod, secret: bytes) -> "Slot":
        """An empty slot that this secret opens."""
        salt = os.urandom(16).hex()
        cost = SCRYPT_COST if way is UnlockMethod.PASSPHRASE else 0
        return cls(salt, cost, _public_half(_private_key(secret, salt, cost)))

    def holding(self, master: bytes) -> "Slot":
        ephemeral = X25519PrivateKey.generate()
        slot = replace(self, ephemeral_key=_public_half(ephemeral))
        key = slot._sealing_key(_agree(ephemeral, self.public_key))
        return replace(slot, sealed_master=seal(key, master))

    def open(self, secret: bytes) -> bytes | None:
        """The master key, or None if this is not the slot's secret."""
        private = _private_key(secret, self.salt, self.scrypt_cost)
        if _public_half(private) != self.public_key:
            return None
        return unseal(self._sealing_key(_agree(private, self.ephemeral_key)), self.sealed_master)

    def _sealing_key(self, shared: bytes) -> bytes:
        return derive(shared, f"seal {self.ephemeral_key} {self.public_key}")
