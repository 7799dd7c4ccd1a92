"""A strategy under one rule set, as tables. Which moves are legal still comes from the rules."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.count import INDEX_PLAYS, index_play
from games.coach.counts import ACE, VALUES, Flags, Indices
from games.coach.simulation.hands import COLUMNS, HANDS, TOTALS
from games.coach.simulation.strategies import Strategy, choose
from games.rules.blackjack import dealer_draws
from games.rules.hand import Move
from games.rules.moves import moves_for
from games.rules.ruleset import Rules

# In this order, so that one comparison finds the moves that end a hand, or that take a card.
MOVES = (Move.SPLIT, Move.DRAW, Move.DOUBLE, Move.HOLD, Move.SURRENDER)
SPLIT, DRAW, DOUBLE, HOLD, SURRENDER = range(len(MOVES))

# Past either end, no play changes.
_INDICES = [play.from_count for play in INDEX_PLAYS]
COUNTS = range(min(_INDICES) - 1, max(_INDICES) + 1)


class Plan(NamedTuple):
    # By true count, the seat's number of hands, up card and hand. One row if no count matters.
    moves: Indices
    # By true count.
    insures: Flags
    # By hand.
    dealer_draws: Flags

    @property
    def counts_cards(self) -> bool:
        return len(self.moves) > 1


@lru_cache(maxsize=32)
def plan_for(rules: Rules, strategy: Strategy) -> Plan:
    counts = COUNTS if strategy is Strategy.INDICES else range(1)
    moves = np.full((len(counts), rules.max_hands + 1, COLUMNS, len(HANDS)), HOLD, dtype=np.intp)
    # A card that was split is dealt its second.
    moves[..., VALUES] = DRAW
    for (cards, up, offered), places in _decisions(rules.with_full_shoe).items():
        varies = len(counts) > 1 and index_play(rules, cards, up, offered)
        chosen = [
            MOVES.index(choose(rules, strategy, cards, up, offered, count))
            for count in (counts if varies else [0])
        ]
        for hands, hand in places:
            moves[:, hands, up, hand] = chosen
    asked = Move.INSURE, Move.DECLINE
    insures = [choose(rules, strategy, (), ACE, asked, count) is Move.INSURE for count in counts]
    draws = [dealer_draws(total, rules.h17) for total in TOTALS]
    return Plan(moves, np.array(insures), np.array(draws))


_Decision = tuple[tuple[int, ...], int, tuple[Move, ...]]


@lru_cache(maxsize=4)
def _decisions(rules: Rules) -> dict[_Decision, list[tuple[int, int]]]:
    """Each choice once, with the numbers of hands and the hands that meet it."""
    found: dict[_Decision, list[tuple[int, int]]] = {}
    for hand, cards in enumerate(HANDS):
        for hands in range(1, rules.max_hands + 1) if len(cards) >= 2 else ():
            for up in VALUES:
                if offered := moves_for(rules, cards, hands, up):
                    found.setdefault((tuple(sorted(cards)), up, offered), []).append((hands, hand))
    return found
