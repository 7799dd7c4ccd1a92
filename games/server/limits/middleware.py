"""Answers 429 before a request has cost a query."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from games.classes.joining import BY_CARD
from games.common.error_pages import problem
from games.course.engine import BEGIN
from games.rooms.views import WRONG_CODE
from games.server.https import Handler
from games.server.limits import policy
from games.server.limits.callers import Caller
from games.server.routes import DOWNLOADS, EDGES, OF_OTHERS, WITH_PASSWORD, route_name

# By route name. Any other POST counts as a move.
ANY_REQUEST = {
    **dict.fromkeys(sorted(DOWNLOADS), policy.DOWNLOADS),
    "simulate": policy.SIMULATIONS,
    # The page fetches one after every round, so they come at the pace of play.
    "verdict": policy.MOVES,
    **dict.fromkeys(sorted(EDGES), policy.ODDS),
    "odds": policy.ODDS,
    "classic-practice": policy.ODDS,
    "casino-practice": policy.ODDS,
    "counting-exercise": policy.ODDS,
    "counts": policy.ODDS,
    "classic-hint": policy.ODDS,
    "casino-hint": policy.ODDS,
    "table-hint": policy.ODDS,
}
POSTS = {
    **dict.fromkeys(sorted(WITH_PASSWORD - OF_OTHERS), policy.SIGN_INS),
    "signup": policy.SIGN_UPS,
    "guest": policy.GUESTS,
    "sit-as-guest": policy.GUESTS,
    "switch": policy.GUESTS,
    "reset": policy.RESETS,
    "lobby": policy.TABLES,
    "computer": policy.TABLES,
    "matches": policy.MATCHES,
    "classes": policy.CLASSES,
    "class": policy.CLASS_CHANGES,
    "class-pupil": policy.CLASS_CHANGES,
}
WITH_CHAT = {"table"}
# Where a name makes a guest of someone signed out.
WITH_NICKNAME = {"join", "match", "match-screen"}


def rate_limits(get_response: Handler) -> Handler:
    def respond(request: HttpRequest) -> HttpResponse:
        limit = _limit_on(request)
        if limit is None:
            return get_response(request)
        session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        caller = Caller.at(request.META.get("REMOTE_ADDR", ""), session_key)
        deposits = _deposits_for(request)
        for index, one in enumerate((*deposits, limit)):
            if refused := policy.admit(one, caller):
                for taken in list(deposits)[:index]:
                    policy.give_back(taken, caller)
                return _too_many(request, refused)
        response = get_response(request)
        for one, was_used in deposits.items():
            if not was_used(response):
                policy.give_back(one, caller)
        return response

    return respond


def _too_many(request: HttpRequest, refused: policy.Refused) -> HttpResponse:
    response = problem(request, 429, refused.title, refused.advice)
    response["Retry-After"] = str(refused.seconds)
    return response


def _deposits_for(request: HttpRequest) -> dict[policy.Limit, Callable[[HttpResponse], bool]]:
    """Limits that only the answer shows to have been used, each with how to tell."""
    route = route_name(request.path_info)
    deposits: dict[policy.Limit, Callable[[HttpResponse], bool]] = {}
    if route == "join":
        deposits[policy.WRONG_CODES] = lambda response: getattr(response, WRONG_CODE, False)
    begins_course = route == "lesson" and request.POST.get("do") == BEGIN
    names_a_guest = route in WITH_NICKNAME and "nickname" in request.POST
    if begins_course or names_a_guest or route == "computer":
        deposits[policy.GUESTS] = _signed_in_a_guest
    return deposits


def _signed_in_a_guest(response: HttpResponse) -> bool:
    return settings.SESSION_COOKIE_NAME in response.cookies and not hasattr(response, BY_CARD)


def _limit_on(request: HttpRequest) -> policy.Limit | None:
    route = route_name(request.path_info)
    if route in ANY_REQUEST:
        return ANY_REQUEST[route]
    if request.method != "POST":
        return None
    if route in WITH_CHAT and request.POST.get("do") == "say":
        return policy.CHAT
    if route == "mute-or-report" and request.POST.get("do", "").startswith("report"):
        return policy.REPORTS
    if route in ("match", "match-screen") and request.POST.get("do") == "rematch":
        return policy.MATCHES
    return POSTS.get(route, policy.MOVES)
