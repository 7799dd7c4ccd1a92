"""A player's own figures, and everyone's rankings."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.models import Player
from games.models.reviews import ALL_TIME, week_of
from games.selectors.coach_totals import reviews_are_waiting
from games.selectors.coaching.leaderboard import LEAST_DECISIONS, richest, standings
from games.selectors.coaching.stats import stats_of
from games.services.listing import set_listed
from games.views.errors import problem
from games.views.requests import page_or_form, player_required, viewer


@require_safe
@player_required
def stats(request: HttpRequest, player: Player) -> HttpResponse:
    return render(request, "coach/stats.html", {"stats": stats_of(player)})


@page_or_form
def leaderboard(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _change_listing(request)
    player, is_all_time = viewer(request), request.GET.get("period") == "all"
    week = ALL_TIME if is_all_time else week_of(timezone.now().date())
    context = {
        "richest": richest(player),
        "boards": standings(week, player),
        "week": None if is_all_time else week,
        "least_decisions": LEAST_DECISIONS,
        "is_behind": reviews_are_waiting(),
    }
    return render(request, "coach/leaderboard.html", context)


@player_required
def _change_listing(request: HttpRequest, player: Player) -> HttpResponse:
    choice = request.POST.get("do")
    if choice not in ("hide", "show"):
        return problem(request, 400, "The leaderboard has no such control.", "Nothing was changed.")
    set_listed(player, choice == "show")
    return redirect(request.get_full_path())
