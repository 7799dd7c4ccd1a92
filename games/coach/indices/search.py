"""Finds every true count at which a hand's best move changes, in a typical half-dealt shoe."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import product
from math import floor, prod
from typing import NamedTuple, cast

import numpy as np
from numpy.polynomial import polynomial

from games.coach.chart import HARD_TOTALS, UP_CARDS
from games.coach.count import CountSystem
from games.coach.counts import ACE, TEN, Counts, Floats, full_shoe, hard_hands, without
from games.coach.indices.plays import IndexPlay, pair_row, total_row
from games.coach.odds import SURRENDER_VALUE, Values
from games.coach.situation import Situation
from games.coach.split import Split, split_moments
from games.coach.tree import Tree
from games.rules.cards import DECK
from games.rules.hand import Move
from games.rules.ruleset import Rules

# An index is looked for this far to each side of 0, times the count's largest tag.
REACH = 10
# A step towards an index that is shorter than this is the last.
_CLOSE_ENOUGH = 0.2
_MOST_STEPS = 5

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


def typical_shares(left: Counts, system: CountSystem, true_count: float) -> Floats:
    """Each value's share of a shoe that is dealt from these cards and has this true count."""
    shares, tags = np.array(left) / sum(left), np.array(system.tags)
    mean = shares @ tags
    variance = shares @ (tags - mean) ** 2
    return np.asarray(shares * (1 + (tags - mean) * (-true_count / len(DECK) - mean) / variance))


def crossings(rules: Rules, system: CountSystem) -> tuple[Crossing, ...]:
    """Insurance comes first where there is any, and the rest are in the chart's order."""
    return _crossings(rules.with_full_shoe, system)


@lru_cache(maxsize=64)
def _crossings(rules: Rules, system: CountSystem) -> tuple[Crossing, ...]:
    found = [_insurance(rules, system)] if rules.is_casino else []
    for (row, hands), up in product(rows_of(rules).items(), UP_CARDS):
        for crossing in _in_cell(rules, system, row, hands, up):
            # A pair that is not split is played as its total.
            if not pair_row(hands[0]) or Move.SPLIT in crossing.play.moves:
                found.append(crossing)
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
    at_0, at_1 = (float(3 * typical_shares(left, system, count)[-1] - 1) / 2 for count in (0, 1))
    slope = at_1 - at_0
    return Crossing(Move.INSURE, "", ACE, round(-at_0 / slope, 1), Move.DECLINE, slope)


def _in_cell(
    rules: Rules, system: CountSystem, row: str, hands: list[Hand], up: int
) -> Iterator[Crossing]:
    """A curve through three counts shows where the best move changes, and more values refine it."""
    reach = REACH * system.level
    values_at = cache(lambda count: _average_values(rules, system, hands, up, count))
    anchors, counts = (-reach, 0, reach), np.linspace(-reach, reach, 201)
    moves = list(values_at(0))
    known = [[values_at(count)[move] for move in moves] for count in anchors]
    fitted = polynomial.polyval(counts, polynomial.polyfit(anchors, known, 2))
    curves = dict(zip(moves, fitted, strict=True))

    def changes(among: list[Move]) -> Iterator[tuple[int, Move, Move]]:
        best = np.argmax([curves[move] for move in among], axis=0)
        for place in np.flatnonzero(np.diff(best)).tolist():
            yield place, among[best[place + 1]], among[best[place]]

    # Surrender is for two cards only, so a hand also needs the best of the other moves.
    found = [change for change in changes(moves) if Move.SURRENDER in change[1:]]
    found += changes([move for move in moves if move is not Move.SURRENDER])
    for place, move, below in found:
        lead = curves[move] - curves[below]
        slope = float((lead[place + 1] - lead[place]) / (counts[1] - counts[0]))
        guess = float(counts[place] - lead[place] / slope)
        at = _refined(values_at, move, below, guess, slope, reach)
        yield Crossing(move, row, up, round(at, 1) + 0.0, below, slope)


def _refined(
    values_at: Callable[[float], Values],
    move: Move,
    below: Move,
    count: float,
    slope: float,
    reach: int,
) -> float:
    """By the secant method, from a count that is near and the slope there."""
    lead = values_at(count)[move] - values_at(count)[below]
    for _ in range(_MOST_STEPS):
        nearer = min(max(count - lead / slope, -reach), reach)
        if abs(nearer - count) < _CLOSE_ENOUGH:
            return float(nearer)
        new_lead = values_at(nearer)[move] - values_at(nearer)[below]
        count, lead, slope = nearer, new_lead, (new_lead - lead) / (nearer - count)
    return count


def _average_values(
    rules: Rules, system: CountSystem, hands: Sequence[Hand], up: int, true_count: float
) -> Values:
    """Over these hands, each as often as it is dealt."""
    shoe = without(full_shoe(rules.decks), [up])
    weights = [prod(shoe[card - 1] for card in hand) for hand in hands]
    each = [values_of(_typical(rules, system, hand, up, true_count)) for hand in hands]
    return {
        move: sum(weight * values[move] for weight, values in zip(weights, each, strict=True))
        / sum(weights)
        for move in each[0]
    }


def _typical(
    rules: Rules, system: CountSystem, hand: Hand, up: int, true_count: float
) -> Situation:
    left = without(full_shoe(rules.decks), (*hand, up))
    cards = typical_shares(left, system, true_count) * rules.shoe_size / 2
    return Situation(rules, hand, up, cast(Counts, tuple(cards.tolist())))


def values_of(faced: Situation) -> Values:
    """As `move_values` gives them, but for a shoe that holds fractions of cards."""
    goes_on, moves = faced.dealer.chance_to_go_on(faced.unseen), faced.moves
    first = Tree(faced.hand, faced.dealer, faced.unseen).first
    values = {Move.HOLD: first.hold, Move.DRAW: first.draw, Move.DOUBLE: first.double}
    values[Move.SURRENDER] = SURRENDER_VALUE * goes_on
    if Move.SPLIT in moves:
        values[Move.SPLIT] = split_moments(Split.of(faced), 2, faced.rules.max_hands - 2).mean
    return {move: values[move] / goes_on for move in moves}
