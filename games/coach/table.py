"""The coach at a table: from a game, only what lies face up and the discards."""

from collections.abc import Collection
from typing import NamedTuple

from games.coach.counts import ACE, TEN, Counts, full_shoe, without
from games.coach.odds import Values, best_move, insurance_values, move_values
from games.coach.situation import Situation
from games.rules.blackjack import Game, Phase, legal_moves
from games.rules.cards import points
from games.rules.errors import Refusal
from games.rules.hand import Hand, Move
from games.rules.lasting_shoe import discards_after
from games.rules.ruleset import Rules

# The most points in a hand that never draws on a hard 17: a ten on a hard 16.
_LARGEST_LATER_HAND = 26


def situation_of(game: Game, index: int) -> Situation:
    """The decision that this seat faces now."""
    if not legal_moves(game, index):
        raise Refusal("There is no move to make now.")
    hands = game.seats[index].hands
    values = [points(card) for card in game.hand_in_play.cards]
    # One order for the same cards, so that they share a cache entry.
    hand = sorted(values) if len(hands) == 1 else [values[0], *sorted(values[1:])]
    waiting = sum(len(one.cards) == 1 for one in hands)
    unseen, next_shoe = _cards_to_come(game)
    plain = Situation(game.rules, tuple(hand), points(game.dealer[0]), unseen, len(hands), waiting)
    # A split's own allowance covers the hands that wait.
    own = () if Move.SPLIT in plain.moves else hands[game.hand_index + 1 :]
    later = [(one, len(hands)) for one in own]
    later += [(seat.hands[0], 1) for seat in game.seats[index + 1 :]]
    drawn_from = unseen if sum(unseen) > 1 else next_shoe
    later_points = sum(_most_drawn(game.rules, *one, drawn_from) for one in later)
    near_the_end = plain._replace(next_shoe=next_shoe, later_points=later_points)
    return near_the_end if near_the_end.could_run_out else plain


def has_values(game: Game, index: int) -> bool:
    """False where the end of the shoe puts them out of reach. Insurance needs no further card."""
    return game.phase is Phase.INSURANCE or situation_of(game, index).can_be_priced


def values_now(game: Game, index: int) -> Values:
    """The value of each legal move, Insure and Decline when those are asked."""
    situation = situation_of(game, index)
    return insurance_values(situation) if game.phase is Phase.INSURANCE else move_values(situation)


def deal_situation(game: Game, index: int) -> Situation:
    """A Classic seat's cards as they lay before the bet, however far the round has gone since."""
    if game.rules.is_casino:
        raise Refusal("Under Casino rules the bet comes before the cards.")
    dealt = [seat.hands[0].cards[:2] for seat in game.seats]
    visible = [game.dealer[0], *(card for cards in dealt for card in cards)]
    unseen = without(shoe_before(game), map(points, visible))
    return Situation(
        game.rules, tuple(sorted(map(points, dealt[index]))), points(visible[0]), unseen
    )


def deal_value(game: Game, index: int) -> float:
    """What each dollar bet on this Classic deal gains on average, with best play."""
    return max(move_values(deal_situation(game, index)).values())


def shoe_before(game: Game) -> Counts:
    """The cards that the round was dealt from."""
    return without(full_shoe(game.rules.decks), map(points, game.shoe.discards))


def _cards_to_come(game: Game) -> tuple[Counts, Counts]:
    """What is unseen of the hole card's shoe, and what is dealt when only the hole card is."""
    size, full = game.rules.shoe_size, full_shoe(game.rules.decks)
    seen = [*game.shoe.discards, *game.visible_cards]
    if len(seen) < size:
        return without(full, map(points, seen)), full
    # Everyone saw in which order the cards came, and so which shoe each is from.
    dealt = [points(card) for card in discards_after(game)]
    hole = len(game.shoe.discards) + 2 * len(game.seats) + 1
    its_start, newest_start = hole - hole % size, len(dealt) - len(dealt) % size
    unseen = without(full, [*dealt[its_start:hole], *dealt[hole + 1 : its_start + size]])
    return unseen, full if its_start == newest_start else without(full, dealt[newest_start:])


def _most_drawn(rules: Rules, hand: Hand, seats_hands: int, shoe: Counts) -> int:
    """In points, by a hand that is yet to play. It holds on a hard 17, and splits no dealt tens."""
    values = [points(card) for card in hand.cards]
    first, hard = values[0], sum(values)
    if len(values) == 2 and (values[1] != first or first == TEN or not rules.is_casino):
        return _LARGEST_LATER_HAND - hard if hard < 17 and hand.total.points < 21 else 0
    # Each of its cards starts a hand, and so does each resplit.
    hands = len(values)
    if first != ACE or rules.resplit_aces:
        hands += min(rules.max_hands - max(seats_hands, 2), shoe[first - 1])
    return hands * (ACE + TEN if first == ACE else _LARGEST_LATER_HAND) - hard


class Hint(NamedTuple):
    situation: Situation
    best: Move
    # For the moves on offer: the value per unit bet, and the cents given up against the best.
    values: Values
    costs: dict[Move, float]


def hint(game: Game, index: int, offered: Collection[Move] | None = None) -> Hint:
    """`offered` leaves out the legal moves that the seat cannot pay for."""
    situation, legal = situation_of(game, index), values_now(game, index)
    best = best_move(legal, offered)
    values = {move: value for move, value in legal.items() if offered is None or move in offered}
    bet = game.seats[index].bet or 0
    costs = {move: bet * (values[best] - value) for move, value in values.items()}
    return Hint(situation, best, values, costs)
