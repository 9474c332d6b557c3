"""Ed25519 keys and signatures."""

from base64 import b64decode, b64encode
from pathlib import Path
from typing import NamedTuple

from cryptography.exceptions import InvalidSignature, UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.serialization import (
    BestAvailableEncryption,
    Encoding,
    KeySerializationEncryption,
    NoEncryption,
    PrivateFormat,
    PublicFormat,
    load_pem_private_key,
    load_pem_public_key,
)

from rules.basics.errors import InputError
from rules.basics.saving import write_new
from rules.basics.text_files import read_text

_ENCRYPTED = "-----BEGIN ENCRYPTED PRIVATE KEY-----"
# OpenSSL's limit.
_LONGEST_PASSWORD = 1023


class KeyFiles(NamedTuple):
    """The two files of a pair of keys."""

    private: Path
    public: Path


def write_key_pair(name: Path, password: str | None = None) -> KeyFiles:
    """Makes a new pair of keys, as NAME.key and NAME.pub. Either both are written, or neither."""
    stem = str(name).removesuffix(".key")
    files = KeyFiles(private=Path(f"{stem}.key"), public=Path(f"{stem}.pub"))
    key = Ed25519PrivateKey.generate()
    private_pem = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, _encryption(password))
    public_pem = key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo)
    write_new(files.private, private_pem, private=True)
    try:
        write_new(files.public, public_pem)
    except InputError:
        files.private.unlink()
        raise
    return files


def _encryption(password: str | None) -> KeySerializationEncryption:
    if password is None:
        return NoEncryption()
    secret = _as_bytes(password)
    if len(secret) > _LONGEST_PASSWORD:
        raise InputError(f"A password may have {_LONGEST_PASSWORD:,} bytes at most.")
    return BestAvailableEncryption(secret)


def _as_bytes(password: str) -> bytes:
    # The environment can hold bytes that are not text.
    return password.encode(errors="surrogateescape")


def has_password(path: Path) -> bool:
    """Whether the file of a private key is encrypted."""
    return _ENCRYPTED in read_text(path)


def load_private_key(path: Path, password: str | None = None) -> Ed25519PrivateKey:
    """The password is used only if the key has one."""
    secret = None
    if has_password(path):
        if not password:
            raise InputError(f"{path} needs its password.")
        secret = _as_bytes(password)
    try:
        key = load_pem_private_key(read_text(path).encode(), secret)
    except (ValueError, TypeError, UnsupportedAlgorithm):
        if secret:
            raise InputError(f"The password for {path} is wrong, or the file is damaged.") from None
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise InputError(f'{path} is not a private Ed25519 key. See "pitbook keygen".')
    return key


def load_public_key(path: Path) -> Ed25519PublicKey:
    try:
        key = load_pem_public_key(read_text(path).encode())
    except (ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PublicKey):
        raise InputError(f"{path} is not a public Ed25519 key.")
    return key


def sign(key: Ed25519PrivateKey, message: bytes) -> str:
    """The signature of a message, in base 64."""
    return b64encode(key.sign(message)).decode()


def is_signed(key: Ed25519PublicKey, message: bytes, signature: object) -> bool:
    """Whether this is the key's signature of the message. It may be anything that JSON holds."""
    try:
        key.verify(b64decode(str(signature), validate=True), message)
    except (InvalidSignature, ValueError):
        return False
    return True
