"""Shows roughly where each hand's best move changes, so that only those places need exact values.

Exact values need a shoe for each hand. Here all hands share a few, and each is priced in one batch.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.polynomial import polynomial

from games.coach.chart import UP_CARDS
from games.coach.count import CountSystem
from games.coach.counts import full_shoe
from games.coach.deals import FIRST_HANDS, deals
from games.coach.indices.typical import typical_cards
from games.rules.cards import DECK
from games.rules.hand import Move
from games.rules.ruleset import Rules

# The curves go this much further than the search, as a change near its end may be just inside.
_MARGIN = 1.2


class Change(NamedTuple):
    up: int
    move: Move
    below: Move
    true_count: float
    slope: float


class RoughValues:
    def __init__(self, rules: Rules, system: CountSystem, reach: int) -> None:
        self._rules, self._system = rules, system
        self._counts = np.linspace(-reach, reach, 241) * _MARGIN
        self._before_deal = np.linspace(-reach, reach, 5) * _MARGIN
        shoe, size = full_shoe(rules.decks), rules.shoe_size
        self._deals = [
            deals(rules, typical_cards(shoe, system, count, size)) for count in self._before_deal
        ]

    def changes(self, hands: Sequence[tuple[int, ...]]) -> Iterator[Change]:
        """On average over these two-card hands, by up card."""
        rows = [FIRST_HANDS.index(hand) for hand in hands]
        known = [dealt.values_over(rows) for dealt in self._deals]
        for up in UP_CARDS:
            # The hand and the up card move the count that the player sees.
            seen = np.mean([self._system.running_count((*hand, up)) for hand in hands])
            running = self._before_deal * self._rules.decks + seen
            counts = running * len(DECK) / (self._rules.shoe_size - 3)
            moves = list(known[0][up])
            fit = polynomial.polyfit(counts, [list(values[up].values()) for values in known], 3)
            curves = dict(zip(moves, polynomial.polyval(self._counts, fit), strict=True))
            # Surrender is for two cards only, so a hand also needs the best of the other moves.
            for among in (moves, [move for move in moves if move is not Move.SURRENDER]):
                best = np.argmax([curves[move] for move in among], axis=0)
                for place in np.flatnonzero(np.diff(best)):
                    move, below = among[best[place + 1]], among[best[place]]
                    if among is not moves or Move.SURRENDER in (move, below):
                        lead = curves[move] - curves[below]
                        slope = np.gradient(lead, self._counts)[place : place + 2].mean()
                        count = self._counts[place] - lead[place] / slope
                        yield Change(up, move, below, float(count), float(slope))
