"""How often each true count comes at the bet, and what a round from there is worth."""

from collections.abc import Iterable, Iterator
from math import sqrt
from typing import NamedTuple

import numpy as np

from games.coach.count import CountSystem
from games.coach.simulation.results import Batch

# The ends take in all true counts beyond them. It is multiplied by the count's largest tag.
FURTHEST = 5
# With fewer rounds than this, luck moves an edge by several points, and so hides it.
FEWEST_ROUNDS = 2500


class AtCount(NamedTuple):
    true_count: int
    rounds: int
    share: float
    # What a bet of one unit wins, whatever was bet, and the standard error of that.
    edge: float
    std_error: float | None

    @property
    def is_clear(self) -> bool:
        return self.rounds >= FEWEST_ROUNDS


class CountTally:
    """Adds up batches as they pass, so that a run of any length needs no more memory."""

    def __init__(self, system: CountSystem) -> None:
        self._end = FURTHEST * system.level
        # For each count: its rounds, their results, and the squares of those.
        self._sums = np.zeros((3, 2 * self._end + 1))

    def watch(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        for batch in batches:
            self._add(batch)
            yield batch

    def _add(self, batch: Batch) -> None:
        columns = batch.counts.clip(-self._end, self._end) + self._end
        for sums, weights in zip(self._sums, (None, batch.wins, batch.wins**2), strict=True):
            sums += np.bincount(columns, weights, len(sums))

    def rows(self) -> list[AtCount]:
        """Lowest count first, without those that never came."""
        found, all_rounds = [], float(self._sums[0].sum())
        for count, (rounds, won, squares) in enumerate(self._sums.T.tolist(), -self._end):
            if rounds:
                scatter = max(squares - won**2 / rounds, 0)
                error = sqrt(scatter / (rounds - 1) / rounds) if rounds > 1 else None
                found.append(AtCount(count, int(rounds), rounds / all_rounds, won / rounds, error))
        return found
