"""Thousands of shoes side by side, each shuffled only as far as it is dealt."""

import numpy as np

from games.coach.count import CountSystem
from games.coach.counts import VALUES, Counts, Indices
from games.rules.cards import DECK

# A shoe's tally holds the number of cards dealt in its low bits, and the running count above them.
# One number is quicker to fetch and put back than two.
_BITS = 16
_DEALT = (1 << _BITS) - 1


class Shoes:
    """Methods take `which`: the numbers of some shoes, each at most once."""

    def __init__(
        self, cards: Counts, number: int, source: np.random.BitGenerator, system: CountSystem
    ) -> None:
        self.size, self._source = sum(cards), source
        self._tally_of = np.array([0, *(1 + (tag << _BITS) for tag in system.tags)], dtype=np.intp)
        self._cards = np.tile(np.repeat(np.array(VALUES, dtype=np.int8), cards), number)
        self._tallies = np.zeros(number, dtype=np.intp)

    def start_again(self) -> None:
        """Cards are picked at random as they are dealt, so their order does not matter."""
        self._tallies[:] = 0

    def dealt(self, which: Indices) -> Indices:
        """More than `size` for a shoe that ran out, and was followed by a full one."""
        return self._tallies.take(which) & _DEALT

    def draw(self, which: Indices) -> Indices:
        """One step of a Fisher-Yates shuffle in each."""
        tallies = self._tallies.take(which)
        dealt = tallies & _DEALT
        if dealt.max(initial=0) >= self.size:
            dealt %= self.size
        here = which * self.size + dealt
        there = here + self._below(self.size - dealt)
        picked = self._cards.take(there)
        self._cards[there] = self._cards.take(here)
        self._cards[here] = picked
        cards = picked.astype(np.intp)
        self._tallies[which] = tallies + self._tally_of.take(cards)
        return cards

    def true_counts(self, which: Indices, face_down: Indices | None = None) -> Indices:
        """`face_down` is a card from each that was dealt, but is not seen."""
        seen = self._tallies.take(which)
        if face_down is not None:
            seen -= self._tally_of.take(face_down)
        running, unseen = seen >> _BITS, np.maximum(self.size - (seen & _DEALT), 1)
        # Floats divide faster, and numbers this small cannot round across a whole one.
        return np.asarray(np.floor(running * len(DECK) / unseen), dtype=np.intp)

    def _below(self, bounds: Indices) -> Indices:
        """From 32 random bits each, so chances are even to one part in ten million."""
        bits = self._source.random_raw(len(bounds) // 2 + 1).view(np.uint32)
        return bounds * bits[: len(bounds)] >> 32
