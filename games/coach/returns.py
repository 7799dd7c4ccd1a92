"""What a whole round returns on a flat bet, for one seat that never insures."""

from functools import lru_cache
from typing import NamedTuple

from games.coach.counts import Counts, full_shoe
from games.coach.deals import deals, first_situations
from games.coach.odds import too_few_cards
from games.rules.ruleset import Rules


class RoundReturn(NamedTuple):
    """Per unit bet. Negative favours the house."""

    optimal: float
    like_dealer: float
    # Of one round's result under optimal play, in bets squared.
    variance: float
    never_bust: float


@lru_cache(maxsize=256)
def round_return(rules: Rules) -> RoundReturn:
    """From a full shoe."""
    if rules.penetration:
        return round_return(rules.with_full_shoe)
    return _summed(rules, full_shoe(rules.decks))


def return_from(rules: Rules, shoe: Counts) -> RoundReturn:
    """From the cards that are left. Refuses if they could run out."""
    if (found := return_if_lasting(rules, shoe)) is None:
        raise too_few_cards(shoe)
    return found


@lru_cache(maxsize=1024)
def return_if_lasting(rules: Rules, shoe: Counts) -> RoundReturn | None:
    """From the cards that are left. None if they could run out."""
    if shoe == full_shoe(rules.decks):
        return round_return(rules)
    firsts = list(first_situations(rules, shoe))
    if not firsts or any(one.could_run_out for one in firsts):
        return None
    return _summed(rules, shoe)


def _summed(rules: Rules, shoe: Counts) -> RoundReturn:
    optimal = like_dealer = never_bust = mean_square = 0.0
    for deal in deals(rules, shoe):
        lost_at_check = 0.0 if deal.situation.is_blackjack else 1 - deal.goes_on
        best = max(deal.moves.values())
        optimal += deal.chance * (best.mean - lost_at_check)
        like_dealer += deal.chance * (deal.like_dealer - lost_at_check)
        never_bust += deal.chance * (deal.never_bust - lost_at_check)
        mean_square += deal.chance * (best.mean_square + lost_at_check)
    return RoundReturn(optimal, like_dealer, mean_square - optimal**2, never_bust)
