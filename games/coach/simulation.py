"""Flat-bet rounds through the real rules and the fair shuffle, to set beside the exact figure."""

import hashlib
from collections.abc import Iterable, Iterator
from enum import StrEnum
from math import sqrt
from typing import NamedTuple

from games.coach.odds import best_move
from games.coach.returns import round_return
from games.coach.table import values_now
from games.rules import blackjack, settlement
from games.rules.blackjack import dealer_draws
from games.rules.hand import Move
from games.rules.ruleset import Rules
from games.rules.shuffle import FairShoe, Stream

# A bet on which 3:2, 6:5 and a half are all whole cents.
_BET = 100


class Strategy(StrEnum):
    OPTIMAL = "optimal"
    DEALER = "dealer"


class Summary(NamedTuple):
    """Per unit bet. One round has no spread to measure."""

    rounds: int
    mean: float
    std_error: float | None


def exact_return(rules: Rules, strategy: Strategy) -> float:
    figures = round_return(rules)
    return figures.optimal if strategy is Strategy.OPTIMAL else figures.like_dealer


def play_rounds(rules: Rules, strategy: Strategy, rounds: int, seed: str) -> Iterator[float]:
    """Each round's result in bets. A longer run with the same seed starts with the same rounds."""
    server_seed = hashlib.sha256(seed.encode(errors="backslashreplace")).hexdigest()
    for number in range(rounds):
        shoe = FairShoe(Stream(server_seed, str(number)), rules.decks)
        game = blackjack.deal(rules, shoe, [_BET])
        while game.turn is not None:
            game = blackjack.play(game, 0, _choose(game, strategy))
        yield settlement.net(game, 0) / _BET


def summarise(results: Iterable[float]) -> Summary:
    rounds, total, squares = 0, 0.0, 0.0
    for result in results:
        rounds, total, squares = rounds + 1, total + result, squares + result**2
    if rounds < 2:
        return Summary(rounds, total, None)
    variance = max(squares - total**2 / rounds, 0) / (rounds - 1)
    return Summary(rounds, total / rounds, sqrt(variance / rounds))


def _choose(game: blackjack.Game, strategy: Strategy) -> Move:
    if strategy is Strategy.OPTIMAL:
        return best_move(values_now(game, 0))
    if game.phase is blackjack.Phase.INSURANCE:
        return Move.DECLINE
    return Move.DRAW if dealer_draws(game.hand_in_play.total, game.rules.h17) else Move.HOLD
