"""Every set of cards that a hand can take without busting, whatever the shoe."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, TEN, VALUES, Flags, Floats, Indices

# A set's key has one base-32 digit for each value, aces lowest, so joining sets adds their keys.
CARD_KEYS: Indices = 32 ** np.arange(TEN)


def counts_in(keys: Indices) -> Indices:
    """A row for each key, and a column for each value."""
    return keys[:, None] >> 5 * np.arange(TEN) & 31


class Draws(NamedTuple):
    """One row for each set, fewest cards first. Row 0 is the empty set."""

    keys: Indices
    counts: Indices
    points: Indices
    # The rows that hold no card, one card, two cards...
    levels: tuple[slice, ...]
    # The row with one more card of each value. A bust is the row past the last.
    children: Indices
    # The row with one card fewer of each value, or the row past the last if it has none.
    shorter: Indices
    # Each set is its parent and one more card, its highest.
    parents: Indices
    highest: Indices

    def row_of(self, *cards: int) -> int:
        row = 0
        for value in cards:
            row = int(self.children[row, value - 1])
        return row

    def totals_with(self, hard: int, has_ace: bool) -> tuple[Indices, Flags]:
        """Each row's total, and whether it is soft, in a hand that starts with `hard` points."""
        points = hard + self.points
        soft = (points <= 11) & (has_ace | (self.counts[:, ACE - 1] > 0))
        return points + 10 * soft, soft

    def orders(self, starts: Floats, plan: Flags) -> Floats:
        """In how many ways a hand ends on each row, if it draws wherever `plan` says.

        `starts` has the ways to begin on each row. Further axes are worked side by side.
        """
        ways, drawing = starts.copy(), with_bust(starts * plan)
        for level in self.levels[1:]:
            ways[level] += drawing.take(self.shorter[level].T, axis=0).sum(axis=0)
            drawing[level] = ways[level] * plan[level]
        return np.asarray(ways - drawing[:-1])


def with_bust(figures: Floats) -> Floats:
    """Adds the row past the last, as 0."""
    return np.concatenate([figures, np.zeros_like(figures[:1])])


@lru_cache(maxsize=32)
def draws_within(room: int, most_cards: int = 21) -> Draws:
    """The sets of at most `room` points, with aces as 1."""
    keys, points, parents, highest = np.array([[0], [0], [0], [ACE]])
    levels, values = [slice(0, 1)], np.array(VALUES)
    for _ in range(min(room, most_cards)):
        last = levels[-1]
        fits = (highest[last, None] <= values) & (points[last, None] + values <= room)
        rows, cards = fits.nonzero()
        rows += last.start
        keys = np.append(keys, keys[rows] + CARD_KEYS[cards])
        points = np.append(points, points[rows] + values[cards])
        parents, highest = np.append(parents, rows), np.append(highest, values[cards])
        levels.append(slice(last.stop, len(keys)))

    counts = counts_in(keys)
    order = np.argsort(keys)
    rows, cards = counts.nonzero()
    shorter, children = np.full((2, len(keys), TEN), len(keys))
    shorter[rows, cards] = order[np.searchsorted(keys[order], keys[rows] - CARD_KEYS[cards])]
    children[shorter[rows, cards], cards] = rows
    return Draws(keys, counts, points, tuple(levels), children, shorter, parents, highest)
