from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.blackjack.counting import system_of
from games.blackjack.edge import offers_edge
from games.blackjack.state import tray_of
from games.coach.count import CountSystem
from games.coach.counts import full_shoe, without
from games.coach.edge import edge_from
from games.common.requests import is_htmx, viewer
from games.models import GameKind, Table
from games.rules.cards import points
from games.rules.lasting_shoe import discards_for
from games.rules.ruleset import read_rules
from games.tables import services as tables
from games.tables.state import TableKey, TableState
from games.tables.views import shared_table_or_404
from games.wording.numbers import percent, with_minus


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
