import secrets
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.blackjack.counting import system_of
from games.coach.count import HI_LO
from games.common.requests import viewer
from games.rules.presets import preset_of
from games.rules.typed import one_line
from games.simulator.answer import SAMPLES
from games.simulator.forms import DEFAULTS, QuestionForm
from games.simulator.pictures import player_pictures

# Questions that are ready to show, with their addresses.
LESSONS = {
    "One evening": "",
    "A year of evenings": "rounds=10000&bankroll=3000&seed=1",
    "A 6:5 table": "preset=six-to-five&seed=1",
    "Counting cards": "penetration=75&player1=chart&player2=count&player3=indices"
    "&spread=1,1,4,7,10&rounds=2000&bankroll=3000&seed=1",
    "Doubling up": "player1=chart&player2=martingale&rounds=50&bankroll=1000&seed=1",
}


@require_safe
def simulate(request: HttpRequest) -> HttpResponse:
    if "again" in request.GET or not one_line(request.GET.get("seed", DEFAULTS["seed"])):
        return _with_a_new_seed(request)
    system = system_of(viewer(request))
    if system != HI_LO and not request.GET.get("count"):
        # The address must hold the whole question, for others who count in another way.
        return redirect(reverse("simulate", query={**request.GET.dict(), "count": system.key}))
    form = QuestionForm(request.GET)
    asked = request.META.get("QUERY_STRING", "").removesuffix(f"count={system.key}").rstrip("&")
    context: dict[str, Any] = {"form": form, "lessons": LESSONS, "asked": asked}
    if form.is_valid():
        question = form.question()
        is_counted = any(style.bets_the_spread for style in question.styles)
        context |= {
            "question": question,
            "preset": preset_of(question.rules),
            "players": player_pictures(question),
            "bets_vary": is_counted or any(style.doubles_after_a_loss for style in question.styles),
            "is_spread_unused": form.cleaned_data["spread"] and not is_counted,
            "samples": SAMPLES,
        }
    return render(request, "simulator/page.html", context)


def _with_a_new_seed(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    query.pop("again", None)
    query["seed"] = secrets.token_hex(4)
    return redirect(reverse("simulate", query=query))
