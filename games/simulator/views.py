import secrets
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from games.blackjack.shoe import system_of
from games.coach.count import HI_LO
from games.common.requests import viewer
from games.rules.presets import preset_of
from games.rules.ruleset import Rules
from games.rules.typed import one_line
from games.simulator.answer import SAMPLES
from games.simulator.context import player_contexts
from games.simulator.forms import DEFAULTS, QuestionForm
from games.wording.numbers import (
    has_decimal_comma,
)
from games.wording.rules import preset_title, rules_in_words

# Questions that are ready to show, with their addresses.
LESSONS = (
    (gettext_lazy("One evening"), ""),
    (gettext_lazy("A year of evenings"), "rounds=10000&bankroll=3000&seed=1"),
    (gettext_lazy("A 6:5 table"), "preset=six-to-five&seed=1"),
    (
        gettext_lazy("Counting cards"),
        "penetration=75&player1=chart&player2=count&player3=indices"
        "&spread=1,1,4,7,10&rounds=2000&bankroll=3000&seed=1",
    ),
    # Translators: doubling the bet after each loss.
    (
        gettext_lazy("Doubling up"),
        "player1=chart&player2=martingale&rounds=50&bankroll=1000&seed=1",
    ),
)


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
    context: dict[str, Any] = {
        "form": form,
        "lessons": LESSONS,
        "asked": asked,
        "has_decimal_comma": has_decimal_comma(),
    }
    if form.is_valid():
        question = form.question()
        is_counted = any(style.bets_the_spread for style in question.styles)
        context |= {
            "question": question,
            "rules_name": _rules_name(question.rules),
            "rules_in_words": rules_in_words(question.rules),
            "players": player_contexts(question),
            "bets_vary": is_counted or any(style.doubles_after_a_loss for style in question.styles),
            "is_spread_unused": form.cleaned_data["spread"] and not is_counted,
            "samples": SAMPLES,
        }
    return render(request, "simulator/page.html", context)


def _rules_name(rules: Rules) -> str:
    if preset := preset_of(rules):
        # Translators: the name is a preset's, such as Downtown or 6:5.
        return _("%(name)s rules") % {"name": preset_title(preset)}
    return _("Casino rules") if rules.is_casino else _("Classic rules")


def _with_a_new_seed(request: HttpRequest) -> HttpResponse:
    query = request.GET.copy()
    query.pop("again", None)
    query["seed"] = secrets.token_hex(4)
    return redirect(reverse("simulate", query=query))
