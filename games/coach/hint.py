"""The best move, and what each other move would cost."""

from collections.abc import Collection
from typing import NamedTuple

from games.coach.odds import Values, best_move
from games.coach.situation import Situation
from games.coach.table import situation_of, values_now
from games.rules.blackjack import Game
from games.rules.hand import Move


class Hint(NamedTuple):
    situation: Situation
    best: Move
    # For the moves on offer: the value per unit bet, and the cents given up against the best.
    values: Values
    costs: dict[Move, float]


def hint(game: Game, index: int, offered: Collection[Move] | None = None) -> Hint:
    """`offered` leaves out the legal moves that the seat cannot pay for."""
    situation, legal = situation_of(game, index), values_now(game, index)
    best = best_move(legal, offered)
    values = {move: value for move, value in legal.items() if offered is None or move in offered}
    bet = game.seats[index].bet or 0
    costs = {move: bet * (values[best] - value) for move, value in values.items()}
    return Hint(situation, best, values, costs)
