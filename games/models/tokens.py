"""Everything that must not be guessable is drawn here."""

import base64
import secrets

CODE_PATTERN = "[a-z2-7]{24}"


def new_code() -> str:
    """120 random bits, in letters that survive chat apps and spreadsheets."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


def new_server_seed() -> str:
    return secrets.token_hex(32)
