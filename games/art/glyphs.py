"""The corner index. Ranks are pen strokes, so they look the same whatever fonts are installed."""

from games.art.suits import Suit, symbol
from games.art.svg import both_ends, line, moved

# Centre lines, 48 units tall and centred on x = 0.
GLYPHS = {
    "A": "M-17 48L-1 0H1L17 48M-11 35H11",
    "2": "M-15 12C-14-5 15-4 15 13C15 26-13 32-15 48H16",
    "3": "M-13 0H14L-2 19C22 18 21 49-1 49Q-12 49-16 40",
    "4": "M9 48V0H7L-18 34H18",
    "5": "M13 0H-11L-13 22C0 13 16 19 16 33C16 51-9 53-15 41",
    "6": "M10 0C-8-2-16 13-16 32C-16 54 16 54 16 33C16 14-12 14-16 31",
    "7": "M-16 0H16Q-1 22-4 48",
    "8": "M0 22C-18 22-18-1 0-1S18 22 0 22C-21 22-21 49 0 49S21 22 0 22",
    "9": "M-10 48C8 50 16 35 16 16C16-6-16-6-16 15C-16 34 12 34 16 17",
    "T": "M-20 5L-14 0V48M0 13C0-5 21-5 21 13V35C21 53 0 53 0 35Z",
    "J": "M0 0H13V33C13 53-14 53-14 36",
    "Q": "M-17 18C-17-7 17-7 17 18V29C17 54-17 54-17 29ZM3 34L19 53",
    "K": "M-14 0V48M15 0L-13 30M-2 20L17 48",
}
# A fanned hand shows only the left third of a card, so the index has to fit there.
CENTRE_X = 32


def indices(rank: str, suit: Suit) -> str:
    weight = 9 if rank == "T" else 10  # two digits share the width of one
    return both_ends(
        "index",
        moved(CENTRE_X, 19, line(GLYPHS[rank], suit.colour, weight)),
        symbol(CENTRE_X, 100, 42, fill=suit.colour),
    )
