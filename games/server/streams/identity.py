import re
from typing import NamedTuple
from urllib.parse import parse_qs

from django.conf import settings
from django.http import parse_cookie

from games.accounts.words import words_in
from games.rules.words import PLAIN_WORDS, Words
from games.server.cookies import OLD_CSRF, OLD_SESSION
from games.server.protocol import Scope, header

_COOKIE_VALUE = re.compile("[A-Za-z0-9]{32}")


class Identity(NamedTuple):
    """A browser's cookies. The key and the token may be empty."""

    session_key: str
    csrf_token: str
    words: Words = PLAIN_WORDS
    # From the address of a projector's stream.
    screen_key: str = ""


def identity_of(scope: Scope) -> Identity:
    cookies = parse_cookie(header(scope, b"cookie", "; "))
    session, csrf = settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME
    # A page that set our CSRF cookie also carried over the old sign-in, if that was ours.
    old_session = "" if csrf in cookies else cookies.get(OLD_SESSION, "")
    values = cookies.get(session, old_session), cookies.get(csrf, cookies.get(OLD_CSRF, ""))
    key, token = (value if _COOKIE_VALUE.fullmatch(value) else "" for value in values)
    screen_key = parse_qs(scope.get("query_string", b"").decode("latin1")).get("key", [""])[0]
    return Identity(key, token, words_in(cookies), screen_key)
