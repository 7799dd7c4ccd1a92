from collections.abc import Mapping

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.bank.services import take_loan
from games.blackjack import context, explanations, regions, services
from games.blackjack.forms import CasinoRulesForm, OpenTableForm
from games.models import GameKind, Table
from games.rooms.forms import OpeningForm
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.tables import host
from games.tables.services import refresh
from games.tables.showing import Control, SubmittedForm
from games.tables.state import TableState


class BlackjackShowing:
    """Classic and Casino, as a games.tables.showing.Showing."""

    opening_form: type[OpeningForm] = OpenTableForm
    # The clock is the longest, so that a beginner has time to think.
    with_computer: Mapping[str, str] = {"rounds": "5", "clock": "300"}

    wait_labels = staticmethod(context.wait_labels)
    parting_words = staticmethod(explanations.parting_words)
    public_view = staticmethod(regions.public_view)
    private_view = staticmethod(regions.private_view)
    page = staticmethod(regions.page)

    def terms(self, table: Table) -> str:
        terms = [_("Casino") if table.game == GameKind.CASINO else _("Classic")]
        if count := table.round_limit:
            terms.append(ngettext("%(count)s round", "%(count)s rounds", count) % {"count": count})
        # Translators: the seconds that a player has for a turn.
        terms.append(_("%(seconds)s s clock") % {"seconds": table.clock_seconds})
        return " · ".join(terms)

    def controls(self, game: str, is_shared: bool) -> dict[str, Control]:
        offered: dict[str, Control] = {
            "bet": lambda form: services.bet(*form.at, form["amount"], form["seed"], form["rules"]),
            **{move.value: _move(move) for move in Move},
            "loan": _take_loan,
        }
        if game == GameKind.CLASSIC:
            offered["deal"] = lambda form: services.deal(*form.at, form["seed"])
        elif not is_shared:
            offered["rules"] = _change_rules
        if is_shared:
            offered["rematch"] = lambda form: services.rematch(*form.at)
            offered["hints-on"] = lambda form: host.set_hints(form.table_key, form.player, True)
            offered["hints-off"] = lambda form: host.set_hints(form.table_key, form.player, False)
        return offered


def _move(move: Move) -> Control:
    return lambda form: services.make_move(*form.at, move)


def _take_loan(form: SubmittedForm) -> TableState:
    take_loan(form.player, form["key"])
    return refresh(form.table_key)


def _change_rules(form: SubmittedForm) -> TableState:
    chosen = CasinoRulesForm(form.data)
    if not chosen.is_valid():
        raise Refusal("Those are not rules that this table offers.")
    return services.change_rules(form.table_key, chosen.casino_rules())
