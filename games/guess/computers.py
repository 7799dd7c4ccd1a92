"""What a computer player guesses. It is told only the range that its own guesses have left."""

import random

from games.rules.computers import Style

STYLES = (Style.HALVES, Style.ROUGHLY_HALVES, Style.ANYWHERE)


def choose_guess(style: str, low: int, high: int) -> int:
    if style == Style.HALVES:
        return (low + high) // 2
    margin = (high - low + 1) // 4 if style == Style.ROUGHLY_HALVES else 0
    return random.randint(low + margin, high - margin)
