"""The coach at a table. These routes are apart from the table's, so no move queues behind them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.blackjack.hints import hint_context
from games.common.requests import go_to, is_htmx, page_or_form, viewer
from games.learning.hints.services import ask_for_hint
from games.models import Table
from games.rooms.regions import reply_to
from games.rules.errors import Refusal
from games.tables import services as tables
from games.tables.state import TableKey
from games.tables.views import shared_table_or_404, table_page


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
