"""The ways in which a computer player can play, and what each is called."""

from collections.abc import Sequence
from enum import StrEnum


class Style(StrEnum):
    """The values are stored, and are published in records."""

    CHART = "chart"
    DEALER = "dealer"
    NEVER_BUST = "never-bust"
    HALVES = "halves"
    ROUGHLY_HALVES = "roughly-halves"
    ANYWHERE = "anywhere"


_NAMES: dict[str, str] = {
    Style.CHART: "By the chart",
    Style.DEALER: "Copies the dealer",
    Style.NEVER_BUST: "Never busts",
    Style.HALVES: "Halves it",
    Style.ROUGHLY_HALVES: "Roughly halves it",
    Style.ANYWHERE: "Guesses anywhere",
}
HOW_IT_PLAYS: dict[str, str] = {
    Style.CHART: "It always makes the move that the strategy chart gives.",
    Style.DEALER: "It takes cards up to 17, just as the dealer must.",
    Style.NEVER_BUST: "It never takes a card that could put it over 21.",
    Style.HALVES: "It always guesses the middle of what is left.",
    Style.ROUGHLY_HALVES: "It guesses somewhere near the middle of what is left.",
    Style.ANYWHERE: "It guesses any number that is still possible.",
}


def short_name(style: str, number: int = 1) -> str:
    """A table's second player of one style has the number 2."""
    return _NAMES[style] if number == 1 else f"{_NAMES[style]} {number}"


def marked_name(style: str, number: int = 1) -> str:
    return f"{short_name(style, number)} (computer)"


def names_by_index(styles: Sequence[str]) -> dict[int, str]:
    """Names the computer players of a round. A person's seat has no style, and is left out."""
    return {
        index: marked_name(style, styles[: index + 1].count(style))
        for index, style in enumerate(styles)
        if style
    }
