"""The value of splitting, resplits included.

Every split hand follows one plan, the best for the cards seen at the split. Under a fixed plan
the cards that other hands draw cancel out on average, and only one thing links the hands: which
second cards matched the pair. Each such pattern is a signed sum over shoes with pair cards removed.

As in a showdown, arrays have a column for each dealer, and are multiplied by their cards' chance.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, TEN, VALUES, Counts, Floats
from games.coach.dealer import Dealer
from games.coach.draws import CARD_KEYS, Draws, draws_within
from games.coach.plans import CLEARLY, after_one_card, best_play
from games.coach.resplits import OneHand, all_hands, most_matches
from games.coach.showdown import Hands, Held, showdown
from games.coach.situation import Situation
from games.coach.tree import PAYOFFS
from games.rules.blackjack import moves_for
from games.rules.hand import Move
from games.rules.ruleset import Rules

# A split hand starts from one card, so these rows are its second card, ace to ten.
_SECOND_CARD = slice(1, TEN + 1)


class Pair(NamedTuple):
    value: int
    # For each second card, ace to ten.
    may_double: tuple[bool, ...]
    may_resplit: bool

    @classmethod
    @lru_cache(maxsize=256)
    def under(cls, rules: Rules, value: int) -> "Pair":
        # After a split, the up card makes no difference to the legal moves.
        moves = [moves_for(rules, (value, card), 2, up=TEN) for card in VALUES]
        may_double = tuple(Move.DOUBLE in legal for legal in moves)
        return cls(value, may_double, Move.SPLIT in moves[value - 1])

    @property
    def draws(self) -> Draws:
        return draws_within(21 - self.value, most_cards=1 if self.value == ACE else 21)

    @property
    def hands(self) -> Hands:
        """All that one of its cards can grow into. The other is gone too."""
        totals, _ = self.draws.totals_with(self.value, self.value == ACE)
        return Hands(self.draws.keys + 2 * CARD_KEYS[self.value - 1], totals)


class _Plan:
    """How each hand of a split is played."""

    def __init__(self, pair: Pair, held: Held) -> None:
        self._pair, self._held = pair, held
        draws, hands = pair.draws, pair.hands
        best, drawing = best_play(draws, hands.totals, held)
        doubled = 2 * after_one_card(draws, held.back, _SECOND_CARD) - held.goes_on[_SECOND_CARD]
        doubles = doubled > (best + CLEARLY * held.dealt)[_SECOND_CARD]
        doubles &= np.array(pair.may_double)[:, None]
        self._stakes = 1.0 + doubles

        # The ways to end on each row are counted for any second card, and for a matching one.
        seconds = np.stack([np.ones(TEN), np.equal(VALUES, pair.value)], axis=1)[..., None]
        starts, on_double = np.zeros((2, len(best) + 1, 2, best.shape[1]))
        starts[_SECOND_CARD] = seconds * ~doubles[:, None]
        np.add.at(on_double, draws.children[_SECOND_CARD], (seconds * doubles[:, None])[:, None])
        staked = draws.orders(starts[:-1], drawing[:, None]) + 2 * on_double[:-1]
        tied = np.einsum("rd,rd->d", staked[:, 0] + 2 * on_double[:-1, 0], held.tie)
        self._mean_square = (self._stakes**2 * held.goes_on[_SECOND_CARD]).sum(axis=0) - tied

        # A fixed plan ends on few of the possible hands, and the rest need no more pricing.
        self._kept = staked[:, 0].any(axis=1) | (np.arange(len(best)) < _SECOND_CARD.stop)
        self._hands = Hands(hands.gone[self._kept], hands.totals[self._kept])
        self._staked = staked[self._kept]

    def hands_without(self, pair_cards: int) -> Hands:
        more_gone = pair_cards * CARD_KEYS[self._pair.value - 1]
        return Hands(self._hands.gone + more_gone, self._hands.totals)

    def one_hand(self, thinner: list[Held]) -> OneHand:
        """Given the showdowns of `hands_without` one pair card, two..."""
        backs = np.array([self._held.back[self._kept], *(held.back for held in thinner)])
        any_card, matching = np.einsum("rsd,grd->sgd", self._staked, backs)
        every = [self._held, *thinner]
        stakes = self._stakes * np.array([held.goes_on[_SECOND_CARD] for held in every])
        dealt = np.array([held.dealt[0] for held in every])
        per_deal = np.divide(1, dealt[0], out=np.zeros_like(dealt[0]), where=dealt[0] > 0)

        # For the variance, the hands are taken as independent once the dealer's total is known.
        ended = self._staked[:, 0] * self._held.dealt[self._kept]
        stake = (self._stakes * self._held.dealt[_SECOND_CARD]).sum(axis=0)
        given_dealer = ((PAYOFFS[self._hands.totals].T + 1) @ ended - stake) * per_deal
        mean_product = (self._held.dealer_ends * given_dealer**2).sum(axis=0)
        return OneHand(
            any_card - stakes.sum(axis=1),
            matching - stakes[:, self._pair.value - 1],
            mean_square=dealt * per_deal * self._mean_square,
            mean_product=dealt * per_deal * mean_product,
        )


def split_pairs(
    dealers: tuple[Dealer, ...], shoe: Counts, pairs: dict[Pair, Held], hands: int, resplits: int
) -> list[tuple[Floats, Floats]]:
    """Each pair's mean and mean square, given the showdown of its `hands`.

    It is for one-card hands that together may split `resplits` more times: always, or never.
    """
    plans = [_Plan(pair, held) for pair, held in pairs.items()]
    allowed = [resplits if pair.may_resplit else 0 for pair in pairs]
    depths = [range(1, most_matches(hands, most) + 1) for most in allowed]
    groups = [
        plan.hands_without(gone)
        for plan, depth in zip(plans, depths, strict=True)
        for gone in depth
    ]
    thinner = iter(showdown(dealers, shoe, groups) if groups else ())
    return [
        all_hands(plan.one_hand([next(thinner) for _ in depth]), hands, most)
        for plan, depth, most in zip(plans, depths, allowed, strict=True)
    ]


class Split(NamedTuple):
    """All that one split depends on, so that rule sets can share cached work."""

    pair: Pair
    dealer: Dealer
    unseen: Counts

    @classmethod
    def of(cls, situation: Situation) -> "Split":
        pair = Pair.under(situation.rules, situation.hand[0])
        return cls(pair, situation.dealer, situation.unseen)


@lru_cache(maxsize=4096)
def split_value(split: Split, hands: int, resplits: int) -> float:
    """In bets, once the pair and the up card are dealt. A round ended by the check counts as 0."""
    if hands == 0:
        return 0.0
    pair, dealer, unseen = split
    dealt = (pair.value, pair.value, dealer.up)
    shoe = tuple(count + dealt.count(value) for value, count in zip(VALUES, unseen, strict=True))
    [held] = showdown((dealer,), shoe, [pair.hands])
    [(mean, _)] = split_pairs((dealer,), shoe, {pair: held}, hands, resplits)
    return float(mean[0] / held.dealt[0, 0])
