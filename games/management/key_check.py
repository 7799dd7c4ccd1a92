"""Whether the secret key is the one that signed the site's sign-ins. A guest has nothing else."""

import os
from collections.abc import Iterator

from django.conf import settings
from django.core import signing
from django.core.management.base import CommandError
from django.db import connection
from django.utils import timezone

from games.accounts.sessions import SessionStore
from games.models import SignIn


def check_secret_key() -> None:
    """Call it before the key is first used, which would make a new one if it is missing."""
    if next(_sign_ins(), None) is None:
        return
    path = settings.DATA_DIR / "secret_key"
    if os.environ.get("SECRET_KEY"):
        key = "The key in SECRET_KEY"
        way_back = f"Set SECRET_KEY to the old key, or unset it if that key is in {path}."
    else:
        key = f"The secret key {path}"
        way_back = "Put the old key back in that file, or in SECRET_KEY if it was there."
        if not path.exists() or not path.read_bytes().strip():
            raise _refusal(f"{key} is missing or empty, but this site has sign-ins.", way_back)
    # Any of them: the latest may be from a spell under a wrong key.
    if not any(map(_is_signed, _sign_ins())):
        raise _refusal(f"{key} is not the one that this site's sign-ins need.", way_back)


def signed_latest_sign_in() -> bool:
    latest = next(_sign_ins(), None)
    return latest is None or _is_signed(latest)


def _refusal(cause: str, way_back: str) -> CommandError:
    return CommandError(
        f"{cause} {way_back} The old key is the secret_key in the first line of any backup "
        "(zless FILE). Or run `tenspot signoutall` to go on with a new key: everyone is signed "
        "out, and guests lose their bankrolls."
    )


def _sign_ins() -> Iterator[str]:
    """The signed data of those that have not expired, latest first."""
    if SignIn._meta.db_table not in connection.introspection.table_names():
        return iter(())
    live = SignIn.objects.filter(expire_date__gt=timezone.now(), user__isnull=False)
    return live.order_by("-expire_date").values_list("session_data", flat=True).iterator()


def _is_signed(data: str) -> bool:
    try:
        signing.TimestampSigner(salt=SessionStore().key_salt).unsign(data)
    except signing.BadSignature:
        return False
    return True
