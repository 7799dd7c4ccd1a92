"""The chance of dealing a hand and then one of the dealer's sets, for thousands of both.

In any one order, that is a product with a factor for each value. The low cards and the high cards
come in few mixes, so each have a table. A matrix product then adds the aces and sums over the sets,
so hands that differ only in their aces share one row.
"""

from collections.abc import Iterator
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


class Dealing:
    def __init__(self, shoe: Counts, hands: Indices) -> None:
        """`hands` are keys."""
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
        # A row's width is how many numbers of aces it is needed with, from none upwards.
        widths = np.zeros(len(rows.sizes), dtype=np.intp)
        np.maximum.at(widths, self._row_of_hand[wanted], self._aces[wanted] + 1)
        low = self._ways(rows.low, sets.low, _LOW)
        high = self._ways(rows.high, sets.high, _HIGH)
        aces = np.arange(widths.max())[:, None]
        with_aces, cards = self._picks[ACE - 1, aces + sets.aces], aces + sets.sizes

        found, filled, places = [], 0, np.zeros_like(widths)
        for size, alike in _by_size(rows.sizes, widths):
            widest = widths[alike[0]]
            by_aces = with_aces[:widest] * self._per_way.take(size + cards[:widest])
            weights = (by_aces[:, None] * orders).reshape(widest * sums, -1)
            for batch, width in _batches(alike, widths[alike].tolist()):
                ways = low.take(rows.low.rows[batch], axis=0)
                ways *= high.take(rows.high.rows[batch], axis=0)
                found.append((ways @ weights[: width * sums].T).reshape(-1, sums))
                places[batch] = np.arange(filled, filled + len(batch) * width, width)
                filled += len(batch) * width
        own = np.where(wanted, places[self._row_of_hand] + self._aces, filled)
        return np.concatenate([*found, np.zeros((1, sums))]).take(own, axis=0)

    def _ways(self, in_hands: _Mixes, in_sets: _Mixes, columns: range) -> Floats:
        """To pick the cards of these values, for each mix of them in a hand and each set."""
        ways = np.ones((len(in_hands.counts), len(in_sets.counts)))
        for column in columns:
            held = in_hands.counts[:, column]
            together = np.arange(held.max() + 1)[:, None] + in_sets.counts[:, column]
            ways *= self._picks[column].take(together).take(held, axis=0)
        return ways.take(in_sets.rows, axis=1)


def _by_size(sizes: Indices, widths: Indices) -> Iterator[tuple[int, Indices]]:
    """The rows that are needed, by their number of cards, widest first."""
    needed = np.argsort(-widths)[: np.count_nonzero(widths)]
    sizes = sizes[needed]
    for size in np.flatnonzero(np.bincount(sizes)).tolist():
        yield size, needed[sizes == size]


def _batches(rows: Indices, widths: list[int]) -> Iterator[tuple[Indices, int]]:
    for start in range(0, len(rows), _BATCH):
        yield rows[start : start + _BATCH], widths[start]
