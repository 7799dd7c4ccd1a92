"""Sign-ins: Django's sessions, in a table that also names each one's user."""

from collections.abc import Collection
from typing import Any

from django.contrib import auth
from django.contrib.auth import middleware
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.functional import SimpleLazyObject

from games.common import prepared
from games.models import SignIn, User
from games.models.accounts import name_key
from games.rules.typed import one_line

# It is in the session of a pupil who has not said that the device is their own.
IS_SHARED_COMPUTER = "is_shared_computer"


class SessionStore(db.SessionStore):
    """Django salts sessions with this class's name: renaming it would sign everyone out."""

    loaded_user: User | None = None

    @classmethod
    def get_model_class(cls) -> type[SignIn]:
        return SignIn

    def create_model_instance(self, data: dict[str, Any]) -> SignIn:
        sign_in: Any = super().create_model_instance(data)
        sign_in.user_id = data.get(auth.SESSION_KEY)
        assert isinstance(sign_in, SignIn)
        return sign_in

    def get_expire_at_browser_close(self) -> bool:
        """Django offers either this or an idle time, and a shared computer needs both."""
        return IS_SHARED_COMPUTER in self or super().get_expire_at_browser_close()

    def _get_session_from_db(self) -> SignIn | None:
        """One query finds the session, its user and their player."""
        for sign_in in prepared.select(SignIn, "user", "player", pk=self.session_key or ""):
            if sign_in.expire_date > timezone.now():
                self.loaded_user = sign_in.user
                return sign_in
        self._session_key = None
        return None

    def _validate_session_key(self, key: str | None) -> bool:
        """PostgreSQL cannot look up a cookie that holds a NUL."""
        return bool(key and len(key) >= 8 and key.isalnum())


class AuthenticationMiddleware(middleware.AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        request.user = SimpleLazyObject(lambda: _user(request))  # type: ignore[assignment]


def _user(request: HttpRequest) -> User | AnonymousUser:
    """Django's own path is for all but the usual case: it ends a session whose password changed."""
    user = _user_of(request.session)
    return user if user and user.is_active else auth.get_user(request)


def suspended_user(request: HttpRequest) -> User | None:
    """Their sign-in opens nothing, and is kept so that their own browser can be told why."""
    # An error page may be asked for before the middleware has set `session`.
    user = _user_of(request.session) if hasattr(request, "session") else None
    return user if user and not user.is_active else None


def _user_of(session: SessionBase) -> User | None:
    mark = session.get(auth.HASH_SESSION_KEY, "")
    user: User | None = getattr(session, "loaded_user", None)
    return user if user and constant_time_compare(mark, user.get_session_auth_hash()) else None


def throttled_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """What failed sign-ins count against, and are stored under: an account's name in any case.

    Any other text may be a password, so only three digits of its hash are kept.
    """
    typed = (credentials or {}).get("username") or request.POST.get("username", "")
    name = name_key(one_line(typed))
    if User.objects.filter(name_key=name).exists():
        return name[:150]
    return f"unknown name {salted_hmac(__name__, name).hexdigest()[:3]}"


def player_ids_by_sign_in(session_keys: Collection[str]) -> dict[str, int | None]:
    """None is a visitor who is signed out. Ended and suspended sign-ins are left out."""
    live = SignIn.objects.filter(session_key__in=session_keys, expire_date__gt=timezone.now())
    return dict(live.exclude(user__is_active=False).values_list("session_key", "user__player"))
