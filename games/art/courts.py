"""Dresses the twelve court figures and frames them, double-headed."""

from games.art import regalia
from games.art.figures import Costume, jack, king, queen
from games.art.palette import (
    AUBURN,
    BROWN,
    FAIR,
    GOLD,
    GREEN,
    INK,
    NAVY,
    PARCHMENT,
    RED,
    SILVER,
    TAN,
)
from games.art.suits import Suit
from games.art.svg import MID_X, MID_Y, both_ends, disc, dots, line, moved, shape, tag

FIGURES = {"J": jack, "Q": queen, "K": king}
COSTUMES = {
    "JC": Costume(GREEN, NAVY, AUBURN, FAIR, regalia.ARROW, 1),
    "QC": Costume(GREEN, RED, BROWN, TAN, regalia.DAISY, 1),
    "KC": Costume(GREEN, NAVY, BROWN, TAN, regalia.ORB, -1),
    "JD": Costume(RED, GREEN, BROWN, TAN, regalia.TRUMPET, -1),
    "QD": Costume(RED, GREEN, AUBURN, FAIR, regalia.LILY, -1),
    "KD": Costume(RED, GREEN, AUBURN, FAIR, regalia.AXE, 1),
    "JH": Costume(RED, NAVY, GOLD, FAIR, regalia.PENNANT, 1),
    "QH": Costume(RED, NAVY, GOLD, FAIR, regalia.ROSE, 1),
    "KH": Costume(RED, NAVY, SILVER, TAN, regalia.SCEPTRE, -1),
    "JS": Costume(NAVY, RED, INK, TAN, regalia.SPEAR, -1),
    "QS": Costume(NAVY, RED, INK, FAIR, regalia.TULIP, -1),
    "KS": Costume(NAVY, RED, SILVER, FAIR, regalia.SWORD, 1),
}
# Two opposite corners are cut away to leave the indices on clean paper.
FRAME = "M64 12H182Q188 12 188 18V152H136V268H18Q12 268 12 262V128H64Z"
SASH = "M64 128L136 152"


def court(rank: str, suit: Suit) -> str:
    costume = COSTUMES[rank + suit.letter]
    hand = shape("M-7 118Q7 114 7 120V128Q7 134-7 130Q-11 124-7 118M0 122H7M0 126H7", costume.skin)
    half = both_ends(
        "half", moved(112, 0, FIGURES[rank](costume)), moved(169, 0, costume.held, hand)
    )
    return "".join(
        (
            shape(FRAME, PARCHMENT, stroke=GOLD, stroke_width=2),
            tag("g", half, stroke=INK, stroke_width=1.3),
            line(SASH, INK, 10),
            line(SASH, GOLD, 7.4),
            dots(SASH, costume.robe, 3.4, 7.58),
            disc(MID_X, MID_Y, 5, costume.robe, stroke=GOLD, stroke_width=2),
        )
    )
