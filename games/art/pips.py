"""Traditional pip layouts for the twos to the tens."""

from games.art.palette import GOLD, PARCHMENT
from games.art.suits import Suit, symbol
from games.art.svg import MID_X, MID_Y, tag

Points = list[tuple[int, int]]


def _pairs(*rows: int) -> Points:
    return [(x, y) for y in rows for x in (82, 118)]


def _singles(*rows: int) -> Points:
    return [(MID_X, y) for y in rows]


LAYOUTS: dict[str, Points] = {
    "2": _singles(62, 218),
    "3": _singles(62, 140, 218),
    "4": _pairs(52, 228),
    "5": _pairs(52, 228) + _singles(140),
    "6": _pairs(52, 140, 228),
    "7": _pairs(52, 140, 228) + _singles(96),
    "8": _pairs(52, 140, 228) + _singles(96, 184),
    "9": _pairs(46, 108, 172, 234) + _singles(140),
    "T": _pairs(46, 108, 172, 234) + _singles(77, 203),
}
# Sets the pips apart, so that the large index symbols are not counted among them.
PANEL = tag(
    "rect", x=63, y=20, width=74, height=240, rx=7, fill=PARCHMENT, stroke=GOLD, stroke_width=1.5
)


def pips(rank: str, suit: Suit) -> str:
    points = LAYOUTS[rank]
    size = 46 if len(points) <= 3 else 31  # a single column has room to spare
    marks = (symbol(x, y, size, inverted=y > MID_Y) for x, y in points)
    return PANEL + tag("g", *marks, id="pips", fill=suit.colour)
