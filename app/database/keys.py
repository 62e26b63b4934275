"""Names and secrets for what strangers store. The database holds only a secret's digest."""

import hashlib
import secrets


def new_secret() -> str:
    return secrets.token_hex(16)


def new_id() -> str:
    """A name that is safe to show and to log."""
    return secrets.token_hex(8)


def digest(text: str) -> str:
    """Secrets are random, so they need no salt and no slow hash."""
    return hashlib.sha256(text.encode()).hexdigest()
