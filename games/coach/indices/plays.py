"""An index play, and how someone who has learnt a list of them plays a hand."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from games.coach.chart import chart_play
from games.coach.count import CountSystem
from games.coach.counts import ACE, hard_hands, value_name
from games.rules.cards import total_of
from games.rules.hand import Move
from games.rules.ruleset import Rules

TENS = "10,10"


class IndexPlay(NamedTuple):
    """`move` at a true count of `from_count` (its index) or above, and `below` under it."""

    move: Move
    # As the chart names its rows: "16", "A,8" or "10,10". It is empty for insurance.
    hand: str
    up: int
    from_count: int
    below: Move = Move.DRAW

    @property
    def moves(self) -> frozenset[Move]:
        return frozenset((self.move, self.below))

    def at(self, true_count: int) -> Move:
        return self.move if true_count >= self.from_count else self.below


class IndexList(NamedTuple):
    """The plays that are taught, played and graded under one rule set and count."""

    rules: Rules
    system: CountSystem
    plays: tuple[IndexPlay, ...]
    is_published: bool = False

    def play_for(self, hand: Sequence[int], up: int, offered: Collection[Move]) -> IndexPlay | None:
        """The one that decides this hand. None where the chart does."""
        rows = [""] if Move.INSURE in offered else [pair_row(hand), total_row(hand)]
        plays = [
            play
            for row in rows
            for play in self.plays
            if play.hand == row and play.up == up and play.moves.issubset(offered)
        ]
        if not plays:
            return None
        if pair_row(hand) and not _is_played_as_total(self.rules, hand, up, offered):
            plays = [play for play in plays if play.hand != total_row(hand)]
        # Surrender is decided first, and its play says what to do otherwise.
        surrenders = [play for play in plays if Move.SURRENDER in play.moves]
        if surrenders or chart_play(self.rules, hand, up, offered) is Move.SURRENDER:
            plays = surrenders
        return next(iter(plays), None)

    def move_for(
        self, hand: Sequence[int], up: int, offered: Collection[Move], true_count: int
    ) -> Move:
        """The chart with the index plays."""
        play = self.play_for(hand, up, offered)
        return play.at(true_count) if play else chart_play(self.rules, hand, up, offered)


# A list can take a second to compute, so code that seldom needs one is given this in its place.
IndexSource = Callable[[Rules], IndexList]


def total_row(hand: Sequence[int]) -> str:
    total = total_of(sum(hand), ACE in hand)
    return f"A,{total.points - 11}" if total.soft else str(total.points)


def pair_row(hand: Sequence[int]) -> str | None:
    return ",".join(map(value_name, hand)) if len(hand) == 2 and hand[0] == hand[1] else None


def _is_played_as_total(
    rules: Rules, pair: Sequence[int], up: int, offered: Collection[Move]
) -> bool:
    """Whether the chart treats a pair as it does other hands of its total, surrender or not."""
    return all(
        chart_play(rules, pair, up, moves) is chart_play(rules, other, up, moves)
        for other in hard_hands(sum(pair))[:1]
        for moves in (offered, set(offered) - {Move.SURRENDER})
    )
