"""The aces: one large engraved symbol between flourishes, with scrollwork for spades."""

from games.art.palette import GOLD, PAPER, RED
from games.art.suits import SPADES, Suit, symbol
from games.art.svg import (
    MID_X,
    MID_Y,
    both_ends,
    both_sides,
    disc,
    line,
    moved,
    shape,
    tag,
)


def _flourish() -> str:
    wing = both_sides(
        "wing",
        line("M0 0C8-2 10-15 20-15C30-15 30-3 23-3Q19-3 19-7", GOLD, 2.4),
        shape("M3 2Q12-2 19 5Q10 9 3 2", GOLD),
    )
    return both_ends("flourish", moved(MID_X, 68, wing, shape("M0-32Q10-18 0-5Q-10-18 0-32", GOLD)))


def _scrollwork() -> str:
    scroll = both_sides(
        "scroll",
        line("M0 12C5-2 16-6 26 1C37 10 31 24 21 22C13 20 15 10 22 12", GOLD, 2.4),
        shape("M3-1Q5-14 19-13Q15-4 3-1", GOLD),
    )
    return scroll + shape("M0-36Q10-21 0-7Q-10-21 0-36", GOLD) + disc(0, 10, 4.5, RED)


def ace(suit: Suit) -> str:
    if suit == SPADES:
        body = symbol(0, -2, 106, fill=suit.colour, stroke=GOLD, stroke_width=2.5) + tag(
            "g", _scrollwork(), transform="translate(0 -3) scale(.9)"
        )
    else:
        body = symbol(0, 2, 92, fill=suit.colour) + symbol(
            0, 1, 38, fill=GOLD, stroke=PAPER, stroke_width=4
        )
    return _flourish() + moved(MID_X, MID_Y, body)
