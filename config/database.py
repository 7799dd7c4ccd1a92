"""Reads DATABASE_URL into Django's settings."""

import os
import re
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

import environ
from django.core.exceptions import ImproperlyConfigured
from django.db import connection

from config.environment import (
    DATABASE_WAIT_SECONDS,
    ENCODE_PASSWORD,
    data_dir,
    with_password_encoded,
)

# A / in a password ends the host early, and leaves the rest of the password in the path.
_SLASH_IN_PASSWORD = re.compile(r"\w+://[^/?]*/[^?]*@[^?]*/")


def read() -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    return _postgresql(url) if url else _sqlite()


def limit_waits_for_serving() -> None:
    """From now on. A migration, a backup or an audit may take as long as it needs."""
    if connection.vendor == "postgresql":
        from config.postgresql import ServingConnection

        connection.close_pool()  # type: ignore[attr-defined]
        connection.settings_dict["OPTIONS"]["pool"]["connection_class"] = ServingConnection


def _sqlite() -> dict[str, Any]:
    # Without the last, macOS leaves a commit in the drive's cache. Other systems ignore it.
    pragmas = ["journal_mode=WAL", "synchronous=FULL", "fullfsync=ON"]
    # An erased name must not stay behind in the file's free pages.
    pragmas.append("secure_delete=ON")
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir() / "tenspot.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in pragmas),
            # The default mode fails, without waiting, when a reader turns writer under contention.
            "transaction_mode": "IMMEDIATE",
            "timeout": DATABASE_WAIT_SECONDS,
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    chosen, wait = _parsed(url), DATABASE_WAIT_SECONDS
    try:
        from config.postgresql import Connection
    except ImportError:
        raise ImproperlyConfigured(
            "DATABASE_URL needs PostgreSQL's client library, libpq, which is not installed. "
            "On Debian or a Raspberry Pi: apt-get install libpq5"
        ) from None
    # Left to itself, the pool retries ever more rarely, and is slow to notice a recovery.
    pool = {"min_size": 2, "max_size": 20, "timeout": wait, "reconnect_timeout": wait}
    options = {
        "connect_timeout": wait,
        # So that a command too gives up on a machine that has vanished, in about a minute.
        **{"keepalives_idle": 15, "keepalives_interval": 5, "tcp_user_timeout": 60_000},
        **chosen.get("OPTIONS", {}),
        "pool": {**pool, "connection_class": Connection},
    }
    return {**chosen, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def _parsed(url: str) -> dict[str, Any]:
    chosen: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://")) and not _SLASH_IN_PASSWORD.match(url):
        with suppress(ValueError):
            chosen = environ.Env.db_url_config(with_password_encoded(url))
    if not chosen.get("NAME"):
        # The value is not repeated: it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host:5432/name, "
            f"or be unset for SQLite. {ENCODE_PASSWORD}"
        )
    # libpq takes a socket's folder percent-encoded, and a list's IPv6 addresses bare.
    hosts = unquote(chosen["HOST"]).split(",")
    return {**chosen, "HOST": ",".join(host.strip("[]") for host in hosts)}
