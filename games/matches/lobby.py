from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.common.paging import page_of
from games.common.requests import page_number, page_or_form, viewer
from games.matches import selectors
from games.matches.forms import OpenMatchForm
from games.matches.services import open_match
from games.models.tokens import new_code
from games.rooms.views import answer_opening


@page_or_form
def match_lobby(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    form = OpenMatchForm(host=player)
    if request.method == "POST":
        form = OpenMatchForm(request.POST, host=player)
        if response := answer_opening(request, form, open_match):
            return response
    context = {"form": form, "new_key": new_code, "public": selectors.public_matches()}
    if player:
        context["page"] = page_of(selectors.matches_of(player), page_number(request))
        context["races"] = selectors.races_of(player)
    return render(request, "matches/lobby.html", context)
