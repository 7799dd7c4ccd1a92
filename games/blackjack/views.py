"""The presets, with their edges."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.coach.returns import round_return
from games.rules.presets import PRESETS, PRESETS_BY_KEY, Preset
from games.wording.numbers import percent
from games.wording.rules import preset_title, rules_in_words


@require_safe
def presets(request: HttpRequest) -> HttpResponse:
    rows = [
        (preset.key, preset_title(preset), rules_in_words(preset.rules), _edge(preset))
        for preset in PRESETS
    ]
    return render(request, "blackjack/presets.html", {"rows": rows})


@require_safe
def preset_edge(request: HttpRequest, key: str) -> HttpResponse:
    """Forms fetch it, so that opening a table never waits for the coach."""
    if key not in PRESETS_BY_KEY:
        raise Http404
    return HttpResponse(_edge(PRESETS_BY_KEY[key]), content_type="text/plain; charset=utf-8")


def _edge(preset: Preset) -> str:
    return percent(-round_return(preset.rules).optimal, ".2f")
