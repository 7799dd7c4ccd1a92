"""What lies on the table during a step."""

from collections.abc import Sequence
from typing import NamedTuple

from games.course.sentences import Text
from games.guess.context import NumberLine
from games.rules.cards import Card


class ShownCard(NamedTuple):
    code: Card
    # A new card slides in, and a lit one is part of the answer.
    is_new: bool = False
    is_lit: bool = False
    caption: str = ""


class ShownHand(NamedTuple):
    cards: list[ShownCard]
    total: str = ""
    outcome: str = ""
    is_in_play: bool = False


class Bar(NamedTuple):
    label: Text
    figure: str
    # From -1 to 1, where 1 fills the width and a loss is negative.
    size: float

    @property
    def percent(self) -> int:
        return max(1, round(100 * abs(self.size)))


class Token(NamedTuple):
    text: str
    # "won", "tied" or "lost"
    look: str


class Diagram(NamedTuple):
    caption: Text
    bars: Sequence[Bar] = ()
    tokens: Sequence[Token] = ()


class Scene(NamedTuple):
    dealer: ShownHand | None = None
    hands: Sequence[ShownHand] = ()
    row: Sequence[ShownCard] = ()
    diagram: Diagram | None = None
    line: NumberLine | None = None


def shown_cards(cards: Sequence[Card], seen: Sequence[Card]) -> list[ShownCard]:
    return [ShownCard(card, is_new=card not in seen) for card in cards]
