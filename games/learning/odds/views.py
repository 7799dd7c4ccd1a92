from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.common.requests import is_htmx
from games.learning.odds.context import odds_context
from games.learning.odds.forms import OddsForm
from games.learning.strategy_chart import chart_context
from games.rules.errors import Refusal
from games.wording.refusals import explain


@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    form = OddsForm(request.GET)
    context: dict[str, Any] = {"form": form}
    try:
        context["odds"] = odds_context(form.situation())
    except Refusal as refusal:
        context["error"] = explain(refusal)
    if form.has_rules():
        context["chart"] = chart_context(form.chosen_rules())
    template = "learning/odds/fragment.html" if is_htmx(request) else "learning/odds/page.html"
    return render(request, template, context)
