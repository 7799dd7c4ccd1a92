"""Assembles whole cards and names their files."""

from games.art.aces import ace
from games.art.courts import FIGURES, court
from games.art.emblem import back, favicon
from games.art.glyphs import indices
from games.art.palette import EDGE, PAPER
from games.art.pips import pips
from games.art.suits import SUITS, Suit, definition
from games.art.svg import HEIGHT, WIDTH, document, tag

RANKS = "A23456789TJQK"
BLANK = tag(
    "rect",
    x=1,
    y=1,
    width=WIDTH - 2,
    height=HEIGHT - 2,
    rx=14,
    fill=PAPER,
    stroke=EDGE,
    stroke_width=2,
)


def _centre(rank: str, suit: Suit) -> str:
    if rank == "A":
        return ace(suit)
    if rank in FIGURES:
        return court(rank, suit)
    return pips(rank, suit)


def card(rank: str, suit: Suit) -> str:
    return document(definition(suit), BLANK, _centre(rank, suit), indices(rank, suit))


def artwork() -> dict[str, str]:
    """Every file's contents, by its path under static/."""
    faces = {f"cards/{rank}{suit.letter}.svg": card(rank, suit) for suit in SUITS for rank in RANKS}
    return faces | {"cards/back.svg": document(BLANK, back()), "favicon.svg": favicon()}
