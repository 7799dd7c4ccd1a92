"""What views need to know about a request."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from games.common.addresses import is_local
from games.models import Player
from games.models.classes import Pupil

P = ParamSpec("P")

LAST_PAGE = 1_000_000
# Routes that are of no use once signed in, and "" for an address that has none.
_NO_WAY_BACK = {
    *("", "home", "login", "signup", "guest", "switch"),
    *("reset", "reset-sent", "reset-password"),
}

page_or_form = require_http_methods(["GET", "HEAD", "POST"])


def viewer(request: HttpRequest) -> Player | None:
    # An error page may be asked for before the middleware has set `user`.
    return getattr(getattr(request, "user", None), "player", None)


def card_holder_of(request: HttpRequest) -> Pupil | None:
    """The viewer's line on a roster, if they signed in with a card. games.server.pupils sets it."""
    return getattr(request, "pupil", None)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """A redirect that htmx follows with the whole page."""
    return HttpResponseClientRedirect(url) if is_htmx(request) else HttpResponseRedirect(url)


def set_lasting_cookie(response: HttpResponse, name: str, value: str) -> None:
    """On the terms of the sign-in cookie."""
    age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
    response.set_cookie(name, value, age, secure=secure, httponly=True, samesite="Lax")


def link_to_share(request: HttpRequest, path: str = "") -> str:
    origin: str = settings.SITE_URL or request.build_absolute_uri("/")
    if is_local(origin):
        origin = settings.NETWORK_URL or origin
    return origin.rstrip("/") + path


def sign_in_url(request: HttpRequest) -> str:
    """It leads back to this page, or to where this page would have led."""
    route = request.resolver_match.view_name if request.resolver_match else ""
    back = next_url(request) if route in _NO_WAY_BACK else request.get_full_path()
    return reverse("login") + (f"?{urlencode({'next': back}, safe='/')}" if back else "")


def ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    return go_to(request, sign_in_url(request))


def player_required(
    view: Callable[Concatenate[HttpRequest, Player, P], HttpResponse],
) -> Callable[Concatenate[HttpRequest, P], HttpResponse]:
    @wraps(view)
    def signed_in(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        player = viewer(request)
        return view(request, player, *args, **kwargs) if player else ask_to_sign_in(request)

    return signed_in


def next_url(request: HttpRequest, default: str = "") -> str:
    url = request.POST.get("next") or request.GET.get("next", "")
    is_ours = url.startswith("/") and url.isprintable()
    return url if is_ours and url_has_allowed_host_and_scheme(url, None) else default


def whole_number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    return int(text) if text.isdecimal() and len(text) < 19 else None


def page_number(request: HttpRequest, name: str = "page") -> int:
    return min(whole_number(request, name) or 1, LAST_PAGE)
