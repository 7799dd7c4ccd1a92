"""The player's edge in the next round: exactly, and as closely as a count can follow it."""

from typing import NamedTuple

import numpy as np

from games.coach.costly import costly
from games.coach.count import SYSTEMS, CountSystem, true_count
from games.coach.counts import VALUES, Counts, full_shoe, without
from games.coach.indices.typical import typical_cards
from games.coach.returns import return_from, return_if_lasting, round_return
from games.rules.ruleset import CASINO, Rules


class Edge(NamedTuple):
    """Per unit bet, with best play. Negative favours the house."""

    # None if the cards could run out.
    exact: float | None
    suggested: float


def edge_from(rules: Rules, shoe: Counts, system: CountSystem) -> Edge:
    """`shoe` has the cards that are left."""
    exact = return_if_lasting(rules, shoe)
    # A whole shoe counts 0, so what was seen is the opposite of what is left.
    running = -sum(tag * left for tag, left in zip(system.tags, shoe, strict=True))
    suggested = round_return(rules).optimal
    if count := true_count(running, sum(shoe)):
        suggested += count * worth_of_a_point(rules, system)
    return Edge(exact.optimal if exact else None, suggested)


def worth_of_a_point(rules: Rules, system: CountSystem) -> float:
    """How much more a typical shoe returns at a true count of 1 than at 0."""
    typical = typical_cards(full_shoe(rules.decks), system, 1, rules.shoe_size)
    return return_from(rules, typical).optimal - round_return(rules).optimal


def effects_of_removal(rules: Rules) -> list[float]:
    """How the return changes when one card leaves a full shoe, for each value from the ace up."""
    shoe, whole = full_shoe(rules.decks), round_return(rules).optimal
    return [return_from(rules, without(shoe, [value])).optimal - whole for value in VALUES]


@costly(kept=1)
def betting_correlations() -> dict[str, float]:
    """By each count's key: between its tags and the effects, over a deck, in default Casino."""
    effects = np.repeat(effects_of_removal(CASINO), full_shoe(1))
    return {
        key: float(np.corrcoef(np.repeat(system.tags, full_shoe(1)), effects)[0, 1])
        for key, system in SYSTEMS.items()
    }
