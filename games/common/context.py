from functools import partial
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest

from games.common.requests import sign_in_url, viewer
from games.common.site import site_settings


def every_page(request: HttpRequest) -> dict[str, Any]:
    return {
        "site_settings": site_settings(),
        "player": viewer(request),
        "is_suspended": partial(_is_suspended, request),
        "sign_in_url": partial(sign_in_url, request),
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
    }


def _is_suspended(request: HttpRequest) -> bool:
    """Only a suspended guest has a sign-in that signs nobody in."""
    return viewer(request) is None and auth.SESSION_KEY in getattr(request, "session", ())
