"""Which engine plays a question, and what the answer should come to."""

from collections.abc import Iterator

from games.coach.count import CountSystem
from games.coach.returns import round_return
from games.coach.simulation.many_shoes import play_many_shoes
from games.coach.simulation.real_rules import play_real_rules
from games.coach.simulation.results import Batch
from games.coach.simulation.strategies import Strategy
from games.coach.spread import Spread, is_flat
from games.rules.ruleset import Rules

# `optimal` asks the coach about each hand, and a seed's figures for both are promised to stay.
_ONE_AT_A_TIME = (Strategy.OPTIMAL, Strategy.DEALER)


def play_rounds(
    rules: Rules, strategy: Strategy, system: CountSystem, spread: Spread, seed: str, rounds: int
) -> Iterator[Batch]:
    engine = play_real_rules if strategy in _ONE_AT_A_TIME else play_many_shoes
    return engine(rules, strategy, system, spread, seed, rounds)


def exact_return(rules: Rules, strategy: Strategy, spread: Spread) -> float | None:
    """In units a round. None is known for a lasting shoe, or for playing by the chart."""
    if rules.penetration or not is_flat(spread):
        return None
    figures = round_return(rules)
    known = {
        Strategy.OPTIMAL: figures.optimal,
        Strategy.DEALER: figures.like_dealer,
        Strategy.NEVER_BUST: figures.never_bust,
    }
    return known[strategy] * spread[0] if strategy in known else None
