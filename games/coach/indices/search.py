"""Finds every true count at which a hand's best move changes, in a typical half-dealt shoe."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import floor, prod
from typing import NamedTuple

import numpy as np

from games.coach.chart import HARD_TOTALS, UP_CARDS
from games.coach.count import CountSystem
from games.coach.counts import ACE, TEN, full_shoe, hard_hands, without
from games.coach.indices.plays import IndexPlay, pair_row, total_row
from games.coach.indices.rough import RoughValues
from games.coach.indices.typical import typical_cards
from games.coach.odds import SURRENDER_VALUE, Values
from games.coach.situation import Situation
from games.coach.split import Split, split_value
from games.coach.tree import Tree
from games.rules.hand import Move
from games.rules.ruleset import Rules

# An index is looked for this far to each side of 0, times the count's largest tag.
REACH = 10
# A step towards an index that is shorter than this is the last.
_CLOSE_ENOUGH = 0.15
_MOST_STEPS = 10

Hand = tuple[int, ...]


class Crossing(NamedTuple):
    """Where two moves are worth the same: `move` is the better above, and `below` under it."""

    move: Move
    hand: str
    up: int
    # To a tenth.
    at: float
    below: Move
    # What `move` gains on `below` with each point of true count, in bets.
    slope: float

    @property
    def play(self) -> IndexPlay:
        return IndexPlay(self.move, self.hand, self.up, floor(self.at + 0.5), self.below)


def crossings(rules: Rules, system: CountSystem) -> tuple[Crossing, ...]:
    """Insurance comes first where there is any, and the rest are in the chart's order."""
    return _crossings(rules.with_full_shoe, system)


@lru_cache(maxsize=64)
def _crossings(rules: Rules, system: CountSystem) -> tuple[Crossing, ...]:
    found = [_insurance(rules, system)] if rules.is_casino else []
    rough = RoughValues(rules, system, REACH * system.level)
    for row, hands in rows_of(rules).items():
        for up, move, below, count, slope in rough.changes(hands):
            # A pair that is not split is played as its total.
            if pair_row(hands[0]) and Move.SPLIT not in (move, below):
                continue
            lead = partial(lead_of, rules, system, hands, up, move, below)
            at = _root(lead, count, slope, REACH * system.level)
            if at is not None:
                # Adding 0 turns -0.0 into 0.0.
                found.append(Crossing(move, row, up, round(at, 1) + 0.0, below, slope))
    return tuple(found)


def rows_of(rules: Rules) -> dict[str, list[Hand]]:
    """The chart's rows, each with its two-card hands."""
    rows = [hard_hands(total) for total in HARD_TOTALS]
    rows += [[(ACE, card)] for card in range(2, TEN)]
    rows += [[(card, card)] for card in UP_CARDS if rules.is_casino]
    return {pair_row(hands[0]) or total_row(hands[0]): hands for hands in rows}


def _insurance(rules: Rules, system: CountSystem) -> Crossing:
    """It is half a bet at 2:1, so it breaks even when a third of the cards are tens."""
    left = without(full_shoe(rules.decks), [ACE])
    at_0, at_1 = ((3 * typical_cards(left, system, count, 1)[-1] - 1) / 2 for count in (0, 1))
    slope = at_1 - at_0
    return Crossing(Move.INSURE, "", ACE, round(-at_0 / slope, 1), Move.DECLINE, slope)


def _root(lead: Callable[[float], float], count: float, slope: float, reach: int) -> float | None:
    """Where `lead` rises through 0, from a count that is near and the slope there.

    None if that is out of reach, or if the two moves only come close.
    """
    count = min(max(count, -reach), reach)
    here = lead(count)
    for _ in range(_MOST_STEPS):
        root = count - here / slope
        nearer = min(max(root, -reach), reach)
        if abs(nearer - count) < _CLOSE_ENOUGH:
            return root if abs(root) <= reach else None
        there = lead(nearer)
        # Two moves can run side by side for a while, and then the old slope is the better guide.
        slope = max((there - here) / (nearer - count), slope / 2)
        count, here = nearer, there
    return None


def lead_of(
    rules: Rules,
    system: CountSystem,
    hands: Sequence[Hand],
    up: int,
    move: Move,
    below: Move,
    true_count: float,
) -> float:
    """What `move` gains on `below`, on average over these hands, each as often as it is dealt."""
    shoe, leads = without(full_shoe(rules.decks), [up]), []
    for hand in hands:
        cards = typical_cards(without(shoe, hand), system, true_count, rules.shoe_size / 2)
        values = values_of(Situation(rules, hand, up, cards))
        leads.append(values[move] - values[below])
    weights = [prod(shoe[card - 1] for card in hand) for hand in hands]
    return float(np.average(leads, weights=weights))


def values_of(faced: Situation) -> Values:
    """As `move_values` gives them, but for a shoe that holds fractions of cards."""
    goes_on, moves = faced.dealer.chance_to_go_on(faced.unseen), faced.moves
    first = Tree(faced.hand, faced.dealer, faced.unseen).first
    values = {Move.HOLD: first.hold, Move.DRAW: first.draw, Move.DOUBLE: first.double}
    values[Move.SURRENDER] = SURRENDER_VALUE * goes_on
    if Move.SPLIT in moves:
        values[Move.SPLIT] = split_value(Split.of(faced), 2, faced.rules.max_hands - 2)
    return {move: values[move] / goes_on for move in moves}
