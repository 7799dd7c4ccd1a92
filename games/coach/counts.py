"""To the coach a card is only its value, 1 to 10, and a shoe only how many it holds of each."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from games.rules.cards import DECK, points

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)

# Aces first, ten-value cards last.
Counts = tuple[int, ...]
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

_ONE_DECK = tuple(sum(points(card) == value for card in DECK) for value in VALUES)


def full_shoe(decks: int) -> Counts:
    return tuple(decks * count for count in _ONE_DECK)


def without(counts: Counts, cards: Iterable[int]) -> Counts:
    left = list(counts)
    for value in cards:
        left[value - 1] -= 1
    return tuple(left)


def points_in(counts: Counts) -> int:
    return sum(value * count for value, count in zip(VALUES, counts, strict=True))


def hard_hands(total: int) -> list[tuple[int, ...]]:
    """The two cards that make a total, without a pair or an ace."""
    return [(low, total - low) for low in range(ACE + 1, TEN) if low < total - low <= TEN]


def value_name(value: int) -> str:
    return "A" if value == ACE else str(value)
