from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.accounts import sanctions
from games.accounts.sessions import suspended_user
from games.common.requests import ask_to_sign_in, next_url, page_or_form, player_required, viewer
from games.models import Player
from games.moderation import services
from games.rules.errors import Refusal
from games.tables.chat import chat_lines
from games.tables.state import TableState
from games.tables.views import shared_table_or_404
from games.wording.refusals import explain


@page_or_form
def mute_or_report(request: HttpRequest, code: str) -> HttpResponse:
    """A page of its own, so that no new line can move a button under a finger."""
    table = shared_table_or_404(request, code)
    if table.classroom_id:
        # A class has no chat, its names stay in it, and its teacher keeps order.
        raise Http404
    if (player := viewer(request)) is None:
        return ask_to_sign_in(request)
    state = TableState(table).seen_by(player)
    if request.method == "POST":
        try:
            messages.success(request, _do(request, state, player))
        except Refusal as refusal:
            messages.error(request, explain(refusal))
            return redirect(request.path)
        return redirect(state.url)
    muted, people = (
        set(player.mutes.values_list("muted", flat=True)),
        services.people_seen(state, player),
    )
    context = {
        "url": state.url,
        "muted": muted,
        "people": sorted(people.items(), key=lambda person: person[1].casefold()),
        "lines": [
            (line, services.line_token(player, line.id))
            for line in reversed(chat_lines(state))
            if line.player_id not in {player.pk, *muted}
        ],
    }
    return render(request, "moderation/mute_or_report.html", context)


def _do(request: HttpRequest, state: TableState, player: Player) -> str:
    person = request.POST.get("person", "")
    match request.POST.get("do"):
        case "mute":
            name = services.set_muted(state, player, person, True)
            return _("You no longer see what %(name)s writes. They are not told.") % {"name": name}
        case "unmute":
            name = services.set_muted(state, player, person, False)
            return _("You see what %(name)s writes again.") % {"name": name}
        case "report-name":
            services.report_name(state, player, person)
        case "report-line":
            services.report_line(state, player, request.POST.get("line", ""))
        case _:
            raise Refusal("This page has no such control.")
    return _("Thank you. The site's staff will look at it. The other person is not told.")


@require_POST
@player_required
def read_notice(request: HttpRequest, player: Player) -> HttpResponse:
    sanctions.mark_read(player, request.POST.get("notice", ""))
    return redirect(next_url(request, "home"))


@require_safe
def suspension(request: HttpRequest) -> HttpResponse:
    """A suspended person's open page asks here, and reloads once it is over."""
    return HttpResponse(status=204) if suspended_user(request) else HttpResponseClientRefresh()
