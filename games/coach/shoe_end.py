"""One hand and the dealer's, when the last cards of a shoe are followed by the next shoe.

The hole card came from the old shoe, so the player can draw every unseen card but one. That one is
then known, and the rest of the round is a Tree over the next shoe. As in a Tree, the hole card is
treated as dealt last, and a round that ends at the dealer's check counts as 0.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, VALUES, Counts, Floats, without
from games.coach.dealer import FINAL_TOTALS, Dealer, final_chances
from games.coach.draws import draws_within
from games.coach.tree import PAYOFFS, Figures, Tree
from games.rules.blackjack import dealer_draws
from games.rules.cards import total_of

# Each row is one way for the dealer to end, for certain.
_ENDS = np.eye(PAYOFFS.shape[1])
_BUST: Floats = _ENDS[-2]
_LATE_BLACKJACK: Floats = _ENDS[-1]


class _Draw(NamedTuple):
    card: int
    chance: float
    rest: Counts


def figures_across(
    cards: tuple[int, ...], dealer: Dealer, unseen: Counts, next_shoe: Counts
) -> Figures:
    """The next shoe must last for the rest of the round."""

    @cache
    def dealer_ends(hard: int, has_ace: bool, left: Counts) -> Floats:
        total = total_of(hard, has_ace)
        if not dealer_draws(total, dealer.h17):
            return _BUST if hard > 21 else np.asarray(_ENDS[FINAL_TOTALS.index(total.points)])
        if not any(left):
            [finals] = final_chances(dealer.holding(hard, has_ace), next_shoe, draws_within(0))
            return np.append(finals, [max(1 - finals.sum(), 0), 0])
        ends = np.zeros(len(_ENDS))
        for card, chance, rest in _draws(left):
            if hard > dealer.up or card != dealer.blackjack_card:
                ends += chance * dealer_ends(hard + card, has_ace or card == ACE, rest)
            elif dealer.checks_late:
                ends += chance * _LATE_BLACKJACK
        return ends

    @cache
    def figures(hand: tuple[int, ...], left: Counts) -> Figures:
        if sum(left) == 1:
            return _with_hole_known(hand, dealer, left.index(1) + 1, next_shoe)
        ends = dealer_ends(dealer.up, dealer.up == ACE, left)
        draw = double = bust = 0.0
        for card, chance, rest in _draws(left):
            longer = tuple(sorted((*hand, card)))
            if sum(longer) > 21:
                bust += chance * dealer.chance_to_go_on(rest)
                continue
            then = figures(longer, rest)
            draw += chance * (max(then.hold, then.draw) if _points(longer) < 21 else then.hold)
            double += chance * then.hold
        hold = float((ends * PAYOFFS[_points(hand)]).sum())
        return Figures(hold, draw - bust, 2 * (double - bust), bust, tuple(ends.tolist()))

    return figures(cards, unseen)


def _with_hole_known(hand: tuple[int, ...], dealer: Dealer, hole: int, shoe: Counts) -> Figures:
    if hole != dealer.blackjack_card:
        return Tree(hand, dealer.holding(dealer.up + hole, ACE in (dealer.up, hole)), shoe).first
    if dealer.checks:
        return Figures(0.0, 0.0, 0.0, 0.0, (0.0,) * len(_ENDS))
    bust = sum(chance for card, chance, _ in _draws(shoe) if sum(hand) + card > 21)
    return Figures(-1.0, -1.0, -2.0, bust, tuple(_LATE_BLACKJACK.tolist()))


def _draws(shoe: Counts) -> Iterator[_Draw]:
    for card, count in zip(VALUES, shoe, strict=True):
        if count > 0:
            yield _Draw(card, count / sum(shoe), without(shoe, [card]))


def _points(hand: tuple[int, ...]) -> int:
    return total_of(sum(hand), ACE in hand).points
