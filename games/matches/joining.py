"""From a code, or a room's link, to a place in the room in one step."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.accounts.switching import enter_as_named
from games.common.join_codes import WrongCode, room_with_code
from games.common.requests import go_to, page_or_form, viewer
from games.common.site import site_settings
from games.matches import clock, services
from games.models import Match, Table
from games.rules.errors import Refusal
from games.tables.services import sit_down
from games.tables.state import TableKey

# On the answer to a wrong code, for the rate limits.
WRONG_CODE = "is_wrong_code"


@page_or_form
def join_by_code(request: HttpRequest) -> HttpResponse:
    typed = request.POST if request.method == "POST" else request.GET
    context: dict[str, object] = {name: typed.get(name, "") for name in ("code", "nickname")}
    if request.method == "POST":
        try:
            context["room"] = room = room_with_code(typed.get("code", ""))
            if viewer(request) is None and "nickname" not in typed:
                takes_guests = site_settings().guests_open
                raise Refusal("Type your name too." if takes_guests else "Please sign in first.")
            return come_in(request, room) or go_to(request, room.get_absolute_url())
        except Refusal as refusal:
            context |= {"error": str(refusal), WRONG_CODE: isinstance(refusal, WrongCode)}
    response = render(request, "matches/join.html", context)
    setattr(response, WRONG_CODE, context.get(WRONG_CODE, False))
    return response


def come_in(request: HttpRequest, room: Match | Table) -> HttpResponse | None:
    """Gives the page that asks who is playing, if that must be asked first."""
    if isinstance(room, Match):
        return enter_as_named(request, partial(services.join, clock.visit(room.code)))
    return enter_as_named(request, partial(sit_down, TableKey(room.code)))
