"""All that a player can know at a decision. The hole card and the shoe's order have no place."""

from collections.abc import Sequence
from typing import NamedTuple

from games.coach.counts import ACE, TEN, VALUES, Counts, full_shoe, points_in, without
from games.coach.dealer import Dealer
from games.rules.blackjack import moves_for
from games.rules.cards import HandTotal, total_of
from games.rules.errors import Refusal
from games.rules.hand import Move
from games.rules.ruleset import Rules

# The most points that one hand can take from a shoe: a ten on a hard 20.
_LARGEST_HAND = 30


class Situation(NamedTuple):
    """Build one with `situation`, which checks it, or from a game with `table.situation_of`."""

    rules: Rules
    # Card values. After a split, the card that was split comes first.
    hand: tuple[int, ...]
    up: int
    # Every card not seen, the hole card among them.
    unseen: Counts
    # How many hands the seat has, and how many of them still wait for a second card.
    hands: int = 1
    waiting: int = 0
    # These two are set only at a table whose cards could run out. The first is what is dealt once
    # they have, and the second the most points that later hands take before the dealer draws.
    next_shoe: Counts = ()
    later_points: int = 0

    @property
    def total(self) -> HandTotal:
        return total_of(sum(self.hand), ACE in self.hand)

    @property
    def dealer(self) -> Dealer:
        return Dealer.under(self.rules, self.up)

    @property
    def is_first_two(self) -> bool:
        return len(self.hand) == 2 and self.hands == 1

    @property
    def is_blackjack(self) -> bool:
        return self.rules.is_casino and self.is_first_two and self.total.points == 21

    @property
    def offers_insurance(self) -> bool:
        return self.rules.is_casino and self.up == ACE and self.is_first_two

    @property
    def moves(self) -> tuple[Move, ...]:
        """Hold comes first, as it wins a tie. A hand that holds by itself has only that."""
        legal = moves_for(self.rules, self.hand, self.hands, self.up)
        return Move.HOLD, *(move for move in legal if move is not Move.HOLD)

    @property
    def key(self) -> str:
        """A code that like decisions share, and that is stored: "hard:16:10", "pair:8:1"."""
        if Move.SPLIT in self.moves:
            return f"pair:{self.hand[0]}:{self.up}"
        return f"{'soft' if self.total.soft else 'hard'}:{self.total.points}:{self.up}"

    @property
    def could_run_out(self) -> bool:
        return points_in(self.unseen) < self._points_needed

    @property
    def can_be_priced(self) -> bool:
        """Across two shoes, a split has too many ways to go, and a later hand moves the seam."""
        if not self.could_run_out:
            return True
        only_hole_is_left = sum(self.unseen) == 1
        return (
            bool(self.next_shoe)
            and points_in(self.next_shoe) >= self._points_needed
            and Move.SPLIT not in self.moves
            and (only_hole_is_left or not self.later_points)
        )

    @property
    def _points_needed(self) -> int:
        """Errs on the high side: it allows for the longest play of every legal move."""
        moves = self.moves
        for_player = 21 - sum(self.hand) if Move.DRAW in moves else 0
        if Move.SPLIT in moves:
            pair = self.hand[0]
            resplits = min(self.rules.max_hands - self.hands - 1, self.unseen[pair - 1])
            if pair == ACE and not self.rules.resplit_aces:
                resplits = 0
            hands = self.waiting + 2 + resplits
            for_player = hands * (TEN if pair == ACE else _LARGEST_HAND)
        # A draw needs two cards in the shoe, since one of them is the hole card.
        for_dealer = max(17 - self.up, TEN if Move.DRAW in moves else 0)
        return for_player + self.later_points + for_dealer


def points_for_any_round(rules: Rules) -> int:
    """With this many in the shoe, no first deal could run out."""
    three_cards, for_dealer = 3 * TEN, 16
    return three_cards + rules.max_hands * _LARGEST_HAND + for_dealer


