"""The chance of dealing a hand and then one of the dealer's sets, for thousands of both.

In any one order, that is a product with a factor for each value. The low cards and the high cards
come in few mixes, so each have a table. A matrix product then adds the aces and sums over the sets,
so hands that differ only in their aces share one row.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, Counts, Flags, Floats, Indices
from games.coach.dealer import ordered_picks
from games.coach.draws import CARD_KEYS, counts_in

# The columns of the 2s to 4s, and of the 5s to tens.
_LOW, _HIGH = range(1, 4), range(4, 10)
# The rows that are worked at a time, so that they stay in the processor's cache.
_BATCH = 64


class _Mixes(NamedTuple):
    """Of some of the values, in many sets of cards."""

    # A row for each mix, and a column for each value.
    counts: Indices
    # Each set's mix.
    rows: Indices

    @classmethod
    def of(cls, keys: Indices, columns: range) -> "_Mixes":
        digits = keys // CARD_KEYS[columns.start] % CARD_KEYS[len(columns)]
        mixes, rows = np.unique(digits, return_inverse=True)
        return cls(counts_in(mixes * CARD_KEYS[columns.start]), rows)


class Sets:
    """Sets of cards, taken apart."""

    def __init__(self, keys: Indices) -> None:
        counts = counts_in(keys)
        self.aces, self.sizes = counts[:, ACE - 1], counts.sum(axis=1)
        self.low, self.high = _Mixes.of(keys, _LOW), _Mixes.of(keys, _HIGH)


class _Layout:
    """The batches in which rows are worked, and where their answers go.

    A row's width is how many numbers of aces it is needed with, from none upwards. A batch's rows
    have as many cards, and are all worked to the width of the first, which is the widest.
    """

    def __init__(self, sizes: Indices, widths: Indices) -> None:
        # Small integers sort much faster.
        order = np.lexsort((-widths.astype(np.int8), sizes.astype(np.int8)))
        self.order = order = order[widths[order] > 0]
        # Each is a size, a width and a part of `order`.
        self.batches = [
            (size, int(widths[order[start]]), slice(start, min(start + _BATCH, end)))
            for size, (first, end) in enumerate(pairwise([0, *np.bincount(sizes[order]).cumsum()]))
            for start in range(first, end, _BATCH)
        ]
        worked = np.empty_like(order)
        for _, width, batch in self.batches:
            worked[batch] = width
        self.answers = int(worked.sum())
        # By row, where its answer with no aces goes. That with one ace comes next.
        self.places = np.zeros_like(widths)
        self.places[order] = worked.cumsum() - worked


class Dealing:
    def __init__(self, shoe: Counts, hands: Indices) -> None:
        """`hands` are keys. A row is a hand without its aces."""
        self._aces = hands % CARD_KEYS[1]
        aceless, self._row_of_hand = np.unique(hands - self._aces, return_inverse=True)
        self._rows = Sets(aceless)
        # No set has more than 21 cards.
        deepest = int(self._rows.sizes.max() + self._aces.max()) + 21
        self._picks = ordered_picks(np.array(shoe), deepest)
        [all_ways] = ordered_picks(np.array([sum(shoe)]), deepest)
        self._per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)

    def chances(self, sets: Sets, orders: Floats, wanted: Flags) -> Floats:
        """For each hand, the sets' chances summed by each row of `orders`, if it is wanted."""
        rows, sums = self._rows, len(orders)
        widths = np.zeros_like(rows.sizes)
        np.maximum.at(widths, self._row_of_hand[wanted], self._aces[wanted] + 1)
        layout = _Layout(rows.sizes, widths)
        low, low_rows = self._ways(rows.low, sets.low, _LOW), rows.low.rows[layout.order]
        high, high_rows = self._ways(rows.high, sets.high, _HIGH), rows.high.rows[layout.order]
        aces = np.arange(widths.max())[:, None]
        with_aces, cards = self._picks[ACE - 1, aces + sets.aces], aces + sets.sizes

        # One more answer, of 0, is for the hands that are not wanted.
        found, filled, last_size = np.empty((layout.answers + 1) * sums), 0, None
        for size, width, batch in layout.batches:
            if size != last_size:
                by_aces = with_aces[:width] * self._per_way.take(size + cards[:width])
                weights, last_size = (by_aces[:, None] * orders).reshape(width * sums, -1), size
            ways = low.take(low_rows[batch], axis=0)
            ways *= high.take(high_rows[batch], axis=0)
            answers = found[filled : filled + len(ways) * width * sums]
            np.matmul(ways, weights[: width * sums].T, out=answers.reshape(len(ways), -1))
            filled += len(answers)
        found[filled:] = 0
        places = np.where(wanted, layout.places[self._row_of_hand] + self._aces, layout.answers)
        return found.reshape(-1, sums).take(places, axis=0)

    def _ways(self, in_hands: _Mixes, in_sets: _Mixes, columns: range) -> Floats:
        """To pick the cards of these values, for each mix of them in a hand and each set."""
        ways = np.ones((len(in_hands.counts), len(in_sets.counts)))
        for column in columns:
            held = in_hands.counts[:, column]
            together = np.arange(held.max() + 1)[:, None] + in_sets.counts[:, column]
            ways *= self._picks[column].take(together).take(held, axis=0)
        return ways.take(in_sets.rows, axis=1)
