"""Sign-ins: Django's sessions, in a table that also names each one's user."""

from typing import Any

from django.contrib import auth
from django.contrib.sessions.backends import db
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from games.models import SignIn, User
from games.models.accounts import name_key
from games.rules.typed import one_line


class SessionStore(db.SessionStore):
    """Django salts sessions with this class's name: renaming it would sign everyone out."""

    @classmethod
    def get_model_class(cls) -> type[SignIn]:
        return SignIn

    def create_model_instance(self, data: dict[str, Any]) -> SignIn:
        sign_in: Any = super().create_model_instance(data)
        sign_in.user_id = data.get(auth.SESSION_KEY)
        assert isinstance(sign_in, SignIn)
        return sign_in

    def _validate_session_key(self, key: str | None) -> bool:
        """PostgreSQL cannot look up a cookie that holds a NUL."""
        return bool(key and len(key) >= 8 and key.isalnum())


def throttled_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """What failed sign-ins count against, and are stored under: an account's name in any case.

    Any other text may be a password, so only three digits of its hash are kept.
    """
    typed = (credentials or {}).get("username") or request.POST.get("username", "")
    name = name_key(one_line(typed))
    if User.objects.filter(name_key=name).exists():
        return name[:150]
    return f"unknown name {salted_hmac(__name__, name).hexdigest()[:3]}"
