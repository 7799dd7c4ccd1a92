"""A finished round, open to anyone with its link."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models import Round
from games.selectors.pictures.round import round_picture
from games.views.invite import link_to_share
from games.views.requests import is_htmx, viewer, whole_number


@require_safe
def round_page(request: HttpRequest, code: str) -> HttpResponse:
    finished = get_object_or_404(Round, code=code)
    picture = round_picture(finished, viewer(request), whole_number(request, "step"))
    template = "rounds/replay.html" if is_htmx(request) else "rounds/page.html"
    link = link_to_share(request, finished.get_absolute_url())
    context = {"round": finished, "picture": picture, "link": link}
    return _unlisted(render(request, template, context))


@require_safe
def round_record(request: HttpRequest, code: str) -> HttpResponse:
    return _unlisted(JsonResponse(get_object_or_404(Round, code=code).record))


def _unlisted(response: HttpResponse) -> HttpResponse:
    response["X-Robots-Tag"] = "noindex"
    return response
