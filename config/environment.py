"""Reads the operator's environment variables. A wrong one is named in one line."""

import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured

BASE_DIR = Path(__file__).resolve().parent.parent
IS_CHECKOUT = (BASE_DIR / "manage.py").exists() and (BASE_DIR / "templates").is_dir()

# Set by `serve --host`, for its worker processes.
NETWORK_URL_NAME = "_TENSPOT_NETWORK_URL"

DATABASE_WAIT_SECONDS = 5


def data_dir() -> Path:
    if chosen := os.environ.get("TENSPOT_DATA"):
        return Path(chosen).expanduser().absolute()
    return BASE_DIR / "data" if IS_CHECKOUT else platformdirs.user_data_path("tenspot", False)


def make_data_dir() -> Path:
    folder = data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot write to the data folder {folder} (TENSPOT_DATA): {error.strerror}."
        ) from None
    return folder


@cache
def secret_key() -> str:
    if chosen := os.environ.get("SECRET_KEY"):
        return chosen
    path = make_data_dir() / "secret_key"
    if not path.exists():
        # Linked into place whole, so that two first starts agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            os.fsync(draft.fileno())
            with suppress(FileExistsError):
                os.link(draft.name, path)
    if key := path.read_text().strip():
        return key
    raise ImproperlyConfigured(f"{path} is empty. Delete it, and a new key will be made.")


def site_url() -> str:
    """Scheme, host and port as a browser's Origin header spells them, or ""."""
    text = os.environ.get("TENSPOT_URL", "").strip()
    if not text:
        return ""
    with suppress(ValueError):
        parts = urlsplit(text)
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        if parts.scheme in ("http", "https") and parts.hostname and not extras and " " not in text:
            host = parts.hostname.encode("idna").decode()
            is_usual_port = parts.port in (None, {"http": 80, "https": 443}[parts.scheme])
            port = "" if is_usual_port else f":{parts.port}"
            return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    raise ImproperlyConfigured(
        f"TENSPOT_URL must look like https://cards.example.org, with no path, not {text!r}."
    )


def network_url() -> str:
    return os.environ.get(NETWORK_URL_NAME, "")


def allowed_hosts() -> list[str]:
    hosts = [".localhost", "127.0.0.1", "[::1]"]
    if name := urlsplit(site_url()).hostname:
        return [f"[{name}]" if ":" in name else name, *hosts]
    # A machine on a home or school network goes by names that it cannot know.
    return ["*"] if network_url() else hosts


def database() -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    return _postgresql(url) if url else _sqlite()


def _sqlite() -> dict[str, Any]:
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": data_dir() / "tenspot.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            # The default mode fails, without waiting, when a reader turns writer under contention.
            "transaction_mode": "IMMEDIATE",
            "timeout": DATABASE_WAIT_SECONDS,
        },
    }


def _postgresql(url: str) -> dict[str, Any]:
    chosen: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://")):
        with suppress(ValueError):
            chosen = environ.Env.db_url_config(url)
    if not chosen.get("NAME"):
        # The value is not repeated: it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgresql://user:password@host:5432/name, "
            "or be unset for SQLite."
        )
    pool = {"min_size": 2, "max_size": 12, "timeout": DATABASE_WAIT_SECONDS}
    options = {"connect_timeout": DATABASE_WAIT_SECONDS, **chosen.get("OPTIONS", {}), "pool": pool}
    return {**chosen, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}
