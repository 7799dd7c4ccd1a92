"""The shoe that is typical of a true count."""

from typing import cast

import numpy as np

from games.coach.count import CountSystem
from games.coach.counts import Counts
from games.rules.cards import DECK


def typical_cards(left: Counts, system: CountSystem, true_count: float, size: float) -> Counts:
    """On average, what `size` of these cards hold at this true count. The counts are not whole."""
    shares, tags = np.array(left) / sum(left), np.array(system.tags)
    mean = shares @ tags
    variance = shares @ (tags - mean) ** 2
    cards = size * shares * (1 + (tags - mean) * (-true_count / len(DECK) - mean) / variance)
    return cast(Counts, tuple(cards.tolist()))