def situation(
    rules: Rules,
    hand: Sequence[int],
    up: int,
    unseen: Sequence[int] | None = None,
    *,
    hands: int = 1,
    waiting: int = 0,
    others: Sequence[int] = (),
) -> Situation:
    """Refuses what cannot happen. Without `unseen`, only the cards given here are gone."""
    if not all(value in VALUES for value in (*hand, up, *others)):
        raise Refusal("A card's value is 1 (an ace) to 10.")
    if len(hand) < 2:
        raise Refusal("A hand has at least two cards.")
    if sum(hand) > 21:
        raise Refusal("That hand is bust: it counts %(total)s.", total=sum(hand))
    _check_split(rules, hand, hands, waiting)
    seen = [*hand, up, *others, *[hand[0]] * (hands - 1)]
    left = checked_shoe(rules, seen, unseen)
    return Situation(rules, tuple(hand), up, left, hands, waiting)


def _check_split(rules: Rules, hand: Sequence[int], hands: int, waiting: int) -> None:
    if rules.max_hands == 1 and hands != 1:
        raise Refusal("Under these rules a seat has one hand, not %(hands)s.", hands=hands)
    if not 1 <= hands <= rules.max_hands:
        raise Refusal(
            "Under these rules a seat has 1 to %(most)s hands, not %(hands)s.",
            most=rules.max_hands,
            hands=hands,
        )
    if not 0 <= waiting < hands:
        raise Refusal(
            "The waiting hands must number 0 to %(most)s, not %(waiting)s.",
            most=hands - 1,
            waiting=waiting,
        )
    if hands > 1 and hand[0] == ACE and len(hand) > 2:
        raise Refusal("Split aces get one card each.")
    if hands > 2 and hand[0] == ACE and not rules.resplit_aces:
        raise Refusal("Split aces cannot be split again under these rules.")


def checked_shoe(rules: Rules, seen: list[int], unseen: Sequence[int] | None) -> Counts:
    """Refuses counts that the rules' shoe cannot hold beside the cards seen."""
    shoe = full_shoe(rules.decks)
    most = without(shoe, seen)
    counts = most if unseen is None else tuple(unseen)
    if len(counts) != len(VALUES):
        raise Refusal(
            "The unseen cards are ten counts, aces to tens, not %(counts)s.", counts=len(counts)
        )
    for value, held, left, count in zip(VALUES, shoe, most, counts, strict=True):
        figures = {"decks": rules.decks, "held": held, "value": value}
        if left < 0 and value == ACE:
            raise Refusal(
                "A %(decks)s-deck shoe has only %(held)s aces, and these cards need %(needed)s.",
                needed=held - left,
                **figures,
            )
        if left < 0:
            raise Refusal(
                # Translators: "%(value)ss" is the plural of a card, such as "6s".
                "A %(decks)s-deck shoe has only %(held)s %(value)ss, "
                "and these cards need %(needed)s.",
                needed=held - left,
                **figures,
            )
        _check_unseen(rules.decks, value, held, left, count)
    return counts


def _check_unseen(decks: int, value: int, held: int, left: int, count: int) -> None:
    """Only the `odds` command takes counts, so the cards are named in English."""
    cards = "aces" if value == ACE else f"{value}s"
    figures = {"decks": decks, "held": held, "cards": cards, "seen": held - left, "count": count}
    if count < 0:
        raise Refusal("The count of unseen %(cards)s cannot be negative.", cards=cards)
    if count > left == held:
        raise Refusal(
            "A %(decks)s-deck shoe has only %(held)s %(cards)s, so %(count)s cannot be unseen.",
            **figures,
        )
    if count > left:
        raise Refusal(
            "A %(decks)s-deck shoe has only %(held)s %(cards)s, "
            "so with %(seen)s seen, %(count)s cannot be unseen.",
            **figures,
        )
