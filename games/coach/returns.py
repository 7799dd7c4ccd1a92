"""What a whole round returns on a flat bet, for one seat that never insures."""

from typing import NamedTuple

from games.coach.costly import costly
from games.coach.counts import Counts, full_shoe, points_in
from games.coach.deals import deals, first_situations
from games.coach.odds import too_few_cards
from games.coach.situation import points_for_any_round
from games.rules.ruleset import Rules


class RoundReturn(NamedTuple):
    """Per unit bet. Negative favours the house."""

    optimal: float
    like_dealer: float
    # Of one round's result under optimal play, in bets squared.
    variance: float
    never_bust: float


@costly(kept=256)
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


@costly(kept=1024)
def return_if_lasting(rules: Rules, shoe: Counts) -> RoundReturn | None:
    """From the cards that are left. None if they could run out."""
    if shoe == full_shoe(rules.decks):
        return round_return(rules)
    return None if _could_run_out(rules, shoe) else _summed(rules, shoe)


def _could_run_out(rules: Rules, shoe: Counts) -> bool:
    if points_in(shoe) >= points_for_any_round(rules):
        return False
    firsts = list(first_situations(rules, shoe))
    return not firsts or any(first.could_run_out for first in firsts)


def _summed(rules: Rules, shoe: Counts) -> RoundReturn:
    dealt = deals(rules, shoe)
    best = dealt.means.argmax(axis=0)
    optimal, like_dealer, never_bust = (
        float((means - dealt.lost_at_check).sum())
        for means in (best.choose(dealt.means), dealt.like_dealer, dealt.never_bust)
    )
    mean_square = float((best.choose(dealt.mean_squares) + dealt.lost_at_check).sum())
    return RoundReturn(optimal, like_dealer, mean_square - optimal**2, never_bust)
