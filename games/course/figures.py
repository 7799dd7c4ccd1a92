"""What the rules and the coach say about a step's cards. No lesson states a figure itself."""

from dataclasses import dataclass
from fractions import Fraction

from games.coach.counts import value_name
from games.coach.odds import Chances, Values, chances, move_values
from games.coach.set_hands import BET
from games.coach.situation import Situation, situation
from games.rules.blackjack import Game, Phase
from games.rules.cards import Card, points, total
from games.rules.hand import DealtSeat, Hand
from games.rules.ruleset import CASINO
from games.rules.settlement import Outcome, outcome
from games.rules.shuffle import ListedShoe

ONE_OF_EACH = "AS 2H 3C 4D 5S 6H 7C 8D 9S TH JC QD KS"


@dataclass(frozen=True)
class Figures:
    """A sentence reads these from its `hand` blank, as in "You have {hand.total}"."""

    cards: tuple[Card, ...]
    dealer: tuple[Card, ...]

    @property
    def total(self) -> int:
        return total(self.cards).points

    @property
    def low_total(self) -> int:
        """With every ace as 1."""
        return sum(map(points, self.cards))

    @property
    def high_total(self) -> int:
        """With one ace as 11, even if that busts the hand."""
        return self.low_total + 10

    @property
    def is_soft(self) -> bool:
        return total(self.cards).soft

    @property
    def addition(self) -> str:
        """Such as "11 + 6", with each ace as it counts in this hand."""
        values = [points(card) for card in self.cards]
        if self.is_soft:
            values[values.index(1)] = 11
        return " + ".join(map(str, values))

    @property
    def room(self) -> int:
        return 21 - self.total

    @property
    def dealer_total(self) -> int:
        return total(self.dealer).points

    @property
    def up(self) -> str:
        return value_name(points(self.dealer[0]))

    @property
    def outcome(self) -> Outcome:
        """If nobody takes another card."""
        seat = DealtSeat((Hand(self.cards, BET),), BET)
        game = Game(CASINO, ListedShoe([], CASINO.decks), 0, self.dealer, (seat,), Phase.OVER)
        return outcome(game, seat.hands[0])

    @property
    def winner(self) -> str:
        if self.outcome is Outcome.PUSH:
            return "tie"
        return "you" if self.outcome in (Outcome.WIN, Outcome.BLACKJACK) else "dealer"

    def taking(self, card: Card) -> "Figures":
        return Figures((*self.cards, card), self.dealer)

    def is_bust_by(self, card: Card) -> bool:
        return self.taking(card).total > 21

    @property
    def busting_kinds(self) -> int:
        return sum(map(self.is_bust_by, ONE_OF_EACH.split()))

    @property
    def bust_chance(self) -> Fraction:
        """A beginner takes the 13 kinds of card as equally likely, which they very nearly are."""
        return Fraction(self.busting_kinds, len(ONE_OF_EACH.split()))

    @property
    def situation(self) -> Situation:
        return situation(CASINO, sorted(map(points, self.cards)), points(self.dealer[0]))

    @property
    def chances(self) -> Chances:
        return chances(self.situation)

    @property
    def values(self) -> Values:
        return move_values(self.situation)

    @property
    def wins_in_ten(self) -> int:
        """Of ten hands that hold on these cards."""
        return round(10 * self.chances.win_by_holding)

    @property
    def ties_in_ten(self) -> int:
        return round(10 * self.chances.tie_by_holding)

    @property
    def losses_in_ten(self) -> int:
        return 10 - self.wins_in_ten - self.ties_in_ten

    @property
    def points_in_ten(self) -> int:
        return self.wins_in_ten - self.losses_in_ten
