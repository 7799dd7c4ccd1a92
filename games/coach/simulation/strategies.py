"""The ways to play a hand."""

from collections.abc import Collection, Sequence
from enum import StrEnum

from games.coach.chart import chart_play
from games.coach.count import CountSystem
from games.coach.counts import ACE
from games.coach.deals import draws_safely
from games.coach.indices.ranking import index_list
from games.rules.blackjack import dealer_draws
from games.rules.cards import total_of
from games.rules.hand import Move
from games.rules.ruleset import Rules


class Strategy(StrEnum):
    OPTIMAL = "optimal"
    DEALER = "dealer"
    CHART = "chart"
    INDICES = "indices"
    NEVER_BUST = "never-bust"


def choose(
    rules: Rules,
    strategy: Strategy,
    system: CountSystem,
    hand: Sequence[int],
    up: int,
    offered: Collection[Move],
    true_count: int = 0,
) -> Move:
    """The move of any strategy but `optimal`, which needs to know every card seen."""
    if strategy is Strategy.INDICES:
        return index_list(rules, system).move_for(hand, up, offered, true_count)
    if strategy is Strategy.CHART:
        return chart_play(rules, hand, up, offered)
    if Move.DECLINE in offered:
        return Move.DECLINE
    total = total_of(sum(hand), ACE in hand)
    draws = dealer_draws(total, rules.h17) if strategy is Strategy.DEALER else draws_safely(total)
    return Move.DRAW if draws else Move.HOLD


def as_played(rules: Rules, strategy: Strategy) -> Strategy:
    """The index plays need a shoe that lasts. Without them, `indices` is the chart."""
    return Strategy.CHART if strategy is Strategy.INDICES and not rules.penetration else strategy
