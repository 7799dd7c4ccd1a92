"""A finished round, open to anyone with its link."""

from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.requests import is_htmx, link_to_share, viewer, whole_number
from games.history.round.context import round_context
from games.learning.reviews.context import review_context
from games.learning.reviews.selectors import own_part
from games.models import Round
from games.rules.errors import Refusal
from games.wording.refusals import explain


@require_safe
def round_page(request: HttpRequest, code: str) -> HttpResponse:
    finished = get_object_or_404(Round, code=code)
    context: dict[str, Any] = {"round": finished}
    try:
        context["replay"] = round_context(finished, viewer(request), whole_number(request, "step"))
    except Refusal as refusal:
        # An altered round is the one that most needs its Verify button.
        context["damage"] = explain(refusal)
    if is_htmx(request) and "replay" in context:
        return render(request, "history/round/replay.html", context)
    context["link"] = link_to_share(request, finished.get_absolute_url())
    if part := own_part(finished, viewer(request)):
        context["review"], context["seat_played"] = review_context(part), str(part.table_seat)
    return render(request, "history/round/page.html", context)


@require_safe
def round_record(request: HttpRequest, code: str) -> HttpResponse:
    return JsonResponse(get_object_or_404(Round, code=code).record)
