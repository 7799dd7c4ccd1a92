"""Every table's page. Its forms post back to the same address."""

from collections.abc import Callable
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse

from games.common.errors import Stale
from games.common.requests import (
    ask_to_sign_in,
    go_to,
    is_htmx,
    page_or_form,
    player_required,
    viewer,
)
from games.models import Player, Table
from games.rules.errors import Refusal
from games.rules.shuffle import BadSeed
from games.tables import controls, services
from games.tables.drawing import TableDrawing
from games.tables.invite import invitation, screen_link
from games.tables.pictures import NO_REPLY, Reply
from games.tables.presence import noting_host
from games.tables.state import TableKey, TableState

# Drawings are kept, so a box is not given back more than this.
LONGEST_TYPED = 1000


@page_or_form
@player_required
def own_table(request: HttpRequest, player: Player, game: str) -> HttpResponse:
    visit = partial(services.visit_own, player, game)
    if request.method != "POST":
        return table_page(request, visit(), player)
    try:
        return _answer(request, player, TableKey.own(player, game), visit)
    except Table.DoesNotExist:
        # The form was made for someone else, who has since signed out of this browser.
        return go_to(request, request.path)


@page_or_form
def shared_table(request: HttpRequest, code: str) -> HttpResponse:
    table_key, player = TableKey(code), viewer(request)
    try:
        if request.method != "POST":
            return table_page(request, noting_host(services.visit(table_key), player), player)
        if player is None:
            return ask_to_sign_in(request)
        return _answer(request, player, table_key, partial(services.visit, table_key))
    except Table.DoesNotExist:
        raise Http404 from None


def _answer(
    request: HttpRequest, player: Player, table_key: TableKey, visit: Callable[[], TableState]
) -> HttpResponse:
    form = controls.SubmittedForm(table_key, player, request.POST)
    name = form["do"]
    try:
        state = controls.submit(form)
        reply = (
            Reply(name, fields=_typed(request))
            if form.keep_typed
            else Reply(name, notice=form.notice)
        )
    except Refusal as refusal:
        state, reply = visit(), reply_to(request, refusal)

    if name == "leave" and not table_key.code:
        return go_to(request, reverse("history"))
    state = noting_host(state, player)
    if state.seat_of(player) is None:
        # Giving up the seat may have settled a hand or returned a stake.
        player.refresh_from_db()
    if not is_htmx(request):
        return table_page(request, state, player, reply) if reply.fields else redirect(request.path)
    # Masking is slow, and guards only answers that another site can ask for.
    token = request.META.get("CSRF_COOKIE") or get_token(request)
    is_move = (form["step"] or form["key"]) and name not in controls.AT_SHARED_TABLES
    drawing = TableDrawing(state.seen_by(player), with_chat=not is_move)
    return HttpResponse(drawing.fragment(player, token, reply))


def reply_to(request: HttpRequest, refusal: Refusal) -> Reply:
    name = request.POST.get("do", "")
    if isinstance(refusal, Stale):
        return Reply(name, notice=str(refusal))
    is_about_seed = isinstance(refusal, BadSeed)
    return Reply(name, str(refusal), fields=_typed(request), is_about_seed=is_about_seed)


def table_page(
    request: HttpRequest,
    state: TableState,
    player: Player | None,
    reply: Reply = NO_REPLY,
    *,
    template: str = "",
) -> HttpResponse:
    """`template` lays the same regions out in another way."""
    table, screen_key = state.table, request.GET.get("key", "")
    state = state.seen_by(player, screen_key)
    drawing = TableDrawing(state)
    if is_htmx(request):
        return HttpResponse(drawing.fragment(player, get_token(request), reply))
    looking = drawing.viewer(player, reply)
    page = state.game.page(state, looking, request.GET)
    context = {
        **page.context,
        "regions": drawing.regions(looking, get_token(request), reply, page.regions),
        "player": looking.seat.player if looking.seat else player,
        "url": state.url,
        "title": str(table),
        "kind": table.game,
        "is_shared": table.is_shared,
        "has_stream": table.is_shared and table.closed_at is None,
        "screen_key": screen_key,
        "screen_link": screen_link(request, table) if looking.is_host else "",
        "invite": invitation(request, table) if table.is_shared else None,
        "typed_seed": reply.typed("seed") or "",
        "seed_is_refused": reply.is_about_seed,
    }
    return render(request, template or page.template, context)


def _typed(request: HttpRequest) -> tuple[tuple[str, str], ...]:
    return tuple((name, str(text)[:LONGEST_TYPED]) for name, text in request.POST.items())
