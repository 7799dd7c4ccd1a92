"""The player's edge in the next round: exactly, and as a true count suggests."""

from typing import NamedTuple

from games.coach.count import CountSystem, true_count
from games.coach.counts import Counts, full_shoe
from games.coach.indices.typical import typical_cards
from games.coach.returns import return_from, return_if_lasting, round_return
from games.rules.ruleset import Rules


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
