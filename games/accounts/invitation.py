"""From an invitation to a seat in one step, for someone who types a name."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from games.accounts.switching import enter_as_named
from games.common.requests import go_to, page_or_form, viewer
from games.models import Table
from games.rules.errors import Refusal
from games.rules.shuffle import read_player_seed
from games.tables import services as tables
from games.tables.state import TableKey
from games.tables.views import reply_to, table_page


@page_or_form
def sit_as_guest(request: HttpRequest, code: str) -> HttpResponse:
    table_key = TableKey(code)
    try:
        state = tables.visit(table_key)
    except Table.DoesNotExist:
        raise Http404 from None
    if request.method != "POST":
        return redirect(state.url)
    try:
        step, seed = request.POST.get("step", ""), read_player_seed(request.POST.get("seed", ""))
        sit_down = partial(tables.sit_down, table_key, step=step, seed=seed)
        return enter_as_named(request, sit_down) or go_to(request, state.url)
    except Refusal as refusal:
        reply = reply_to(request, refusal)
        return table_page(request, tables.visit(table_key), viewer(request), reply)
