"""What each move is worth, per unit of the first bet, once any check for blackjack has passed."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from games.coach.counts import TEN, Counts
from games.coach.dealer import FINAL_TOTALS
from games.coach.shoe_end import figures_across
from games.coach.situation import Situation
from games.coach.split import Split, split_value
from games.coach.tree import Figures, Tree
from games.rules.errors import Refusal
from games.rules.hand import Move

SURRENDER_VALUE = -0.5
# Values closer than this differ only by rounding.
TIE = 1e-12

Values = dict[Move, float]


class Chances(NamedTuple):
    bust_on_next_card: float
    # If the player holds: the dealer's final totals, 17 to 21, and the rest.
    dealer_totals: dict[int, float]
    dealer_bust: float
    win_by_holding: float
    tie_by_holding: float
    # Above 0 only where the dealer does not check.
    dealer_blackjack: float = 0.0


def move_values(situation: Situation) -> Values:
    """The expected value of each legal move, followed by best play."""
    root = _root(situation)
    if situation.is_blackjack:
        paid, staked = situation.rules.blackjack_ratio
        return {Move.HOLD: paid / staked * (1 - root.dealer_ends[-1])}
    moves = situation.moves
    values = {
        Move.HOLD: root.hold,
        Move.DRAW: root.draw,
        Move.DOUBLE: root.double,
        Move.SURRENDER: SURRENDER_VALUE,
    }
    if Move.SPLIT in moves:
        values[Move.SPLIT] = _worth_of_splitting(situation)
    return {move: values[move] for move in moves}


def insurance_values(situation: Situation) -> Values:
    """The side bet alone, before the dealer's check. It is half the bet, and pays 2:1."""
    if not situation.offers_insurance:
        raise Refusal("Insurance is offered only under Casino rules, on a deal with an ace up.")
    if not any(situation.unseen):
        raise Refusal("No card is unseen, but the hole card must be.")
    ten_in_hole = situation.unseen[TEN - 1] / sum(situation.unseen)
    return {Move.DECLINE: 0.0, Move.INSURE: (3 * ten_in_hole - 1) / 2}


def best_move(values: Mapping[Move, float], offered: Collection[Move] | None = None) -> Move:
    """Of equal moves, the first listed: the plainer one."""
    choices = [move for move in values if offered is None or move in offered]
    if not choices:
        raise Refusal("None of the moves on offer is legal here.")
    highest = max(values[move] for move in choices)
    return next(move for move in choices if values[move] >= highest - TIE)


def chances(situation: Situation) -> Chances:
    root = _root(situation)
    *finals, bust, blackjack = root.dealer_ends
    totals = dict(zip(FINAL_TOTALS, finals, strict=True))
    # A blackjack beats every other 21.
    mine = situation.total.points + situation.is_blackjack
    win = bust + sum(chance for total, chance in totals.items() if total < mine)
    tie = blackjack if situation.is_blackjack else totals.get(mine, 0.0)
    return Chances(root.bust, totals, bust, win, tie, blackjack)


def hold_or_draw_variance(situation: Situation) -> float:
    """Of the result in bets, under best play with only these two moves, as in Classic."""
    tree = Tree(situation.hand, situation.dealer, situation.unseen)
    mean_square = tree.follow(tree.best_plan, tree.decided, tree.busts)[0]
    return max(float(mean_square - tree.best[0] ** 2), 0.0)


def too_few_cards(unseen: Counts) -> Refusal:
    return Refusal(
        "Too few cards are unseen (%(count)s): they could run out before the round ends.",
        count=sum(unseen),
    )


@lru_cache(maxsize=16_384)
def _root(situation: Situation) -> Figures:
    if not situation.can_be_priced:
        raise too_few_cards(situation.unseen)
    hand, dealer, unseen = situation.hand, situation.dealer, situation.unseen
    if not (goes_on := dealer.chance_to_go_on(unseen)):
        raise Refusal("With these cards unseen the dealer must have a blackjack: no move is made.")
    if situation.next_shoe:
        found = figures_across(hand, dealer, unseen, situation.next_shoe)
    else:
        found = Tree(hand, dealer, unseen).first
    hold, draw, double, bust = (figure / goes_on for figure in found[:-1])
    return Figures(hold, draw, double, bust, tuple(end / goes_on for end in found.dealer_ends))


def _worth_of_splitting(situation: Situation) -> float:
    split, waiting = Split.of(situation), situation.waiting
    splits_left = situation.rules.max_hands - situation.hands
    # Splitting again uses up a split that a waiting hand might have had.
    with_split = split_value(split, waiting + 2, splits_left - 1)
    waiting_alone = split_value(split, waiting, splits_left)
    return (with_split - waiting_alone) / situation.dealer.chance_to_go_on(situation.unseen)
