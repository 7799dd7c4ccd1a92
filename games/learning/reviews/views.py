from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.requests import player_required
from games.learning.reviews.context import review_context
from games.learning.reviews.selectors import own_part
from games.models import Player, Round


@require_safe
@player_required
def verdict(request: HttpRequest, player: Player, code: str) -> HttpResponse:
    part = own_part(get_object_or_404(Round, code=code), player)
    if part is None:
        raise Http404
    review = review_context(part, with_worth=False)
    return render(request, "learning/reviews/verdict.html", {"review": review, "code": code})
