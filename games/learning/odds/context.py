"""The calculator's answer."""

from itertools import cycle
from typing import Any

from games.coach.count import CountSystem
from games.coach.counts import with_article
from games.coach.hint import why
from games.coach.indices.ranking import index_source
from games.coach.odds import best_move, chances, insurance_values, move_values
from games.coach.payoffs import Payoff, insurance_payoffs, payoffs
from games.coach.situation import Situation
from games.learning.bars import bars, cents_a_dollar, move_bars
from games.rules.cards import RANKS
from games.rules.hand import Move
from games.rules.words import words
from games.wording.reasons import also_right

_TIMES = "\N{MULTIPLICATION SIGN}"


def odds_context(situation: Situation, system: CountSystem) -> dict[str, Any]:
    values, odds = move_values(situation), chances(situation)
    dealt = zip((*situation.hand, situation.up), cycle("SHCD"))
    *cards, up = (RANKS[value - 1] + suit for value, suit in dealt)
    hand = "Blackjack" if situation.is_blackjack else str(situation.total).capitalize()
    held = f"if you {words().hold}"
    figures = [(f"Win {held}", odds.win_by_holding), (f"Tie {held}", odds.tie_by_holding)]
    if Move.DRAW in values:
        figures.insert(0, ("Next card busts", odds.bust_on_next_card))
    ends = {str(total): chance for total, chance in odds.dealer_totals.items()}
    ends["Bust"] = odds.dealer_bust
    if situation.dealer.checks_late:
        ends["Blackjack"] = odds.dealer_blackjack
    ranked = sorted(payoffs(situation).items(), key=lambda item: -values[item[0]])
    if situation.offers_insurance:
        ranked.append((Move.INSURE, insurance_payoffs(situation)))
    return {
        "cards": cards,
        "up": up,
        "headline": f"{hand} against {with_article(situation.up)}: {best_move(values).label}",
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
        product = f"{_percent(chance)} {_TIMES} {cents_a_dollar(pays).replace('.0¢', '¢')}"
        rows.append((outcome, product, cents_a_dollar(chance * pays)))
    value = sum(payoff.chance * payoff.pays for payoff in outcomes)
    return {"move": move.label, "rows": rows, "value": cents_a_dollar(value)}


def _percent(chance: float) -> str:
    return f"{chance:.1%}"
