from typing import Any

from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from games.common.errors import Stale
from games.common.fields import cleaned
from games.common.requests import is_htmx, page_or_form, player_required
from games.learning.practice import services as drills
from games.learning.practice.context import drill_context, mastery_context
from games.learning.practice.forms import DrillSettingsForm
from games.models import Player
from games.models.training import TOO_SLOW
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.wording.refusals import explain


@page_or_form
@player_required
def practice(request: HttpRequest, player: Player, game: str) -> HttpResponse:
    context: dict[str, Any] = {}
    if request.method == "POST":
        try:
            _press(player, game, request.POST)
        except Refusal as refusal:
            context["notice" if isinstance(refusal, Stale) else "error"] = explain(refusal)
        if not is_htmx(request) and "error" not in context:
            return redirect(request.path)
    drill = drills.visit(player, game)
    context.update(drill=drill, game=drill_context(drill), mastery=mastery_context(drill))
    context["settings_form"] = DrillSettingsForm(game, initial=model_to_dict(drill))
    return render(
        request,
        "learning/practice/drill.html" if is_htmx(request) else "learning/practice/page.html",
        context,
    )


def _press(player: Player, game: str, sent: QueryDict) -> None:
    name, step = sent.get("do", ""), sent.get("step", "")
    if name == "next":
        drills.next_hand(player, game, step)
    elif name in list(Move):
        drills.answer(player, game, step, Move(name))
    elif name == TOO_SLOW:
        drills.answer(player, game, step, None)
    elif name == "settings":
        drills.change_settings(player, game, cleaned(DrillSettingsForm(game, sent)))
    else:
        raise Refusal("Practice has no such control.")
