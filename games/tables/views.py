"""Every table's page. Its forms post back to the same address, and name their control in `do`."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse, QueryDict
from django.middleware.csrf import get_token
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from games.common.requests import (
    ask_to_sign_in,
    go_to,
    is_htmx,
    page_or_form,
    player_required,
    viewer,
)
from games.models import Player, Table
from games.rooms import host as room_host
from games.rooms.invite import links_context
from games.rooms.regions import NO_REPLY, Reply, reply_to, typed_fields
from games.rooms.views import check_may_open, come_in
from games.rules.errors import Refusal
from games.tables import chat, host, regions, services
from games.tables.moderated import moderated_for
from games.tables.showing import SHOWINGS, Control, SubmittedForm
from games.tables.state import TableKey, TableState


def _sit_down(form: SubmittedForm) -> TableState:
    state = services.sit_down(*form.at, form["seed"])
    seat = state.seat_of(form.player)
    # A browser takes an answer with no notice to mean that its seed was accepted.
    if form["seed"] and seat and not seat.seed:
        form.notice = _("You have a seat, and have yet to join a round.")
    return state


AT_EVERY_TABLE: dict[str, Control] = {"leave": lambda form: services.leave(*form.at)}
AT_SHARED_TABLES: dict[str, Control] = {
    **AT_EVERY_TABLE,
    "sit": _sit_down,
    "say": lambda form: chat.say(form.table_key, form.player, form["text"], form["key"]),
    "hurry": lambda form: host.hurry(*form.at),
    "add-computer": lambda form: host.add_computer(*form.at, form["style"]),
    "remove-computer": lambda form: host.remove_computer(*form.at, form["position"]),
    "silence": lambda form: host.silence(form.table_key, form.player, form["speaker"]),
    "let-speak": lambda form: host.let_speak(form.table_key, form.player),
}


@page_or_form
@player_required
def own_table(request: HttpRequest, player: Player, game: str) -> HttpResponse:
    visit = partial(services.visit_own, player, game)
    if request.method != "POST":
        return table_page(request, visit(), player)
    try:
        return _answer(request, player, Table(owner=player, game=game), visit)
    except Table.DoesNotExist:
        # The form was made for someone else, who has since signed out of this browser.
        return go_to(request, request.path)


@page_or_form
def shared_table(request: HttpRequest, code: str) -> HttpResponse:
    table, player = shared_table_or_404(request, code), viewer(request)
    visit = partial(services.visit, TableKey(code))
    if request.method != "POST":
        return table_page(request, visit(), player)
    return _answer(request, player, table, visit) if player else ask_to_sign_in(request)


@page_or_form
def sit_as_guest(request: HttpRequest, code: str) -> HttpResponse:
    table = shared_table_or_404(request, code)
    if request.method != "POST":
        return redirect(table)
    try:
        return come_in(request, table, table.get_absolute_url())
    except Refusal as refusal:
        state = services.visit(TableKey(code))
        return table_page(request, state, viewer(request), reply_to(request, refusal))


def shared_table_or_404(request: HttpRequest, code: str) -> Table:
    """It also notes that the host is here, if they are the one who asks."""
    table = get_object_or_404(TableKey(code).tables.defer("play"))
    check_may_open(request, table)
    room_host.note_visitor(table, viewer(request))
    return table


def _answer(
    request: HttpRequest, player: Player, table: Table, visit: Callable[[], TableState]
) -> HttpResponse:
    form = SubmittedForm(TableKey.of(table), player, request.POST)
    name, games_own = form["do"], SHOWINGS[table.game].controls(table.game, table.is_shared)
    controls = {**games_own, **(AT_SHARED_TABLES if table.is_shared else AT_EVERY_TABLE)}
    try:
        if name in controls:
            state = controls[name](form)
        elif table.is_shared and (control := room_host.control(table, player, request.POST)):
            control()
            state = visit()
        else:
            raise Refusal("This table has no such control.")
        fields = typed_fields(request) if form.keep_typed else ()
        reply = Reply(name, notice=form.notice, fields=fields)
    except Refusal as refusal:
        state, reply = visit(), reply_to(request, refusal)

    if name == "leave" and not table.is_shared:
        return go_to(request, reverse("home" if player.is_pupil else "history"))
    if state.seat_of(player) is None:
        # Giving up the seat may have settled a hand or returned a stake.
        player.refresh_from_db()
    if not is_htmx(request):
        return table_page(request, state, player, reply) if reply.fields else redirect(request.path)
    is_move = name in games_own and (form["step"] or form["key"])
    # Masking the token is slow, and guards only answers that another site can ask for.
    seen, token = state.seen_by(player), request.META.get("CSRF_COOKIE") or get_token(request)
    return HttpResponse(regions.fragment(seen, player, token, reply, with_side=not is_move))


def table_page(
    request: HttpRequest,
    state: TableState,
    player: Player | None,
    reply: Reply = NO_REPLY,
    *,
    template: str = "",
) -> HttpResponse:
    """`template` lays the same regions out in another way."""
    table, token = state.table, get_token(request)
    state = state.seen_by(player, request.GET.get("key", ""))
    if is_htmx(request):
        return HttpResponse(regions.fragment(state, player, token, reply))
    looking = regions.viewer_of(state, player, reply)
    # What an address asks for can be slow to work out, and a move must not wait for it.
    query = QueryDict() if request.method == "POST" else request.GET
    page = SHOWINGS[table.game].page(state, looking, query)
    shown = (
        regions.table_regions(state, looking, reply, moderated_for(state, player)) | page.regions
    )
    context = {
        **page.context,
        **(links_context(request, table) if table.is_shared else {}),
        "regions": {
            name: regions.with_tokens(html, state, looking, token) for name, html in shown.items()
        },
        "player": looking.seat.player if looking.seat else player,
        "url": state.url,
        "title": str(table),
        "kind": table.game,
        "takes_reports": player and not player.is_pupil and not table.classroom_id,
        "has_bets": table.has_bets,
        "is_shared": table.is_shared,
        "is_public": table.is_public,
        "has_stream": table.is_shared and table.closed_at is None,
        "typed_seed": reply.typed("seed") or "",
        "seed_is_refused": reply.is_about_seed,
    }
    return render(request, template or page.template, context)
