"""Every first deal from a shoe, with what each move is worth."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import inf
from typing import NamedTuple

import numpy as np

from games.coach.costly import costly
from games.coach.counts import ACE, TEN, VALUES, Counts, Flags, Floats, full_shoe, without
from games.coach.dealer import Dealer, dealers_plan, plan_of
from games.coach.draws import draws_within
from games.coach.odds import SURRENDER_VALUE, Values
from games.coach.plans import after_one_card, best_play, follow
from games.coach.showdown import Hands, showdown
from games.coach.situation import Situation
from games.coach.split import Pair, split_pairs
from games.rules.blackjack import moves_for
from games.rules.cards import HandTotal
from games.rules.hand import Move
from games.rules.ruleset import Rules

FIRST_HANDS = tuple(combinations_with_replacement(VALUES, 2))
# Of equal moves, the first wins.
_MOVES = (Move.HOLD, Move.DRAW, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_HOLD, _DRAW, _DOUBLE, _SPLIT, _SURRENDER = range(len(_MOVES))
# Two different cards can come in either order.
_ORDERS = np.array([[1 if low == high else 2] for low, high in FIRST_HANDS])


class Deals(NamedTuple):
    """A row for each of FIRST_HANDS, and a column for each up card, ace to ten.

    Each figure is multiplied by the deal's chance, and counts a round ended by the check as 0.
    """

    goes_on: Floats
    lost_at_check: Floats
    # These two are first by move. One that is not legal has a mean of minus infinity.
    means: Floats
    mean_squares: Floats
    like_dealer: Floats
    never_bust: Floats

    def values_over(self, rows: list[int]) -> dict[int, Values]:
        """By up card, the legal moves' values after the check, on average over these hands."""
        means = self.means[:, rows].sum(axis=1) / self.goes_on[rows].sum(axis=0)
        return {
            up: {move: mean for move, mean in zip(_MOVES, column, strict=True) if mean > -inf}
            for up, column in zip(VALUES, means.T.tolist(), strict=True)
        }


def draws_safely(total: HandTotal) -> bool:
    """The plan of a player who never risks a bust."""
    return total.points <= (17 if total.soft else 11)


def first_situations(rules: Rules, shoe: Counts) -> Iterator[Situation]:
    """Those that the shoe has the cards for."""
    for up, hand in product(VALUES, FIRST_HANDS):
        if min(unseen := without(shoe, (*hand, up))) >= 0:
            yield Situation(rules, hand, up, unseen)


def priced_situations(rules: Rules) -> Iterator[tuple[Situation, Values]]:
    """Every first deal from a full shoe."""
    shoe = full_shoe(rules.decks)
    dealt = deals(rules, shoe)
    values = {hand: dealt.values_over([row]) for row, hand in enumerate(FIRST_HANDS)}
    for situation in first_situations(rules, shoe):
        low, high = situation.hand
        yield situation, values[low, high][situation.up]


@costly(kept=16)
def deals(rules: Rules, shoe: Counts) -> Deals:
    """The shoe must not be able to run out."""
    dealers = tuple(Dealer.under(rules, up) for up in VALUES)
    pairs = [Pair.under(rules, value) for value in VALUES if rules.max_hands > 1]
    # The hands that grow from no cards include all the first hands.
    draws = draws_within(21)
    totals, soft = draws.totals_with(0, has_ace=False)
    groups = [Hands(draws.keys, totals), *(pair.hands for pair in pairs)]
    held, *pairs_held = showdown(dealers, shoe, groups)

    two = draws.levels[2]
    goes_on, lost_at_check = held.goes_on[two], (held.dealt - held.goes_on)[two]
    best, plan = best_play(draws, totals, held)
    tie_at_best = follow(draws, plan, held.tie)
    means, squares = np.zeros((2, len(_MOVES), *goes_on.shape))
    means[_HOLD], squares[_HOLD] = held.back[two] - goes_on, goes_on - held.tie[two]
    means[_DRAW] = after_one_card(draws, best, two) - goes_on
    squares[_DRAW] = goes_on - after_one_card(draws, tie_at_best, two)
    means[_DOUBLE] = 2 * (after_one_card(draws, held.back, two) - goes_on)
    squares[_DOUBLE] = 4 * (goes_on - after_one_card(draws, held.tie, two))
    means[_SURRENDER], squares[_SURRENDER] = SURRENDER_VALUE * goes_on, SURRENDER_VALUE**2 * goes_on

    by_pair = dict(zip(pairs, pairs_held, strict=True))
    splits = split_pairs(dealers, shoe, by_pair, hands=2, resplits=rules.max_hands - 2)
    for pair, moments in zip(pairs, splits, strict=True):
        row = FIRST_HANDS.index((pair.value, pair.value))
        means[_SPLIT, row], squares[_SPLIT, row] = moments

    like_dealer, never_bust = (
        follow(draws, habit[:, None], held.back)[two] - goes_on
        for habit in (dealers_plan(totals, soft, rules.h17), plan_of(draws_safely, totals, soft))
    )
    if rules.is_casino:
        row, (paid, staked) = FIRST_HANDS.index((ACE, TEN)), rules.blackjack_ratio
        wins = held.dealt[two][row] - held.dealer_blackjack[two][row]
        means[_HOLD, row] = like_dealer[row] = never_bust[row] = paid / staked * wins
        squares[_HOLD, row], lost_at_check[row] = (paid / staked) ** 2 * wins, 0

    means[~_legal_moves(rules)] = -inf
    figures = (goes_on, lost_at_check, means, squares, like_dealer, never_bust)
    return Deals(*(figure * _ORDERS for figure in figures))


@lru_cache(maxsize=64)
def _legal_moves(rules: Rules) -> Flags:
    """By move, hand and up card. A hand that holds by itself has Hold."""
    offered = [[moves_for(rules, hand, 1, up) for up in VALUES] for hand in FIRST_HANDS]
    legal = np.array([[[move in moves for moves in row] for row in offered] for move in _MOVES])
    legal[_HOLD] = True
    return legal
