"""What /simulate/ can be asked, and how large that may be."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy

from games.coach.count import CountSystem
from games.coach.simulation.strategies import Strategy
from games.coach.spread import Spread
from games.rules.ruleset import Rules

# In cents.
SMALLEST_UNIT, LARGEST_UNIT = 100, 1_000_000
LARGEST_BANKROLL = 100_000_000
# Of a table, in units, for the player who doubles.
USUAL_LIMIT = 100

LONGEST_SESSION = 10_000
MOST_SESSIONS = 1000
# For each player. The average needs the fewest to settle, however short the sessions are.
FEWEST_ROUNDS, MOST_ROUNDS = 100_000, 1_000_000


class Style(NamedTuple):
    """A way to play and to bet."""

    # Its name in an address.
    key: str
    strategy: Strategy
    bets_the_spread: bool = False
    doubles_after_a_loss: bool = False

    @property
    def title(self) -> str:
        """Not a field, as answers are kept for readers of every language."""
        return str(TITLES[self.key])


STYLES = {
    style.key: style
    for style in (
        Style("chart", Strategy.CHART),
        Style("dealer", Strategy.DEALER),
        Style("never-bust", Strategy.NEVER_BUST),
        Style("count", Strategy.CHART, bets_the_spread=True),
        Style("indices", Strategy.INDICES, bets_the_spread=True),
        Style("martingale", Strategy.CHART, doubles_after_a_loss=True),
    )
}
TITLES = {
    "chart": gettext_lazy("Follows the chart"),
    "dealer": gettext_lazy("Copies the dealer"),
    "never-bust": gettext_lazy("Never risks a bust"),
    "count": gettext_lazy("Counts cards"),
    "indices": gettext_lazy("Counts, with index plays"),
    # Translators: this player doubles the next round's bet. It is not the move Double.
    "martingale": gettext_lazy("Doubles after a loss"),
}


class Question(NamedTuple):
    rules: Rules
    styles: tuple[Style, ...]
    system: CountSystem
    spread: Spread
    # In cents: the smallest bet, and the largest that doubling may reach.
    unit: int
    limit: int
    # Of a session.
    rounds: int
    bankroll: int
    seed: str

    @property
    def sessions(self) -> int:
        return min(MOST_SESSIONS, MOST_ROUNDS // self.rounds)

    @property
    def all_rounds(self) -> int:
        return max(self.sessions * self.rounds, FEWEST_ROUNDS)

    @property
    def could_be_longer(self) -> bool:
        return self.rounds * MOST_SESSIONS < MOST_ROUNDS

    @property
    def largest_units(self) -> int:
        return self.limit // self.unit
