import re
from urllib.parse import parse_qs

from django.conf import settings
from django.http import parse_cookie

from games.common.language import language_for
from games.rooms.streams import Identity
from games.server.cookies import PLAIN_SESSION
from games.server.protocol import Scope, header

_COOKIE_VALUE = re.compile("[A-Za-z0-9]{32}")


def identity_of(scope: Scope, *, is_screen: bool = False) -> Identity:
    cookies = parse_cookie(header(scope, b"cookie", "; "))
    session, csrf = settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME
    # A page that set our CSRF cookie also carried over the plain sign-in, if that was ours.
    plain_session = "" if csrf in cookies else cookies.get(PLAIN_SESSION, "")
    values = cookies.get(session, plain_session), cookies.get(csrf, "")
    key, token = (value if _COOKIE_VALUE.fullmatch(value) else "" for value in values)
    screen_key = parse_qs(scope.get("query_string", b"").decode("latin1")).get("key", [""])[0]
    language = language_for(cookies, header(scope, b"accept-language"))
    return Identity(key, token, language, is_screen, screen_key)
