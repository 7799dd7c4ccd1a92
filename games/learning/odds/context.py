"""The calculator's answer."""

from itertools import cycle
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from games.coach.count import CountSystem
from games.coach.indices.ranking import index_source
from games.coach.odds import best_move, chances, insurance_values, move_values
from games.coach.payoffs import Payoff, insurance_payoffs, payoffs
from games.coach.situation import Situation
from games.learning.bars import bars, cents_a_dollar, in_cents, move_bars
from games.rules.cards import RANKS
from games.rules.hand import Move
from games.wording.cards import a_card_of, total_name
from games.wording.moves import move_label
from games.wording.numbers import number, percent
from games.wording.reasons import also_right, why

_TIMES = "\N{MULTIPLICATION SIGN}"
_OUTCOMES = {
    "win": pgettext_lazy("a possible outcome", "Win"),
    "tie": pgettext_lazy("a possible outcome", "Tie"),
    "lose": pgettext_lazy("a possible outcome", "Lose"),
    "surrender": pgettext_lazy("a possible outcome", "Give up half"),
}


def odds_context(situation: Situation, system: CountSystem) -> dict[str, Any]:
    values, odds = move_values(situation), chances(situation)
    dealt = zip((*situation.hand, situation.up), cycle("SHCD"))
    *cards, up = (RANKS[value - 1] + suit for value, suit in dealt)
    hand = _("Blackjack") if situation.is_blackjack else capfirst(total_name(situation.total))
    # Translators: such as "Soft 18 against a 9: Double".
    headline = _("%(hand)s against %(card)s: %(move)s") % {
        "hand": hand,
        "card": a_card_of(situation.up),
        "move": move_label(best_move(values)),
    }
    figures = [
        # Translators: this labels a chance, as do "Tie if you hold" and _("Next card busts").
        (_("Win if you hold"), odds.win_by_holding),
        (_("Tie if you hold"), odds.tie_by_holding),
    ]
    if Move.DRAW in values:
        figures.insert(0, (_("Next card busts"), odds.bust_on_next_card))
    ends = {str(total): chance for total, chance in odds.dealer_totals.items()}
    ends[pgettext("where the dealer ends", "Bust")] = odds.dealer_bust
    if situation.dealer.checks_late:
        ends[_("Blackjack")] = odds.dealer_blackjack
    ranked = sorted(payoffs(situation).items(), key=lambda item: -values[item[0]])
    if situation.offers_insurance:
        ranked.append((Move.INSURE, insurance_payoffs(situation)))
    return {
        "cards": cards,
        "up": up,
        "headline": headline,
        "why": why(situation, values),
        "also_right": also_right(situation, values, index_source(system)),
        "values": move_bars(values),
        "sums": [_payoff_sum(move, rows) for move, rows in ranked],
        "can_split": Move.SPLIT in values,
        "chances": [(name, _percent(chance)) for name, chance in figures],
        "dealer": bars(ends, _percent),
        "insurance": move_bars(insurance_values(situation)) if situation.offers_insurance else [],
        "dealer_has_checked": situation.dealer.checks,
    }


def _payoff_sum(move: Move, outcomes: list[Payoff]) -> dict[str, Any]:
    """A row has an outcome, its chance times its payoff, and what that comes to."""
    rows = []
    for outcome, chance, pays in outcomes:
        payoff = in_cents(number(pays * 100, "+g") if pays else "0")
        product = f"{_percent(chance)} {_TIMES} {payoff}"
        rows.append((_OUTCOMES[outcome], product, cents_a_dollar(chance * pays)))
    value = sum(payoff.chance * payoff.pays for payoff in outcomes)
    return {"move": move_label(move), "rows": rows, "value": cents_a_dollar(value)}


def _percent(chance: float) -> str:
    return percent(chance, ".1f")
