from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.common.errors import Stale
from games.common.requests import go_to, is_htmx, page_or_form, player_required, viewer
from games.learning.counting import services
from games.learning.counting.exercise import Exercise
from games.learning.counting.ladder import EXERCISES, ladder
from games.learning.strategy_chart import index_rows
from games.models import Player
from games.models.training import CourseProgress
from games.rules.errors import Refusal
from games.rules.ruleset import CASINO
from games.wording.refusals import explain


@require_safe
def course(request: HttpRequest) -> HttpResponse:
    rungs = ladder(viewer(request))
    next_rung = next((rung for rung in rungs if not rung.is_passed), None)
    return render(
        request, "learning/counting/course.html", {"rungs": rungs, "next_rung": next_rung}
    )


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
        context.update(_between_runs(player, chosen, progress))
        template = "lesson"
    return render(request, f"learning/counting/{template}.html", context)


def _between_runs(player: Player, chosen: Exercise, progress: CourseProgress) -> dict[str, Any]:
    rung, *later = ladder(player)[list(EXERCISES).index(chosen.key) :]
    return {
        "rung": rung,
        "next_rung": later[0] if later else None,
        "summary": chosen.summary(progress.run) if "is_finished" in progress.run else None,
        "form": chosen.form(initial=progress.run.get("settings")),
        "index_plays": index_rows(CASINO),
    }
