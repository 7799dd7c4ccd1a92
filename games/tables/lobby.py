from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.accounts.switching import become_guest
from games.common.error_pages import problem
from games.common.requests import ask_to_sign_in, go_to, is_htmx, page_or_form, viewer
from games.common.site import site_settings
from games.models import GameKind, Player, Table
from games.models.tokens import new_code
from games.rooms.views import answer_opening
from games.rules.errors import Refusal
from games.tables.selectors import public_tables, tables_of
from games.tables.services import open_table, open_with_computers
from games.tables.showing import SHOWINGS
from games.tables.state import DEALERS
from games.wording.refusals import explain


@page_or_form
def lobby(request: HttpRequest) -> HttpResponse:
    player = viewer(request)
    if is_htmx(request) and request.method != "POST":
        return render(request, "tables/lobby/lists.html", _lists(player))
    forms = {game.opening_form.control: game.opening_form() for game in SHOWINGS.values()}
    if request.method == "POST":
        blank = forms.get(request.POST.get("do", "")) or next(iter(forms.values()))
        form = forms[blank.control] = type(blank)(request.POST)
        if response := answer_opening(request, form, open_table):
            return response
    context = {"forms": forms.values(), "new_key": new_code}
    return render(request, "tables/lobby/page.html", {**_lists(player), **context})


def _lists(player: Player | None) -> dict[str, list[Table]]:
    return {"tables": public_tables(), "my_tables": tables_of(player) if player else []}


@page_or_form
def play_with_computer(request: HttpRequest) -> HttpResponse:
    """One press opens a private table, and seats everyone."""
    if request.method != "POST":
        # Signing in leads back here, and the lobby has the button.
        return redirect("lobby")
    if viewer(request) is None and not site_settings().guests_open:
        return ask_to_sign_in(request)
    try:
        return go_to(request, _open(request).get_absolute_url())
    except Refusal as refusal:
        return problem(request, 400, _("That table could not be opened"), explain(refusal))


def _open(request: HttpRequest) -> Table:
    game = request.POST.get("game") or GameKind.CASINO
    if game not in SHOWINGS:
        raise Refusal("The computer plays Casino, Classic and guess a number.")
    form = SHOWINGS[game].opening_form({"rules": game, **SHOWINGS[game].with_computer})
    form.full_clean()
    terms = form.terms()
    # This can take a second, so it comes before any transaction.
    notes = DEALERS[game].computer_notes(terms["rules"])
    # The buttons of one page may share a key.
    key = f"{game}-{request.POST.get('key') or new_code()}"
    opened: list[Table] = []

    def enter(player: Player) -> None:
        opened.append(open_with_computers(player, key, notes, **terms))

    if player := viewer(request):
        enter(player)
    else:
        become_guest(request, "", enter)
    return opened[0]
