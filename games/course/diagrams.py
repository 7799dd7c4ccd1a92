"""Diagrams that several lessons use."""

from collections.abc import Callable

from django.utils.translation import gettext as _

from games.course.figures import Figures
from games.course.scene import Bar, Diagram, Token
from games.rules.hand import Move
from games.wording.moves import move_label
from games.wording.numbers import number, with_minus


def ten_hands(hand: Figures) -> Diagram:
    tokens = [
        *[Token("+1", "won")] * hand.wins_in_ten,
        *[Token("0", "tied")] * hand.ties_in_ten,
        *[Token(with_minus("-1"), "lost")] * hand.losses_in_ten,
    ]
    return Diagram(_("10 usual hands, if you hold"), tokens=tokens)


def values_of(*moves: Move) -> Callable[[Figures], Diagram]:
    def diagram(hand: Figures) -> Diagram:
        values = {move: hand.values[move] for move in moves}
        bars = [
            Bar(move_label(move), with_minus(number(value, "+.2f")), value)
            for move, value in values.items()
        ]
        return Diagram(_("Expected value, in points"), bars=bars)

    return diagram
