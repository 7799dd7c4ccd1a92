from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.common.paging import page_of
from games.common.requests import (
    is_htmx,
    link_to_share,
    page_number,
    player_required,
    viewer,
    whole_number,
)
from games.common.spreadsheet import csv_response, in_dollars, is_for_excel
from games.common.worker import in_worker
from games.history.context import round_context
from games.history.selectors import FILTERS, by_session, parts_of
from games.learning.reviews.context import review_context
from games.learning.reviews.selectors import own_part
from games.models import GameKind, Part, Player, Round
from games.rules.errors import Refusal
from games.wording.refusals import explain

COLUMNS = [
    *("finished_at", "game", "session", "round", "outcome"),
    *("bet", "staked", "net", "cards", "dealer"),
    *("maximum", "secret", "tries"),
]


@require_safe
@player_required
def history(request: HttpRequest, player: Player) -> HttpResponse:
    game = _game_filter(request)
    page = page_of(parts_of(player, game), page_number(request))
    context = {"page": page, "sessions": by_session(page), "filters": FILTERS, "game": game}
    return render(request, "history/page.html", context)


@require_safe
@player_required
def history_csv(request: HttpRequest, player: Player) -> HttpResponse:
    return in_worker(_history_file, player, _game_filter(request), is_for_excel(request))


def _history_file(player: Player, game: str, for_excel: bool) -> HttpResponse:
    rows = map(_row, parts_of(player, game).defer("round__actions").iterator(chunk_size=500))
    return csv_response("tenspot-history.csv", COLUMNS, rows, for_excel=for_excel)


def _game_filter(request: HttpRequest) -> str:
    game = request.GET.get("game", "").strip().lower()
    return game if game in FILTERS else ""


def _row(part: Part) -> list[object]:
    finished, seat = part.round, part.result
    common = [finished.finished_at, part.game, part.session_id, finished.code, part.outcome]
    if part.game == GameKind.GUESS:
        return [*common, *[""] * 5, finished.rules["maximum"], seat["secret"], part.tries]
    money = map(in_dollars, (part.bet, part.staked, part.net))
    cards = " / ".join(" ".join(hand["cards"]) for hand in seat["hands"])
    return [*common, *money, cards, " ".join(finished.result["dealer"]), *[""] * 3]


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
