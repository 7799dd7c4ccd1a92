import logging
from datetime import UTC

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django.utils.translation import override

from games.common.error_pages import problem
from games.common.language import page_language
from games.common.worker_queue import WorkerBusy
from games.server.https import Handler
from games.server.language import language_at
from games.server.routes import is_in_admin, route_name

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'"
)

# Every other page is somebody's room, round or name, and is kept out of search engines.
INDEXED_ROUTES = {
    "home",
    "rules",
    "privacy",
    "presets",
    "odds",
    "simulate",
    "counting",
    "learn",
    "lesson",
    "manifest",
}

logger = logging.getLogger(__name__)


def page_headers(get_response: Handler) -> Handler:
    def add_headers(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
        # So that the back button shows the table as it is, and nothing after signing out.
        response.setdefault("Cache-Control", "no-store")
        if route_name(request.path_info) not in INDEXED_ROUTES:
            response["X-Robots-Tag"] = "noindex"
        patch_vary_headers(response, ["HX-Request", "Accept-Language"])
        return response

    return add_headers


def admin_in_utc(get_response: Handler) -> Handler:
    """The admin's daily totals are kept by UTC day, and its times must agree with them."""

    def respond(request: HttpRequest) -> HttpResponse:
        if not is_in_admin(request.path_info):
            return get_response(request)
        with timezone.override(UTC):
            return get_response(request)

    return respond


def chosen_language(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        accepted = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        with override(language_at(request.path_info, request.COOKIES, accepted)):
            response = get_response(request)
            response.setdefault("Content-Language", page_language())
        return response

    return respond


class PassingTrouble(MiddlewareMixin):
    """A busy worker, or a database that is down, locked or full. Trying again is always safe."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, WorkerBusy):
            logger.warning("The worker could not answer a page: %s", error)
            return _try_again(request, _("The server is too busy."))
        is_trouble = isinstance(error, OperationalError | InterfaceError)
        return database_trouble(request, error) if is_trouble else None


def database_trouble(request: HttpRequest, error: Exception) -> HttpResponse:
    logger.error("The database failed: %s", " ".join(str(error).split()))
    return _try_again(request, _("The database is not answering."))


def _try_again(request: HttpRequest, title: str) -> HttpResponse:
    advice = _("Please try again in a moment: nothing is lost, and nothing will count twice.")
    response = problem(request, 503, title, advice)
    response["Retry-After"] = "2"
    return response
