"""A long run of rounds, cut into sessions that each start with the same bankroll."""

import numpy as np

from games.coach.counts import Floats, Indices


def balances(wins: Floats, bets: Indices, bankroll: int, unit: int) -> Indices:
    """In cents, for each session, at the start and after each round. All three have a row a round.

    `wins` is what one unit wins. A bet is cut to the whole units that are left, so play stops below
    one unit. A double or split is always made, even on credit: forgiving that debt would tilt the
    average towards the player.
    """
    a_unit = np.rint(wins * unit).astype(np.intp)
    history = np.full((len(wins) + 1, wins.shape[1]), bankroll, dtype=np.intp)
    for number, (won, bet) in enumerate(zip(a_unit, bets, strict=True)):
        before = history[number]
        history[number + 1] = before + won * np.minimum(bet, np.maximum(before // unit, 0))
    return history


def doubling_bets(wins: Floats, limit: int) -> Indices:
    """In units. `wins` has a row for each round, and may have a column for each session.

    A win goes back to one unit, a tie leaves the bet alone, and no bet is above `limit`.
    """
    losses = np.cumsum(wins < 0, axis=0)
    since_a_win: Indices = losses - np.maximum.accumulate(np.where(wins > 0, losses, 0), axis=0)
    bets: Indices = np.ones_like(since_a_win)
    bets[1:] = np.minimum(2 ** np.minimum(since_a_win[:-1], limit.bit_length()), limit)
    return bets
