"""The Hi-Lo count, and the plays that it changes. Cards are values here, with an ace as 1."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from games.coach.chart import chart_play
from games.coach.counts import ACE, TEN, value_name
from games.coach.situation import Situation
from games.rules.cards import DECK, total_of
from games.rules.hand import Move
from games.rules.moves import moves_for
from games.rules.ruleset import Rules

TAGS = {ACE: -1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 1, 7: 0, 8: 0, 9: 0, TEN: -1}


class IndexPlay(NamedTuple):
    """`move` at a true count of `from_count` (its index) or above, and `below` under it."""

    move: Move
    # A hard total. 20 is a pair of tens, and 0 any hand.
    total: int
    up: int
    from_count: int
    below: Move = Move.DRAW

    @property
    def name(self) -> str:
        if self.move is Move.INSURE:
            return self.move.label
        hand = "tens" if self.move is Move.SPLIT else self.total
        return f"{self.move.label} {hand} against {value_name(self.up)}"

    def is_allowed_by(self, rules: Rules) -> bool:
        if self.move is Move.INSURE:
            return rules.is_casino
        high = min(TEN, self.total - 2)
        return self.move in moves_for(rules, (self.total - high, high), 1, self.up)

    def at(self, true_count: int) -> Move:
        return self.move if true_count >= self.from_count else self.below


INSURANCE_PLAY = IndexPlay(Move.INSURE, 0, ACE, 3, Move.DECLINE)
# Don Schlesinger's Illustrious 18, and then his Fab 4.
INDEX_PLAYS = (
    INSURANCE_PLAY,
    IndexPlay(Move.HOLD, 16, TEN, 0),
    IndexPlay(Move.HOLD, 15, TEN, 4),
    IndexPlay(Move.HOLD, 16, 9, 5),
    IndexPlay(Move.HOLD, 12, 2, 3),
    IndexPlay(Move.HOLD, 12, 3, 2),
    IndexPlay(Move.HOLD, 12, 4, 0),
    IndexPlay(Move.HOLD, 12, 5, -2),
    IndexPlay(Move.HOLD, 12, 6, -1),
    IndexPlay(Move.HOLD, 13, 2, -1),
    IndexPlay(Move.HOLD, 13, 3, -2),
    IndexPlay(Move.DOUBLE, 9, 2, 1),
    IndexPlay(Move.DOUBLE, 9, 7, 3),
    IndexPlay(Move.DOUBLE, 10, TEN, 4),
    IndexPlay(Move.DOUBLE, 10, ACE, 4),
    IndexPlay(Move.DOUBLE, 11, ACE, 1),
    IndexPlay(Move.SPLIT, 20, 5, 5, Move.HOLD),
    IndexPlay(Move.SPLIT, 20, 6, 4, Move.HOLD),
    IndexPlay(Move.SURRENDER, 14, TEN, 3),
    IndexPlay(Move.SURRENDER, 15, TEN, 0),
    IndexPlay(Move.SURRENDER, 15, 9, 2),
    IndexPlay(Move.SURRENDER, 15, ACE, 1),
)


def running_count(seen: Iterable[int]) -> int:
    return sum(TAGS[value] for value in seen)


def true_count(running: int, unseen_cards: int) -> int:
    """Over the decks not seen, rounded down: -0.5 is -1."""
    return running * len(DECK) // max(unseen_cards, 1)


def true_count_of(situation: Situation) -> int:
    # The count starts again once the cards come from the next shoe.
    shoe = situation.unseen if sum(situation.unseen) > 1 else situation.next_shoe
    # A whole shoe counts 0, so what was seen is the opposite of what is left.
    running = -sum(TAGS[value] * left for value, left in enumerate(shoe, ACE))
    return true_count(running, sum(shoe))


def indices_apply(rules: Rules) -> bool:
    """Whether these are the rules that they were worked out for. The shoe need not last."""
    return rules.is_casino and rules.decks >= 4 and rules.peek and not rules.h17


def index_play(
    rules: Rules, hand: Sequence[int], up: int, offered: Collection[Move]
) -> IndexPlay | None:
    """The one that decides this hand. None where the chart does."""
    if not indices_apply(rules):
        return None
    if Move.INSURE in offered:
        return INSURANCE_PLAY
    total, by_chart = total_of(sum(hand), ACE in hand), chart_play(rules, hand, up, offered)
    if total.soft or by_chart is Move.SPLIT:
        return None
    plays = {
        play.move: play
        for play in INDEX_PLAYS
        if (play.total, play.up) == (total.points, up) and play.move in offered
    }
    # Surrender is decided first. A count too low for it is too low to hold, too.
    if Move.SURRENDER in plays or by_chart is Move.SURRENDER:
        return plays.get(Move.SURRENDER)
    return next(iter(plays.values()), None)


def counted_play(
    rules: Rules, hand: Sequence[int], up: int, offered: Collection[Move], count: int
) -> Move:
    """The chart with the index plays."""
    play = index_play(rules, hand, up, offered)
    return play.at(count) if play else chart_play(rules, hand, up, offered)
