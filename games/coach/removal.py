"""What each card is worth to the next round, and how closely a count follows that."""

import numpy as np

from games.coach.costly import costly
from games.coach.count import SYSTEMS
from games.coach.counts import VALUES, full_shoe, without
from games.coach.returns import return_from, round_return
from games.rules.ruleset import CASINO, Rules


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
