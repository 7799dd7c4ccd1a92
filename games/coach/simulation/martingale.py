"""The bets of a player who doubles after every loss."""

import numpy as np

from games.coach.counts import Floats, Indices


def doubling_bets(wins: Floats, limit: int) -> Indices:
    """In units. `wins` has a row for each round, and may have a column for each session.

    A win goes back to one unit, a tie leaves the bet alone, and no bet is above `limit`.
    """
    losses = np.cumsum(wins < 0, axis=0)
    since_a_win: Indices = losses - np.maximum.accumulate(np.where(wins > 0, losses, 0), axis=0)
    bets: Indices = np.ones_like(since_a_win)
    bets[1:] = np.minimum(2 ** np.minimum(since_a_win[:-1], limit.bit_length()), limit)
    return bets
