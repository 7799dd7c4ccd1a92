"""What a whole round returns on a flat bet, for one seat that never insures."""

from functools import lru_cache
from typing import NamedTuple

from games.coach.deals import deals
from games.rules.ruleset import Rules


class RoundReturn(NamedTuple):
    """Per unit bet. Negative favours the house."""

    optimal: float
    like_dealer: float
    # Of one round's result under optimal play, in bets squared.
    variance: float


@lru_cache(maxsize=256)
def round_return(rules: Rules) -> RoundReturn:
    optimal = like_dealer = mean_square = 0.0
    for deal in deals(rules):
        lost_at_check = 0.0 if deal.situation.is_blackjack else 1 - deal.goes_on
        best = max(deal.moves.values())
        optimal += deal.chance * (best.mean - lost_at_check)
        like_dealer += deal.chance * (deal.like_dealer - lost_at_check)
        mean_square += deal.chance * (best.mean_square + lost_at_check)
    return RoundReturn(optimal, like_dealer, mean_square - optimal**2)
