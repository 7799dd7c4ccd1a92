"""The event streams, as plain ASGI: through Django, each open stream would cost a thread."""

import asyncio
import re
from contextlib import suppress
from urllib.parse import parse_qs

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import parse_cookie
from django.utils.translation import gettext as _
from django.utils.translation import override

from games.common.language import language_for
from games.models import Match, Table
from games.models.rooms import Room
from games.models.tokens import CODE_IN_ROUTE
from games.rooms import streams
from games.rooms.kinds import Identity
from games.server.cookies import PLAIN_SESSION
from games.server.limits import policy
from games.server.limits.callers import Caller
from games.server.protocol import Receive, Scope, Send, header, send_text
from games.server.streams.hub import Hub
from games.server.streams.listener import Listener

# Only a match's screen has a stream of its own.
PATH = re.compile(f"/(?P<prefix>[tm])/{CODE_IN_ROUTE}/(?P<screen>screen/)?events")
MODELS: dict[str, type[Room]] = {"t": Table, "m": Match}

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-content-type-options", b"nosniff"),
    # Tells nginx not to buffer.
    (b"x-accel-buffering", b"no"),
]
_COOKIE_VALUE = re.compile("[A-Za-z0-9]{32}")


async def serve_stream(
    hub: Hub, path: re.Match[str], scope: Scope, receive: Receive, send: Send
) -> None:
    identity = identity_of(scope, is_screen=bool(path["screen"]))
    caller = Caller.at((scope.get("client") or [""])[0], identity.session_key)
    with override(identity.language):
        refused = policy.admit_stream(caller)
    if refused:
        retry_after = (b"retry-after", b"%d" % refused.seconds)
        return await send_text(send, 429, f"{refused.title} {refused.advice}", retry_after)
    with policy.open_streams.held_by(caller):
        await _stream(hub, Listener(path["code"], identity), receive, send)


async def _stream(hub: Hub, listener: Listener, receive: Receive, send: Send) -> None:
    try:
        exists = await hub.query(streams.arrive, hub.kind, listener.code, listener.identity)
    except (DatabaseError, InterfaceError):
        with override(listener.identity.language):
            return await send_text(send, 503, _("The database does not answer. Please try again."))
    if not exists:
        with override(listener.identity.language):
            return await send_text(send, 404, _("There is no such table or match."))

    hub.add(listener)
    hang_up = asyncio.create_task(_end_on_hang_up(receive, listener))
    try:
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        with suppress(TimeoutError):
            await listener.relay(send)
    finally:
        hang_up.cancel()
        hub.remove(listener)


async def _end_on_hang_up(receive: Receive, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.end()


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
