from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.models import Player
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.selectors.coaching.practice import drill_picture
from games.services import practice as drills
from games.services.errors import Stale
from games.views.requests import is_htmx, page_or_form, player_required


@page_or_form
@player_required
def practice(request: HttpRequest, player: Player, game: str) -> HttpResponse:
    context: dict[str, Any] = {}
    if request.method == "POST":
        try:
            _press(player, game, request.POST.get("do", ""), request.POST.get("step", ""))
        except Refusal as refusal:
            context["notice" if isinstance(refusal, Stale) else "error"] = str(refusal)
        if not is_htmx(request) and "error" not in context:
            return redirect(request.path)
    drill = drills.visit(player, game)
    context.update(drill=drill, game=drill_picture(drill))
    return render(
        request, "coach/drill.html" if is_htmx(request) else "coach/practice.html", context
    )


def _press(player: Player, game: str, name: str, step: str) -> None:
    if name == "next":
        drills.next_hand(player, game, step)
    elif name in list(Move):
        drills.answer(player, game, step, Move(name))
    else:
        raise Refusal("Practice has no such control.")
