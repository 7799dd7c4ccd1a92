from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.classes.selectors import classes_of
from games.classes.views.learning import pupils_home
from games.common.requests import card_holder_of, viewer
from games.course.selectors import next_lesson
from games.home.selectors import unfinished
from games.matches import daily
from games.matches.selectors import public_matches
from games.rules.money import MIN_BET
from games.rules.ruleset import CASINO
from games.tables.selectors import public_tables
from games.wording.rules import rules_in_words

SHOWN_AT_HOME = 6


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
