"""The fast engine: plays thousands of shoes to their ends, and lays them one after another."""

import hashlib
from collections.abc import Iterator
from itertools import count

import numpy as np

from games.coach.count import CountSystem
from games.coach.counts import Indices, full_shoe
from games.coach.simulation.fast_rules import play_round
from games.coach.simulation.plan import Plan, plan_for
from games.coach.simulation.results import Batch
from games.coach.simulation.shoes import Shoes
from games.coach.simulation.strategies import Strategy, as_played
from games.coach.spread import Spread
from games.rules.lasting_shoe import needs_new_shoe
from games.rules.ruleset import Rules

# Fewer would spend the time in Python, and more would not fit the processor's cache.
SHOES_AT_ONCE = 24_000
# A little over the average, so that enough shoes are started.
_CARDS_A_ROUND = 5.6


def play_many_shoes(
    rules: Rules, strategy: Strategy, system: CountSystem, spread: Spread, seed: str, rounds: int
) -> Iterator[Batch]:
    digest = hashlib.sha256(seed.encode(errors="backslashreplace")).digest()
    source = np.random.PCG64(int.from_bytes(digest))
    plan = plan_for(rules, as_played(rules, strategy), system)
    rounds_a_shoe = max(cut_card(rules) / _CARDS_A_ROUND, 1)

    def shoes_needed() -> int:
        return min(int(rounds / rounds_a_shoe) + 1, SHOES_AT_ONCE)

    shoes = Shoes(full_shoe(rules.decks), shoes_needed(), source, system)
    while rounds > 0:
        batch = play_to_the_shuffle(rules, plan, spread, shoes, np.arange(shoes_needed()))
        # Only the very last shoe is cut short: the start of a shoe is not typical of it.
        yield batch.first(rounds)
        rounds -= len(batch.nets)
        shoes.start_again()


def cut_card(rules: Rules) -> int:
    """With this many cards dealt, no more rounds come from a shoe."""
    return next(dealt for dealt in count(1) if needs_new_shoe(rules, dealt, seats=1))


def play_to_the_shuffle(
    rules: Rules, plan: Plan, spread: Spread, shoes: Shoes, which: Indices
) -> Batch:
    cut, lengths = cut_card(rules), np.zeros_like(which)
    played = []
    while len(which):
        played.append((which, shoes.true_counts(which), play_round(rules, plan, shoes, which)))
        lengths[which] = len(played)
        which = which[shoes.dealt(which) < cut]

    ends = lengths.cumsum()
    starts, wins, counts = ends - lengths, np.empty(ends[-1]), np.empty(ends[-1], dtype=np.intp)
    for number, (which, counted, won) in enumerate(played):
        places = starts.take(which) + number
        wins[places], counts[places] = won, counted
    # A million rounds are held here, and need not be held twice.
    played.clear()
    bets = np.array(spread).take(counts, mode="clip")
    return Batch(wins * bets, bets, wins, counts, starts)
