"""Key derivation and authenticated encryption of small values."""

import os

from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

KEY_BYTES = 32
_NONCE_BYTES = 12


def new_key() -> bytes:
    return os.urandom(KEY_BYTES)


def derive(key: bytes, purpose: str) -> bytes:
    """An independent key for each purpose."""
    return HKDF(SHA256(), KEY_BYTES, salt=None, info=f"bicameral {purpose}".encode()).derive(key)


def seal(key: bytes, data: bytes, context: bytes = b"") -> str:
    """Encrypt to hexadecimal. The context is authenticated but not stored."""
    nonce = os.urandom(_NONCE_BYTES)
    return (nonce + ChaCha20Poly1305(key).encrypt(nonce, data, context)).hex()


def unseal(key: bytes, sealed: str, context: bytes = b"") -> bytes:
    """Raises InvalidTag if the key, the data or the context differs."""
    raw = bytes.fromhex(sealed)
    return ChaCha20Poly1305(key).decrypt(raw[:_NONCE_BYTES], raw[_NONCE_BYTES:], context)
