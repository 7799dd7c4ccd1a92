"""The chance of dealing a hand and then one of the dealer's sets, for thousands of both.

In any one order, that is a product with a factor for each value. The work is in three parts:
tables for the low and the high cards, which come in few mixes, and a matrix product that adds the
aces and sums over the sets. So hands that differ only in their aces share one row.
"""

from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, TEN, Counts, Flags, Floats, Indices
from games.coach.dealer import ordered_picks
from games.coach.draws import CARD_KEYS, counts_in

_LOW, _HIGH = range(2, 5), range(5, TEN + 1)
# The products that are worked at a time, so that they stay in the processor's cache.
_BATCH = 20_000


class Sets(NamedTuple):
    """Of the dealer's cards, with a column for each set."""

    # A row for each value.
    counts: Indices
    # A row for each dealer, with the number of legal orders.
    orders: Floats


class Dealing:
    def __init__(self, shoe: Counts, keys: Indices) -> None:
        """`keys` has each hand once."""
        self._aces = keys % CARD_KEYS[1]
        aceless, self._rows = np.unique(keys - self._aces, return_inverse=True)
        # By row and number of aces. What nobody asked for goes to a spare hand, past the last.
        self._hands = np.full((len(aceless), self._aces.max() + 1), len(keys))
        self._hands[self._rows, self._aces] = np.arange(len(keys))
        self._sizes = counts_in(aceless).sum(axis=1)

        low = aceless % CARD_KEYS[_HIGH.start - 1]
        lows, self._low_rows = np.unique(low, return_inverse=True)
        highs, self._high_rows = np.unique(aceless - low, return_inverse=True)
        self._lows, self._highs = counts_in(lows), counts_in(highs)

        deepest = int(self._sizes.max() + self._aces.max()) + 21
        self._picks = ordered_picks(np.array(shoe), deepest)
        [all_ways] = ordered_picks(np.array([sum(shoe)]), deepest)
        self._per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)

    def chances(self, sets: Sets, wanted: Flags) -> Floats:
        """Of any of the sets, by hand and dealer. A hand that is not wanted may be left as 0."""
        # For each row, how many numbers of aces are needed, from none upwards.
        widths = np.zeros(len(self._sizes), dtype=np.intp)
        np.maximum.at(widths, self._rows[wanted], self._aces[wanted] + 1)
        by_width = np.argsort(-widths)[: np.count_nonzero(widths)]
        sizes = self._sizes[by_width]

        low, high = self._ways(self._lows, _LOW, sets), self._ways(self._highs, _HIGH, sets)
        aces = np.arange(widths.max())[:, None]
        with_aces = self._picks[ACE - 1, aces + sets.counts[ACE - 1]]
        beside_row = aces + sets.counts.sum(axis=0)
        dealers, set_count = sets.orders.shape
        chances, step = np.zeros((len(wanted) + 1, dealers)), _BATCH // set_count
        for size in np.unique(sizes):
            rows = by_width[sizes == size]
            widest = widths[rows[0]]
            by_aces = with_aces[:widest] * self._per_way[size + beside_row[:widest]]
            weights = (by_aces[:, None] * sets.orders).reshape(-1, set_count)
            for start in range(0, len(rows), step):
                batch = rows[start : start + step]
                width = widths[batch[0]]
                ways = low.take(self._low_rows[batch], axis=0)
                ways *= high.take(self._high_rows[batch], axis=0)
                found = ways @ weights[: width * dealers].T
                chances[self._hands[batch, :width]] = found.reshape(-1, width, dealers)
        return chances[:-1]

    def _ways(self, mixes: Indices, values: range, sets: Sets) -> Floats:
        """To pick the cards of these values, for each mix of them in a hand and each set."""
        ways = np.ones((len(mixes), sets.counts.shape[1]))
        for value in values:
            held = mixes[:, value - 1]
            together = np.arange(held.max() + 1)[:, None] + sets.counts[value - 1]
            ways *= self._picks[value - 1].take(together).take(held, axis=0)
        return ways
