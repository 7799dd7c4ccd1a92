from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.requests import is_htmx, page_or_form, viewer
from games.models import Player, Table
from games.models.tokens import new_code
from games.rooms.views import answer_opening
from games.tables.selectors import public_tables, tables_of
from games.tables.services import open_table
from games.tables.showing import SHOWINGS


@page_or_form
def lobby(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    if is_htmx(request) and request.method != "POST":
        return render(request, "tables/lobby/lists.html", _lists(player))
    forms = {game.opening_form.control: game.opening_form() for game in SHOWINGS.values()}
    if request.method == "POST":
        blank = forms.get(request.POST.get("do", "")) or next(iter(forms.values()))
        form = forms[blank.control] = type(blank)(request.POST)
        if response := answer_opening(request, form, open_table):
            return response
    context = {"forms": forms.values(), "new_key": new_code}
    return render(request, "tables/lobby/page.html", {**_lists(player), **context})


def _lists(player: Player | None) -> dict[str, list[Table]]:
    return {"tables": public_tables(), "my_tables": tables_of(player) if player else []}
