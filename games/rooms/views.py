"""Opening a room, and coming into one by its code or its link in one step."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.accounts.switching import enter_as_named
from games.common.errors import NotForPupils, NotInClass
from games.common.language import speak_to_class
from games.common.requests import ask_to_sign_in, go_to, page_or_form, viewer
from games.common.site import site_settings
from games.models import tokens
from games.models.rooms import Room
from games.rooms.admission import may_open
from games.rooms.forms import OpeningForm
from games.rooms.join_codes import CARD_LENGTH, WrongCode, read_code, room_with_code
from games.rooms.kinds import kind_of
from games.rules.errors import Refusal
from games.rules.shuffle import read_player_seed
from games.wording.refusals import explain

# On the answer to a wrong code, for the rate limits.
WRONG_CODE = "is_wrong_code"
# Each answers a code that is its own, such as a pupil's card. games.apps fills it in.
OTHER_CODES: list[Callable[[HttpRequest, str], HttpResponse | None]] = []


@page_or_form
def join_by_code(request: HttpRequest) -> HttpResponse:
    typed = request.POST if request.method == "POST" else request.GET
    context: dict[str, object] = {name: typed.get(name, "") for name in ("code", "nickname")}
    # The QR code on a card leads here.
    context["is_for_card"] = len(request.GET.get("code", "")) == CARD_LENGTH
    if request.method == "POST":
        try:
            code = read_code(typed.get("code", ""))
            for answer in OTHER_CODES:
                if answered := answer(request, code):
                    return answered
            if not may_open(room := room_with_code(code), viewer(request)):
                raise _not_for_you(room)
            context["room"] = room
            if viewer(request) is None and not typed.get("nickname", "").strip():
                if site_settings().guests_open:
                    raise Refusal("Type your name too.")
                raise Refusal("Please sign in first.")
            return come_in(request, room, room.get_absolute_url())
        except Refusal as refusal:
            context |= {"error": explain(refusal), WRONG_CODE: isinstance(refusal, WrongCode)}
    response = render(request, "rooms/join.html", context)
    setattr(response, WRONG_CODE, context.get(WRONG_CODE, False))
    return response


def _not_for_you(room: Room) -> Refusal:
    if room.classroom_id:
        return Refusal(
            "That code is for one class only. If it is yours, type the code on your card first."
        )
    return Refusal("That table has bets, so it is not open to pupils.")


def check_may_open(request: HttpRequest, room: Room) -> None:
    """The screen's key only lets one look."""
    key = "" if request.method == "POST" else request.GET.get("key", "")
    if not may_open(room, viewer(request), key):
        raise NotInClass if room.classroom_id else NotForPupils
    if room.classroom and not request.path.endswith(".csv"):
        speak_to_class(request, room.classroom.language)


def come_in(request: HttpRequest, room: Room, url: str) -> HttpResponse:
    """Leads to `url`, unless it must first ask who is playing. A refusal is raised."""
    step, seed = request.POST.get("step", ""), read_player_seed(request.POST.get("seed", ""))
    enter = partial(kind_of(room).enter, room, step=step, seed=seed)
    # Signing in changes a page's tokens and its stream, so the page is loaded afresh.
    return enter_as_named(request, enter) or go_to(request, url)


def answer_opening(
    request: HttpRequest, form: OpeningForm, open_it: Callable[..., Room]
) -> HttpResponse | None:
    """Leads to the new room. If there is none, the form says why."""
    if (player := viewer(request)) is None:
        return ask_to_sign_in(request)
    if form.is_valid():
        try:
            room = open_it(player, request.POST.get("key") or tokens.new_code(), **form.terms())
            return go_to(request, room.get_absolute_url())
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
    return None
