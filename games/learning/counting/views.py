from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.blackjack.shoe import system_of
from games.coach.count import read_system
from games.common.errors import Stale
from games.common.requests import (
    ask_to_sign_in,
    go_to,
    is_htmx,
    page_or_form,
    player_required,
    viewer,
)
from games.learning.counting import services
from games.learning.counting.exercise import Exercise
from games.learning.counting.forms import ExerciseRulesForm, rules_in, settings_for
from games.learning.counting.index_plays import IndexPlays
from games.learning.counting.ladder import EXERCISES, ladder
from games.learning.counting.systems import offers, tag_groups
from games.learning.practice.selectors import own_rules
from games.learning.strategy_chart import indices_context
from games.models import GameKind, Player
from games.models.training import CourseProgress
from games.rules.errors import Refusal
from games.wording.refusals import explain
from games.wording.rules import rules_in_words


@require_safe
def course(request: HttpRequest) -> HttpResponse:
    rungs = ladder(viewer(request))
    next_rung = next((rung for rung in rungs if not rung.is_passed), None)
    context = {"rungs": rungs, "next_rung": next_rung, "system": system_of(viewer(request))}
    return render(request, "learning/counting/course.html", context)


@page_or_form
def counts(request: HttpRequest) -> HttpResponse:
    player, error = viewer(request), ""
    if request.method == "POST":
        if player is None:
            return ask_to_sign_in(request)
        try:
            system = read_system(request.POST.get("count", ""))
        except Refusal as refusal:
            error = explain(refusal)
        else:
            services.choose_system(player, system)
            messages.success(request, _("Your count is now %(system)s.") % {"system": system.title})
            return go_to(request, reverse("counts"))
    context = {"offers": offers(), "system": system_of(player), "error": error}
    return render(request, "learning/counting/counts.html", context)


@page_or_form
@player_required
def exercise(request: HttpRequest, player: Player, key: str) -> HttpResponse:
    if key not in EXERCISES:
        raise Http404
    chosen, context = EXERCISES[key], dict[str, Any]()
    if request.method == "POST":
        try:
            services.press(player, chosen, request.POST)
        except Refusal as refusal:
            context["notice" if isinstance(refusal, Stale) else "error"] = explain(refusal)
        if not is_htmx(request) and "error" not in context:
            return go_to(request, request.path)
    progress = services.progress_of(player, chosen)
    context.update(exercise=chosen, step=progress.step)
    if progress.is_running:
        context["prompt"] = chosen.prompt(progress.run)
        template = "prompt" if is_htmx(request) else "run"
    elif is_htmx(request):
        return go_to(request, request.path)
    else:
        context.update(_between_runs(player, chosen, progress, request.GET))
        template = "lesson"
    return render(request, f"learning/counting/{template}.html", context)


def _between_runs(
    player: Player, chosen: Exercise, progress: CourseProgress, query: QueryDict
) -> dict[str, Any]:
    rung, *later = ladder(player)[list(EXERCISES).index(chosen.key) :]
    system, last = system_of(player), progress.run.get("settings", {})
    # The rules are those of the last run, or before that of the player's own table.
    rules = rules_in(last) if last else own_rules(player.pk, GameKind.CASINO)
    plays = {}
    if isinstance(chosen, IndexPlays):
        rules_form = ExerciseRulesForm(query or None, initial=settings_for(rules))
        rules = rules_form.casino_rules() if rules_form.is_valid() else rules
        plays = {
            "rules_form": rules_form,
            "rules_in_words": rules_in_words(rules.with_full_shoe),
            "indices": indices_context(rules, system),
        }
    return {
        "rung": rung,
        "next_rung": later[0] if later else None,
        "summary": chosen.summary(progress.run) if "is_finished" in progress.run else None,
        "form": chosen.form(initial={**last, **settings_for(rules), "preset": ""}),
        "system": system,
        "tags": tag_groups(system),
        **plays,
    }
