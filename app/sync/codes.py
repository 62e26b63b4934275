"""The secrets that stand in for an account. The database holds only their digests."""

import hashlib
import re
import secrets
import unicodedata

# No two of these are easily mistaken for each other, and each is worth 4.46 bits.
ALPHABET = "34679ACDEFHJKMNPRTVWXY"
_GROUP = 5


def new_pairing_code() -> str:
    return _new_code(groups=2)  # 44 bits


def new_recovery_code() -> str:
    return _new_code(groups=6)  # 133 bits


def new_device_secret() -> str:
    return secrets.token_hex(16)


def new_id() -> str:
    """A name for a player or a device that is safe to show."""
    return secrets.token_hex(8)


def digest(text: str) -> str:
    """Secrets are random, so they need no salt and no slow hash."""
    return hashlib.sha256(text.encode()).hexdigest()


def code_digest(typed: str) -> str:
    """The same for a code in any letter case, spacing or hyphenation."""
    return digest(re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper())


def _new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(_GROUP)) for _ in range(groups))
