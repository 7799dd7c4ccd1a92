"""What holding is worth, for thousands of hands against several up cards at once.

The shoe still holds every card, and each figure is multiplied by the chance of dealing the hand,
in one order, and the up card. The order of dealing then makes no difference, so the up card is
just one of the dealer's cards, and all up cards share one list of the dealer's final sets.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, TEN, Counts, Floats, Indices
from games.coach.dealer import FINAL_TOTALS, Dealer, dealers_plan
from games.coach.dealing import Dealing, Sets
from games.coach.draws import draws_within

# Holding on less is worth the same.
_STIFF = FINAL_TOTALS[0] - 1


class Hands(NamedTuple):
    # The key of each hand's cards, with any others that have left the shoe.
    gone: Indices
    totals: Indices


class Held(NamedTuple):
    """A row for each hand, and a column for each dealer."""

    dealt: Floats
    dealer_blackjack: Floats
    # That no check ends the round.
    goes_on: Floats
    # What comes back of a stake of 1: 2 for a win and 1 for a tie.
    back: Floats
    tie: Floats
    # Beside the first hand only, with a row for each column of PAYOFFS.
    dealer_ends: Floats


def showdown(dealers: tuple[Dealer, ...], shoe: Counts, groups: Sequence[Hands]) -> list[Held]:
    """Groups are priced together, as they have much in common."""
    gone = np.concatenate([hands.gone for hands in groups])
    keys, rows = np.unique(gone, return_inverse=True)
    rows_by_group = np.split(rows, np.cumsum([len(hands.gone) for hands in groups[:-1]], dtype=int))
    # A hand needs no chances for the totals that it beats.
    lowest = np.full(len(keys), 21)
    np.minimum.at(lowest, rows, np.concatenate([hands.totals for hands in groups]))
    lowest[[own[0] for own in rows_by_group]] = _STIFF

    dealing, every = Dealing(shoe, keys), np.ones(len(keys), dtype=bool)
    up_cards, blackjacks, final_sets = _dealers_sets(dealers)
    dealt, blackjack = dealing.chances(up_cards, every), dealing.chances(blackjacks, every)
    goes_on = dealt - blackjack * [dealer.checks for dealer in dealers]
    # The chance that the dealer ends on at least 16, 17... 21, and last that of a blackjack.
    at_least = np.empty((len(FINAL_TOTALS) + 2, *dealt.shape))
    at_least[-1] = blackjack
    for total in reversed(FINAL_TOTALS):
        on_it = dealing.chances(final_sets[total], lowest <= total)
        np.add(at_least[total - _STIFF + 1], on_it, out=at_least[total - _STIFF])
    at_least[0] = at_least[1]
    flat = at_least.reshape(-1, len(dealers))

    def held(hands: Hands, own: Indices) -> Held:
        places = np.maximum(hands.totals - _STIFF, 0) * len(keys) + own
        not_won, lost = flat.take(places, axis=0), flat.take(places + len(keys), axis=0)
        all_, natural, on = (figure.take(own, axis=0) for figure in (dealt, blackjack, goes_on))
        first = at_least[1:, own[0]]
        busts, late_blackjack = all_[0] - first[0], natural[0] - (all_[0] - on[0])
        ends = np.vstack([first[:-1] - first[1:], busts, late_blackjack])
        return Held(all_, natural, on, 2 * all_ - not_won - lost, not_won - lost, ends)

    return list(map(held, groups, rows_by_group))


@lru_cache(maxsize=64)
def _dealers_sets(dealers: tuple[Dealer, ...]) -> tuple[Sets, Sets, dict[int, Sets]]:
    """The up cards alone, the blackjacks, and the other sets by their final total."""
    draws = draws_within(21)
    totals, soft = draws.totals_with(0, has_ace=False)
    up_cards, blackjacks = np.zeros((2, len(totals), len(dealers)))
    for column, dealer in enumerate(dealers):
        up_cards[draws.row_of(dealer.up), column] = 1
        blackjacks[draws.row_of(ACE, TEN), column] = dealer.blackjack_card is not None
    ends = draws.orders(up_cards, dealers_plan(totals, soft, dealers[0].h17)[:, None]) - blackjacks

    def sets(orders: Floats, rows: Indices | list[int]) -> Sets:
        return Sets(draws.counts[rows].T.copy(), orders[rows].T.copy())

    is_final = ends.any(axis=1)
    return (
        sets(up_cards, [draws.row_of(dealer.up) for dealer in dealers]),
        sets(blackjacks, [draws.row_of(ACE, TEN)]),
        {total: sets(ends, np.flatnonzero(is_final & (totals == total))) for total in FINAL_TOTALS},
    )
