"""Every set of cards that a hand can take without busting, whatever the shoe."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import TEN, VALUES, Flags, Indices


class Draws(NamedTuple):
    """One row for each set, fewest cards first. Row 0 is the empty set."""

    counts: Indices
    points: Indices
    # The rows that hold no card, one card, two cards...
    levels: tuple[slice, ...]
    # The row with one more card of each value. A bust is the row past the last.
    children: Indices
    # Each set is its parent and one more card, its highest.
    parents: Indices
    highest: Indices

    def row_of(self, *cards: int) -> int:
        row = 0
        for value in cards:
            row = int(self.children[row, value - 1])
        return row

    def reached_by(self, plan: Flags) -> Flags:
        """The rows that drawing wherever `plan` says can lead to, and their parents."""
        reached = np.zeros(len(plan) + 1, dtype=bool)
        reached[0] = True
        for level in self.levels:
            reached[self.children[level][reached[level] & plan[level]]] = True
        for level in reversed(self.levels):
            reached[self.parents[level][reached[level]]] = True
        return reached[:-1]

    def only(self, kept: Flags) -> "Draws":
        """A dropped child becomes row 0, so figures are right only where no draw leads to one."""
        before = np.concatenate([[0], np.cumsum(kept)])
        renumbered = before * np.append(kept, True)
        levels = (slice(before[level.start], before[level.stop]) for level in self.levels)
        return Draws(
            counts=self.counts[kept],
            points=self.points[kept],
            levels=tuple(level for level in levels if level.stop > level.start),
            children=renumbered[self.children[kept]],
            parents=renumbered[self.parents[kept]],
            highest=self.highest[kept],
        )


@lru_cache(maxsize=22)
def draws_within(room: int) -> Draws:
    """The sets of at most `room` points, with aces as 1."""
    # A set's key has one base-32 digit for each value.
    places = 32 ** np.arange(TEN)
    keys, points, parents, highest = [0], [0], [0], [1]
    levels = [slice(0, 1)]
    for _ in range(room):
        start = len(keys)
        for parent in range(levels[-1].start, start):
            for value in range(highest[parent], min(TEN, room - points[parent]) + 1):
                keys.append(keys[parent] + 32 ** (value - 1))
                points.append(points[parent] + value)
                parents.append(parent)
                highest.append(value)
        levels.append(slice(start, len(keys)))

    key_column = np.array(keys)[:, None]
    order = np.argsort(keys)
    found = order[np.searchsorted(keys, key_column + places, sorter=order) % len(keys)]
    return Draws(
        counts=key_column // places % 32,
        points=np.array(points),
        levels=tuple(levels),
        children=np.where(np.add.outer(points, VALUES) <= room, found, len(keys)),
        parents=np.array(parents),
        highest=np.array(highest),
    )
