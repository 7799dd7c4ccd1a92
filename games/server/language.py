"""The language of a request, for Django's middleware and for answers that are made outside it."""

from collections.abc import Mapping

from django.http import parse_cookie

from games.common.language import ENGLISH, language_for
from games.server.protocol import Scope, header
from games.server.routes import DOWNLOADS, is_in_admin, route_name


def language_at(path: str, cookies: Mapping[str, str], accept_language: str) -> str:
    """The admin and all downloads stay in English, since programs read them and they are kept."""
    if is_in_admin(path) or route_name(path) in DOWNLOADS:
        return ENGLISH
    return language_for(cookies, accept_language)


def language_of(scope: Scope) -> str:
    cookies = parse_cookie(header(scope, b"cookie", "; "))
    return language_at(scope["path"], cookies, header(scope, b"accept-language"))
