"""The server's hold on its database."""

import logging
import os
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from django.core.exceptions import MiddlewareNotUsed
from django.db import OperationalError, close_old_connections, connection
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext, gettext_noop

from games.common.error_pages import problem
from games.server.https import Handler

P = ParamSpec("P")
T = TypeVar("T")

REPLACED = gettext_noop("The database file was moved or replaced while the site was running.")
RESTART = gettext_noop(
    "Nothing can be saved until its operator restarts the server, or puts the file back."
)

logger = logging.getLogger(__name__)


class ServedFile:
    """SQLite goes on writing to a file that has lost its name, where nobody will look again."""

    def __init__(self) -> None:
        self._path = ""
        self._opened: os.stat_result | None = None

    def remember(self, path: str) -> None:
        self._path, self._opened = path, os.stat(path) if os.path.exists(path) else None

    def is_replaced(self) -> bool:
        try:
            return bool(self._opened and not os.path.samestat(self._opened, os.stat(self._path)))
        except OSError:
            return True


_served_file = ServedFile()


def refuse_replaced_database(get_response: Handler) -> Handler:
    """Middleware. Pages are refused too, as they would show a site that is no longer there."""
    if connection.vendor != "sqlite":
        raise MiddlewareNotUsed
    _served_file.remember(str(connection.settings_dict["NAME"]))

    def respond(request: HttpRequest) -> HttpResponse:
        if not _served_file.is_replaced():
            return get_response(request)
        logger.error("%s %s", REPLACED, RESTART)
        if request.path == reverse("health"):
            return HttpResponse(f"{REPLACED}\n", "text/plain", status=503)
        return problem(request, 503, gettext(REPLACED), gettext(RESTART))

    return respond


def outside_request(work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs database work outside a request, and gives the connection back to the pool."""
    if _served_file.is_replaced():
        raise OperationalError(REPLACED)
    try:
        return work(*args, **kwargs)
    finally:
        close_old_connections()
