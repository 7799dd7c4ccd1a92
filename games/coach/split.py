"""The value of splitting, resplits included.

Every split hand follows one plan, the best for the cards seen at the split. Under a fixed plan
the cards that other hands draw cancel out on average, and only one thing links the hands: which
second cards matched the pair. Each such pattern is a signed sum over shoes with pair cards removed.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil, comb, prod
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, TEN, VALUES, Counts, Floats, without
from games.coach.dealer import Dealer
from games.coach.draws import draws_within
from games.coach.situation import Situation
from games.coach.tree import PAYOFFS, Tree
from games.rules.hand import Move
from games.rules.moves import moves_for

# A split hand's tree starts from one card, so these rows are its second card, ace to ten.
_SECOND_CARD = slice(1, TEN + 1)


class Split(NamedTuple):
    pair: int
    dealer: Dealer
    unseen: Counts
    # For each second card, ace to ten.
    may_double: tuple[bool, ...]
    may_resplit: bool

    @classmethod
    def of(cls, situation: Situation) -> "Split":
        rules, pair = situation.rules, situation.hand[0]
        moves = [moves_for(rules, (pair, card), 2, situation.up) for card in VALUES]
        may_double = tuple(Move.DOUBLE in legal for legal in moves)
        may_resplit = Move.SPLIT in moves[pair - 1]
        return cls(pair, situation.dealer, situation.unseen, may_double, may_resplit)


class _Pattern(NamedTuple):
    """One way for the second cards to fall."""

    matched: int
    unmatched: int
    # Hands that get their second card once no split is left.
    unchecked: int


class _Plan:
    """How each hand of a split is played."""

    def __init__(self, split: Split) -> None:
        self._split = split
        draws = draws_within(21 - split.pair)
        drawing, doubling = np.zeros((2, len(draws.points)), dtype=bool)
        if split.pair != ACE:
            whole = Tree((split.pair,), split.dealer, split.unseen)
            drawing |= whole.best_plan
            better = (whole.double > whole.best) & (whole.totals < 21)
            doubling[_SECOND_CARD] = better[_SECOND_CARD] & np.array(split.may_double)
        drawing[0] = True
        # A fixed plan reaches few of the possible hands, and the rest need no pricing.
        reached = draws.reached_by(drawing | doubling)
        self._reached = draws.only(reached)
        self._draws, self._doubles = drawing[reached], doubling[reached]
        self.tree = self.tree_without(0)

    def tree_without(self, pair_cards: int) -> Tree:
        pair, dealer, unseen, *_ = self._split
        return Tree((pair,), dealer, without(unseen, [pair] * pair_cards), self._reached)

    def by_second_card(self, tree: Tree, if_held: Floats, if_bust: Floats, doubled: int) -> Floats:
        played = tree.follow(self._draws, if_held, if_bust)
        one_card = doubled * tree.after_one_card(if_held, if_bust)
        return np.where(self._doubles, one_card, played)[_SECOND_CARD]

    def mean(self, if_held: Floats, if_bust: Floats, doubled: int) -> float:
        figures = self.by_second_card(self.tree, if_held, if_bust, doubled)
        return float((self.tree.next_card[0] * figures).sum())


class _OneHand(NamedTuple):
    """A hand's value with 0, 1, 2... more pair cards gone from the shoe."""

    any_card: tuple[float, ...]
    # With a matching second card, which counts among those gone.
    matching: tuple[float, ...]
    mean_square: float
    # The mean product of two hands' results.
    mean_product: float


@lru_cache(maxsize=4096)
def _one_hand(split: Split, most_gone: int) -> _OneHand:
    plan = _Plan(split)
    any_card, matching = [], [0.0]
    for gone in range(min(most_gone, ceil(split.unseen[split.pair - 1])) + 1):
        tree = plan.tree_without(gone) if gone else plan.tree
        values = plan.by_second_card(tree, tree.hold, -tree.busts, doubled=2)
        any_card.append(float((tree.next_card[0] * values).sum()))
        matching.append(float(values[split.pair - 1]))

    tree = plan.tree
    # For the variance only: the hands are taken as independent once the dealer's total is known.
    busts = (tree.next_card * (tree.draws.children == len(tree.totals))).sum(axis=1)
    given_dealer = [
        plan.mean(payoffs[tree.totals], -busts, doubled=2) if chance else 0.0
        for payoffs, chance in zip(PAYOFFS.T, tree.dealer_ends[0], strict=True)
    ]
    return _OneHand(
        tuple(any_card),
        tuple(matching),
        mean_square=plan.mean(tree.decided, tree.busts, doubled=4),
        mean_product=float((tree.dealer_ends[0] * np.square(given_dealer)).sum()),
    )


class Moments(NamedTuple):
    """Of a result in bets. Like a Tree's figures, they count a round ended by the check as 0."""

    mean: float
    mean_square: float


def split_moments(split: Split, hands: int, resplits: int) -> Moments:
    """For one-card hands that together may split `resplits` more times: always, or never."""
    if hands == 0:
        return Moments(0.0, 0.0)
    choices = {0, resplits} if split.may_resplit else {0}
    options = [list(_patterns(hands, allowed)) for allowed in choices]
    most_gone = max(one.matched + one.unmatched for patterns in options for one in patterns)
    hand = _one_hand(split, most_gone)
    return max(_over_patterns(split, hand, patterns) for patterns in options)


def _patterns(waiting: int, resplits: int) -> Iterator[_Pattern]:
    if not waiting or not resplits:
        yield _Pattern(0, 0, waiting)
        return
    for rest in _patterns(waiting + 1, resplits - 1):
        yield rest._replace(matched=rest.matched + 1)
    for rest in _patterns(waiting - 1, resplits):
        yield rest._replace(unmatched=rest.unmatched + 1)


def _over_patterns(split: Split, hand: _OneHand, patterns: list[_Pattern]) -> Moments:
    mean = mean_square = 0.0
    for matched, unmatched, unchecked in patterns:
        mean += unchecked * _weighted(split, hand.any_card, matched, unmatched)
        if unmatched:
            # Such a hand is one with any second card, less one with a matching card.
            mean += unmatched * _weighted(split, hand.any_card, matched, unmatched - 1)
            mean -= unmatched * _weighted(split, hand.matching, matched + 1, unmatched - 1)
        hands = unmatched + unchecked
        square = hands * hand.mean_square + hands * (hands - 1) * hand.mean_product
        mean_square += _weighted(split, [square] * len(hand.any_card), matched, unmatched)
    return Moments(mean, mean_square)


def _weighted(split: Split, figures: Sequence[float], matched: int, unmatched: int) -> float:
    """A figure times the chance that so many other cards match the pair, and so many do not."""
    pair_cards, size = split.unseen[split.pair - 1], sum(split.unseen)
    weighted = 0.0
    for gone in range(matched, min(matched + unmatched, ceil(pair_cards)) + 1):
        all_match = prod((pair_cards - taken) / (size - taken) for taken in range(gone))
        sign = -1 if (gone - matched) % 2 else 1
        weighted += sign * comb(unmatched, gone - matched) * all_match * figures[gone]
    return weighted
