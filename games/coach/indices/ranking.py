"""Chooses the index plays that are worth learning, by what each gains over the chart."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np

from games.coach.chart import chart_play
from games.coach.costly import costly
from games.coach.count import CountSystem
from games.coach.counts import ACE, VALUES, Floats, full_shoe
from games.coach.indices.plays import IndexList, IndexPlay, IndexSource, pair_row, total_row
from games.coach.indices.published import PUBLISHED, are_published, published_indices
from games.coach.indices.search import REACH, Crossing, Hand, crossings
from games.coach.spread import USUAL_SPREAD, stretched
from games.rules.blackjack import moves_for
from games.rules.cards import DECK
from games.rules.hand import Move
from games.rules.ruleset import Rules

# The ranking is for one depth, so that a table's list does not change with its cut card.
_PENETRATION = 0.75
# A decision: the hand, the moves on offer, and its chance in a round with that up card.
_Met = tuple[Hand, tuple[Move, ...], float]


def index_list(rules: Rules, system: CountSystem) -> IndexList:
    """The published plays where they apply. Elsewhere, as many of the best computed ones.

    In a server it may wait for the worker, so a move must never call it.
    """
    if are_published(rules, system):
        return published_indices(rules)
    return _best(rules.with_full_shoe, system)


def index_source(system: CountSystem) -> IndexSource:
    return partial(index_list, system=system)


@costly(kept=64)
def other_plays(rules: Rules, system: CountSystem) -> tuple[IndexPlay, ...]:
    """The computed plays that `index_list` leaves out, with the most valuable first."""
    listed = {(play.hand, play.up, play.moves) for play in index_list(rules, system).plays}
    ranked = (play for play, _ in _ranked(rules.with_full_shoe, system))
    return tuple(play for play in ranked if (play.hand, play.up, play.moves) not in listed)


@costly(kept=256)
def _best(rules: Rules, system: CountSystem) -> IndexList:
    chosen: dict[tuple[str, int, bool], IndexPlay] = {}
    for play, gain in _ranked(rules, system):
        # A hand gets one index. A hard total may have a second, for when it cannot surrender.
        is_apart = play.hand.isdecimal() and Move.SURRENDER in play.moves
        if gain > 0 and len(chosen) < len(PUBLISHED):
            chosen.setdefault((play.hand, play.up, is_apart), play)
    return IndexList(rules, system, tuple(chosen.values()))


def _ranked(rules: Rules, system: CountSystem) -> list[tuple[IndexPlay, float]]:
    """Each play with what it gains in units a round, the largest gain first."""
    met = {up: list(_decisions(rules, up)) for up in VALUES}
    counts, stakes = _stakes_by_true_count(rules, system)
    gains = [
        (crossing.play, _gain(rules, system, crossing, met[crossing.up], counts, stakes))
        for crossing in crossings(rules, system)
    ]
    return sorted(gains, key=lambda pair: -pair[1])


def _gain(
    rules: Rules,
    system: CountSystem,
    crossing: Crossing,
    met: list[_Met],
    counts: Floats,
    stakes: Floats,
) -> float:
    play, lead = crossing.play, crossing.slope * (counts - crossing.at) * stakes
    # By the chart's move: the play gains at the counts where it makes the other one.
    gains = {play.below: lead[lead > 0].sum(), play.move: -lead[lead < 0].sum()}
    alone = IndexList(rules, system, (play,))
    gain = sum(
        chance * gains.get(chart_play(rules, hand, play.up, offered), 0)
        for hand, offered, chance in met
        if play.hand in ("", pair_row(hand), total_row(hand))
        and alone.play_for(hand, play.up, offered)
    )
    return float(gain * full_shoe(1)[play.up - 1] / len(DECK))


def _stakes_by_true_count(rules: Rules, system: CountSystem) -> tuple[Floats, Floats]:
    """True counts, and each one's chance times the usual spread's bet there.

    At each depth of the shoe, the true count is near enough to normal.
    """
    counts = np.linspace(-2, 2, 401) * REACH * system.level
    dealt = (np.arange(20)[:, None] + 0.5) / 20 * _PENETRATION
    tag_variance = np.average(np.square(system.tags), weights=full_shoe(1))
    variances = len(DECK) * tag_variance * dealt / ((1 - dealt) * rules.decks)
    chances = (np.exp(-(counts**2) / (2 * variances)) / np.sqrt(variances)).sum(axis=0)
    bets = np.take(stretched(USUAL_SPREAD, system), np.floor(counts).astype(int), mode="clip")
    return counts, bets * chances / chances.sum()


def _decisions(rules: Rules, up: int) -> Iterator[_Met]:
    """What a player of the chart meets before any split, as if each card came from a full deck."""
    if rules.is_casino and up == ACE:
        yield (), (Move.INSURE, Move.DECLINE), 1.0
    share = dict(zip(VALUES, np.array(full_shoe(1)) / len(DECK), strict=True))
    goes_on = 1 - share.get(11 - up, 0) if rules.peek and up in (ACE, 10) else 1.0
    hands: dict[Hand, float] = defaultdict(float)
    for first, second in product(VALUES, repeat=2):
        hands[min(first, second), max(first, second)] += goes_on * share[first] * share[second]
    while hands:
        # Past two cards only the total matters, so one hand stands for all that have it.
        standing_for: dict[str, Hand] = {}
        longer: dict[Hand, float] = defaultdict(float)
        for hand, chance in hands.items():
            if not (offered := moves_for(rules, hand, 1, up)):
                continue
            yield hand, offered, chance
            for card in VALUES if chart_play(rules, hand, up, offered) is Move.DRAW else ():
                drawn = (*hand, card)
                longer[standing_for.setdefault(total_row(drawn), drawn)] += chance * share[card]
        hands = longer
