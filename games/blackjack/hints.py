"""The hint at a table."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.blackjack.shoe import system_of
from games.blackjack.state import blackjack_of
from games.coach.indices.ranking import index_source
from games.coach.odds import TIE
from games.coach.right import chart_move
from games.coach.table import deal_value, has_values, hint, situation_of
from games.models import Seat
from games.rules.blackjack import affordable_moves
from games.rules.money import nearest_cent
from games.tables.state import TableState
from games.wording.moves import move_label
from games.wording.numbers import dollars
from games.wording.reasons import also_right, deal_in_words, why


class HintContext(NamedTuple):
    headline: str
    why: str
    # Each other move, cheapest first, with what it gives up on average.
    costs: list[tuple[str, str]]


def cost_in_words(cents: float) -> str:
    return dollars(cents) if nearest_cent(cents) else _("under 1¢")


def hint_context(state: TableState, index: int) -> HintContext:
    game = blackjack_of(state)
    if game.seats[index].bet is None:
        value = deal_value(game, index)
        # Translators: a deal is the cards that were dealt.
        return HintContext(
            _("A good deal.") if value > 0 else _("A poor deal."), deal_in_words(value), []
        )
    offered = affordable_moves(game, index, state.seat_at(index).player.balance)
    if not has_values(game, index):
        by_chart = chart_move(situation_of(game, index), offered)
        reason = _(
            "The shoe could run out in this round, so this move will not be judged. "
            "The chart, which is for a full shoe, says %(move)s."
        ) % {"move": move_label(by_chart)}
        return HintContext(_("No exact figures here."), reason, [])
    advice = hint(game, index, offered)
    values, top = advice.values, advice.values[advice.best]
    nothing = pgettext("what a move costs", "nothing")
    costs = [
        (
            move_label(move),
            nothing if values[move] >= top - TIE else cost_in_words(advice.costs[move]),
        )
        for move in sorted(values, key=lambda move: -values[move])
        if move is not advice.best
    ]
    indices = index_source(system_of(state.seat_at(index).player))
    reason = (
        f"{why(advice.situation, values)} {also_right(advice.situation, values, indices)}".strip()
    )
    return HintContext(_("Best: %(move)s.") % {"move": move_label(advice.best)}, reason, costs)


def recorded_hint(state: TableState, seat: Seat | None) -> HintContext | None:
    index = state.index_of(seat)
    if index is None or not is_hinted(state, index) or not state.table.hints_allowed:
        return None
    return hint_context(state, index)


def is_hinted(state: TableState, index: int) -> bool:
    return state.live is not None and index in state.live.hinted
