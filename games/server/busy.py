"""The answer to a request for which its lane has no room or no time."""

import logging
import time
from functools import cache

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import override

from games.common.error_pages import problem
from games.common.meters import Allowance, Meter
from games.server.lanes import Lane
from games.server.language import language_of
from games.server.protocol import Scope, Send, header, send_text, send_whole

HEADERS = (b"retry-after", b"2"), (b"cache-control", b"no-store")
LOG_LINES = Allowance(1, 60)

logger = logging.getLogger(__name__)
_logged = Meter()


async def send_busy(lane: Lane, scope: Scope, send: Send) -> None:
    if not _logged.spend({lane.name: LOG_LINES}, time.monotonic()):
        logger.warning("Too busy: requests for %s are being refused", lane.name)
    language = language_of(scope)
    if "text/html" not in header(scope, b"accept"):
        return await send_text(send, 503, _line(language), *HEADERS)
    kind, page = (b"content-type", b"text/html; charset=utf-8"), _page(language)
    await send_whole(send, 503, [kind, (b"content-length", b"%d" % len(page)), *HEADERS], page)


def _line(language: str) -> str:
    with override(language):
        advice = _("Nothing was changed; please try again in a moment.")
        return " ".join([_("The server is too busy."), advice])


@cache
def _page(language: str) -> bytes:
    with override(language):
        # A browser sends a form again when its answer is reloaded.
        advice = _("Nothing was changed. Wait a moment, then reload this page to try again.")
        return problem(HttpRequest(), 503, _("The server is too busy."), advice).content
