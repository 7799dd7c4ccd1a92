"""Keeps a browser's cookies alive for as long as it is used."""

import logging
from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.base import UpdateError
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.accounts.services import player_of
from games.accounts.sessions import IS_SHARED_COMPUTER
from games.accounts.switching import browser_token
from games.common.requests import set_lasting_cookie
from games.common.transactions import writing
from games.models import User

RENEWED_ON = "renewed_on"

logger = logging.getLogger(__name__)


def note_sign_in(request: HttpRequest, user: User, **signal: Any) -> None:
    player_of(user)
    _mark_renewed(request)


def _mark_renewed(request: HttpRequest) -> None:
    request.session[RENEWED_ON] = _today_or_this_minute(request)


def _today_or_this_minute(request: HttpRequest) -> str:
    """A shared computer's sign-in is short, so it is renewed far more often."""
    now = timezone.now()
    is_shared = IS_SHARED_COMPUTER in request.session
    return now.isoformat(timespec="minutes") if is_shared else now.date().isoformat()


def renew_sign_ins(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware. A sign-in that is used gets its whole life again."""

    def respond(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        session = request.session
        if not session.accessed or response.status_code >= 400:
            return response
        # A page that asks by itself does not show that anyone is there.
        is_used = "X-Poll" not in request.headers
        is_due = is_used and session.get(RENEWED_ON) != _today_or_this_minute(request)
        is_renewed = session.modified or (
            is_due and auth.SESSION_KEY in session and _renew(request)
        )
        if is_renewed and session.session_key and not session.get_expire_at_browser_close():
            set_lasting_cookie(response, settings.SESSION_COOKIE_NAME, session.session_key)
        if is_renewed and (token := browser_token(request)):
            set_lasting_cookie(response, settings.GUESTS_COOKIE_NAME, token)
        return response

    return respond


def _renew(request: HttpRequest) -> bool:
    """Saved here and not by Django, so that a busy database spoils no page."""
    _mark_renewed(request)
    try:
        with writing():
            request.session.save()
    except (DatabaseError, InterfaceError, UpdateError) as error:
        logger.warning("A sign-in could not be renewed yet: %r", error)
        return False
    finally:
        request.session.modified = False
    return True
