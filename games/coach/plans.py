"""Playing on from the hands of a showdown.

Their figures are already multiplied by their chances, so a draw is the plain sum of the hands
that it can lead to, and a bust adds nothing.
"""

import numpy as np

from games.coach.counts import Flags, Floats, Indices
from games.coach.draws import Draws, with_bust
from games.coach.showdown import Held

# A move must be better by more than rounding could make it.
CLEARLY = 1e-13


def best_play(draws: Draws, totals: Indices, held: Held) -> tuple[Floats, Flags]:
    """What comes back with the better of Hold and Draw Card at every turn, and where it draws."""
    back, plan = with_bust(held.back), np.zeros(held.back.shape, dtype=bool)
    to_beat = held.back + CLEARLY * held.dealt
    to_beat[totals == 21] = np.inf
    for level in reversed(draws.levels[:-1]):
        drawn = _summed(back, draws.children[level])
        plan[level] = drawn > to_beat[level]
        np.copyto(back[level], drawn, where=plan[level])
    return back[:-1], plan


def follow(draws: Draws, plan: Flags, if_held: Floats) -> Floats:
    """Any figure at the hand's end, when it draws wherever `plan` says."""
    figures = with_bust(if_held)
    for level in reversed(draws.levels[:-1]):
        if plan[level].any():
            np.copyto(figures[level], _summed(figures, draws.children[level]), where=plan[level])
    return figures[:-1]


def after_one_card(draws: Draws, figures: Floats, rows: slice) -> Floats:
    return _summed(with_bust(figures), draws.children[rows])


def _summed(figures: Floats, children: Indices) -> Floats:
    return np.asarray(figures.take(children.T, axis=0).sum(axis=0))
