"""Single decisions to practise on, each dealt from a full shoe."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from games.coach.counts import full_shoe, without
from games.coach.odds import Values, insurance_values, move_values
from games.coach.right import is_right
from games.coach.situation import Situation, situation
from games.rules.cards import DECK, Card, points, total
from games.rules.errors import Refusal
from games.rules.hand import Move, MoveNames
from games.rules.ruleset import Rules, read_rules

INSURANCE = "insurance"
# Each mistake is asked again until it has had this many right answers.
OWED_FOR_A_MISTAKE = 2

# Gives a random whole number from 0 up to, but not including, its argument.
Below = Callable[[int], int]


class Puzzle(NamedTuple):
    rules: Rules
    cards: tuple[Card, ...]
    up: Card
    is_insurance: bool = False
    # Legal with these cards, but not on offer at the table: too dear, or after a split.
    withheld: tuple[Move, ...] = ()

    @property
    def situation(self) -> Situation:
        return situation(
            self.rules.with_full_shoe, sorted(map(points, self.cards)), points(self.up)
        )

    @property
    def fits_one_shoe(self) -> bool:
        """A hand from a round that ran into a second shoe may not."""
        return min(without(full_shoe(self.rules.decks), map(points, (*self.cards, self.up)))) >= 0

    @property
    def key(self) -> str:
        return INSURANCE if self.is_insurance else self.situation.key

    @property
    def moves(self) -> tuple[Move, ...]:
        """In the order of the table's buttons."""
        legal = (Move.INSURE, Move.DECLINE) if self.is_insurance else self.situation.moves
        return tuple(move for move in Move if move in legal and move not in self.withheld)

    @property
    def values(self) -> Values:
        values = (insurance_values if self.is_insurance else move_values)(self.situation)
        return {move: value for move, value in values.items() if move not in self.withheld}

    def offering(self, offered: Collection[Move]) -> "Puzzle":
        return self._replace(withheld=tuple(move for move in self.moves if move not in offered))

    def under(self, rules: Rules) -> "Puzzle":
        """The same cards at another table, which withholds nothing."""
        return self._replace(rules=rules, withheld=())

    def is_solved_by(self, move: Move) -> bool:
        if move in self.withheld:
            raise Refusal("%(move)s is not on offer for this hand.", move=MoveNames([move]))
        if move not in self.moves:
            raise Refusal("%(move)s is not allowed with these cards.", move=MoveNames([move]))
        return is_right(self.situation, self.values, move)

    def to_json(self) -> dict[str, Any]:
        lists = {"cards": list(self.cards), "withheld": [move.value for move in self.withheld]}
        return {**self._asdict(), "rules": self.rules.to_json(), **lists}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Puzzle":
        rules, withheld = read_rules(fields["rules"]), tuple(map(Move, fields.get("withheld", ())))
        return cls(rules, tuple(fields["cards"]), fields["up"], fields["is_insurance"], withheld)


def deal_puzzle(rules: Rules, below: Below) -> Puzzle:
    """Deals until a hand is worth asking about. Soft hands and pairs come up more than in play."""
    while True:
        shoe = list(DECK) * rules.decks
        up, *cards = (shoe.pop(below(len(shoe))) for _ in range(4 if below(4) == 0 else 3))
        count = total(cards)
        should_have_held = len(cards) == 3 and total(cards[:2]).points > 17
        if count.points >= 21 or should_have_held:
            continue
        puzzle = Puzzle(rules, tuple(cards), up)
        if puzzle.situation.offers_insurance and below(4) == 0:
            return puzzle._replace(is_insurance=True)
        if count.soft or Move.SPLIT in puzzle.moves:
            return puzzle
        if (9 if rules.is_casino else 11) <= count.points <= 17 and below(2) == 0:
            return puzzle
