"""Error pages. For htmx they are one line of plain text, which the page shows in place."""

import logging

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext as _

from games.common.errors import NotForPupils, NotInClass
from games.common.language import page_language
from games.common.requests import ask_to_sign_in, go_to, is_htmx, next_url, viewer

logger = logging.getLogger(__name__)


def problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    """Needs no database, so it also serves when that is the trouble."""
    if request.headers.get("HX-Request") == "true":
        plain = "text/plain; charset=utf-8"
        return HttpResponse(f"{title} {advice}", status=status, content_type=plain)
    context = {"title": title, "advice": advice, "is_bare": True}
    context["page_language"] = page_language()
    return HttpResponse(render_to_string("common/problem.html", context), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem(request, 400, _("That request could not be read."), _check_site_url())


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NotForPupils):
        advice = _("Your home page has your work, and everything that you can play.")
        return _in_frame(request, 403, _("That is not open to pupils."), advice)
    return _in_frame(
        request, 403, _("That is not yours to see."), _("Your account may not open this.")
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, NotInClass):
        if is_htmx(request):
            return go_to(request, reverse("join"))
        return render(request, "classes/outside.html", status=404)
    advice = _("Check the address. A round has a page only once it is over.")
    # Translators: the title of "page not found".
    return _in_frame(request, 404, _("That card is not in the deck."), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    advice = _("Your money and your cards are safe. Please try again.")
    return problem(request, 500, _("Something went wrong on our side."), advice)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    if origin := _foreign_origin(request):
        logger.warning(
            "A form from %s was refused. If that is this site's address, set TENSPOT_URL to it: "
            "it is %s.",
            origin[:200],
            settings.SITE_URL or "not set",
        )
        title = _("That form came from an unknown address.")
        return _in_frame(
            request, 403, title, " ".join([_("Nothing was changed."), _check_site_url()])
        )
    if is_htmx(request) and viewer(request) is None:
        return ask_to_sign_in(request)
    # Pressed in another tab first, which changed the token. There is nothing left to do.
    if request.path == reverse("guest") and viewer(request):
        return go_to(request, next_url(request, reverse("classic")))
    advice = _("Nothing was changed. Reload the page and try again; cookies must be allowed.")
    return _in_frame(request, 403, _("That form has expired."), advice)


def _check_site_url() -> str:
    return _("If you run this site, check that TENSPOT_URL is the address in the address bar.")


def _foreign_origin(request: HttpRequest) -> str:
    """Where the browser says that the form was, unless the site takes that for its own address."""
    origin = request.headers.get("Origin", "")
    own = (settings.SITE_URL, f"{request.scheme}://{request.get_host()}")
    return "" if origin in own or origin == "null" else origin


def _in_frame(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    if is_htmx(request):
        return problem(request, status, title, advice)
    return render(request, "common/problem.html", {"title": title, "advice": advice}, status=status)
