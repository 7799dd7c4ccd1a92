"""The coach at a table. These routes are apart from the table's, so no move queues behind them."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from games.models import Player, Round, Table
from games.models.tables import OWN_TABLE_PATHS
from games.rules.errors import Refusal
from games.selectors.coaching.hint import hint_picture
from games.selectors.coaching.review import review_picture
from games.selectors.reviews import own_part
from games.selectors.scene import Address
from games.services import tables
from games.services.errors import Stale
from games.services.hints import ask_for_hint
from games.views.requests import go_to, is_htmx, page_or_form, player_required, viewer
from games.views.tables import table_page


@page_or_form
def hint(request: HttpRequest, game: str = "", code: str = "") -> HttpResponse:
    table_url = f"/t/{code}/" if code else OWN_TABLE_PATHS[game]
    player = viewer(request)
    if request.method != "POST" or player is None:
        return go_to(request, table_url)
    address = Address(code) if code else Address.own(player, game)
    step = request.POST.get("step", "")
    try:
        scene, index = ask_for_hint(address, player, step)
    except Table.DoesNotExist:
        return go_to(request, table_url)
    except Refusal as refusal:
        message = {"notice" if isinstance(refusal, Stale) else "error": str(refusal)}
        response = table_page(request, tables.visit(address), player, **message)
        # The table as it is now, in place of a hint.
        response["HX-Retarget"], response["HX-Reswap"] = "#main", "regions"
        return response
    if not is_htmx(request):
        return redirect(f"{table_url}?hint")
    return render(request, "coach/hint.html", {"hint": hint_picture(scene, index)})


@require_safe
@player_required
def verdict(request: HttpRequest, player: Player, code: str) -> HttpResponse:
    part = own_part(get_object_or_404(Round, code=code), player)
    if part is None:
        raise Http404
    return render(request, "coach/verdict.html", {"review": review_picture(part), "code": code})
