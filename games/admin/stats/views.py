"""/admin/stats/, and its figures as CSV."""

from datetime import UTC, date, timedelta
from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.admin.stats import charts as drawn
from games.admin.stats import players
from games.admin.stats.forms import StatsForm, usual_start
from games.admin.stats.games import game_figures
from games.admin.stats.house import takes_by_rules
from games.admin.stats.period import Period, Step
from games.admin.stats.sheets import SHEETS
from games.admin.stats.site import (
    first_day,
    lesson_figures,
    live_tables,
    match_figures,
    site_figures,
)
from games.admin.totals.services import catch_up
from games.common.requests import page_number
from games.common.spreadsheet import csv_response, is_for_excel
from games.common.transactions import snapshot
from games.common.worker import in_worker
from games.learning.totals import reviews_are_waiting
from games.models.totals import LastAudit
from games.rules.ruleset import CASINO

# What a request tallies itself, so that it shows the round that has just finished.
FRESH_BATCHES = 3


@require_safe
def stats(request: HttpRequest) -> HttpResponse:
    form = StatsForm(request.GET)
    context = {**admin.site.each_context(request), "title": "Stats", "form": form}
    if not form.is_valid():
        context["presets"] = _presets("")
        return TemplateResponse(request, "admin/stats/page.html", context, status=400)
    period, order = form.cleaned_data["period"], form.cleaned_data["order"]
    is_complete = catch_up(FRESH_BATCHES)
    with snapshot():
        context |= _figures(period)
        context["players"] = players.player_page(period, order, page_number(request))
    context |= {
        "form": StatsForm(initial={**_parameters(period), "order": order}),
        "presets": _presets(period.game),
        "query": urlencode(_parameters(period)),
        "order": order,
        "is_complete": is_complete,
    }
    return TemplateResponse(request, "admin/stats/page.html", context)


@require_safe
def sheet(request: HttpRequest, name: str) -> HttpResponse:
    form = StatsForm(request.GET)
    if not form.is_valid():
        causes = (f"{field}: {errors[0]}" for field, errors in form.errors.items())
        text = "\n".join(cause.removeprefix("__all__: ") for cause in causes)
        return HttpResponse(text, status=400, content_type="text/plain; charset=utf-8")
    catch_up(FRESH_BATCHES)
    return in_worker(_sheet_file, name, form.cleaned_data["period"], is_for_excel(request))


def _sheet_file(name: str, period: Period, for_excel: bool) -> HttpResponse:
    header, rows = SHEETS[name]
    filename = f"{name}-{period.first}-to-{period.last}.csv"
    with snapshot(), timezone.override(UTC):
        return csv_response(filename, header, rows(period), for_excel=for_excel)


def _figures(period: Period) -> dict[str, Any]:
    games, site = game_figures(period), site_figures(period)
    return {
        "period": period,
        "games": games,
        "rounds": sum(one.total["rounds"] for one in games),
        "sessions": sum(one.total["sessions"] for one in games),
        "figures": site.total,
        "matches": match_figures(period),
        "lessons": lesson_figures(period),
        "live": live_tables(period),
        "charts": drawn.stats_charts(period, games, site),
        "takes": takes_by_rules(period),
        "default_rules": CASINO,
        "take_charts": drawn.take_charts(period),
        "reviews_are_waiting": reviews_are_waiting(),
        "winners": [(game, players.top_winners(period, game)) for game in period.blackjack_games],
        "debtors": players.top_debtors(),
        "audit": LastAudit.objects.first(),
    }


def _parameters(period: Period) -> dict[str, date | str]:
    return {"start": period.first, "end": period.last, "by": period.step, "game": period.game}


def _presets(game: str) -> list[tuple[str, str]]:
    today = timezone.now().date()
    opened = min(first_day(), today)
    ranges = {
        "Today": (today, Step.DAY),
        "7 days": (today - timedelta(6), Step.DAY),
        "30 days": (usual_start(Step.DAY, today), Step.DAY),
        "12 weeks": (usual_start(Step.WEEK, today), Step.WEEK),
        "12 months": (usual_start(Step.MONTH, today), Step.MONTH),
        "All time": (opened, Step.MONTH if (today - opened).days > 365 else Step.WEEK),
    }
    return [
        (label, urlencode(_parameters(Period(first, today, step, game))))
        for label, (first, step) in ranges.items()
    ]
