"""The four suit symbols, each 100 units tall and centred on the origin."""

from dataclasses import dataclass

from games.art.palette import INK, RED
from games.art.svg import tag


@dataclass(frozen=True)
class Suit:
    letter: str
    colour: str
    outline: str


CLUBS = Suit(
    "C",
    INK,
    "M-4 14C-13 36-48 33-48 7C-48-11-30-20-14-11C-30-25-21-50 0-50C21-50 30-25 14-11"
    "C30-20 48-11 48 7C48 33 13 36 4 14Q5 39 19 50H-19Q-5 39-4 14Z",
)
DIAMONDS = Suit("D", RED, "M0-52Q18-23 42 0Q18 23 0 52Q-18 23-42 0Q-18-23 0-52Z")
HEARTS = Suit(
    "H",
    RED,
    "M0 49C-13 25-47 4-47-22C-47-52-8-56 0-26C8-56 47-52 47-22C47 4 13 25 0 49Z",
)
SPADES = Suit(
    "S",
    INK,
    "M0-51C13-29 44-13 44 11C44 35 14 39 4 20Q6 41 18 50H-18Q-6 41-4 20"
    "C-14 39-44 35-44 11C-44-13-13-29 0-51Z",
)
SUITS = (CLUBS, DIAMONDS, HEARTS, SPADES)


def definition(suit: Suit) -> str:
    """Goes once into any document that calls `symbol`."""
    return tag("defs", tag("path", id="suit", d=suit.outline))


def symbol(x: float, y: float, size: float, *, inverted: bool = False, **paint: str | float) -> str:
    scale = size / (-100 if inverted else 100)
    return tag("use", href="#suit", transform=f"translate({x} {y}) scale({scale:g})", **paint)
