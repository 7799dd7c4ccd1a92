"""A strategy under one rule set, as tables. Which moves are legal still comes from the rules."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from games.coach.count import CountSystem
from games.coach.counts import ACE, VALUES, Flags, Indices
from games.coach.indices.ranking import index_list
from games.coach.simulation.hands import COLUMNS, HANDS, TOTALS
from games.coach.simulation.strategies import Strategy, choose
from games.rules.blackjack import dealer_draws, moves_for
from games.rules.hand import Move
from games.rules.ruleset import Rules

# In this order, so that one comparison finds the moves that end a hand, or that take a card.
MOVES = (Move.SPLIT, Move.DRAW, Move.DOUBLE, Move.HOLD, Move.SURRENDER)
SPLIT, DRAW, DOUBLE, HOLD, SURRENDER = range(len(MOVES))


class Plan(NamedTuple):
    # The true counts that have a row. Past either end, no play changes.
    counts: range
    # By true count, the seat's number of hands, up card and hand. One row if no count matters.
    moves: Indices
    # By true count.
    insures: Flags
    # By hand.
    dealer_draws: Flags

    @property
    def counts_cards(self) -> bool:
        return len(self.moves) > 1


# A plan with index plays can take 2 MB.
@lru_cache(maxsize=8)
def plan_for(rules: Rules, strategy: Strategy, system: CountSystem) -> Plan:
    listed, counts = None, range(1)
    if strategy is Strategy.INDICES:
        listed = index_list(rules, system)
        indices = [play.from_count for play in listed.plays]
        counts = range(min(indices) - 1, max(indices) + 1)
    moves = np.full((len(counts), rules.max_hands + 1, COLUMNS, len(HANDS)), HOLD, dtype=np.intp)
    # A card that was split is dealt its second.
    moves[..., VALUES] = DRAW
    for (cards, up, offered), places in _decisions(rules.with_full_shoe).items():
        varies = listed and listed.play_for(cards, up, offered)
        chosen = [
            MOVES.index(choose(rules, strategy, system, cards, up, offered, count))
            for count in (counts if varies else [0])
        ]
        for hands, hand in places:
            moves[:, hands, up, hand] = chosen
    asked = Move.INSURE, Move.DECLINE
    insures = [
        choose(rules, strategy, system, (), ACE, asked, count) is Move.INSURE for count in counts
    ]
    draws = [dealer_draws(total, rules.h17) for total in TOTALS]
    return Plan(counts, moves, np.array(insures), np.array(draws))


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
