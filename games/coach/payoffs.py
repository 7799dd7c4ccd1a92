"""A move's expected value, taken apart into each outcome's chance and payoff."""

from typing import Literal, NamedTuple

from games.coach.counts import TEN
from games.coach.odds import SURRENDER_VALUE, chances
from games.coach.situation import Situation
from games.coach.tree import Tree
from games.rules.hand import Move


class Payoff(NamedTuple):
    outcome: Literal["win", "tie", "lose", "surrender"]
    chance: float
    # Per unit of the first bet.
    pays: float


def payoffs(situation: Situation) -> dict[Move, list[Payoff]]:
    """For each legal move but Split, which has an outcome for every hand that it makes."""
    held = chances(situation)
    paid, staked = situation.rules.blackjack_ratio if situation.is_blackjack else (1, 1)
    found = {
        Move.HOLD: _three_ways(held.win_by_holding, held.tie_by_holding, paid / staked, 1),
        Move.SURRENDER: [Payoff("surrender", 1, SURRENDER_VALUE)],
    }
    if Move.DRAW in situation.moves:
        tree = Tree(situation.hand, situation.dealer, situation.unseen)
        played_on = tree.follow(tree.best_plan, tree.decided, tree.busts)
        for move, stake, value, decided in (
            (Move.DRAW, 1, tree.draw, played_on),
            (Move.DOUBLE, 2, tree.double, tree.decided),
        ):
            # Wins and losses add up to `no_tie`, and differ by `margin`.
            no_tie = float(tree.after_one_card(decided, tree.busts)[0] / tree.goes_on[0])
            margin = float(value[0] / tree.goes_on[0]) / stake
            found[move] = _three_ways((no_tie + margin) / 2, 1 - no_tie, stake, stake)
    return {move: found[move] for move in situation.moves if move in found}


def insurance_payoffs(situation: Situation) -> list[Payoff]:
    """It costs half the bet, and pays 2:1."""
    ten_in_hole = situation.unseen[TEN - 1] / sum(situation.unseen)
    return [Payoff("win", ten_in_hole, 1), Payoff("lose", 1 - ten_in_hole, -0.5)]


def _three_ways(win: float, tie: float, prize: float, stake: float) -> list[Payoff]:
    # Rounding could leave an impossible outcome just below zero.
    win, tie, lose = (max(0.0, chance) for chance in (win, tie, 1 - win - tie))
    return [Payoff("win", win, prize), Payoff("tie", tie, 0), Payoff("lose", lose, -stake)]
