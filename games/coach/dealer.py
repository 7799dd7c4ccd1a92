"""How the dealer finishes.

The chance of a final hand depends on its cards and not on their order. So each up card's final
sets are listed once, with their numbers of legal orders, and any shoe is a product over that list.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, TEN, Counts, Flags, Floats, Indices
from games.coach.draws import Draws, draws_within
from games.rules.blackjack import dealer_draws
from games.rules.cards import HandTotal, total_of
from games.rules.ruleset import Rules

FINAL_TOTALS = (17, 18, 19, 20, 21)


class Dealer(NamedTuple):
    """All that the dealer's play depends on, so that rule sets can share cached work."""

    up: int
    h17: bool
    # Whether the hole card can make a blackjack, which is found before the players move, or after.
    checks: bool
    checks_late: bool = False
    # Where more cards than the up card are known, `up` is their points with an ace as 1.
    has_ace: bool = False

    @classmethod
    def under(cls, rules: Rules, up: int) -> "Dealer":
        has_chance = rules.is_casino and up in (ACE, TEN)
        return cls(up, rules.h17, has_chance and rules.peek, has_chance and not rules.peek)

    def holding(self, hard: int, has_ace: bool) -> "Dealer":
        """Once the hole card is known to make no blackjack."""
        return Dealer(hard, self.h17, checks=False, has_ace=has_ace)

    @property
    def blackjack_card(self) -> int | None:
        """The hole card that makes a blackjack."""
        return ACE + TEN - self.up if self.checks or self.checks_late else None

    def chance_of_blackjack(self, unseen: Counts) -> float:
        card = self.blackjack_card
        return 0.0 if card is None else unseen[card - 1] / sum(unseen)

    def chance_to_go_on(self, unseen: Counts) -> float:
        """That no check ends the round before the players move."""
        return 1 - self.chance_of_blackjack(unseen) if self.checks else 1.0


class _FinalSets(NamedTuple):
    """The cards beside the up card, for each way to hold. Sorted by final total."""

    # One row for each value, one column for each set.
    counts: Indices
    sizes: Indices
    orders: Floats
    # Where each final total's columns begin.
    starts: Indices


@lru_cache(maxsize=96)
def _final_sets(dealer: Dealer) -> _FinalSets:
    draws = draws_within(21 - dealer.up)
    totals, soft = draws.totals_with(dealer.up, dealer.has_ace or dealer.up == ACE)
    starts = np.zeros(len(totals))
    starts[0] = 1
    orders = draws.orders(starts, dealers_plan(totals, soft, dealer.h17))
    if card := dealer.blackjack_card:
        orders[draws.row_of(card)] = 0
    by_total = np.argsort(totals, kind="stable")
    rows = by_total[orders[by_total] > 0]
    counts = np.ascontiguousarray(draws.counts[rows].T)
    firsts = np.searchsorted(totals[rows], FINAL_TOTALS)
    return _FinalSets(counts, counts.sum(axis=0), orders[rows], firsts)


def dealers_plan(totals: Indices, soft: Flags, h17: bool) -> Flags:
    """Which of these hands the dealer draws on."""
    return plan_of(lambda total: dealer_draws(total, h17), totals, soft)


def plan_of(draws_on: Callable[[HandTotal], bool], totals: Indices, soft: Flags) -> Flags:
    """Asks a rule once for each total, rather than once for each hand."""
    by_total = [[draws_on(HandTotal(n, is_soft)) for is_soft in (False, True)] for n in range(22)]
    return np.asarray(np.array(by_total)[totals, soft.astype(np.intp)])


def final_chances(dealer: Dealer, unseen: Counts, draws: Draws) -> Floats:
    """The chance of each of FINAL_TOTALS once each row of `draws` has left the shoe.

    What a row lacks of 1 is a bust, or a blackjack.
    """
    total = total_of(dealer.up, dealer.has_ace)
    if not dealer_draws(total, dealer.h17):
        return np.outer(np.ones(len(draws.counts)), np.equal(FINAL_TOTALS, total.points))
    sets = _final_sets(dealer)
    shoe = np.array(unseen)
    deepest = int(sets.sizes.max())
    picks = ordered_picks(shoe, deepest)
    ways = (sets.orders * np.take_along_axis(picks, sets.counts, axis=1).prod(axis=0))[None, :]
    all_ways = ordered_picks(shoe.sum() - np.arange(len(draws.levels)), deepest)
    per_way = np.divide(1, all_ways, out=np.zeros_like(all_ways), where=all_ways > 0)

    # Taking one of n like cards leaves (n - k) / n of the ways to pick k of them. So each row
    # costs one multiplication of its parent's, and needs no matrix product or its threads.
    most_taken = draws.counts.max(axis=0)
    value_index = np.repeat(np.arange(TEN), most_taken)
    first_factor = np.cumsum(most_taken) - most_taken
    left = (shoe[value_index] - np.arange(len(value_index)) + first_factor[value_index])[:, None]
    factors = np.maximum(left - sets.counts[value_index], 0) / np.where(left > 0, left, 1)
    taken = draws.counts[np.arange(len(draws.counts)), draws.highest - 1]
    factor_rows = first_factor[draws.highest - 1] + taken - 1

    chances = np.empty((len(draws.counts), len(FINAL_TOTALS)))
    for size, level in enumerate(draws.levels):
        if size:
            ways = ways[draws.parents[level] - draws.levels[size - 1].start]
            ways *= factors[factor_rows[level]]
        chances[level] = np.add.reduceat(ways * per_way[size, sets.sizes], sets.starts, axis=1)
    return chances


def ordered_picks(piles: Indices, deepest: int) -> Floats:
    """For each pile, the ways to take 0, 1, ... `deepest` of its cards in order."""
    picks = np.ones((len(piles), deepest + 1))
    picks[:, 1:] = np.maximum(piles[:, None] - np.arange(deepest), 0)
    return picks.cumprod(axis=1)
