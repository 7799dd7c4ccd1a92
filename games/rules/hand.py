from enum import StrEnum
from typing import NamedTuple

from games.rules.cards import Card, HandTotal, total


class Move(StrEnum):
    DRAW = "draw"
    HOLD = "hold"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class MoveNames(tuple[Move, ...]):
    """A figure of a refusal that is written as the names of buttons."""

    def __str__(self) -> str:
        return ", ".join("Draw Card" if move is Move.DRAW else move.capitalize() for move in self)


class Hand(NamedTuple):
    cards: tuple[Card, ...]
    stake: int = 0
    from_split: bool = False
    ended_by: Move | None = None

    @property
    def total(self) -> HandTotal:
        return total(self.cards)

    @property
    def is_first_two(self) -> bool:
        return len(self.cards) == 2 and not self.from_split

    def with_card(self, card: Card) -> "Hand":
        return self._replace(cards=(*self.cards, card))


class DealtSeat(NamedTuple):
    """One seat's part of a round."""

    hands: tuple[Hand, ...]
    # None until a Classic seat has bet; 0 if it sat out.
    bet: int | None
    # None until the seat has answered; 0 if it declined.
    insurance: int | None = None

    @property
    def staked(self) -> int:
        return sum(hand.stake for hand in self.hands) + (self.insurance or 0)
