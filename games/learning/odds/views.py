from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.blackjack.shoe import system_of
from games.common.requests import is_htmx, viewer
from games.learning.odds.context import odds_context
from games.learning.odds.forms import OddsForm
from games.learning.strategy_chart import chart_context, indices_context
from games.rules.errors import Refusal
from games.wording.refusals import explain


@require_safe
def odds(request: HttpRequest) -> HttpResponse:
    form = OddsForm(request.GET, system_of(viewer(request)))
    context: dict[str, Any] = {"form": form}
    try:
        context["odds"] = odds_context(form.situation(), form.cleaned_data["count"])
    except Refusal as refusal:
        context["error"] = explain(refusal)
    if form.has_rules():
        rules, chosen = form.chosen_rules(), form.cleaned_data
        context["chart"] = chart_context(rules)
        if rules.penetration:
            with_rest = chosen["plays"] == "all"
            context["indices"] = indices_context(rules, chosen["count"], with_rest=with_rest)
    template = "learning/odds/fragment.html" if is_htmx(request) else "learning/odds/page.html"
    return render(request, template, context)
