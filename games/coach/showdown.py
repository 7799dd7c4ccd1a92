"""What holding is worth, for thousands of hands against several up cards at once.

The shoe still holds every card, and each figure is multiplied by the chance of dealing the hand,
in one order, and the up card. The order of dealing then makes no difference, so the up card is
just one of the dealer's cards, and all up cards share one list of the dealer's final sets.
"""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, TEN, Counts, Floats, Indices
from games.coach.dealer import FINAL_TOTALS, Dealer, dealers_plan
from games.coach.dealing import Dealing, Sets
from games.coach.draws import draws_within

_LOWEST = FINAL_TOTALS[0]


class Hands(NamedTuple):
    # The key of each hand's cards, with any others that have left the shoe.
    gone: Indices
    totals: Indices


class _Chances(NamedTuple):
    """A row for each set of cards that are gone, and a column for each dealer."""

    dealt: Floats
    goes_on: Floats
    # First by the dealer's total: 17 or more, 18 or more... 21 or more, and a blackjack.
    at_least: Floats


class Held:
    """Of a group of hands. An array has a row for each hand, and a column for each dealer."""

    def __init__(self, chances: _Chances, rows: Indices, totals: Indices) -> None:
        self._chances, self._rows, self._totals = chances, rows, totals

    @cached_property
    def dealt(self) -> Floats:
        return self._chances.dealt.take(self._rows, axis=0)

    @cached_property
    def goes_on(self) -> Floats:
        """That no check ends the round."""
        return self._chances.goes_on.take(self._rows, axis=0)

    @cached_property
    def back(self) -> Floats:
        """What comes back of a stake of 1: 2 for a win and 1 for a tie."""
        return 2 * self.dealt - self._dealer_reaches(0) - self._dealer_reaches(1)

    @cached_property
    def tie(self) -> Floats:
        return self._dealer_reaches(0) - self._dealer_reaches(1)

    @property
    def dealer_blackjack(self) -> Floats:
        return np.asarray(self._chances.at_least[-1, self._rows])

    @property
    def dealer_ends(self) -> Floats:
        """Beside the first hand only, with a row for each column of PAYOFFS."""
        at_least, dealt = self._chances.at_least[:, self._rows[0]], self.dealt[0]
        late_blackjack = at_least[-1] - (dealt - self.goes_on[0])
        return np.vstack([at_least[:-1] - at_least[1:], dealt - at_least[0], late_blackjack])

    def _dealer_reaches(self, more: int) -> Floats:
        """The hand's total and so much more."""
        _, rows, dealers = self._chances.at_least.shape
        places = np.maximum(self._totals + more - _LOWEST, 0) * rows + self._rows
        return np.asarray(self._chances.at_least.reshape(-1, dealers).take(places, axis=0))


def showdown(dealers: tuple[Dealer, ...], shoe: Counts, groups: Sequence[Hands]) -> list[Held]:
    """Groups are priced together, as they have much in common."""
    gone, totals = (np.concatenate(column) for column in zip(*groups, strict=True))
    keys, rows = np.unique(gone, return_inverse=True)
    # A hand needs no chances for the totals that it beats.
    lowest = np.full(len(keys), 21)
    np.minimum.at(lowest, rows, totals)
    starts = np.cumsum([0, *(len(hands.gone) for hands in groups[:-1])])
    lowest[rows[starts]] = _LOWEST

    dealing, (openings, finals) = Dealing(shoe, keys), _dealers_sets(dealers)
    dealt, blackjack = map(np.copy, np.hsplit(dealing.chances(*openings, wanted=lowest <= 21), 2))
    at_least = np.empty((len(FINAL_TOTALS) + 1, *dealt.shape))
    at_least[-1] = blackjack
    for total in reversed(FINAL_TOTALS):
        on_total = dealing.chances(*finals[total], wanted=lowest <= total)
        np.add(at_least[total + 1 - _LOWEST], on_total, out=at_least[total - _LOWEST])

    chances = _Chances(dealt, dealt - blackjack * [dealer.checks for dealer in dealers], at_least)
    return [
        Held(chances, own, hands.totals)
        for own, hands in zip(np.split(rows, starts[1:]), groups, strict=True)
    ]


# Sets, with a column for each and a row for each dealer: in how many legal orders they come.
_Ordered = tuple[Sets, Floats]


@lru_cache(maxsize=64)
def _dealers_sets(dealers: tuple[Dealer, ...]) -> tuple[_Ordered, dict[int, _Ordered]]:
    """First the up cards alone and, in further rows, the blackjacks. Then the rest, by total."""
    draws = draws_within(21)
    totals, soft = draws.totals_with(0, has_ace=False)
    up_cards, blackjacks = np.zeros((2, len(totals), len(dealers)))
    for column, dealer in enumerate(dealers):
        up_cards[draws.row_of(dealer.up), column] = 1
        blackjacks[draws.row_of(ACE, TEN), column] = dealer.blackjack_card is not None
    ends = draws.orders(up_cards, dealers_plan(totals, soft, dealers[0].h17)[:, None]) - blackjacks

    def ordered(orders: Floats) -> _Ordered:
        possible = orders.any(axis=1)
        return Sets(draws.keys[possible]), orders[possible].T.copy()

    finals = {total: ordered(ends * (totals == total)[:, None]) for total in FINAL_TOTALS}
    return ordered(np.hstack([up_cards, blackjacks])), finals
