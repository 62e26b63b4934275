"""The codes that a player types to pair a device."""

import re
import secrets
import unicodedata

from app.database.keys import digest

# No two of these are easily mistaken for each other, and each is worth 4.46 bits.
ALPHABET = "34679ACDEFHJKMNPRTVWXY"
_GROUP = 5


def new_pairing_code() -> str:
    return _new_code(groups=2)  # 44 bits


def new_recovery_code() -> str:
    return _new_code(groups=6)  # 133 bits


def code_digest(typed: str) -> str:
    """The same for a code in any letter case, spacing or hyphenation."""
    return digest(re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", typed)).upper())


def mark_of(recovery_digest: str) -> str:
    """Tells one recovery code from the next, and gives nothing of it away."""
    return recovery_digest[:8]


def _new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(ALPHABET) for _ in range(_GROUP)) for _ in range(groups))
