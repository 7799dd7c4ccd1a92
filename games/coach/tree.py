"""Every hand that some first cards can grow into against one dealer, and what each is worth."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, Counts, Flags, Floats
from games.coach.dealer import FINAL_TOTALS, Dealer, final_chances
from games.coach.draws import draws_within

# What holding pays: a row for each total, and a column for each of FINAL_TOTALS, for a bust and
# for a blackjack that is found after the players have moved.
PAYOFFS: Floats = np.sign(np.subtract.outer(np.arange(22), [*FINAL_TOTALS, -1, 22])).astype(float)

_ALL = slice(None)


class Figures(NamedTuple):
    """Of one hand."""

    hold: float
    draw: float
    double: float
    # On the next card.
    bust: float
    # If it holds, by the columns of PAYOFFS.
    dealer_ends: tuple[float, ...]


class Tree:
    """Arrays with one row for each set of drawn cards.

    Every figure counts a round that ends at the dealer's check as 0. That lets the hole card be
    treated as dealt last, and dividing by `goes_on` gives the figure for after the check.
    """

    def __init__(self, cards: tuple[int, ...], dealer: Dealer, unseen: Counts) -> None:
        self.draws = draws = draws_within(21 - sum(cards))
        self.totals, _ = draws.totals_with(sum(cards), ACE in cards)
        rows = len(self.totals)

        left = np.maximum(np.array(unseen) - draws.counts, 0)
        size = np.maximum(left.sum(axis=1, keepdims=True), 1)
        self.next_card: Floats = left / size
        self.goes_on: Floats = np.ones(rows)
        card_and_goes_on = self.next_card
        late_blackjack = np.zeros(rows)
        if (card := dealer.blackjack_card) and dealer.checks_late:
            late_blackjack = self.next_card[:, card - 1]
        elif card:
            self.goes_on -= self.next_card[:, card - 1]
            still_there = left[:, card - 1, None] - (np.arange(1, 11) == card)
            card_and_goes_on = self.next_card * (1 - still_there / np.maximum(size - 1, 1))
        self.busts: Floats = (card_and_goes_on * (draws.children == rows)).sum(axis=1)

        finals = final_chances(dealer, unseen, draws)
        # Rounding could leave an impossible bust just below zero.
        dealer_busts = (self.goes_on - late_blackjack - finals.sum(axis=1)).clip(0)
        # The columns of PAYOFFS.
        self.dealer_ends = np.column_stack([finals, dealer_busts, late_blackjack])
        self.hold: Floats = (self.dealer_ends * PAYOFFS[self.totals]).sum(axis=1)

    @cached_property
    def best(self) -> Floats:
        """The value with the better of Hold and Draw Card at every turn."""
        values = np.append(self.hold, 0.0)
        for level in reversed(self.draws.levels):
            drawn = self._average(values, level) - self.busts[level]
            better = (drawn > values[level]) & (self.totals[level] < 21)
            values[level] = np.where(better, drawn, values[level])
        return values[:-1]

    @cached_property
    def best_plan(self) -> Flags:
        """Where best play draws."""
        return self.best > self.hold

    @cached_property
    def draw(self) -> Floats:
        return self.after_one_card(self.best, -self.busts)

    @cached_property
    def double(self) -> Floats:
        return 2 * self.after_one_card(self.hold, -self.busts)

    @cached_property
    def decided(self) -> Floats:
        """The chance that holding is no tie, which is also the mean square of its result."""
        return np.asarray((self.dealer_ends * PAYOFFS[self.totals] ** 2).sum(axis=1))

    @property
    def first(self) -> Figures:
        """Before any card is drawn."""
        hold, draw, double, bust = (
            float(rows[0]) for rows in (self.hold, self.draw, self.double, self.busts)
        )
        return Figures(hold, draw, double, bust, tuple(self.dealer_ends[0].tolist()))

    def after_one_card(self, if_held: Floats, if_bust: Floats) -> Floats:
        """The mean of any figure one card later. `if_bust` is already weighted by its chance."""
        return self._average(np.append(if_held, 0.0), _ALL) + if_bust

    def follow(self, plan: Flags, if_held: Floats, if_bust: Floats) -> Floats:
        """The mean of any figure at the hand's end, when it draws wherever `plan` says."""
        figures = np.append(if_held, 0.0)
        for level in reversed(self.draws.levels):
            drawn = self._average(figures, level) + if_bust[level]
            figures[level] = np.where(plan[level], drawn, figures[level])
        return figures[:-1]

    def _average(self, figures: Floats, rows: slice) -> Floats:
        return np.asarray((self.next_card[rows] * figures[self.draws.children[rows]]).sum(axis=1))
