from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django.views.i18n import JavaScriptCatalog

from games.classes.selectors import classes_of
from games.classes.views.learning import pupils_home
from games.common.error_pages import problem
from games.common.requests import card_holder_of, set_lasting_cookie, viewer
from games.course.selectors import next_lesson
from games.home.selectors import unfinished
from games.matches import daily
from games.matches.selectors import public_matches
from games.rules.money import MIN_BET
from games.rules.ruleset import CASINO
from games.tables.selectors import public_tables
from games.wording.rules import rules_in_words

SHOWN_AT_HOME = 6
WORDS = ("plain", "casino")


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    if pupil := card_holder_of(request):
        return pupils_home(request, pupil)
    context = {
        "tables": public_tables()[:SHOWN_AT_HOME],
        "matches": public_matches()[:SHOWN_AT_HOME],
    }
    player = viewer(request)
    if player is None:
        return render(request, "home/first_visit.html", context)
    own = {
        "unfinished": unfinished(player),
        "daily": daily.status_of(player),
        "next_lesson": next_lesson(player),
        "classes": classes_of(player),
    }
    return render(request, "home/return.html", context | own)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    context = {"casino": rules_in_words(CASINO), "min_bet": MIN_BET}
    return render(request, "home/rules.html", context)


@cache_control(public=True, max_age=3600)
def script_texts(request: HttpRequest, language: str) -> HttpResponseBase:
    """The language is in the address, so that a browser can keep each one."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    with translation.override(language):
        return JavaScriptCatalog.as_view(packages=["games"])(request)


@require_POST
def choose_words(request: HttpRequest) -> HttpResponse:
    """A cookie keeps the choice of words for moves, so it needs no account and no query."""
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
