"""Reads the operator's environment variables. A wrong one is named in one line."""

import os
import re
import tempfile
import zoneinfo
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from urllib.parse import quote, urlsplit

import platformdirs
from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import get_language_info

BASE_DIR = Path(__file__).resolve().parent.parent
LOCALE_DIR = BASE_DIR / "games" / "locale"
IS_CHECKOUT = (BASE_DIR / "manage.py").exists() and (BASE_DIR / "templates").is_dir()

# Set by `serve --host`, for its worker processes. Empty where the address cannot be known, as in a
# container.
NETWORK_URL_NAME = "_TENSPOT_NETWORK_URL"

DATABASE_WAIT_SECONDS = 5
ENCODE_PASSWORD = "In a password, write / as %2F, ? as %3F, # as %23 and % as %25."
# The last is how a server on `--host ::` sees the first.
LOOPBACK = ["127.0.0.1", "::1", "::ffff:127.0.0.1"]

_USER_AND_PASSWORD = re.compile(r"(?<=://)[^/?#]*(?=@)")
_HOST_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*|[a-f0-9]*:[a-f0-9.:]+")


def data_dir() -> Path:
    if chosen := os.environ.get("TENSPOT_DATA"):
        return Path(os.path.expanduser(chosen)).absolute()
    return BASE_DIR / "data" if IS_CHECKOUT else platformdirs.user_data_path("tenspot", False)


def make_data_dir() -> Path:
    folder = data_dir()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        line = f"Cannot write to the data folder {folder} (TENSPOT_DATA): {error.strerror}."
        if isinstance(error, PermissionError) and os.name == "posix":
            line += f" Make user {os.geteuid()} its owner, or on Railway set RAILWAY_RUN_UID=0."
        raise ImproperlyConfigured(line) from None
    return folder


def site_url() -> str:
    """Scheme, host and port as a browser's Origin header spells them, or ""."""
    text = os.environ.get("TENSPOT_URL", "").strip()
    if not text:
        return ""
    with suppress(ValueError):
        parts = urlsplit(text)
        extras = parts.path.strip("/") or parts.query or parts.fragment or parts.username
        host = (parts.hostname or "").encode("idna").decode().removesuffix(".")
        if parts.scheme in ("http", "https") and _HOST_NAME.fullmatch(host) and not extras:
            is_usual_port = parts.port in (None, {"http": 80, "https": 443}[parts.scheme])
            port = "" if is_usual_port else f":{parts.port}"
            return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{port}"
    raise ImproperlyConfigured(
        f"TENSPOT_URL must look like https://cards.example.org, with no path, not {text!r}."
    )


def port() -> int:
    text = os.environ.get("PORT", "").strip() or "8000"
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise ImproperlyConfigured(f"PORT must be a number from 0 to 65535, not {text!r}.")
    return int(text)


def network_url() -> str:
    return os.environ.get(NETWORK_URL_NAME, "")


def allowed_hosts() -> list[str]:
    hosts = [".localhost", "127.0.0.1", "[::1]"]
    if name := urlsplit(site_url()).hostname:
        return [f"[{name}]" if ":" in name else name, *hosts]
    # A machine on a home or school network goes by names that it cannot know.
    return ["*"] if NETWORK_URL_NAME in os.environ else hosts


def trusted_proxies() -> list[str]:
    text = os.environ.get("TENSPOT_TRUSTED_PROXIES", "").strip()
    if text.lower() == "none":
        return []
    try:
        listed = [str(ip_network(one, strict=False)) for one in text.replace(",", " ").split()]
    except ValueError:
        raise ImproperlyConfigured(
            "TENSPOT_TRUSTED_PROXIES must list addresses or networks, such as "
            f"10.0.0.2,10.0.1.0/24, or be none, not {text!r}."
        ) from None
    return listed or LOOPBACK


def rate_limits() -> bool:
    text = os.environ.get("TENSPOT_RATE_LIMITS", "").strip()
    if text.lower() not in ("", "on", "off"):
        raise ImproperlyConfigured(f"TENSPOT_RATE_LIMITS must be on or off, not {text!r}.")
    return text.lower() != "off"


def languages() -> list[tuple[str, str]]:
    """English, and each language that has a compiled catalogue, under its own name."""
    folders = (path.parents[1].name for path in LOCALE_DIR.glob("*/LC_MESSAGES/django.mo"))
    codes = {folder.lower().replace("_", "-") for folder in folders} & LANG_INFO.keys()
    return [
        (code, get_language_info(code)["name_local"]) for code in ["en", *sorted(codes - {"en"})]
    ]


def language() -> str:
    text, known = os.environ.get("TENSPOT_LANGUAGE", "").strip(), dict(languages())
    # As in "de_DE.UTF-8".
    code = text.lower().replace("_", "-").partition(".")[0] or "en"
    for candidate in (code, code.partition("-")[0]):
        if candidate in known:
            return candidate
    raise ImproperlyConfigured(f"TENSPOT_LANGUAGE must be one of {', '.join(known)}, not {text!r}.")


def time_zone() -> str:
    text = os.environ.get("TENSPOT_TIME_ZONE", "").strip()
    if not text:
        return "UTC"
    for name in zoneinfo.available_timezones():
        if name.lower() == text.lower().replace(" ", "_"):
            return name
    raise ImproperlyConfigured(
        f"TENSPOT_TIME_ZONE must name a time zone, such as Europe/Paris, not {text!r}."
    )


def with_password_encoded(url: str) -> str:
    """Python would take a [ in a password for the start of an IPv6 address."""
    return _USER_AND_PASSWORD.sub(lambda found: quote(found[0], safe=":%"), url, count=1)
