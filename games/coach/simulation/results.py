"""Rounds as they come from either engine, and what they add up to."""

from collections.abc import Iterable
from math import sqrt
from typing import NamedTuple

import numpy as np

from games.coach.counts import Floats, Indices

# With fewer, the standard error is itself too rough to go by.
_FEWEST_ROUNDS = 1000


class Batch(NamedTuple):
    """Shoes, one after another. A shoe that is shuffled every round has one round."""

    # For each round, in units.
    nets: Floats
    bets: Indices
    # For each round: what a bet of one unit wins, and the true count when the bet is made.
    wins: Floats
    counts: Indices
    # The first round of each shoe.
    starts: Indices

    def first(self, rounds: int) -> "Batch":
        nets, bets, wins, counts, starts = self
        kept = slice(rounds)
        return Batch(nets[kept], bets[kept], wins[kept], counts[kept], starts[starts < rounds])


class Summary(NamedTuple):
    """In units a round. One round has no deviation to measure, and one shoe no standard error."""

    rounds: int
    mean: float
    std_error: float | None
    std_dev: float | None
    mean_bet: float

    @property
    def is_clear(self) -> bool:
        """Whether the run is long enough to tell a winner from a loser."""
        error = self.std_error
        return self.rounds >= _FEWEST_ROUNDS and error is not None and abs(self.mean) > 2 * error


def summarise(batches: Iterable[Batch]) -> Summary:
    rounds = shoes = staked = 0
    total = squares = 0.0
    # Over the shoes: result squared, result times length, and length squared.
    by_shoe = np.zeros(3)
    for nets, bets, _, _, starts in batches:
        rounds, shoes, staked = rounds + len(nets), shoes + len(starts), staked + int(bets.sum())
        total, squares = _add_in_order(total, nets), _add_in_order(squares, nets * nets)
        won, lengths = np.add.reduceat(nets, starts), np.diff(starts, append=len(nets))
        by_shoe += (won * won).sum(), (won * lengths).sum(), (lengths * lengths).sum()

    mean, std_error, std_dev = total / rounds, None, None
    if rounds > 1:
        variance = max(squares - total**2 / rounds, 0) / (rounds - 1)
        std_dev = sqrt(variance)
        if shoes == rounds:
            std_error = sqrt(variance / rounds)
        elif shoes > 1:
            # Rounds from one shoe are not independent, but shoes are.
            scatter = float((by_shoe * (1, -2 * mean, mean**2)).sum())
            std_error = sqrt(max(scatter, 0) * shoes / (shoes - 1)) / rounds
    return Summary(rounds, mean, std_error, std_dev, staked / rounds)


def _add_in_order(total: float, more: Floats) -> float:
    """`sum` adds in pairs, so its last digits would depend on where the batches end."""
    return float(np.append(total, more).cumsum()[-1])
