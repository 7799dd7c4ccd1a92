"""The coach at a table. These routes are apart from the table's, so no move queues behind them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.blackjack.hints import hint_context
from games.blackjack.shoe import offers_edge, system_of
from games.blackjack.state import tray_of
from games.coach.count import CountSystem
from games.coach.counts import full_shoe, without
from games.coach.edge import edge_from
from games.common.requests import go_to, is_htmx, page_or_form, viewer
from games.learning.hints.services import ask_for_hint
from games.models import GameKind, Table
from games.rooms.regions import reply_to
from games.rules.cards import points
from games.rules.errors import Refusal
from games.rules.lasting_shoe import discards_for
from games.rules.ruleset import read_rules
from games.tables import services as tables
from games.tables.state import TableKey, TableState
from games.tables.views import shared_table_or_404, table_page
from games.wording.numbers import percent, with_minus


@page_or_form
def hint(request: HttpRequest, game: str = "", code: str = "") -> HttpResponse:
    table_url = reverse("table", args=[code]) if code else reverse(game)
    player = viewer(request)
    if request.method != "POST" or player is None:
        return go_to(request, table_url)
    if code:
        shared_table_or_404(request, code)
    table_key = TableKey(code) if code else TableKey.own(player, game)
    try:
        state, index = ask_for_hint(table_key, player, request.POST.get("step", ""))
    except Table.DoesNotExist:
        return go_to(request, table_url)
    except Refusal as refusal:
        response = table_page(request, tables.visit(table_key), player, reply_to(request, refusal))
        # The table as it is now, in place of a hint.
        response["HX-Retarget"], response["HX-Reswap"] = "#main", "regions"
        return response
    if not is_htmx(request):
        return redirect(f"{table_url}?hint")
    return render(request, "learning/hints/hint.html", {"hint": hint_context(state, index)})


@require_safe
def edge(request: HttpRequest, code: str = "") -> HttpResponse:
    player = viewer(request)
    if not code and player is None:
        raise Http404
    if code:
        shared_table_or_404(request, code)
    table_key = TableKey.own(player, GameKind.CASINO) if player and not code else TableKey(code)
    try:
        state = tables.visit(table_key)
    except Table.DoesNotExist:
        raise Http404 from None
    if state.table.game != GameKind.CASINO:
        raise Http404
    context = {"table_url": state.url, **_edge_context(state, system_of(player))}
    return render(request, f"learning/edge/{'edge' if is_htmx(request) else 'page'}.html", context)


def _edge_context(state: TableState, system: CountSystem) -> dict[str, object]:
    rules = read_rules(state.table.rules)
    is_offered = offers_edge(state, rules)
    # Only between rounds has every card that left the shoe been seen.
    if state.live or not is_offered:
        return {"is_offered": is_offered}
    discards = discards_for(rules, tray_of(state), seats=1)
    found = edge_from(rules, without(full_shoe(rules.decks), map(points, discards)), system)
    return {
        "is_offered": True,
        "is_new_shoe": not discards,
        "exact": "" if found.exact is None else _signed(found.exact),
        "suggested": _signed(found.suggested),
    }


def _signed(share: float) -> str:
    return with_minus(percent(share, "+z.2f"))
