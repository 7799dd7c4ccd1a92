"""The player's edge in the next round: exactly, and as a true count suggests."""

from typing import NamedTuple, cast

from games.coach.count import true_count
from games.coach.counts import Counts, full_shoe
from games.coach.returns import return_from, return_if_lasting, round_return
from games.rules.cards import DECK
from games.rules.ruleset import Rules


class Edge(NamedTuple):
    """Per unit bet, with best play. Negative favours the house."""

    # None if the cards could run out.
    exact: float | None
    suggested: float


def edge_from(rules: Rules, shoe: Counts, tags: tuple[int, ...]) -> Edge:
    """`shoe` has the cards that are left, and `tags` what the count adds for each value."""
    exact = return_if_lasting(rules, shoe)
    # A whole shoe counts 0, so what was seen is the opposite of what is left.
    running = -sum(tag * left for tag, left in zip(tags, shoe, strict=True))
    suggested = round_return(rules).optimal
    if count := true_count(running, sum(shoe)):
        suggested += count * worth_of_a_point(rules, tags)
    return Edge(exact.optimal if exact else None, suggested)


def worth_of_a_point(rules: Rules, tags: tuple[int, ...]) -> float:
    """How much more a typical shoe returns at a true count of 1 than at 0."""
    pairs = list(zip(tags, full_shoe(rules.decks), strict=True))
    variance = sum(tag**2 * cards for tag, cards in pairs) / rules.shoe_size
    typical = tuple(cards * (1 - tag / variance / len(DECK)) for tag, cards in pairs)
    return return_from(rules, cast(Counts, typical)).optimal - round_return(rules).optimal
