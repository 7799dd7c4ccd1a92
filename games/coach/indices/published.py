"""The index plays that the books give for Hi-Lo."""

from functools import lru_cache

from games.coach.count import HI_LO, CountSystem
from games.coach.counts import ACE, TEN, hard_hands
from games.coach.indices.plays import TENS, IndexList, IndexPlay
from games.rules.blackjack import moves_for
from games.rules.hand import Move
from games.rules.ruleset import Rules

# Don Schlesinger's Illustrious 18, and then his Fab 4.
PUBLISHED = (
    IndexPlay(Move.INSURE, "", ACE, 3, Move.DECLINE),
    IndexPlay(Move.HOLD, "16", TEN, 0),
    IndexPlay(Move.HOLD, "15", TEN, 4),
    IndexPlay(Move.HOLD, "16", 9, 5),
    IndexPlay(Move.HOLD, "12", 2, 3),
    IndexPlay(Move.HOLD, "12", 3, 2),
    IndexPlay(Move.HOLD, "12", 4, 0),
    IndexPlay(Move.HOLD, "12", 5, -2),
    IndexPlay(Move.HOLD, "12", 6, -1),
    IndexPlay(Move.HOLD, "13", 2, -1),
    IndexPlay(Move.HOLD, "13", 3, -2),
    IndexPlay(Move.DOUBLE, "9", 2, 1),
    IndexPlay(Move.DOUBLE, "9", 7, 3),
    IndexPlay(Move.DOUBLE, "10", TEN, 4),
    IndexPlay(Move.DOUBLE, "10", ACE, 4),
    IndexPlay(Move.DOUBLE, "11", ACE, 1),
    IndexPlay(Move.SPLIT, TENS, 5, 5, Move.HOLD),
    IndexPlay(Move.SPLIT, TENS, 6, 4, Move.HOLD),
    IndexPlay(Move.SURRENDER, "14", TEN, 3),
    IndexPlay(Move.SURRENDER, "15", TEN, 0),
    IndexPlay(Move.SURRENDER, "15", 9, 2),
    IndexPlay(Move.SURRENDER, "15", ACE, 1),
)


def are_published(rules: Rules, system: CountSystem) -> bool:
    """Whether these are the rules and the count that the books worked them out for."""
    return system == HI_LO and rules.is_casino and rules.decks >= 4 and rules.peek and not rules.h17


@lru_cache(maxsize=256)
def published_indices(rules: Rules) -> IndexList:
    """Those that the rules allow. The list is empty under rules that they are not for."""
    plays = PUBLISHED if are_published(rules, HI_LO) else ()
    allowed = tuple(play for play in plays if _is_allowed(play, rules))
    return IndexList(rules.with_full_shoe, HI_LO, allowed, is_published=True)


def _is_allowed(play: IndexPlay, rules: Rules) -> bool:
    if play.move in (Move.INSURE, Move.SPLIT):
        return True
    return play.move in moves_for(rules, hard_hands(int(play.hand))[0], 1, play.up)
