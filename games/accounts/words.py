"""The choice of words for moves. A cookie keeps it, so it needs no account and no query."""

from collections.abc import Mapping

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from games.common.error_pages import problem
from games.common.requests import set_lasting_cookie
from games.rules.words import PLAIN_WORDS, WORDS, Words


def words_in(cookies: Mapping[str, str]) -> Words:
    return WORDS.get(cookies.get(settings.WORDS_COOKIE_NAME, ""), PLAIN_WORDS)


@require_POST
def choose_words(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("words", "").strip().lower()
    if name not in WORDS:
        return problem(request, 400, "There are no such words.", f"Choose {' or '.join(WORDS)}.")
    response = HttpResponseRedirect(_way_back(request))
    set_lasting_cookie(response, settings.WORDS_COOKIE_NAME, name)
    return response


def _way_back(request: HttpRequest) -> str:
    """Not a hidden field, which would miss the calculator's changes to its address."""
    came_from = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(came_from, request.get_host())
    return came_from if is_ours else reverse("rules")
