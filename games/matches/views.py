"""A match's page and its screen, whose forms post back to the same address, and its results."""

from collections.abc import Callable
from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.common.errors import Stale
from games.common.requests import ask_to_sign_in, go_to, is_htmx, page_or_form, viewer
from games.common.snapshot import snapshot
from games.common.spreadsheet import csv_response, is_for_excel
from games.matches import clock, daily, host, results, services
from games.matches.admission import may_watch
from games.matches.drawing import MatchDrawing, Reply, ScreenDrawing
from games.matches.forms import read_closing_time
from games.matches.joining import come_in
from games.matches.selectors import all_entries, entry_of, load_match
from games.matches.state import MatchState
from games.models import Match, Player
from games.models.matches import MatchPhase
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.tables.invite import invitation, screen_link
from games.tables.views import LONGEST_TYPED

# After the end, a page listens this long for a rematch.
REMATCH_WAIT = timedelta(hours=1)


@page_or_form
def match_page(request: HttpRequest, code: str, is_screen: bool = False) -> HttpResponse:
    match, player = _visit(code), viewer(request)
    if is_screen and match.day:
        raise Http404
    if is_screen and not may_watch(match, player, request.GET.get("key", "")):
        return go_to(request, match.get_absolute_url())
    if player and player.pk == match.host_id and clock.misses_host(match):
        clock.note_hosts([match])
    if request.method != "POST":
        # A tab that asks by itself, in place of a stream, does not show that anyone is there.
        if not is_screen and "X-Poll" not in request.headers:
            services.note_return(match, player)
        return _page(request, match, Reply(), is_screen)
    name, reply = request.POST.get("do", ""), Reply()
    try:
        if name == "join" and (player or "nickname" in request.POST):
            # Signing in changes the page's tokens and its stream, so it is loaded afresh.
            return come_in(request, match) or go_to(request, _home_of(match))
        if player is None:
            return ask_to_sign_in(request)
        if name == "rematch":
            code = host.rematch(match, player).code
            return go_to(request, reverse("match-screen" if is_screen else "match", args=[code]))
        _control(request, match, player, name)()
        if name == "closes" and match.closed_at:
            # The page of a closed match has no stream and no invitation.
            return go_to(request, request.path)
    except Stale as stale:
        reply = Reply(notice=str(stale))
    except Refusal as refusal:
        typed = request.POST.get("nickname")
        reply = Reply(str(refusal), typed=typed and typed[:LONGEST_TYPED])
    if is_htmx(request) or reply.error:
        return _page(request, match, reply, is_screen)
    return redirect(request.path)


@require_safe
def daily_page(request: HttpRequest) -> HttpResponse:
    return _page(request, daily.daily_for(viewer(request)), Reply(), is_screen=False)


@require_safe
def match_record(request: HttpRequest, code: str) -> HttpResponse:
    match = _visit(code)
    if match.day or not match.closed_at or not may_watch(match, viewer(request)):
        raise Http404
    return JsonResponse(results.match_record(match, all_entries(match)))


@require_safe
def match_sheet(request: HttpRequest, code: str) -> HttpResponse:
    match, player = _visit(code), viewer(request)
    if player is None or player.pk != match.host_id:
        raise Http404
    return csv_response(
        f"match-{timezone.localdate(match.created_at)}-{match.pk}.csv",
        results.sheet_header(match),
        results.sheet_rows(match, all_entries(match)),
        for_excel=is_for_excel(request),
    )


def _visit(code: str) -> Match:
    try:
        return clock.visit(code)
    except Match.DoesNotExist:
        raise Http404 from None


def _home_of(match: Match) -> str:
    return reverse("daily") if match.day else match.get_absolute_url()


def _control(request: HttpRequest, match: Match, player: Player, name: str) -> Callable[[], None]:
    step, entry = request.POST.get("step", ""), request.POST.get("member", "")
    if name in list(Move):
        return lambda: services.make_move(match, player, step, Move(name))
    controls = {
        "deal": lambda: services.deal(match, player, step),
        "go-on": lambda: host.go_on(match, player, step),
        "end": lambda: host.end(match, player),
        "lock": lambda: host.set_locked(match, player, True),
        "unlock": lambda: host.set_locked(match, player, False),
        "rename": lambda: host.rename(match, player, entry, request.POST.get("new_name", "")),
        "hide-name": lambda: host.set_name_hidden(match, player, entry, True),
        "show-name": lambda: host.set_name_hidden(match, player, entry, False),
        "remove": lambda: host.remove(match, player, entry),
        "let-back": lambda: host.let_back(match, player, entry),
        "closes": lambda: host.set_closing_time(
            match, player, read_closing_time(request.POST.get("closes", ""))
        ),
    }
    if name not in controls:
        raise Refusal("A match has no such control.")
    return controls[name]


def _page(request: HttpRequest, match: Match, reply: Reply, is_screen: bool) -> HttpResponse:
    player, key = viewer(request), request.GET.get("key", "") if is_screen else ""
    # Masking is slow, and guards only answers that another site can ask for.
    is_move = is_htmx(request) and request.method == "POST"
    token = (is_move and request.META.get("CSRF_COOKIE")) or get_token(request)
    with snapshot():
        state = MatchState(match := load_match(match.code))
        looking = state.viewer(player, None if is_screen else entry_of(match, player), key)
        regions = (ScreenDrawing if is_screen else MatchDrawing)(state).regions(
            looking, token, reply
        )
    if is_htmx(request):
        return HttpResponse("".join(regions.values()))
    is_live = not match.closed_at or match.closed_at + REMATCH_WAIT > timezone.now()
    entry = None if looking.is_host or match.closed_at else looking.entry
    is_deciding = entry and match.phase == MatchPhase.PLAY and entry.last_finished < match.number
    context: dict[str, object] = {
        "match": match,
        "regions": regions,
        "url": request.path if is_screen else _home_of(match),
        "is_host": looking.is_host,
        "screen_key": key,
        "screen_link": screen_link(request, match) if looking.is_host else "",
        "has_stream": is_live and not match.day and not state.rematch,
        # Without a script, whoever has only to wait is brought along by reloading.
        "reloads": entry and match.is_together and not is_deciding,
    }
    if not match.day and not match.closed_at:
        context["invite"] = invitation(request, match)
    return render(request, "matches/screen.html" if is_screen else "matches/page.html", context)
