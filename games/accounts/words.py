"""The choice of words for moves. A cookie keeps it, so it needs no account and no query."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.common.error_pages import problem
from games.common.requests import set_lasting_cookie

WORDS = ("plain", "casino")


@require_POST
def choose_words(request: HttpRequest) -> HttpResponse:
    name = request.POST.get("words", "").strip().lower()
    if name not in WORDS:
        return problem(request, 400, _("There are no such words."), _("Choose plain or casino."))
    response = HttpResponseRedirect(_way_back(request))
    set_lasting_cookie(response, settings.WORDS_COOKIE_NAME, name)
    return response


def _way_back(request: HttpRequest) -> str:
    """Not a hidden field, which would miss the calculator's changes to its address."""
    came_from = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(came_from, request.get_host())
    return came_from if is_ours else reverse("rules")
