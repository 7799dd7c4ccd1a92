from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from games.common.error_pages import problem
from games.common.requests import page_or_form, player_required, viewer
from games.common.transactions import writing
from games.learning.leaderboard.selectors import richest, standings
from games.learning.totals import reviews_are_waiting
from games.models import Player
from games.models.reviews import ALL_TIME, LEAST_DECISIONS, week_of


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
    return render(request, "learning/leaderboard/page.html", context)


@player_required
def _change_listing(request: HttpRequest, player: Player) -> HttpResponse:
    choice = request.POST.get("do")
    if choice not in ("hide", "show"):
        return problem(
            request, 400, _("The leaderboard has no such control."), _("Nothing was changed.")
        )
    with writing():
        Player.objects.filter(pk=player.pk).update(is_listed=choice == "show")
    return redirect(request.get_full_path())
