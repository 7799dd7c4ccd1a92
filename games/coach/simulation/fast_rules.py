"""One round in each of many shoes at once.

This is games/rules over again, for arrays. tests/coach/simulation deals both the same cards.
"""

from typing import NamedTuple

import numpy as np

from games.coach.counts import ACE, Flags, Floats, Indices
from games.coach.simulation.hands import COLUMNS, HANDS, TOTALS, with_card
from games.coach.simulation.plan import DOUBLE, DRAW, HOLD, SPLIT, SURRENDER, Plan
from games.coach.simulation.shoes import Shoes
from games.rules.ruleset import Rules

_POINTS = np.array([total.points for total in TOTALS], dtype=np.intp)
_BELOW_21 = _POINTS < 21
# What a hand scores against the other side: its points, unless it is bust or a blackjack.
_PLAYER_BUST, _DEALER_BUST, _BLACKJACK = 0, 1, 22
_PLAYER_SCORE = np.where(_POINTS > 21, _PLAYER_BUST, _POINTS)
_DEALER_SCORE = np.where(_POINTS > 21, _DEALER_BUST, _POINTS)
# By the move that ended a hand: the stake that meets the dealer, and what is given up before.
_STAKE = np.bincount([DRAW, DOUBLE, HOLD, SURRENDER], [1, 2, 1, 0])
_GIVEN_UP = np.bincount([SURRENDER], [0.5])


class _Deal(NamedTuple):
    """An entry for each round."""

    shoe: Indices
    first: Indices
    up: Indices
    hole: Indices


class _Ended(NamedTuple):
    """An entry for each hand that was played."""

    round: Indices
    hand: Indices
    move: Indices


def play_round(rules: Rules, plan: Plan, shoes: Shoes, which: Indices) -> Floats:
    """What a bet of one wins in each of these shoes."""
    first, up, second, hole = (shoes.draw(which) for _ in range(4))
    deal = _Deal(which, first, up, hole)
    player, dealer = with_card(first, second), with_card(up, hole)
    blackjack = (_POINTS.take(player) == 21) & rules.is_casino
    dealer_blackjack = (_POINTS.take(dealer) == 21) & rules.is_casino

    paid, staked = rules.blackjack_ratio
    net = (blackjack & ~dealer_blackjack) * (paid / staked)
    if plan.insures.any():
        asked = _where(up == ACE)
        insured = asked[plan.insures.take(_count_rows(plan, shoes, deal, asked), mode="clip")]
        net[insured] += np.where(dealer_blackjack.take(insured), 1, -0.5)
    lost_at_check = dealer_blackjack & ~blackjack & rules.peek
    net -= lost_at_check

    ended = _play_hands(plan, shoes, deal, player, _where(~(blackjack | lost_at_check)))
    score, stake = _PLAYER_SCORE.take(ended.hand), _STAKE.take(ended.move)
    to_beat = np.zeros(len(which), dtype=bool)
    to_beat[ended.round.take(_where((score != _PLAYER_BUST) & (stake > 0)))] = True
    _play_dealer(plan, shoes, which, dealer, to_beat)

    dealers_score = _DEALER_SCORE.take(dealer)
    dealers_score[dealer_blackjack] = _BLACKJACK
    won = np.sign(score - dealers_score.take(ended.round)) * stake - _GIVEN_UP.take(ended.move)
    return np.asarray(net + np.bincount(ended.round, won, len(which)))


def _play_hands(plan: Plan, shoes: Shoes, deal: _Deal, dealt: Indices, rounds: Indices) -> _Ended:
    """Each pass makes one move in every round that still has a hand to play."""
    hand = dealt.take(rounds)
    # For each round: the seat's hands, and how many of them still wait for a second card.
    hands, waiting = np.ones_like(dealt), np.zeros_like(dealt)
    ended = [_Ended(rounds[:0], hand[:0], hand[:0])]
    while len(rounds):
        place = (hands.take(rounds) * COLUMNS + deal.up.take(rounds)) * len(HANDS) + hand
        if plan.counts_cards:
            place += _count_rows(plan, shoes, deal, rounds) * plan.moves[0].size
        move = plan.moves.take(place)

        drawing = _where((move > SPLIT) & (move < HOLD))
        cards = shoes.draw(deal.shoe.take(rounds.take(drawing)))
        hand[drawing] = with_card(hand.take(drawing), cards)

        goes_on = (move < DOUBLE) & _BELOW_21.take(hand)
        done = _where(~goes_on)
        done_rounds = rounds.take(done)
        ended.append(_Ended(done_rounds, hand.take(done), move.take(done)))

        # A split, and the turn of a hand that waited, each start again from the split card.
        if len(splitting := _where(move == SPLIT)):
            split_rounds = rounds.take(splitting)
            hands[split_rounds] += 1
            waiting[split_rounds] += 1
            hand[splitting] = deal.first.take(split_rounds)
        if len(next_up := done.take(_where(waiting.take(done_rounds) > 0))):
            waiting[rounds.take(next_up)] -= 1
            hand[next_up], goes_on[next_up] = deal.first.take(rounds.take(next_up)), True

        kept = _where(goes_on)
        rounds, hand = rounds.take(kept), hand.take(kept)
    return _Ended(*map(np.concatenate, zip(*ended, strict=True)))


def _play_dealer(plan: Plan, shoes: Shoes, which: Indices, dealer: Indices, to_beat: Flags) -> None:
    """Changes `dealer` in place."""
    rounds = _where(to_beat & plan.dealer_draws.take(dealer))
    while len(rounds):
        dealer[rounds] = hand = with_card(dealer.take(rounds), shoes.draw(which.take(rounds)))
        rounds = rounds.take(_where(plan.dealer_draws.take(hand)))


def _count_rows(plan: Plan, shoes: Shoes, deal: _Deal, rounds: Indices) -> Indices:
    """The plan's row for the true count, while the hole card is face down."""
    counts = shoes.true_counts(deal.shoe.take(rounds), deal.hole.take(rounds))
    return np.asarray(counts.clip(plan.counts[0], plan.counts[-1]) - plan.counts[0])


def _where(flags: Flags) -> Indices:
    """With `take`, several times as fast as indexing by the flags themselves."""
    return flags.nonzero()[0]
