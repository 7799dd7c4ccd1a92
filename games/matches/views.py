"""A match's page and its screen, whose forms post back to the same address, and its results."""

from collections.abc import Callable
from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.common.requests import (
    ask_to_sign_in,
    go_to,
    is_htmx,
    link_to_share,
    page_or_form,
    viewer,
)
from games.common.spreadsheet import csv_response, is_for_excel
from games.common.transactions import snapshot
from games.matches import daily, flow, host, regions, results, services
from games.matches.forms import read_closing_time
from games.matches.selectors import entry_of, own_match_instead
from games.matches.state import MatchState
from games.models import Match, Player
from games.rooms import host as room_host
from games.rooms.admission import may_watch
from games.rooms.invite import links_context
from games.rooms.regions import NO_REPLY, Reply, reply_to
from games.rooms.views import check_may_open, come_in
from games.rules.errors import Refusal
from games.rules.hand import Move

# After the end, a page listens this long for a rematch.
REMATCH_WAIT = timedelta(hours=1)


@page_or_form
def match_page(request: HttpRequest, code: str, is_screen: bool = False) -> HttpResponse:
    match, player = _visit(request, code), viewer(request)
    if own_match := own_match_instead(match, player):
        return go_to(request, own_match.get_absolute_url())
    if is_screen and match.day:
        raise Http404
    if is_screen and not may_watch(match, player, request.GET.get("key", "")):
        return go_to(request, match.get_absolute_url())
    room_host.note_visitor(match, player)
    if request.method != "POST":
        # A tab that asks by itself, in place of a stream, does not show that anyone is there.
        if not is_screen and "X-Poll" not in request.headers:
            services.note_return(match, player)
        return _page(request, match, NO_REPLY, is_screen)
    name, reply = request.POST.get("do", ""), NO_REPLY
    try:
        if name == "join" and (player or "nickname" in request.POST):
            return come_in(request, match, _home_of(match))
        if player is None:
            return ask_to_sign_in(request)
        if name == "rematch":
            code = host.rematch(match, player).code
            return go_to(request, reverse("match-screen" if is_screen else "match", args=[code]))
        _control(request, match, player, name)()
        if name == "closes" and match.closed_at:
            # The page of a closed match has no stream and no invitation.
            return go_to(request, request.path)
    except Refusal as refusal:
        reply = reply_to(request, refusal)
    if is_htmx(request) or reply.error:
        return _page(request, match, reply, is_screen)
    return redirect(request.path)


@require_safe
def daily_page(request: HttpRequest) -> HttpResponse:
    return _page(request, daily.daily_for(viewer(request)), NO_REPLY, is_screen=False)


@require_safe
def match_record(request: HttpRequest, code: str) -> HttpResponse:
    match = _visit(request, code)
    if match.day or not match.closed_at or not may_watch(match, viewer(request)):
        raise Http404
    return JsonResponse(results.match_record(match))


@require_safe
def match_sheet(request: HttpRequest, code: str) -> HttpResponse:
    match = _visit(request, code)
    if not match.is_hosted_by(viewer(request)):
        raise Http404
    return csv_response(
        f"match-{timezone.localdate(match.created_at)}-{match.pk}.csv",
        results.sheet_header(match),
        results.sheet_rows(match),
        for_excel=is_for_excel(request),
    )


def _visit(request: HttpRequest, code: str) -> Match:
    """The match as it is now, with any deadline that has passed applied."""
    match = get_object_or_404(Match, code=code)
    check_may_open(request, match)
    return flow.refresh(code) if match.is_overdue else match


def _home_of(match: Match) -> str:
    return reverse("daily") if match.day else match.get_absolute_url()


def _control(request: HttpRequest, match: Match, player: Player, name: str) -> Callable[[], None]:
    step, closes = request.POST.get("step", ""), request.POST.get("closes", "")
    if name in list(Move):
        return lambda: services.make_move(match, player, step, Move(name))
    controls: dict[str, Callable[[], None]] = {
        "deal": lambda: services.deal(match, player, step),
        "go-on": lambda: host.go_on(match, player, step),
        "closes": lambda: host.set_closing_time(match, player, read_closing_time(closes)),
    }
    if control := controls.get(name) or room_host.control(match, player, request.POST):
        return control
    raise Refusal("A match has no such control.")


def _page(request: HttpRequest, match: Match, reply: Reply, is_screen: bool) -> HttpResponse:
    player, token = viewer(request), get_token(request)
    with snapshot():
        match, key = get_object_or_404(Match, pk=match.pk), request.GET.get("key", "")
        state = MatchState(match).seen_by(player, key)
        own = None if is_screen else entry_of(match, player)
        looking = state.viewer(player, own, is_screen, key)
        if match.day:
            looking = looking._replace(site_address=link_to_share(request))
        if is_htmx(request):
            return HttpResponse(regions.fragment(state, looking, token, reply))
        shown = regions.match_regions(state, looking, reply)
    is_live = not match.closed_at or match.closed_at + REMATCH_WAIT > timezone.now()
    entry = None if looking.is_host or match.closed_at else looking.entry
    is_deciding = entry and match.has_shared_hand and entry.last_finished < match.number
    context: dict[str, object] = {
        "match": match,
        "title": str(match),
        "is_public": match.is_public or match.day,
        "regions": {
            name: regions.with_tokens(html, state, looking, token) for name, html in shown.items()
        },
        "url": request.path if is_screen else _home_of(match),
        **({} if match.day else links_context(request, match)),
        "has_stream": is_live and not (match.day or state.rematch or state.is_alone),
        # Without a script, whoever has only to wait is brought along by reloading.
        "reloads": entry and match.is_together and not is_deciding,
    }
    return render(request, "matches/screen.html" if is_screen else "matches/page.html", context)
